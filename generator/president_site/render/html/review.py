"""The coach's look back at a round."""

from collections.abc import Sequence
from typing import NamedTuple

from president import Move, Position
from president.cards.moves import Gift, Jump
from president.rules.wording import play_name
from president.teach.coach import Assessment
from president.text.message import Argument, Message, Words, series
from president_site.render.html import felt
from president_site.render.html.markup import Html, h, join

WORST_SHOWN = 3
WIDTH, HEIGHT, MARGIN = 320, 140, 26


class Decision(NamedTuple):
    number: int | None
    """As in the list of moves. None is the swap."""
    before: Position
    move: Move | Gift | Jump
    assessment: Assessment
    retry: str
    """The packed game, just before it."""


def review(decisions: Sequence[Decision], names: Sequence[Words], you: int) -> Html:
    if not decisions:
        return h("p", Message("look-back-nothing"))
    mistakes = [each for each in decisions if each.assessment.mistake]
    worst = sorted(mistakes, key=lambda each: -each.assessment.cost)[:WORST_SHOWN]
    return join(
        h("b", Message("look-back-title")),
        _chart(decisions, worst),
        h("small", Message("look-back-basis")),
        [_mistake(each, names, you) for each in worst]
        or h("div.say.right", Message("look-back-no-mistake")),
    )


def _mistake(decision: Decision, names: Sequence[Words], you: int) -> Html:
    number, before, move, assessment, retry = decision
    made = move.move if isinstance(move, Jump) else move
    facts: dict[str, Argument] = {"move": number or 0, "cards": play_name(before.rules, made)}
    if isinstance(move, Jump):
        id = "look-back-jumped" if made.cards else "look-back-let-go"
    elif number:
        id = "look-back-played" if made.cards else "look-back-passed"
    else:
        id = "look-back-gave"
    held = [(names[seat], len(before.hand(seat))) for seat in felt.around(before.players, you)]
    left = series(Message("look-back-hand", player=name, count=n) for name, n in held if n)
    return h(
        "section.difference",
        h("b", Message(id, **facts)),
        felt.facing(before, before.hand(you)) if number else felt.only_hand(before.hand(you)),
        number and h("small", Message("look-back-cards-left", hands=left)),
        h("p", assessment.reason),
        h("a.button", Message("look-back-retry"), href=f"#try={retry}", data_do="try"),
    )


def _chart(decisions: Sequence[Decision], marked: Sequence[Decision]) -> Html:
    players = decisions[0].before.players
    expected = [each.assessment.expected for each in decisions]

    def x(index: int) -> int:
        return round(MARGIN + index * (WIDTH - MARGIN - 12) / max(1, len(expected) - 1))

    def y(place: float) -> int:
        return round(12 + (place - 1) * (HEIGHT - 24) / (players - 1))

    grid = (
        join(
            h("line", x1=MARGIN, x2=WIDTH, y1=y(place), y2=y(place)),
            h("text", place, x=6, y=y(place) + 4),
        )
        for place in range(1, players + 1)
    )
    points = [(x(index), y(place)) for index, place in enumerate(expected)]
    marks = (
        join(
            h("circle", cx=cx, cy=cy, r=10, data_marked=True),
            h("text.mark", each.number or "⇄", x=cx, y=cy + 4),
        )
        for each, (cx, cy) in zip(decisions, points, strict=True)
        if each in marked
    )
    return h(
        "svg.chart",
        grid,
        h("polyline", points=" ".join(f"{cx},{cy}" for cx, cy in points)),
        (h("circle", cx=cx, cy=cy, r=2.5) for cx, cy in points),
        marks,
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=Message("look-back-chart", places=series(map(_decimal, expected))),
    )


def _decimal(number: float) -> Message:
    whole, tenths = f"{number:.1f}".split(".")
    return Message("look-back-decimal", whole=whole, tenths=tenths)
