"""The players round the felt: where each sits, what they hold and what they last did."""

from collections.abc import Sequence
from typing import NamedTuple

from president import Position
from president.cards.deck import RANK_OF, Cards
from president.cards.names import move_name, rank_letter
from president.game import standings
from president.game.events import TRICK_ENDS
from president.game.steps import Step
from president.rules.titles import title_name
from president.text.message import Message, Words
from president_site.render.cards import backs, row
from president_site.render.markup import Child, Html, h

_BOTTOM = "5/1/6/9"
_TOP = {
    0: (),
    1: ("1/1/2/9",),
    2: ("1/1/2/5", "1/5/2/9"),
    3: ("1/1/2/3", "1/3/2/7", "1/7/2/9"),
}
_LEFT = {0: (), 1: ("2/1/4/2",), 2: ("3/1", "2/1")}
_RIGHT = {0: (), 1: ("2/8/4/9",), 2: ("2/8", "3/8")}
"""Each side's CSS `grid-area` values, in clockwise order, by the number of seats on that side."""


class Seat(NamedTuple):
    number: int
    plate: Child
    """The name plate."""
    cards: Child = None
    tag: Child = None
    turn: bool = False
    passed: bool = False


def ring(seats: Sequence[Seat], *inside: Child, rivals: bool, reversed: bool = False) -> Html:
    """Arrange seats clockwise from the bottom. With `rivals`, that spot is kept for the visitor."""
    others = len(seats) - (not rivals)
    side = 0 if others < 2 else 1 if others < 6 else 2
    top = _TOP[others - 2 * side]
    areas = (*[_BOTTOM] * (not rivals), *_LEFT[side], *top, *_RIGHT[side])
    drawn = (
        h(
            "div.seat",
            h("span.plate", seat.plate),
            seat.cards,
            seat.tag,
            style=f"grid-area:{area}",
            data_seat=seat.number,
            data_turn=seat.turn,
            data_passed=seat.passed,
            data_alone=area in (_BOTTOM, *_TOP[1]),
        )
        for seat, area in zip(seats, areas, strict=True)
    )
    return h("div.ring", drawn, inside, data_reversed=reversed, data_crowded=side > 1)


def around(players: int, you: int | None) -> list[int]:
    """The seats to draw: all of them, or the others clockwise from `you`."""
    return list(range(players)) if you is None else [(you + n) % players for n in range(1, players)]


def in_play(
    position: Position,
    names: Sequence[Words],
    number: int,
    steps: Sequence[Step],
    face_down: bool | None,
    waiting: bool = False,
) -> Seat:
    """Describe seat `number` during a round.

    Its hand is left out if `face_down` is None. `waiting` hides whose turn it is.
    """
    hand = position.hand(number)
    turn = position.turn == number and not position.over and not waiting
    reigning = number in position.last_places and number not in position.places
    plate = (
        h("b", names[number]),
        bool(face_down and hand) and _count(hand),
        reigning and h("small.title", short_title(position, position.last_places.index(number))),
        not (hand or face_down) and h("small", Message("seat-no-cards")),
    )
    cards = hand and face_down is not None and (backs(len(hand)) if face_down else row(hand))
    tag = _status(position, number, steps, turn)
    return Seat(number, plate, cards, tag, turn, number in position.passed)


def _count(hand: Cards) -> Html:
    """How many cards a hand holds: in words for screen readers, and as a figure for the styles."""
    return h("span.holds", Message("seat-cards", count=len(hand)), data_count=len(hand))


def _status(position: Position, number: int, steps: Sequence[Step], turn: bool) -> Html:
    """The tag under a seat: its title, that it is to play, or what it last did in this trick."""
    if number in position.places:
        return h("span.tag.gold", short_title(position, position.places.index(number)))
    if turn:
        return h("span.tag.off", Message("seat-to-play"))
    if number in position.passed:
        played_too = position.rules.one_turn_each
        return h("span.tag.off", Message("seat-had-turn" if played_too else "seat-passed"))
    for step in reversed(steps):
        if step.event(*TRICK_ENDS):
            break
        # A skip is no longer shown once somebody else has moved.
        if step is steps[-1] and (skip := step.event("skipped")) and skip.seat == number:
            return h("span.tag.off", Message("seat-skipped"))
        if step.before.turn == number and step.move.size:
            return h("span.tag", _short_play_name(step))
        if step is steps[-1] and step.before.turn == number and step.before.trick.must_match:
            return h("span.tag.off", Message("seat-missed" if step.events else "seat-passed"))
    return h("span.tag.blank")


def _short_play_name(step: Step) -> Child:
    move, top = step.move, step.ruling.after.top
    if top and not move.rank:
        return Message("seat-run", first=rank_letter(top.ranks[0]), last=rank_letter(top.ranks[-1]))
    if move.size == 1:
        if move.cards[0] in step.before.rules.suited_cards:
            return row(move.cards, "inline")
        return Message("seat-single", play=move_name(move), rank=RANK_OF[move.cards[0]])
    return Message("seat-set", count=move.size, rank=str(move.rank))


def short_title(position: Position, place: int) -> Words:
    rules = position.rules
    return title_name(rules, standings.title(rules, position.players, place), "short")
