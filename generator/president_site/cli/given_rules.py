"""Read the value of `new --rules`: a preset's name, or a link from the rules editor."""

import re
from dataclasses import replace
from urllib.parse import unquote

from president import Rules
from president.rules.presets import ALIASES, PRESETS
from president_site.content.mistakes import WrongCall
from president_site.content.schema import code
from president_site.content.stated_rules import unknown_preset
from president_site.model.links import saved_rules
from president_site.widgets.editor.calls import open_link

_LINK = re.compile(r"(?:^|[#&])rules=([\w.-]*[\w-])?")


def read(given: str) -> Rules:
    text = unquote(unquote("".join(given.split())))  # Mail and chat programs wrap and escape links.
    if link := _LINK.search(text):
        named = open_link(link[1] or "")
        return replace(saved_rules(named["rules"]), name=named["name"])
    if re.search("[/#]", text):
        raise WrongCall("This link holds no rules. Use the one that the rules editor shares.")
    name = str(code(given.strip()))
    if ALIASES.get(name, name) not in PRESETS:
        raise WrongCall(unknown_preset(name, {}))
    return Rules.preset(name)
