"""`::first-trick`."""

from president.text.message import Message
from president_site.render.markup import Html, button, h
from president_site.widgets.declaration import Widget, plain
from president_site.widgets.first_trick import data, deal
from president_site.widgets.table.html import parts
from president_site.widgets.table.scene import scene


def _shell() -> Html:
    """The trick's opening position, drawn at build time so that it shows before any script runs."""
    drawn = scene(deal.opening(), moved=False)
    buttons = h(
        "div.buttons.scripted",
        button("side", Message("label-pass")),
        button("main", Message("label-pick"), style=".main", aria_disabled="true"),
        h("a.button.main", Message("guide-play-on"), href="@table", data_onward=True, hidden=True),
    )
    return h(
        "pr-first-trick.ui.panel",
        h("div.room", parts(drawn["felt"], drawn["note"], drawn["hand"]), buttons),
        data_phase="turn",
        data_dimming=True,
    )


WIDGET = Widget(
    blocks={"first-trick": plain(_shell)},
    elements={"pr-first-trick": "first-trick.js"},
    builds_on=["table"],
    data=data.files,
)
