"""`::training`."""

from president.text.message import Message
from president_site.render.frame import question_stream
from president_site.render.markup import Html
from president_site.render.menus import rules_menu
from president_site.widgets.declaration import Widget, plain


def _shell() -> Html:
    return question_stream("pr-training", Message("training-title"), rules_menu())


WIDGET = Widget(
    blocks={"training": plain(_shell, needs_engine=True)},
    elements={"pr-training": "training.js"},
)
