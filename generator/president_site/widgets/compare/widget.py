"""Declares the block `::compare`."""

from president_site.widgets.compare import html
from president_site.widgets.declaration import Widget, plain

WIDGET = Widget(
    blocks={"compare": plain(html.shell, needs_engine=True)},
    elements={"pr-compare": "compare.js"},
)
