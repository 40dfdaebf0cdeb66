"""Draws the frame of a review: its totals, its chart, its controls and its key moments."""

from collections.abc import Sequence

from president.teach.coach.analysis import Analysis, Decision
from president.teach.coach.prospects import choice_message
from president.text.message import Message, Words, chained, sentences
from president_site.model.figures import decimal, signed
from president_site.render.frame import select, tick
from president_site.render.markup import Child, Html, button, h, join

WIDTH, HEIGHT, LEFT, EDGE = 320, 80, 22, 9

Numbers = Sequence[int | None]
"""For each step, its number in the list of moves, or None if it is part of the swap."""


def overview(found: Analysis, numbers: Numbers, rounds: Sequence[Words], shown: int) -> Html:
    names = {str(number): name for number, name in enumerate(rounds, 1)}
    label = h("span.speaker", Message("look-back-round"))
    steppers = (
        ("own-back", "«", Message("look-back-own-back")),
        ("back", "‹", Message("look-back-back")),
        ("on", "›", Message("look-back-on")),
        ("own-on", "»", Message("look-back-own-on")),
    )
    buttons = (button(f"step-{n}", mark, aria_label=name, title=name) for n, mark, name in steppers)
    return h(
        "div.analysis",
        h(
            "div.stack.summary",
            len(rounds) > 1
            and h("div.field", h("label", label, select("round", names, str(shown)))),
            _totals(found) if found.decisions else h("p", Message("look-back-nothing")),
            bool(found.decisions)
            and [h("small", Message("look-back-title")), chart(found, numbers)],
        ),
        h(
            "div.stack.stepper",
            h("div.steps", buttons, tick("hands", Message("look-back-hands"))),
            h("div.stack", data_part="step"),
        ),
        bool(found.decisions) and h("div.stack", _key_moments(found, numbers)),
    )


def _totals(found: Analysis) -> Html:
    """Split the final place into the deal, choices and luck, rounded so that they add up."""
    last = found.place or found.decisions[-1].verdict.made.place
    dealt, lost = round(found.dealt, 1), round(found.lost, 1)
    parts: list[tuple[Words, Words]] = [
        (decimal(dealt), Message("look-back-dealt")),
        (signed(lost), Message("look-back-choices")),
        (signed(round(last, 1) - dealt - lost), Message("look-back-luck")),
    ]
    if found.place:
        parts.append((Message("scores-place", place=found.place), Message("look-back-finish")))
    return h("div.sum", (h("div", h("b", figure), h("small", label)) for figure, label in parts))


def _key_moments(found: Analysis, numbers: Numbers) -> Html:
    def moment(index: int, kind: str, change: float, title: Words, why: Child) -> tuple[int, Html]:
        tag = h("b", signed(change))
        text = h("span", h("b", title), h("small", why))
        return index, button("step", tag, text, style=".moment", data_step=index, data_kind=kind)

    swings = (
        moment(
            index,
            "good" if change < 0 else "bad",
            change,
            Message("look-back-swing-at", good=change < 0, move=numbers[index] or 1),
            why,
        )
        for index, change, why in found.swings
    )
    mistakes = [
        moment(each.step, "mistake", found.cost(each), _title(each, numbers), _why(each, found))
        for each in found.decisions
        if each.is_counted_mistake
    ]
    return join(
        h("b", Message("look-back-moments")),
        not mistakes and h("div.say.right", Message("look-back-no-mistake")),
        (html for _, html in sorted([*swings, *mistakes], key=lambda each: each[0])),
        h("small", Message("look-back-basis")),
    )


def _title(mistake: Decision, numbers: Numbers) -> Words:
    made = choice_message("doing", mistake.view, mistake.verdict.made.choice)
    return Message("look-back-mistake", move=numbers[mistake.step] or 0, made=made)


def _why(mistake: Decision, found: Analysis) -> Words:
    again = sum(each.repeats == mistake.step for each in found.decisions)
    reason = mistake.verdict.reason
    return sentences(
        reason and reason.words, Message("look-back-repeated", count=again + 1) if again else None
    )


def chart(found: Analysis, numbers: Numbers) -> Html:
    """Chart the expected place. A vertical drop is a choice's cost, and a slope is luck."""
    players, steps = len(found.decisions[0].view.counts), max(1, len(numbers) - 1)

    def x(index: int) -> int:
        return round(LEFT + index * (WIDTH - LEFT - EDGE) / steps)

    def y(place: float) -> int:
        return round(EDGE + (place - 1) * (HEIGHT - 2 * EDGE) / (players - 1))

    points = [
        (x(index), y(weighed.place))
        for index, _, verdict, _ in found.decisions
        for weighed in (verdict.options[0], verdict.made)
    ]
    if found.place and found.placed_at is not None:
        points += [(x(found.placed_at), y(found.place)), (x(steps), y(found.place))]
    grid = (
        (
            h("line", x1=LEFT, x2=WIDTH - EDGE, y1=y(place), y2=y(place)),
            h("text", place, x=4, y=y(place) + 4),
        )
        for place in range(1, players + 1)
    )
    dots = (
        h(
            "circle",
            cx=x(each.step),
            cy=y(each.verdict.made.place),
            r=5 if each.is_counted_mistake else 2.5,
            data_marked=each.is_counted_mistake,
        )
        for each in found.decisions
    )
    expected = chained(
        "list-decimals", (decimal(each.verdict.made.place) for each in found.decisions)
    )
    return h(
        "svg.chart",
        grid,
        h("line.cursor", x1=LEFT, x2=LEFT, y1=0, y2=HEIGHT),
        h("polyline", points=" ".join(f"{cx},{cy}" for cx, cy in points)),
        dots,
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=Message("look-back-chart", places=expected),
        style=f"--pr-across:{WIDTH - LEFT - EDGE}px",
        data_from=LEFT / WIDTH,
        data_to=1 - EDGE / WIDTH,
    )
