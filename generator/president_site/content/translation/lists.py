"""Match the entries of a translated list, such as its answers, with the original's.

An entry says under `for` what it translates, so it follows when the original is reordered. One
that doesn't is matched by its number, which holds only while the original's facts stay the same.
"""

import re
from collections.abc import Iterator, Sequence

import yaml

from president_site.content.spelling import composed
from president_site.content.translation.passages import LISTS, is_text, listed, unwrapped
from president_site.content.translation.yaml_text import scalar
from president_site.content.yaml_node import YamlNode, plain_key

FOR = "for"

_NOT_IN_NAME = ("right", "because", "explain", "say", "expect", "pause", "asked")
_MOST_OFFERED = 6


def name_of(entry: YamlNode) -> str:
    """What `for` calls an entry of the original: its text, or what it states, as in "Ben 9H"."""
    if is_text(entry["text"]):
        return unwrapped(entry["text"].data())
    words = []
    for key, value in entry.data().items():
        if value and plain_key(key) not in _NOT_IN_NAME:
            words += [] if plain_key(key) in ("player", "play") else [key]
            words += value if isinstance(value, list) else [value]
    return " ".join(words)


def matched(originals: Sequence[YamlNode], at: YamlNode, key: str) -> list[tuple[int, YamlNode]]:
    """Each translated entry, with the index of its original."""
    found = []
    for index, entry in _numbered(at, key, len(originals)):
        named = _named(originals, entry)
        found.append((named[0] if len(named) == 1 else index, entry))
    return found


def mismatches(original: YamlNode, at: YamlNode, need_for: bool) -> Iterator[tuple[YamlNode, str]]:
    """Each entry that may be the translation of another than its match, and what to do about it."""
    for key in LISTS:
        if not (originals := listed(original, key)) or at[key] is at:
            continue
        offered = ", ".join(f"'{FOR}: {scalar(name_of(e))}'" for e in originals[:_MOST_OFFERED])
        mend = f"Say which of the original's it translates, as in {offered}."
        pairs = matched(originals, at[key], key)
        for index, entry in pairs:
            if not isinstance(entry.node, yaml.MappingNode):
                continue
            if is_text(entry[FOR]) and index not in _named(originals, entry):
                yield entry[FOR], f"The original has no such entry under '{key}' here. {mend}"
            elif [other for other, _ in pairs].count(index) > 1:
                yield entry, f"Another entry translates '{name_of(originals[index])}' too. {mend}"
            elif need_for and originals[1:] and not is_text(entry[FOR]):
                yield entry, f"This has no '{FOR}', and the original's order may change. {mend}"
            elif meant := _with_its_numbers(entry, originals[index], originals):
                said = f"This stands for '{name_of(originals[index])}', but reads like '{meant}'."
                yield entry, f"{said} {mend}"
            else:
                yield from mismatches(originals[index], entry, need_for)


def is_same_name(one: str, other: str) -> bool:
    return _words(one) == _words(other)


def _words(name: str) -> list[str]:
    return composed(name).lower().replace(", ", " ").split()


def _named(originals: Sequence[YamlNode], entry: YamlNode) -> list[int]:
    """The indexes that an entry's `for` fits. A player may pass in several steps."""
    if not is_text(entry[FOR]):
        return []
    name = entry[FOR].data()
    return [index for index, each in enumerate(originals) if is_same_name(name_of(each), name)]


def _with_its_numbers(entry: YamlNode, own: YamlNode, originals: Sequence[YamlNode]) -> str | None:
    """Another answer in words that has this translation's numbers, if its own has others."""

    def numbers(answer: YamlNode) -> list[str]:
        return sorted(re.findall(r"\d+", answer["text"].data())) if is_text(answer["text"]) else []

    if not numbers(own) or numbers(entry) in ([], numbers(own)):
        return None
    return next((name_of(each) for each in originals if numbers(each) == numbers(entry)), None)


def _numbered(at: YamlNode, key: str, count: int) -> Iterator[tuple[int, YamlNode]]:
    how = f"The original has {count} under '{key}', numbered from 1"
    if isinstance(at.node, yaml.MappingNode):
        numbers = [str(index + 1) for index in range(count)]
        for name in at.data():
            if (number := name.strip().rstrip(".")) in numbers:
                yield numbers.index(number), at[name]
            else:
                at.key(name).report(f"There is no number '{name[:40]}' here. {how}.")
    elif isinstance(at.node, yaml.SequenceNode) and len(at.node.value) == count:
        yield from ((index, at[index]) for index in range(count))
    elif at.data():
        at.report(f"{how}. Give each its number, as in '{count}:', or list them all.")
