"""Declares the block `::find-rules`."""

from president_site.widgets.declaration import Widget, plain
from president_site.widgets.interview import html

WIDGET = Widget(
    blocks={"find-rules": plain(html.shell, needs_engine=True)},
    elements={"pr-interview": "interview.js"},
)
