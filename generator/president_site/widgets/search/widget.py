"""Search has no block. `web/main.js` loads `box.js` when the theme's box is first used."""

from president_site.widgets.declaration import Widget

WIDGET = Widget()
