"""A fingerprint is a short hash of the original, which a translation stores under `original:`.

It shows when the original has changed. Translators' files hold these, so the hashes must be stable.
"""

import hashlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from president import Rules
from president_site.content import schema
from president_site.content.checks import stamps
from president_site.content.passages import LISTS, KeyPath, Passages, prose_keys, unwrapped
from president_site.content.spelling import composed

KEY = "original"

_NEED_FOR = "-for"

_LETTERS = "bcdfghjklmnpqrstvwxz"
"""No digits or vowels, so YAML can't take a fingerprint for a number, a date or a keyword."""


class Fingerprint(NamedTuple):
    """An item's fingerprint: one hash of its cards, rules and answers, and one of its prose."""

    facts: str
    prose: str
    need_for: bool = False
    """Whether translated list entries must have a `for`, and can't be matched by number alone."""

    def __str__(self) -> str:
        return f"{self.facts}-{self.prose}{_NEED_FOR * self.need_for}"

    @staticmethod
    def read(text: str) -> "Fingerprint":
        facts, _, prose = text.lower().removesuffix(_NEED_FOR).partition("-")
        return Fingerprint(facts, prose, text.lower().endswith(_NEED_FOR))


def of_text(text: str, length: int = 4) -> str:
    digest = hashlib.sha256(composed(unwrapped(text)).encode()).digest()
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:length])


def of_item(item: schema.QuizItem, rules: Rules, prose: Passages) -> Fingerprint:
    stated = item.model_dump(exclude={"id", "rules", "grade"}, exclude_defaults=True, by_alias=True)
    facts = _facts(stated, ())
    if isinstance(item, schema.TextQuestion):  # It has no cards, so its words are its facts.
        facts["words"] = [unwrapped(item.prompt), *(unwrapped(each.text) for each in item.answers)]
    in_lists = any(place[0] in LISTS for place in prose)
    return Fingerprint(of_text(stamps.stamp(rules, facts)), of_prose(prose), in_lists)


def of_prose(prose: Passages) -> str:
    return of_text(" ".join(sorted(f"{_dotted(place)} {at.data()}" for place, at in prose.items())))


def _dotted(place: KeyPath) -> str:
    return ".".join(step if isinstance(step, str) else str(step + 1) for step in place)


def _facts(stated: dict[str, Any], place: KeyPath) -> dict[str, object]:
    return {
        key: [_facts(each, (key,)) for each in value] if key in LISTS else _normalised(key, value)
        for key, value in stated.items()
        if key not in (*prose_keys(place), "last")
    }


def _normalised(key: str, value: object) -> object:
    """A fact without its spacing and letter case. Hands keep their order, which is the seating."""
    if key == "hands" and isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, str):
        return value.lower().replace(",", " ").split()
    return [_normalised("", each) for each in value] if isinstance(value, Iterable) else value
