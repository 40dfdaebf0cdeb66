"""Declares the block `::referee`."""

from president_site.widgets.declaration import Widget, plain
from president_site.widgets.referee import data, html

WIDGET = Widget(
    blocks={"referee": plain(html.shell, needs_engine=True)},
    elements={"pr-referee": "referee.js"},
    data=data.files,
)
