"""`::first-trick`."""

from president_site.widgets.declaration import Widget, plain
from president_site.widgets.first_trick import data, html

WIDGET = Widget(
    blocks={"first-trick": plain(html.shell)},
    elements={"pr-first-trick": "first-trick.js"},
    builds_on=["table"],
    data=data.files,
)
