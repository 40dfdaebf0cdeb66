"""The one function that the worker calls: a request in JSON, an answer in JSON."""

import json
from collections.abc import Callable
from functools import cache
from importlib import import_module

from president import PresidentError
from president.text.message import say
from president_site.render.html.markup import resolve_within

CALLS = {
    "editor": ("values", "edit", "special_card"),
    "house": ("open_link", "book", "compare", "drill", "worksheet"),
    "interview": ("screen", "named"),
    "pad": ("sheet", "open_link"),
    "puzzle": ("label", "play"),
    "referee": ("keys_for", "hear", "rule", "pack", "open_link"),
    "table": (
        *("new", "resume", "open", "label", "play", "advance", "undo", "hint"),
        *("log", "scores", "share", "link", "download"),
        *("daily", "review", "review_step", "result", "prospects"),
    ),
    "training": ("fresh", "again", "puzzle"),
}
"""All that scripts may call, by tool. `make types` gives them each one's signature."""


def connect(addresses: str, root: str) -> Callable[[str, str], str]:
    """`addresses` is JSON: where this site keeps each rule and tool, relative to `root`."""
    pages = json.loads(addresses)

    def answer(name: str, arguments: str) -> str:
        try:
            result = function(name)(*json.loads(arguments))
        except PresidentError as error:
            return json.dumps({"error": say(error.words)})
        return json.dumps({"value": resolve_within(result, pages, root)})

    return answer


def function(name: str) -> Callable[..., object]:
    """What answers a call such as "table.play"."""
    tool, _, call = name.partition(".")
    if call not in CALLS.get(tool, ()):
        raise LookupError(f"'{name}' is not in CALLS")
    found: Callable[..., object] = getattr(opened(tool), call)
    return found


def module_of(tool: str) -> str:
    """The build follows the imports from here, to find what a browser needs for this tool."""
    return f"president_site.live.{'session' if tool == 'table' else tool}"


@cache
def opened(tool: str) -> object:
    """Imported on first use, so that a page pays only for the tool that it shows."""
    module = import_module(module_of(tool))
    return module.TableSession() if tool == "table" else module
