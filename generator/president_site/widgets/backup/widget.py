"""The backup has no block of its own. Widgets in which visitors keep work place it."""

from president_site.content.manifest import Manifest
from president_site.widgets.declaration import DataFiles, Widget


def _stamps(site: Manifest) -> DataFiles:
    """Each question's stamp, by which an import tells answers to today's question from old ones."""
    if site.uses("progress", "editor", "table", "record"):
        yield "stamps.json", {q.id: q.stamp for q in site.library.questions(site.library.entries)}


WIDGET = Widget(elements={"pr-backup": "backup.js"}, data=_stamps)
