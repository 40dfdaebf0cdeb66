"""The coach's look back at a round."""

from collections.abc import Sequence
from typing import NamedTuple

from president import Move, Position
from president.game.narration import move_name
from president.teach.coach import Assessment
from president_site.render.html import felt
from president_site.render.html.markup import Html, h, join

WORST_SHOWN = 3
WIDTH, HEIGHT, MARGIN = 320, 140, 26


class Decision(NamedTuple):
    number: int | None
    """As in the list of moves. None is the swap."""
    before: Position
    move: Move
    assessment: Assessment
    retry: str
    """The packed game, just before it."""


def review(decisions: Sequence[Decision], names: Sequence[str], you: int) -> Html:
    if not decisions:
        return h("p", "You made no move in this round, so there is nothing to review.")
    mistakes = [each for each in decisions if each.assessment.mistake]
    worst = sorted(mistakes, key=lambda each: -each.assessment.cost)[:WORST_SHOWN]
    return join(
        h("b", "Your expected place, move by move"),
        _chart(decisions, worst),
        h("small", "Judged by what you could see, as if your rivals were steady bots."),
        [_mistake(each, names, you) for each in worst]
        or h("div.say.right", "No move of yours was clearly worse than the best one."),
    )


def _mistake(decision: Decision, names: Sequence[str], you: int) -> Html:
    number, before, move, assessment, retry = decision
    did = f"played {move_name(move)}" if move.size else "passed"
    held = [(names[seat], len(before.hand(seat))) for seat in felt.around(before.players, you)]
    left = ", ".join(f"{name} {count}" for name, count in held if count)
    return h(
        "section.difference",
        h("b", f"Move {number}: you {did}" if number else f"The swap: you gave {move_name(move)}"),
        felt.facing(before, before.hand(you)) if number else felt.only_hand(before.hand(you)),
        number and h("small", f"Cards left: {left}"),
        h("p", assessment.reason),
        h("a.button", "Try it again", href=f"#try={retry}", data_do="try"),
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
        aria_label="Expected place after each move: " + ", ".join(f"{p:.1f}" for p in expected),
    )
