"""`::editor`."""

from president_site.content.manifest import Manifest
from president_site.widgets.declaration import DataFiles, Widget, plain
from president_site.widgets.editor import calls, html


def _forms(site: Manifest) -> DataFiles:
    if site.uses("editor"):
        spellings = [rules.spelling for rules in site.offered_rules.values()]
        yield (
            "editor.json",
            [
                {
                    "values": (values := calls.values(each)),
                    "draft": calls.edit(values, "", each["preset"]),
                }
                for each in spellings
            ],
        )


WIDGET = Widget(
    blocks={"editor": plain(html.shell, needs_engine=True)},
    elements={"pr-editor": "editor.js"},
    data=_forms,
)
