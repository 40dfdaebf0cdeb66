"""Write TypeScript declarations of the Python calls and the messages that scripts may use.

Run this module, as `make types` does, after changing a call's signature or a script's messages.
"""

import json
from collections.abc import Mapping, Sequence
from inspect import signature
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from president.text.catalogue import built_in
from president.text.message import Message
from president_site.pipeline.assets import WEB, scripts
from president_site.pipeline.words.message_checks import parts, variables
from president_site.pipeline.words.script_words import SAY_CALL, standalone
from president_site.widgets import api, registry

HEADER = "// Written by `make types`, from {}. Do not edit.\n"

_SIMPLE = {NoneType: "null", bool: "boolean", int: "number", float: "number", Message: "string"}
_QUOTED_ALIASES = {"Words": Message | str, "Message": Message}


def declarations() -> dict[Path, str]:
    return {WEB / "types/calls.d.ts": _calls(), WEB / "types/messages.d.ts": _messages()}


class TypeScript:
    """Writes the TypeScript type of a Python type's JSON form. TypedDicts become `interfaces`."""

    def __init__(self) -> None:
        self.interfaces: dict[type, str] = {}

    def spell(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            return self._interface(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.spell, arguments)))
        if origin in (list, Sequence) or (origin is tuple and ... in arguments):
            return f"Array<{self.spell(arguments[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, arguments))}]"
        if origin in (dict, Mapping):
            return f"Record<{', '.join(map(self.spell, arguments))}>"
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if isinstance(hint, type) and issubclass(hint, str):
            return "string"
        raise TypeError(f"{hint} is too vague for a call, or does not survive JSON.")

    def _interface(self, record: type) -> str:
        if record not in self.interfaces:
            fields = (
                f"  {name}?: {self.spell(*get_args(hint))};\n"
                if get_origin(hint) is NotRequired
                else f"  {name}: {self.spell(hint)};\n"
                for name, hint in _hints(record).items()
            )
            body = "".join(fields)
            if any(other.__name__ == record.__name__ for other in self.interfaces):
                raise TypeError(f"Two types are called {record.__name__}. Rename one.")
            self.interfaces[record] = f"export interface {record.__name__} {{\n{body}}}\n"
        return record.__name__


def _hints(annotated: object) -> dict[str, Any]:
    return get_type_hints(annotated, localns=_QUOTED_ALIASES, include_extras=True)


def _calls() -> str:
    types, lines = TypeScript(), ""
    widgets = sorted(file.parent.name for file in registry.FOLDER.glob("*/calls.py"))
    functions = {f"{w}.{name}": call for w in widgets for name, call in api.calls_of(w).items()}
    for name, function in functions.items():
        spelled = {key: types.spell(hint) for key, hint in _hints(function).items()}
        # The $ lets a parameter have a name that JavaScript reserves, such as `case`.
        parameters = ", ".join(f"${key}: {spelled[key]}" for key in signature(function).parameters)
        lines += f'  "{name}"({parameters}): {spelled["return"]};\n'
    calls = f"export interface Calls {{\n{lines}}}\n"
    return "\n".join(
        [HEADER.format("each widget's calls.py"), calls, *sorted(types.interfaces.values())]
    )


def is_closed(part: Mapping[str, Any]) -> bool:
    """Whether a message's part is a selector over named values, with no `*[other]` for the rest."""
    return "on" in part and part["else"] != "other" and not part["cases"].keys() <= {"yes", "no"}


def _messages() -> str:
    """Declare each message that scripts use. An unknown id is left out, so that tsc flags it."""
    code = "".join(path.read_text("utf-8") for path in scripts())
    said = {call["id"] for call in SAY_CALL.finditer(code)}
    lines = ""
    for id in sorted(said & built_in().patterns.keys()):
        pattern = standalone(built_in(), id)
        closed = {each["on"]: each["cases"] for each in filter(is_closed, parts(pattern))}
        values = "; ".join(
            f"{name}: {' | '.join(map(json.dumps, closed.get(name, ()))) or 'string | number'}"
            for name in sorted(variables({id: pattern}, id))
        )
        lines += f'  "{id}": [{values and f"{{ {values} }}"}];\n'
    return f"{HEADER.format('the English catalogue')}\nexport interface Messages {{\n{lines}}}\n"


if __name__ == "__main__":
    for path, text in declarations().items():
        path.write_text(text, "utf-8")
