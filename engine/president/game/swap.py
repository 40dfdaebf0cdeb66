"""The exchange of cards that opens every round after the first."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from president.cards.deck import RANK_OF, SLOT, Card, Cards, grouped, in_order, same_ranks, without
from president.cards.moves import Gift
from president.cards.names import rank_name
from president.cards.notation import Text, choose_suits, read_cards
from president.game import dealing
from president.game.errors import IllegalMove
from president.game.position import Position
from president.game.standings import has_vices
from president.rules.ruleset import Rules
from president.text.message import Message

_SIZES = {"3+2+1": (3, 2, 1), "2+1": (2, 1), "2": (2,), "1": (1,), "none": ()}


class Exchange(NamedTuple):
    """`low` hands over `size` cards, and `high` returns as many."""

    low: int
    high: int
    size: int
    given: Cards = ()
    returned: Cards = ()
    refused: tuple[str, ...] = ()
    """The ranks that `high` asked for and `low` did not hold."""

    @property
    def due(self) -> int:
        """How many cards `low` still has to hand over."""
        return self.size - len(self.given)


def exchanges(rules: Rules, places: Sequence[int]) -> list[Exchange]:
    """List the exchanges that follow from the last round's `places`. Round one has none."""
    sizes = _SIZES[rules.swap] if places else ()
    if len(sizes) == 3 and len(places) < 6:
        sizes = sizes[1:]
    pairs = sizes if has_vices(rules, len(places)) else sizes[:1]
    most = len(rules.deck) // max(len(places), 1)  # The smallest decks deal only two cards each.
    return [Exchange(places[-1 - n], places[n], min(size, most)) for n, size in enumerate(pairs)]


def strongest(rules: Rules, hand: Cards, size: int) -> Cards:
    """The `size` strongest cards of a hand, which the lower player must hand over."""
    return tuple(_by_strength(rules, hand)[-size:])


def weakest(rules: Rules, hand: Cards, size: int) -> Cards:
    """The `size` weakest cards of a hand, which go back under `give_back: weakest`."""
    return tuple(_by_strength(rules, hand)[:size])


def is_strongest(rules: Rules, hand: Cards, cards: Cards) -> bool:
    return _are_as_strong(rules, hand, cards, strongest(rules, hand, len(cards)))


def is_weakest(rules: Rules, hand: Cards, cards: Cards) -> bool:
    return _are_as_strong(rules, hand, cards, weakest(rules, hand, len(cards)))


def _are_as_strong(rules: Rules, hand: Cards, cards: Cards, due: Cards) -> bool:
    """Whether `hand` holds `cards`, and they equal `due`. Suits count only under `suit_order`."""
    alike = in_order(cards) == in_order(due) if rules.suit_order else same_ranks(cards, due)
    return alike and without(hand, cards) is not None


def _by_strength(rules: Rules, hand: Cards) -> list[Card]:
    strength, suits = rules.order().index, rules.suit_strength
    return sorted(in_order(hand), key=lambda card: (strength(RANK_OF[card]), suits[card]))


def askable(rules: Rules, exchange: Exchange) -> list[str]:
    """The ranks that the higher player may name, strongest first."""
    return [rank for rank in reversed(rules.order()) if rank not in exchange.refused]


def asked(position: Position, exchange: Exchange, rank: str) -> tuple[Position, Exchange]:
    """Answer a request for `rank`: `low` hands over their least useful such card, if any."""
    rules = position.rules
    if rank not in askable(rules, exchange):
        why = Message("ask-refused", ranks=rank_name(rank, 2), again=rank in exchange.refused)
        raise IllegalMove(why, "wrong-ask")
    if not (held := position.groups[exchange.low][SLOT[rank]]):
        return position, exchange._replace(refused=(*exchange.refused, rank))
    card = min(_by_strength(rules, held), key=rules.power_cards.__contains__)
    done = exchange._replace(given=(*exchange.given, card))
    return hand_over(position, exchange.low, exchange.high, (card,)), done


def may_return(rules: Rules, hand: Cards, lower_hand: Cards, cards: Cards) -> bool:
    """Whether `hand` could hold `cards` to give back, once it gets `lower_hand`'s strongest."""
    gifts = combinations(lower_hand, min(len(cards), len(lower_hand)))
    return any(
        is_strongest(rules, lower_hand, gift) and without(hand + gift, cards) is not None
        for gift in gifts
    )


def read_gift(position: Position, seat: int, size: int, cards: Text) -> Gift:
    """Parse the `size` cards that `seat` hands over, or raise IllegalMove."""
    hand = position.hand(seat)
    gift = in_order(choose_suits(read_cards(cards), hand))
    if without(hand, gift) is None:
        raise IllegalMove(Message("gift-not-held"), "not-in-hand")
    if len(gift) != size:
        raise IllegalMove(Message("gift-wrong-count", count=size), "wrong-count")
    return Gift(gift)


def hand_over(position: Position, giver: int, taker: int, cards: Cards) -> Position:
    groups = list(position.groups)
    groups[giver] = grouped(without(position.hand(giver), cards) or ())
    groups[taker] = grouped(position.hand(taker) + cards)
    return position._replace(groups=tuple(groups))


def round_start(position: Position) -> Position:
    """Set the leader and opening card after the swap, which may have moved the starting card."""
    rules, groups = position.rules, position.groups
    if not dealing.uses_first_lead(rules, position.last_places):
        return position
    holders = dealing.starting_card_holders(rules, groups) or [position.turn]
    # Seeded by the cards, so that a saved round picks the same leader again.
    turn = position.turn if position.turn in holders else Random(repr(groups)).choice(holders)
    opening = dealing.opening_card(rules, groups[turn])
    return position._replace(turn=turn, trick=position.trick._replace(opening=opening))
