"""The path of lessons, and the empty shell of the progress page."""

import json
from collections.abc import Sequence

from president.text.message import Message
from president_site.model.lesson import Lesson
from president_site.render.frame import widget
from president_site.render.markup import Html, button, h
from president_site.widgets.backup.html import backup


def path(lessons: Sequence[Lesson]) -> Html:
    stops = (
        h(
            "a.stop",
            h("span.number", number),
            h("span", h("b", lesson.title), h("small", lesson.summary)),
            h("small.tally", Message("course-lesson-size", count=len(lesson.questions))),
            href=f"@{lesson.address}",
            data_questions=stamps_of(lesson),
        )
        for number, lesson in enumerate(lessons, 1)
    )
    return h("pr-path.ui.path", stops)


def stamps_of(lesson: Lesson) -> str:
    """JSON that maps the id of each of the lesson's questions to its stamp."""
    return json.dumps({each.id: each.stamp for each in lesson.questions})


def progress() -> Html:
    return widget(
        "pr-progress",
        Message("course-progress"),
        h("div.mastery"),
        h("noscript", Message("course-progress-needs-scripts")),
        backup(),
        h("div.scripted", button("reset", Message("course-reset"), style=".quiet")),
    )
