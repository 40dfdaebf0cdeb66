"""Cards: drawn in a row, as a hand to pick from, and as a ladder of ranks."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count, groupby

from president import Move, Position, Rules
from president.cards.deck import JOKER, RANK_OF, SLOT, Card, Cards, grouped
from president.cards.names import card_name, cards_name, rank_letter, rank_letters
from president.cards.runs import in_rank_order
from president.rules.ruling_cache import rulings_on
from president.text.message import Message, Words, chained, say, series
from president_site.render.markup import Html, cached_per_language, h, join

WIDEST_FAN = 7
"""The most cards that fit side by side on a phone. A longer run wraps."""
LONGEST_ROW = 12
"""The most cards in a hand that a finger can tell apart in one row on a phone."""

_FACES = ("A", *map(str, range(2, 11)), "J", "Q", "K", JOKER)
"""The ranks, in the order of their columns in faces.svg."""


@cached_per_language
def face(card: Card, stands_for: str = "") -> Html:
    """One card. The stylesheet draws its suit, as phones turn suit characters into emoji."""
    rank, suit = stands_for or RANK_OF[card], "J" if card == JOKER else card[-1]
    column = _FACES.index(RANK_OF[card])
    letter = say(rank_letter(rank))
    marks = {"data_suit": suit, "data_rank": rank, "data_letter": letter != rank and letter}
    return h("span.card", letter, **marks, style=f"--x:{column}")


def backs(size: int) -> Html:
    fan = (h("i", style=f"--i:{index}") for index in range(size))
    return h("span.backs", fan, style=f"--n:{size}")


@cached_per_language
def row(cards: Cards, size: str = "small") -> Html:
    """Cards side by side, wrapping between ranks. `size` is "inline", "small" or "big"."""
    sets = (h("span.set", map(face, group)) for _, group in groupby(cards, RANK_OF.get))
    return h(f"span.cards.{size}", sets, role="img", aria_label=series(map(card_name, cards)))


def move_picture(move: Move, size: str = "small", rules: Rules | None = None) -> Html:
    """Draw a move. A run is in the order of `rules`, and its jokers show the ranks they take."""
    if not move.size:
        return h("b", Message("cards-pass"))
    # An illegal run is drawn like a legal one, or the picture would give the answer away.
    like_run = rules and rules.uses("runs") and not move.rank
    if not (like_run or move.says):
        return row(move.cards, size)
    ordered = in_rank_order(move, rules.order() if rules else ())
    faces = [face(card, rank) for rank, card in ordered]
    names = (
        card_name(card) if rank == RANK_OF[card] else Message("joker-as", rank=rank)
        for rank, card in ordered
    )
    fans = (h("span.set", faces[n : n + WIDEST_FAN]) for n in range(0, move.size, WIDEST_FAN))
    return h(f"span.cards.{size}", fans, role="img", aria_label=series(names))


def alternatives(moves: Sequence[Move], rules: Rules | None = None) -> Html:
    """Draw moves within a line of text, as "this, this or that"."""
    each: list[Words] = [
        move_picture(move, "inline", rules) if move.size else Message("no-cards-laid")
        for move in moves
    ]
    return join(chained("list-or", each))


def hand(cards: Sequence[Card], dimmed: Collection[str] = (), new: Iterable[Card] = ()) -> Html:
    """A hand to pick from, with a checkbox for each card. `new` marks cards just received."""
    unmarked, places = list(new), count()

    def box(card: Card) -> Html:
        fresh = card in unmarked
        if fresh:
            unmarked.remove(card)
        tick = h("input", type="checkbox", value=card, aria_label=card_name(card))
        marks = {"data_dim": card in dimmed, "data_new": fresh}
        return h("label.pick", tick, face(card), **marks, style=f"--i:{next(places) + 0.5}")

    sets = (h("span.set", map(box, group)) for _, group in groupby(cards, RANK_OF.get))
    return h(
        "div.cards.hand",
        sets,
        role="group",
        aria_label=Message("cards-hand"),
        style=f"--n:{len(cards)}",
        data_long=len(cards) > LONGEST_ROW,
    )


def playable_ranks(position: Position) -> set[str]:
    """The ranks that could be played on the top play, in its size and kind, by any hand."""
    if not (top := position.table):
        return set()
    plays = rulings_on(position.rules, position.trick).possible
    alike = (play for play in plays if (play.size, not play.rank) == (top.size, not top.rank))
    return {play.rank or RANK_OF[card] for play in alike for card in play.cards}


def ladder(rules: Rules, reversed: bool = False, lit: Collection[str] = ()) -> Html:
    """The strip of ranks from weakest to strongest, with those in `lit` highlighted."""
    order = rules.order(reversed)
    rungs = (h("span", rank_letter(rank), data_lit=rank in lit) for rank in order)
    return h(
        "div.ladder",
        rungs,
        role="img",
        aria_label=Message("cards-ladder", ranks=rank_letters(order)),
    )


def unseen(position: Position, seat: int) -> Html:
    """The ladder, with how many of each rank a seat has not seen."""
    cards, order = position.view(seat).unseen, position.rules.order(position.reversed)
    groups = grouped(cards)
    counts = (f"×{len(group)}" if (group := groups[SLOT[rank]]) else "–" for rank in order)
    rungs = (
        h("span", rank_letter(rank), h("br"), h("small", count))
        for rank, count in zip(order, counts, strict=True)
    )
    label = Message("cards-unseen-aloud", cards=cards_name(cards))
    return h("div.ladder", rungs, role="img", aria_label=label)


def rank_cards(rules: Rules, reversed: bool = False) -> Html:
    """One card of each rank, from weakest to strongest."""
    cards = tuple(
        rank if rank == JOKER else rank + "SHCD"[index % 4]
        for index, rank in enumerate(rules.order(reversed))
    )
    return h("div.ranks", row(cards), ends())


def ends() -> Html:
    return h("div.ends", h("span", Message("cards-weakest")), h("span", Message("cards-strongest")))
