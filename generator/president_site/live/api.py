"""The one function that the worker calls: a request in JSON, an answer in JSON."""

import json
from collections.abc import Callable
from functools import cache
from importlib import import_module

from president import PresidentError
from president_site.render.html.markup import resolve_within


def connect(addresses: str, root: str) -> Callable[[str, str], str]:
    """`addresses` is JSON: where this site keeps each rule and tool, relative to `root`."""
    pages = json.loads(addresses)

    def answer(name: str, arguments: str) -> str:
        part, function = name.split(".")
        try:
            result = getattr(_part(part), function)(*json.loads(arguments))
        except PresidentError as error:
            return json.dumps({"error": str(error)})
        return json.dumps({"value": resolve_within(result, pages, root)})

    return answer


@cache
def _part(name: str) -> object:
    """Imported on first use, so that a page pays only for the tool that it shows."""
    if name == "table":
        return import_module("president_site.live.session").Table()
    return import_module(f"president_site.live.{name}")
