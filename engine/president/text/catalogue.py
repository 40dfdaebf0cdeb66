"""One language's messages, as they are compiled from its Fluent files."""

import json
import pkgutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

COMPILED = "compiled.json"

Pattern = Sequence[str | dict[str, Any]]
"""Text, and between it `{"arg": name}`, `{"ref": id}` or `{"on": name, "cases": …, "else": key}`.

An `arg` or a `ref` may have `forms`: further arguments for the message that stands there. An
author's `arg` has `or`: what to show in a case where the message is not given it.
"""

PLURAL_CYCLE = 100
"""Plural rules are listed for two of these. Larger numbers go as the second hundred does."""


@dataclass(frozen=True, eq=False)
class Catalogue:
    patterns: Mapping[str, Pattern]
    plurals: Mapping[str, str]
    """The category of each number whose category is not `other`."""
    language: str = "en"

    def case(self, choice: Mapping[str, Any], value: str | int | None) -> Pattern:
        """The variant for a value: its own, its plural category's, or the default."""
        cases: Mapping[str, Pattern] = choice["cases"]
        key = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        if key not in cases and type(value) is int:
            key = self.plurals.get(str(min(value, PLURAL_CYCLE + value % PLURAL_CYCLE)), "other")
        return cases[key if key in cases else choice["else"]]

    def to_json(self) -> str:
        """A message to a line, so that a change to one is a change to one line."""
        lines = ",\n".join(
            f'"{id}":{json.dumps(pattern, ensure_ascii=False, separators=(",", ":"))}'
            for id, pattern in sorted(self.patterns.items())
        )
        about = f'"language":"{self.language}","plurals":{json.dumps(self.plurals)}'
        return f'{{{about},"patterns":{{\n{lines}\n}}}}\n'


@cache
def built_in() -> Catalogue:
    """English. The copy of the engine that a site serves has that site's language here instead."""
    return Catalogue(**json.loads(pkgutil.get_data("president.text", COMPILED) or b""))
