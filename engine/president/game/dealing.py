"""Shuffle and deal, and find who leads."""

from collections.abc import Sequence
from random import Random

from president.cards.deck import NO_CARDS, SLOT_OF, Card, Hand
from president.rules.ruleset import Rules


def recipients(rules: Rules, players: int, dealer: int) -> list[int]:
    """The seat that gets each card: one at a time, starting left of the dealer."""
    return [(dealer + 1 + index) % players for index in range(len(rules.deck))]


def deal(rules: Rules, players: int, dealer: int, rng: Random) -> tuple[Hand, ...]:
    # Shuffling the recipients instead of the cards leaves every hand sorted.
    seats = recipients(rules, players, dealer)
    rng.shuffle(seats)
    hands = [list(NO_CARDS) for _ in range(players)]
    for seat, card in zip(seats, rules.deck, strict=True):
        hands[seat][SLOT_OF[card]] += (card,)
    return tuple(map(tuple, hands))


def first_leaders(rules: Rules, hands: Sequence[Hand], dealer: int = -1) -> list[int]:
    """Who may lead round one. With two decks, two players can hold the starting card."""
    if not (card := rules.starting_card):
        return [(dealer + 1) % len(hands)]
    return [seat for seat, hand in enumerate(hands) if card in hand[SLOT_OF[card]]]


def opening_card(rules: Rules, hand: Hand) -> Card | None:
    """The card that the first play of round one must include, if it comes from this hand."""
    card = rules.starting_card
    return card if rules.must_open_with_card and card and card in hand[SLOT_OF[card]] else None
