"""The HTML of the `::puzzles` block, which a script fills with one puzzle after another."""

from president.teach.course.puzzles import GRADES
from president.text.message import Message
from president_site.render.frame import field, question_stream, select
from president_site.render.markup import Html, h
from president_site.render.menus import rules_menu


def shell() -> Html:
    grades = {str(grade): Message("puzzles-grade", grade=grade) for grade in GRADES}
    grade = field(Message("puzzles-how-hard"), select("grade", grades))
    return question_stream(
        "pr-puzzles", Message("puzzles-title"), h("div.fields.pair", rules_menu(), grade)
    )
