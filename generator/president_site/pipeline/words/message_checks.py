"""Check an author's Fluent messages against the built-in ones that they reword or translate.

Throughout, `own` is the author's messages, and `patterns` is those laid over the built-in ones.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from itertools import chain, groupby
from typing import Any, NamedTuple

from president.text.catalogue import Pattern
from president.text.errors import suggestion
from president.text.numbers import CATEGORIES
from president_site.content.mistakes import Mistake, Source
from president_site.pipeline.words.numberings import categories_of
from president_site.pipeline.words.script_words import SCRIPTS_ONLY

Patterns = Mapping[str, Pattern]

MOST_LISTED = 10
"""A file that lacks more messages than this gets one line for them all."""

_WORD = re.compile("[a-z]{2,}")


class WrittenMessage(NamedTuple):
    """A compiled message, with the place where it is written."""

    pattern: Pattern
    source: Source
    line: int

    def mistake(self, message: str, at: str = "") -> Mistake:
        """A mistake that points at the word `at` in this message, or else at the message's id."""
        word = re.compile(rf"(?<![\w-]){re.escape(at)}(?![\w-])")
        for number, text in enumerate(self.source.lines[self.line :] if at else (), self.line):
            if found := word.search(text, text.find("{") + 1):
                return self.source.mistake_at(number, found.start(), message)
        return self.source.mistake_at(self.line, 0, message)

    def variant_mistake(self, message: str, key: str) -> Mistake:
        for number, text in enumerate(self.source.lines[self.line :], self.line):
            if found := re.match(rf" *\[ *({re.escape(key)}) *\]", text):
                return self.source.mistake_at(number, found.start(1), message)
        return self.mistake(message)


def parts(*patterns: Pattern) -> Iterator[dict[str, Any]]:
    """Every placeholder, reference and choice in the patterns, at any depth."""
    for part in chain(*patterns):
        if not isinstance(part, str):
            yield part
            yield from parts(*part.get("cases", {}).values())


def references(pattern: Pattern) -> set[str]:
    return {part["ref"] for part in parts(pattern) if "ref" in part}


def variables(patterns: Patterns, id: str, uses: Iterable[str] = ("arg", "on")) -> set[str]:
    """The variables that a message needs, either to show (`arg`) or to choose by (`on`)."""
    found = set()
    for part in parts(patterns[id]):
        found |= {part[use] for use in uses if use in part}
        if "ref" in part:
            found |= variables(patterns, part["ref"], uses) - part.get("forms", {}).keys()
    return found


def broken_references(own: Mapping[str, WrittenMessage], patterns: Patterns) -> dict[str, Mistake]:
    found = {}
    for id, written in own.items():
        for name in references(written.pattern):
            if name not in patterns:
                why = f"There is no message called '{name}'. A placeholder starts with $."
                found[id] = written.mistake(f"{why} {suggestion(name, patterns)}", name)
            elif name.startswith(SCRIPTS_ONLY) and not id.startswith(SCRIPTS_ONLY):
                found[id] = written.mistake(f"Only other {SCRIPTS_ONLY} messages can use it.", name)
    try:
        TopologicalSorter({id: references(each) for id, each in patterns.items()}).prepare()
    except CycleError as error:
        for id in own.keys() & error.args[1]:
            found[id] = own[id].mistake(f"'{id}' leads back to itself, so it would never end.")
    return found


def wrong_placeholders(
    own: Mapping[str, WrittenMessage], patterns: Patterns, models: Collection[Patterns]
) -> dict[str, Mistake]:
    """Find variables that the code never passes, judging by the built-in languages in `models`."""
    given: dict[str, set[str]] = {}
    for model in models:
        for id in model:
            given.setdefault(id, set()).update(variables(model, id))
    forms = {key for part in parts(*patterns.values()) for key in part.get("forms", ())}
    inherited: dict[str, set[str]] = {}
    for user, pattern in patterns.items():
        for id in references(pattern):
            inherited.setdefault(id, set()).update(given.get(user, ()))
    found: dict[str, Mistake] = {}
    for id in sorted(given.keys() & patterns.keys()):
        choosable = given[id].union(forms, inherited.get(id, ()))
        for use, allowed in ("arg", given[id]), ("on", choosable):
            for own_id, name in _disallowed_variables(own, patterns, id, use, frozenset(allowed)):
                has = ", ".join(f"${each}" for each in sorted(given[id] - forms)) or "none"
                why = f"'{id}' is given no ${name}. Its placeholders: {has}."
                found.setdefault(own_id, own[own_id].mistake(why, f"${name}"))
    return found


def _disallowed_variables(
    own: Mapping[str, WrittenMessage],
    patterns: Patterns,
    id: str,
    use: str,
    allowed: frozenset[str],
) -> Iterator[tuple[str, str]]:
    """Yield (message id, variable) wherever an author's message uses one that isn't `allowed`."""
    for part in parts(patterns[id]) if id in own else ():
        if use in part and part[use] not in allowed:
            yield id, part[use]
        if "ref" in part:
            further = allowed.union(part.get("forms", ()))
            yield from _disallowed_variables(own, patterns, part["ref"], use, further)
            if use == "arg" and part["ref"] not in own:
                yield from ((id, n) for n in variables(patterns, part["ref"], [use]) - further)


def dead_variants(
    own: Mapping[str, WrittenMessage],
    patterns: Patterns,
    models: Collection[Patterns],
    language: str,
) -> tuple[list[Mistake], list[Mistake]]:
    """Mistakes and warnings for variants that are never chosen, such as `[fwe]` for `[few]`."""
    keys = defaultdict[str, set[str]](set)  # A variable's name means the same in every message.
    for choice in (part for model in models for part in parts(*model.values()) if "on" in part):
        keys[choice["on"]].update(choice["cases"])
    forms = (part.get("forms", {}) for part in parts(*patterns.values()))
    given = {str(value) for each in forms for value in each.values()}
    mistakes, warnings = [], []
    for written in own.values():
        for choice in (part for part in parts(written.pattern) if "on" in part):
            name, cases = choice["on"], choice["cases"].keys()
            codes = {key for key in keys[name] if not _is_numeric(key)}
            is_ordinal = choice.get("number", {}).get("type") == "ordinal"
            categories = categories_of(language, is_ordinal)
            # A selector may be a number, a name or a code. Guess from its keys if it is a number.
            signs = (keys[name] | cases) - given - {"other"}
            is_like_number = any(_is_numeric(k) or get_close_matches(k, CATEGORIES) for k in signs)
            is_by_number = "number" in choice or (is_like_number and not codes)
            for key in cases:
                known = key in codes or key in given or key in patterns or key in categories
                if known or key == choice["else"] or key.lstrip("-").isdecimal():
                    continue
                never = f"[{key}] would never be chosen."
                if is_by_number:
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


def _is_numeric(key: str) -> bool:
    return key in CATEGORIES or key.lstrip("-").isdecimal()


def unused(
    own: Mapping[str, WrittenMessage], patterns: Patterns, ours: Collection[str]
) -> list[Mistake]:
    used = set(ours).union(*map(references, patterns.values()))
    return [
        written.mistake(f"Warning: Nothing says a message called '{id}'. {suggestion(id, ours)}")
        for id, written in own.items()
        if id not in used
    ]


def indented_messages(
    own: Mapping[str, WrittenMessage], ours: Collection[str]
) -> Iterator[Mistake]:
    """Warn of indented messages, which Fluent reads as more of the message above."""
    for source in {each.source.path: each.source for each in own.values()}.values():
        for number, line in enumerate(source.lines):
            if (found := re.match(r" +([\w-]+) *=", line)) and found[1] in ours:
                why = "Warning: This is read as more of the message above. Remove its indent."
                yield source.mistake_at(number, found.start(1), why)


def missing(
    english: Mapping[str, WrittenMessage], own: Collection[str], language: str
) -> list[Mistake]:
    found = []
    lacking = (id for id in english if id not in own)
    for _, in_file in groupby(lacking, lambda id: english[id].source.path):
        first, *rest = ids = list(in_file)
        more = f" So are {len(rest)} more in this file." if len(ids) > MOST_LISTED else ""
        for id in [first] if more else ids:
            why = f"Warning: '{id}' is missing in '{language}', so it is said in English.{more}"
            found.append(english[id].mistake(why))
    return found


def still_english(copied: Mapping[str, WrittenMessage]) -> list[Mistake]:
    """A note for each file with messages left in English. Messages under 3 words are ignored."""
    worded = (id for id, each in copied.items() if len(_WORD.findall(text_of(each.pattern))) > 2)
    found = []
    for _, in_file in groupby(worded, lambda id: copied[id].source.path):
        first, *rest = in_file
        found.append(copied[first].mistake(f"'{first}'" + f" and {len(rest)} more" * bool(rest)))
    return found


def text_of(pattern: Pattern) -> str:
    cases = (case for part in parts(pattern) for case in part.get("cases", {}).values())
    return " ".join(part for part in chain(pattern, *cases) if isinstance(part, str))
