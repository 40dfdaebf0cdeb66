"""`::puzzles`. A quiz's question loads `puzzle.js` itself, if it is a puzzle."""

from president.teach.course.puzzles import GRADES
from president.text.message import Message
from president_site.render.frame import field, question_stream, select
from president_site.render.markup import Html, h
from president_site.render.menus import rules_menu
from president_site.widgets.declaration import Widget, plain


def _shell() -> Html:
    grades = {str(grade): Message("puzzles-grade", grade=grade) for grade in GRADES}
    grade = field(Message("puzzles-how-hard"), select("grade", grades))
    return question_stream(
        "pr-puzzles", Message("puzzles-title"), h("div.fields.pair", rules_menu(), grade)
    )


WIDGET = Widget(
    blocks={"puzzles": plain(_shell, needs_engine=True)},
    elements={"pr-puzzles": "puzzles.js"},
)
