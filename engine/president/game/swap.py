"""The exchange of cards that opens every round after the first."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from president.cards.deck import RANK_OF, Cards, grouped, in_order, same_ranks, without
from president.cards.moves import Gift
from president.cards.notation import Text, choose_suits, read_cards
from president.game.errors import IllegalMove
from president.game.position import Position
from president.game.standings import has_vices
from president.rules.ruleset import Rules
from president.text.message import Message


class Exchange(NamedTuple):
    """`low` hands over their `size` strongest cards, and `high` returns as many."""

    low: int
    high: int
    size: int
    given: Cards = ()
    returned: Cards = ()


def exchanges(rules: Rules, places: Sequence[int]) -> list[Exchange]:
    """None follow from no places, as in round one."""
    sizes = {"2+1": (2, 1), "2": (2,), "1": (1,), "none": ()}[rules.swap] if places else ()
    pairs = sizes if has_vices(rules, len(places)) else sizes[:1]
    return [Exchange(places[-1 - step], places[step], size) for step, size in enumerate(pairs)]


def strongest(rules: Rules, hand: Cards, size: int) -> Cards:
    """What the lower player must hand over."""
    strength = rules.order().index
    return tuple(sorted(in_order(hand), key=lambda card: strength(RANK_OF[card]))[-size:])


def is_strongest(rules: Rules, hand: Cards, cards: Cards) -> bool:
    """Between cards of one rank, the giver may choose."""
    due = strongest(rules, hand, len(cards))
    return same_ranks(cards, due) and without(hand, cards) is not None


def may_return(rules: Rules, hand: Cards, lower_hand: Cards, cards: Cards) -> bool:
    """Whether some gift that the lower player may choose leaves `hand` holding these cards."""
    gifts = combinations(lower_hand, min(len(cards), len(lower_hand)))
    return any(
        is_strongest(rules, lower_hand, gift) and without(hand + gift, cards) is not None
        for gift in gifts
    )


def read_gift(position: Position, seat: int, size: int, cards: Text) -> Gift:
    """The cards that `seat` chooses to hand over, or IllegalMove."""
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
