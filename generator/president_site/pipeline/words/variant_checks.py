"""Find the variants in an author's messages that could never be chosen, such as `[fwe]`."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from president.text.errors import suggestion
from president.text.numbers import CATEGORIES
from president_site.content.mistakes import Mistake
from president_site.pipeline.words.message_checks import Patterns, WrittenMessage, parts
from president_site.pipeline.words.numberings import categories_of


def dead_variants(
    own: Mapping[str, WrittenMessage],
    patterns: Patterns,
    models: Collection[Patterns],
    language: str,
) -> tuple[list[Mistake], list[Mistake]]:
    """Return mistakes and warnings. The built-in languages in `models` show which keys exist."""
    keys = _keys(models)
    given = {str(value) for part in _parts([patterns]) for value in part.get("forms", {}).values()}
    mistakes, warnings = [], []
    for written in own.values():
        for choice in (part for part in parts(written.pattern) if "on" in part):
            name, cases = choice["on"], choice["cases"].keys()
            codes = {key for key in keys[name] if not _is_numeric(key)}
            is_ordinal = choice.get("number", {}).get("type") == "ordinal"
            categories = categories_of(language, is_ordinal)
            # A choice may also be by a name or a code, so look for a sign that it is by a number.
            signs = (keys[name] | cases) - given - {"other"}
            is_like_number = any(_is_numeric(k) or get_close_matches(k, CATEGORIES) for k in signs)
            counts = "number" in choice or (is_like_number and not codes)
            for key in cases:
                known = key in codes or key in given or key in patterns or key in categories
                if known or key == choice["else"] or key.lstrip("-").isdecimal():
                    continue
                never = f"[{key}] would never be chosen."
                if counts:
                    listed = ", ".join(f"[{each}]" for each in categories)
                    why = f"{never} A number in '{language}' is one of {listed}, or as in [2]."
                    if key in CATEGORIES:
                        warnings.append(written.variant_mistake(f"Warning: {why}", key))
                    else:
                        mistakes.append(written.variant_mistake(why, key))
                elif get_close_matches(key.lower(), [each.lower() for each in codes], cutoff=0.66):
                    why = f"Warning: Our messages have no [{key}] for ${name}."
                    warnings.append(written.variant_mistake(f"{why} {suggestion(key, codes)}", key))
    return mistakes, warnings


def _keys(models: Iterable[Patterns]) -> defaultdict[str, set[str]]:
    """The variant keys of each variable. A variable's name means the same in every message."""
    found = defaultdict[str, set[str]](set)
    for choice in (part for part in _parts(models) if "on" in part):
        found[choice["on"]].update(choice["cases"])
    return found


def _parts(catalogues: Iterable[Patterns]) -> list[dict[str, Any]]:
    return [part for each in catalogues for pattern in each.values() for part in parts(pattern)]


def _is_numeric(key: str) -> bool:
    return key in CATEGORIES or key.lstrip("-").isdecimal()
