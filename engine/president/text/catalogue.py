"""The messages that a site says, as they are compiled from Fluent files."""

import json
import pkgutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from president.text.numbers import Numbering, plural_category

COMPILED = "compiled.json"

Pattern = Sequence[str | dict[str, Any]]
"""Text, and between it `{"arg": name}`, `{"ref": id}` or `{"on": name, "cases": …, "else": key}`.

An `arg` or a `ref` may have `forms`: further arguments for the message that stands there. An `arg`
or an `on` may have `number`: the options of `NUMBER()`. An author's `arg` has `or`: what to show in
a case where the message is not given it. Terms have been written out.
"""


@dataclass(frozen=True, eq=False)
class Catalogue:
    patterns: Mapping[str, Pattern]
    numberings: Mapping[str, Numbering]
    """For each language that a message is in."""
    language: str = "en"
    """The language of most messages, which blocks are marked with."""
    foreign: Mapping[str, str] = field(default_factory=dict)
    """The language of each of the rest, by its id."""

    def language_of(self, id: str) -> str:
        return self.foreign.get(id, self.language)

    def numbering(self, id: str) -> Numbering:
        return self.numberings[self.language_of(id)]

    def case(self, id: str, choice: Mapping[str, Any], value: str | int | None) -> Pattern:
        """The variant that a message has for a value, for its plural category, or by default."""
        cases: Mapping[str, Pattern] = choice["cases"]
        key = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        if key not in cases and type(value) is int:
            key = plural_category(value, choice.get("number", {}), self.numbering(id))
        return cases[key if key in cases else choice["else"]]

    def to_json(self) -> str:
        """A message to a line, so that a change to one is a change to one line."""
        about = {"language": self.language, "numberings": self.numberings, "foreign": self.foreign}
        lines = ",\n".join(f'"{id}":{compact(each)}' for id, each in sorted(self.patterns.items()))
        return f'{compact(about)[:-1]},"patterns":{{\n{lines}\n}}}}\n'


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@cache
def built_in() -> Catalogue:
    """English. The copy of the engine that a site serves has that site's language here instead."""
    return Catalogue(**json.loads(pkgutil.get_data("president.text", COMPILED) or b""))
