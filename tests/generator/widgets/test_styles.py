"""The widgets' stylesheets. Any two can share a page, so they must not fight over a name."""

import re
from collections import defaultdict

from president_site.pipeline.assets import stylesheets
from president_site.widgets.registry import WIDGETS

EXTENDED = {"pr-back", "pr-frame", "pr-room", "pr-stage"}
"""These are one thing, to which a second stylesheet adds."""


def test_no_class_name_is_styled_by_two_stylesheets():
    sheets = defaultdict(set)
    for sheet, parts in stylesheets().items():
        css = "".join(part.read_text("utf-8") for part in parts)
        for name in re.findall(r"(?m)^\.(pr-[\w-]+)(?:,$| \{)", css):
            sheets[name].add(sheet)
    assert {
        name: found for name, found in sheets.items() if len(found) > 1 and name not in EXTENDED
    } == {}


def test_every_stylesheet_that_a_widget_builds_on_exists():
    wanted = {sheet for widget in WIDGETS.values() for sheet in widget.builds_on}
    assert wanted - set(stylesheets()) == set()
