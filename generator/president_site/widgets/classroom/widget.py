"""`::worksheets` and `::results`. A quiz loads `hand-in.js` itself, at its end."""

from president_site.widgets.classroom import data, html
from president_site.widgets.declaration import Widget, plain

WIDGET = Widget(
    blocks={
        "worksheets": plain(html.worksheets, needs_engine=True),
        "results": plain(html.results),
    },
    elements={"pr-worksheets": "worksheets.js", "pr-class": "results/page.js"},
    builds_on=["paper"],
    data=data.files,
    offers_every_question=["worksheets", "results"],
)
