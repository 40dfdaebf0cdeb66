"""`::record` and `::next-up`."""

from president_site.widgets import arguments
from president_site.widgets.arguments import Arguments
from president_site.widgets.declaration import Block, Place, Widget, plain
from president_site.widgets.record import html


def _next_up(place: Place, words: Arguments) -> Block:
    arguments.nothing(words)
    site = place.site
    return Block(
        lambda: html.next_up([site.lessons(n) for n, p in site.pages.items() if "path" in p.blocks])
    )


WIDGET = Widget(
    blocks={"record": plain(html.record), "next-up": _next_up},
    elements={"pr-record": "page.js", "pr-next": "next.js"},
    builds_on=["progress"],
    lists_lessons=["next-up"],
)
