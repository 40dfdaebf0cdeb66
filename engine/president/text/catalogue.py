"""The catalogue: every message that a site can show, compiled from Fluent files."""

import json
import pkgutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from president.text.numbers import Numbering, plural_category

COMPILED = "compiled.json"

Pattern = Sequence[str | dict[str, Any]]
"""A compiled message: a list of literal strings and placeholders.

A placeholder is `{"arg": name}`, `{"ref": id}` or `{"on": name, "cases": …, "else": key}`. An `arg`
or `ref` may have `forms`: more arguments for the message that fills it. An `arg` or `on` may have
`number`: the options of `NUMBER()`. An `arg` in an author's message has `or`: the text to show if
the argument is missing. Fluent terms are already expanded.
"""


@dataclass(frozen=True, eq=False)
class Catalogue:
    patterns: Mapping[str, Pattern]
    numberings: Mapping[str, Numbering]
    """The number formats and plural rules, by language."""
    language: str = "en"
    """The language of most messages. Blocks carry it as their `lang`."""
    foreign: Mapping[str, str] = field(default_factory=dict)
    """By id, the language of each message that is not in `language`."""

    def language_of(self, id: str) -> str:
        return self.foreign.get(id, self.language)

    def numbering(self, id: str) -> Numbering:
        return self.numberings[self.language_of(id)]

    def case(self, id: str, choice: Mapping[str, Any], value: str | int | None) -> Pattern:
        """Pick a selector's variant: by `value`, else by plural category, else the default."""
        cases: Mapping[str, Pattern] = choice["cases"]
        key = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        if key not in cases and type(value) is int:
            key = plural_category(value, choice.get("number", {}), self.numbering(id))
        return cases[key if key in cases else choice["else"]]

    def to_json(self) -> str:
        """Return JSON with one message per line, so that diffs stay small."""
        about = {"language": self.language, "numberings": self.numberings, "foreign": self.foreign}
        lines = ",\n".join(f'"{id}":{compact(each)}' for id, each in sorted(self.patterns.items()))
        return f'{compact(about)[:-1]},"patterns":{{\n{lines}\n}}}}\n'


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@cache
def built_in() -> Catalogue:
    """The catalogue in this package: English, or in a site's copy of the engine, its language."""
    return Catalogue(**json.loads(pkgutil.get_data("president.text", COMPILED) or b""))
