"""Cards: drawn in a row, as a hand to pick from, and as a ladder of ranks."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import groupby

from president import Move, Position, Rules
from president.cards.deck import JOKER, RANK_OF, Card, Cards
from president.cards.names import card_name
from president.rules.precedents import precedents
from president.text.message import Message, Words, chained, series
from president_site.render.html.markup import Html, h, join, remembered


@cache
def face(card: Card) -> Html:
    """The stylesheet draws the suit, as phones turn suit characters into emoji."""
    return h("span.card", RANK_OF[card], data_suit="J" if card == JOKER else card[-1])


def row(cards: Cards, size: str = "small") -> Html:
    """`size` is inline, small or big. Cards of one rank overlap; ranks stand apart."""
    return _row(cards, size)


@remembered
def _row(cards: Cards, size: str) -> Html:
    sets = (h("span.set", map(face, group)) for _, group in groupby(cards, RANK_OF.get))
    return h(f"span.cards.{size}", sets, role="img", aria_label=series(map(card_name, cards)))


def move_picture(move: Move, size: str = "small") -> Html:
    return row(move.cards, size) if move.size else h("b", Message("cards-pass"))


def alternatives(moves: Sequence[Move]) -> Html:
    each: list[Words] = [
        row(move.cards, "inline") if move.size else Message("no-cards-laid") for move in moves
    ]
    return join(chained("list-or", each))


def hand(cards: Sequence[Card], dimmed: Collection[str] = (), new: Iterable[Card] = ()) -> Html:
    """One checkbox a card, twins included. `dimmed` holds ranks, `new` cards just received."""
    unmarked = list(new)

    def box(card: Card) -> Html:
        fresh = card in unmarked
        if fresh:
            unmarked.remove(card)
        tick = h("input", type="checkbox", value=card, aria_label=card_name(card))
        return h("label.pick", tick, face(card), data_dim=RANK_OF[card] in dimmed, data_new=fresh)

    sets = (h("span.set", map(box, group)) for _, group in groupby(cards, RANK_OF.get))
    return h("div.cards.hand", sets, role="group", aria_label=Message("cards-hand"))


def playable_ranks(position: Position) -> set[str]:
    """The ranks that would go on the table, whoever holds them."""
    if not (top := position.table):
        return set()
    plays = precedents(position.rules, position.trick).possible
    return {play.rank for play in plays if play.rank and play.size == top.size}


def ladder(rules: Rules, reversed: bool = False, lit: Collection[str] = ()) -> Html:
    order = rules.order(reversed)
    rungs = (h("span", rank, data_lit=rank in lit) for rank in order)
    return h(
        "div.ladder", rungs, role="img", aria_label=Message("cards-ladder", ranks=" ".join(order))
    )


def rank_cards(rules: Rules, reversed: bool = False) -> Html:
    cards = tuple(
        rank if rank == JOKER else rank + "SHCD"[index % 4]
        for index, rank in enumerate(rules.order(reversed))
    )
    return h("div.ranks", row(cards), ends())


def ends() -> Html:
    return h("div.ends", h("span", Message("cards-weakest")), h("span", Message("cards-strongest")))
