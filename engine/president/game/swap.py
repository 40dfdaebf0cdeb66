"""The exchange of cards that opens every round after the first."""

from collections.abc import Sequence
from typing import NamedTuple

from president.cards.deck import Cards, grouped, in_order, without
from president.cards.names import counted
from president.cards.notation import Text, choose_suits, read_cards
from president.game.position import Position
from president.game.standings import has_vices
from president.rules.ruleset import Rules
from president.text.errors import IllegalMove


class Exchange(NamedTuple):
    """`low` hands over their `size` strongest cards, and `high` returns as many."""

    low: int
    high: int
    size: int
    given: Cards = ()
    returned: Cards = ()


def exchanges(rules: Rules, places: Sequence[int]) -> list[Exchange]:
    sizes = {"2+1": (2, 1), "2": (2,), "1": (1,), "none": ()}[rules.swap]
    pairs = sizes if has_vices(rules, len(places)) else sizes[:1]
    return [Exchange(places[-1 - step], places[step], size) for step, size in enumerate(pairs)]


def strongest(position: Position, exchange: Exchange) -> Cards:
    return position.hand(exchange.low)[-exchange.size :]


def read_gift(position: Position, seat: int, size: int, cards: Text) -> Cards:
    """The cards that `seat` chooses to hand over, or IllegalMove."""
    hand = position.hand(seat)
    gift = in_order(choose_suits(read_cards(cards), hand))
    if without(hand, gift) is None:
        raise IllegalMove("You can only give cards that you hold.", "not-in-hand")
    if len(gift) != size:
        raise IllegalMove(f"Give exactly {counted(size, 'card')}.", "wrong-count")
    return gift


def hand_over(position: Position, giver: int, taker: int, cards: Cards) -> Position:
    groups = list(position.groups)
    groups[giver] = grouped(without(position.hand(giver), cards) or ())
    groups[taker] = grouped(position.hand(taker) + cards)
    return position._replace(groups=tuple(groups))
