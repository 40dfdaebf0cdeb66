"""The one function that the worker calls: a request in JSON, an answer in JSON."""

import json
from collections.abc import Callable
from functools import cache
from importlib import import_module

from president import PresidentError
from president.text.message import say
from president_site.render.markup import resolve_within


def connect(addresses: str, root: str) -> Callable[[str, str], str]:
    """`addresses` is JSON: where this site keeps each rule and block, relative to `root`."""
    pages = json.loads(addresses)

    def answer(name: str, arguments: str) -> str:
        try:
            result = function(name)(*json.loads(arguments))
        except PresidentError as error:
            return json.dumps({"error": say(error.words)})
        return json.dumps({"value": resolve_within(result, pages, root)})

    return answer


def function(name: str) -> Callable[..., object]:
    """The function that answers a call such as "table.play"."""
    widget, _, call = name.partition(".")
    return calls_of(widget)[call]


@cache
def calls_of(widget: str) -> dict[str, Callable[..., object]]:
    """A widget's `CALLS`, by name. Its code is imported on first use, to keep the start short."""
    module = import_module(f"president_site.widgets.{widget}.calls")
    return {call.__name__: call for call in module.CALLS}
