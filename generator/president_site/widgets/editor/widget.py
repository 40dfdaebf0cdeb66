"""Declares the block `::editor`."""

from president_site.widgets.declaration import Widget, plain
from president_site.widgets.editor import html

WIDGET = Widget(
    blocks={"editor": plain(html.shell, needs_engine=True)},
    elements={"pr-editor": "editor.js"},
)
