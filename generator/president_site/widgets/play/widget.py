"""`::play`."""

from president_site.widgets.declaration import Widget, for_preset
from president_site.widgets.play import html

WIDGET = Widget(blocks={"play": for_preset(html.play)})
