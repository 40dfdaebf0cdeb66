"""The backup has no block of its own. Widgets that store a visitor's work include it."""

from president_site.content.manifest import Manifest
from president_site.widgets.declaration import DataFiles, Widget


def _stamps(site: Manifest) -> DataFiles:
    """Yield each question's stamp, so that an import can prefer answers to its current version."""
    if site.uses("progress", "editor", "table", "record"):
        yield "stamps.json", {q.id: q.stamp for q in site.library.questions(site.library.entries)}


WIDGET = Widget(elements={"pr-backup": "backup.js"}, data=_stamps)
