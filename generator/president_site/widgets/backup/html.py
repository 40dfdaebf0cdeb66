"""The buttons that export and import a backup, which other widgets include."""

from president.text.message import Message
from president_site.render.markup import Html, button, h


def backup() -> Html:
    return h(
        "pr-backup.stack.scripted",
        h("b", Message("frame-backup")),
        h("small", data_part="safety"),
        h(
            "div.buttons",
            button("export", Message("frame-export")),
            button("import", Message("frame-import")),
            h("input", type="file", accept=".json,application/json", hidden=True),
        ),
        h("div.say", role="status", hidden=True),
    )
