"""`::path` and `::progress`."""

from president_site.widgets import arguments
from president_site.widgets.arguments import Arguments
from president_site.widgets.declaration import Block, Place, Widget, plain
from president_site.widgets.progress import html


def _path(place: Place, words: Arguments) -> Block:
    arguments.nothing(words)
    return Block(lambda: html.path(place.site.lessons(place.page)))


WIDGET = Widget(
    blocks={"path": _path, "progress": plain(html.progress)},
    elements={"pr-path": "path.js", "pr-progress": "mastery.js"},
    lists_lessons=["path"],
)
