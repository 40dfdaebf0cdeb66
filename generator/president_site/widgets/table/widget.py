"""`::table`."""

from president_site.widgets.declaration import Widget, plain
from president_site.widgets.table import data, html

WIDGET = Widget(
    blocks={"table": plain(html.shell, needs_engine=True)},
    elements={"pr-table": "table.js"},
    data=data.files,
    once_a_page={"table": "practice table"},
)
