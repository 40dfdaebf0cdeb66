"""The coach's look back at a round."""

from collections.abc import Sequence
from typing import NamedTuple

from president.coach import Assessment
from president.imagined import Step
from president.words.play import move_name
from president_site.views import felt
from president_site.views.html import Html, h, join

WORST_SHOWN = 3
WIDTH, HEIGHT, MARGIN = 320, 140, 26


class Decision(NamedTuple):
    step: Step
    assessment: Assessment
    retry: str
    """The fragment of a link that opens the table just before it."""


def review(decisions: Sequence[Decision], names: Sequence[str]) -> Html:
    if not decisions:
        return h("p", "You made no move in this round, so there is nothing to review.")
    mistakes = [(n, each) for n, each in enumerate(decisions, 1) if each.assessment.mistake]
    worst = sorted(mistakes, key=lambda pair: -pair[1].assessment.cost)[:WORST_SHOWN]
    return join(
        h("b", "Your expected place, move by move"),
        _chart(decisions, {number for number, _ in worst}),
        h("small", "Judged by what you could see, as if your rivals were steady bots."),
        [_mistake(*each, names) for each in worst]
        or h("div.say.right", "No move of yours was clearly worse than the best one."),
    )


def _mistake(number: int, decision: Decision, names: Sequence[str]) -> Html:
    step, assessment, retry = decision
    did = f"played {move_name(step.move)}" if step.move.size else "passed"
    before = step.before
    held = [
        (names[seat], len(before.hand(seat))) for seat in felt.around(before.players, before.turn)
    ]
    return h(
        "section.difference",
        h("b", f"Move {number}: you {did}"),
        felt.facing(before, before.hand(before.turn)),
        h("small", "Cards left: ", ", ".join(f"{name} {count}" for name, count in held if count)),
        h("p", assessment.reason),
        h("a.button", "Try it again", href=f"#{retry}", data_do="retry"),
    )


def _chart(decisions: Sequence[Decision], marked: set[int]) -> Html:
    players = decisions[0].step.before.players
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
    dots = (
        h("circle", cx=cx, cy=cy, r=9 if n in marked else 2.5, data_marked=n in marked)
        for n, (cx, cy) in enumerate(points, 1)
    )
    return h(
        "svg.chart",
        grid,
        h("polyline", points=" ".join(f"{cx},{cy}" for cx, cy in points)),
        dots,
        (h("text.mark", n, x=points[n - 1][0], y=points[n - 1][1] + 4) for n in sorted(marked)),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label="Expected place after each move: " + ", ".join(f"{p:.1f}" for p in expected),
    )
