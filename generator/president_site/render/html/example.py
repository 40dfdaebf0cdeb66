"""A proved example, and its HTML. Without scripts its frames read like a comic strip."""

from collections.abc import Sequence
from typing import NamedTuple

from president import Rules
from president_site.render.html import question
from president_site.render.html.frame import chip, widget
from president_site.render.html.markup import Html, button, h


class Frame(NamedTuple):
    label: str
    scene: Html
    say: Html | question.Question
    link: str | None
    """Opens this step at the practice table."""


class Example(NamedTuple):
    id: str
    title: str
    rules: Rules
    frames: Sequence[Frame]


def render(example: Example) -> Html:
    moves = (
        h("button", h("span", index or ""), frame.label, type="button", data_step=index)
        for index, frame in enumerate(example.frames)
    )
    return widget(
        "pr-example",
        example.title,
        h(
            "div.stage",
            h("div.frames", (_frame(frame, index) for index, frame in enumerate(example.frames))),
            h(
                "div.buttons.scripted",
                button("back", "‹ Back"),
                button("next", "Next ›", style=".main"),
                button("auto", "Auto-play"),
            ),
            h("div.links.scripted", h("a", "Play on from here", href="@table", data_play_on=True)),
        ),
        h("div.moves.scripted", h("div", moves), role="group", aria_label="Moves"),
        aside=chip(example.rules),
        id=f"example-{example.id}",
        role="group",
        aria_label=f"Example: {example.title}",
        tabindex=-1,
    )


def _frame(frame: Frame, index: int) -> Html:
    asks = isinstance(frame.say, question.Question)
    say = (
        question.render(frame.say, bare=True)
        if isinstance(frame.say, question.Question)
        else h("div.say", frame.say)
    )
    return h(
        "div.frame", frame.scene, say, data_now=index == 0, data_asks=asks, data_link=frame.link
    )
