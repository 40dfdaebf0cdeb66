"""What `original:` holds: a short mark of the original, as it was when it was translated.

Translators' files store these, so the same original must give the same mark in every release.
"""

import hashlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from president import Rules
from president_site.content import schema
from president_site.content.checks import stamps
from president_site.content.spelling import composed
from president_site.content.translation.passages import (
    LISTS,
    Passages,
    Place,
    prose_keys,
    spelled,
    unwrapped,
)

KEY = "original"

_NEED_FOR = "-for"

_LETTERS = "bcdfghjklmnpqrstvwxz"
"""With no digit or vowel, YAML can't take a mark for a number, a date or a word of its own."""


class Fingerprint(NamedTuple):
    facts: str
    prose: str
    need_for: bool = False
    """The entries of its lists must say what they translate. Their numbers are not trusted."""

    def __str__(self) -> str:
        return f"{self.facts}-{self.prose}{_NEED_FOR * self.need_for}"

    @staticmethod
    def read(text: str) -> "Fingerprint":
        facts, _, prose = text.lower().removesuffix(_NEED_FOR).partition("-")
        return Fingerprint(facts, prose, text.lower().endswith(_NEED_FOR))


def of_text(text: str, length: int = 4) -> str:
    digest = hashlib.sha256(composed(unwrapped(text)).encode()).digest()
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:length])


def of_item(item: schema.Item, rules: Rules, prose: Passages) -> Fingerprint:
    stated = item.model_dump(exclude={"id", "rules", "grade"}, exclude_defaults=True, by_alias=True)
    facts = _facts(stated, ())
    if isinstance(item, schema.TextQuestion):  # Its words are all the position that it has.
        facts["words"] = [unwrapped(item.prompt), *(unwrapped(each.text) for each in item.answers)]
    in_lists = any(place[0] in LISTS for place in prose)
    return Fingerprint(of_text(stamps.stamp(rules, facts)), of_prose(prose), in_lists)


def of_prose(prose: Passages) -> str:
    return of_text(" ".join(sorted(f"{spelled(place)} {at.data()}" for place, at in prose.items())))


def _facts(stated: dict[str, Any], place: Place) -> dict[str, object]:
    return {
        key: [_facts(each, (key,)) for each in value] if key in LISTS else _plain(key, value)
        for key, value in stated.items()
        if key not in (*prose_keys(place), "last")
    }


def _plain(key: str, value: object) -> object:
    """However its cards are spaced. The order of the hands is the seating, so it counts."""
    if key == "hands" and isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, str):
        return value.lower().replace(",", " ").split()
    return [_plain("", each) for each in value] if isinstance(value, Iterable) else value
