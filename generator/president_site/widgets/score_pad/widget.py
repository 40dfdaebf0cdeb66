"""Declare the block `::score-pad`."""

from president_site.widgets.declaration import Widget, plain
from president_site.widgets.score_pad import html

WIDGET = Widget(
    blocks={"score-pad": plain(html.shell, needs_engine=True)},
    elements={"pr-pad": "score-pad.js"},
)
