"""Quizzes, and the pages that follow a learner's progress."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from president.text.message import Message, Words
from president_site.model.question import Puzzle, Question
from president_site.render.html import paper, question
from president_site.render.html.frame import backup, widget
from president_site.render.html.markup import Child, Html, button, h


class Lesson(NamedTuple):
    title: str
    summary: str
    address: str
    questions: Sequence[Question]


def quiz(title: Words, questions: Sequence[Question]) -> Html:
    """`title` is text if it is an author's own."""
    several, asked = len(questions) > 1, map(question.render, questions)
    puzzles = several and all(isinstance(each.body, Puzzle) for each in questions)
    picker, named = puzzles and _picker(questions), isinstance(title, str) and title
    return _quiz("pr-quiz", title if several else None, asked, picker, data_title=named)


def _picker(puzzles: Sequence[Question]) -> Html:
    keys = (
        button("pick", number, data_id=each.id, data_stamp=each.stamp)
        for number, each in enumerate(puzzles, 1)
    )
    return h("pr-picker.buttons.scripted", keys, role="group", aria_label=Message("course-picker"))


def test(quizzes: Sequence[str]) -> Html:
    return _quiz("pr-mix", Message("course-mixed-test"), None, data_quizzes=json.dumps(quizzes))


def review() -> Html:
    return _quiz(
        "pr-mix",
        Message("course-review"),
        None,
        data_note=Message("course-review-note"),
    )


def _quiz(
    tag: str, title: Words | None, questions: Child, picker: Child = None, **attributes: object
) -> Html:
    return widget(
        tag,
        title,
        title and h("div.dots.scripted", aria_hidden="true"),
        picker,
        title and paper.heading(title, Message("paper-version", version="A")),
        h("div.questions", questions),
        tag == "pr-mix" and h("noscript", Message("course-needs-scripts")),
        h("div.results", hidden=True),
        title and h("a.print", Message("paper-link"), href="@worksheets"),
        aside=h("span.count.scripted"),
        **attributes,
    )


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
