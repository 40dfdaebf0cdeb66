"""Shuffle and deal, and find who leads."""

from collections.abc import Sequence
from random import Random

from president.cards.deck import NO_CARDS, SLOT_OF, Card, Cards, Hand, without
from president.rules.ruleset import Rules


def recipients(
    rules: Rules, players: int, dealer: int, last_places: Sequence[int] = ()
) -> list[int]:
    """List the seat that gets each card, dealt one at a time from the dealer's left."""
    seats = [(dealer + 1 + index) % players for index in range(len(rules.deck))]
    even = len(seats) - len(seats) % players
    if rules.spare_cards == "set-aside":
        return seats[:even]
    if rules.spare_cards == "to-lowest" and last_places:
        return seats[:even] + [*reversed(last_places)][: len(seats) - even]
    return seats


def hand_sizes(
    rules: Rules, players: int, dealer: int = 0, last_places: Sequence[int] = ()
) -> list[int]:
    return list(map(recipients(rules, players, dealer, last_places).count, range(players)))


def deal(
    rules: Rules, players: int, dealer: int, rng: Random, last_places: Sequence[int] = ()
) -> tuple[Hand, ...]:
    # Shuffling the recipients instead of the cards leaves every hand sorted.
    seats = recipients(rules, players, dealer, last_places)
    seats += [players] * (len(rules.deck) - len(seats))
    rng.shuffle(seats)
    hands = [list(NO_CARDS) for _ in range(players + 1)]
    for seat, card in zip(seats, rules.deck, strict=True):
        hands[seat][SLOT_OF[card]] += (card,)
    return tuple(map(tuple, hands[:players]))


def set_aside(rules: Rules, hands: Sequence[Hand]) -> Cards:
    """The cards left undealt, if `hands` are a whole deal and the rules set spare cards aside."""
    if rules.spare_cards != "set-aside":
        return ()
    held = tuple(card for hand in hands for group in hand for card in group)
    spare = without(rules.deck, held) or ()
    return spare if len(spare) == len(rules.deck) % len(hands) else ()


def uses_first_lead(rules: Rules, last_places: Sequence[int]) -> bool:
    """Whether the option `first_lead` decides who leads this round."""
    return not last_places or rules.next_lead == "first-lead"


def first_leaders(rules: Rules, hands: Sequence[Hand], dealer: int = -1) -> list[int]:
    """The seats that may lead under `first_lead`. With two decks, two can hold the card."""
    return starting_card_holders(rules, hands) or [(dealer + 1) % len(hands)]


def starting_card_holders(rules: Rules, hands: Sequence[Hand]) -> list[int]:
    card = rules.starting_card
    return [seat for seat, hand in enumerate(hands) if card and card in hand[SLOT_OF[card]]]


def opening_card(rules: Rules, hand: Hand) -> Card | None:
    """The card that the round's first play must include, if `hand` leads and holds it."""
    card = rules.starting_card
    return card if rules.must_open_with_card and card and card in hand[SLOT_OF[card]] else None
