"""`::puzzles`. A quiz's question loads `puzzle.js` itself, if it is a puzzle."""

from president_site.widgets.declaration import Widget, plain
from president_site.widgets.puzzle import html

WIDGET = Widget(
    blocks={"puzzles": plain(html.shell, needs_engine=True)},
    elements={"pr-puzzles": "puzzles.js"},
)
