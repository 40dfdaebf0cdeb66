"""A lesson: a page that asks questions, as `::path` lists it."""

from collections.abc import Sequence
from typing import NamedTuple

from president_site.model.question import Question


class Lesson(NamedTuple):
    title: str
    summary: str
    address: str
    questions: Sequence[Question]
