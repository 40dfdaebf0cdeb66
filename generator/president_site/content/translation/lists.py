"""Match the entries of a translated list, such as its answers, with the original's.

An entry names its original, as in `for: Ben 9H`, so the original list can be reordered. An entry
with no `for` is matched by number, which is safe only while the original's facts stay the same.
"""

import re
from collections.abc import Iterator, Sequence

import yaml

from president_site.content.passages import LISTS, KeyPath, is_text, listed, unwrapped
from president_site.content.spelling import composed
from president_site.content.translation.yaml_text import scalar
from president_site.content.yaml.node import YamlNode, plain_key

FOR = "for"

_NOT_IN_NAME = ("right", "because", "explain", "say", "expect", "pause", "asked")
_MOST_OFFERED = 6


def name_of(entry: YamlNode) -> str:
    """The name that `for` uses for an original entry: its text, or its facts, as in "Ben 9H"."""
    if is_text(entry["text"]):
        return unwrapped(entry["text"].data())
    words = []
    for key, value in entry.data().items():
        if value and plain_key(key) not in _NOT_IN_NAME:
            words += [] if plain_key(key) in ("player", "play") else [key]
            words += value if isinstance(value, list) else [value]
    return " ".join(words)


def names_of(originals: Sequence[YamlNode]) -> list[str]:
    """The `name_of` each entry. Entries that share a name get their number: "Ben pass (5)"."""
    names = list(map(name_of, originals))
    words = list(map(_words, names))
    return [
        _with_number(name, index + 1) if words.count(words[index]) > 1 else name
        for index, name in enumerate(names)
    ]


def names_along(item: YamlNode, place: KeyPath) -> Iterator[str]:
    """The name of each entry that a passage of the original is in, outermost first."""
    for key, index in zip(place[::2], place[1::2], strict=False):
        yield names_of(listed(item, str(key)))[int(index)]
        item = item[key][index]


def is_for(entry: YamlNode, number: str, name: str) -> bool:
    """Whether the `for` of a translated entry, listed under `number`, matches `name`."""
    written = entry[FOR].data()
    return _words(name) in (_words(written), _words(_with_number(written, number)))


def matched(originals: Sequence[YamlNode], at: YamlNode, key: str) -> list[tuple[int, YamlNode]]:
    """Pair the index of an original entry with each translated entry in the list `at`."""
    found, count = [], len(originals)
    how = f"The original has {count} under '{key}', numbered from 1"
    if isinstance(at.node, yaml.MappingNode):
        entries = {written: at[written] for written in at.data()}
    elif isinstance(at.node, yaml.SequenceNode) and len(at.node.value) == count:
        entries = {str(index + 1): at[index] for index in range(count)}
    else:
        entries = {}
        if at.data():
            at.report(f"{how}. Give each its number, as in '{count}:', or list them all.")
    numbers = [str(index + 1) for index in range(count)]
    for written, entry in entries.items():
        if len(named := _named(originals, entry)) == 1:
            found.append((named[0], entry))
        elif number_in(written) in numbers:
            found.append((numbers.index(number_in(written)), entry))
        else:
            at.key(written).report(f"There is no number '{written[:40]}' here. {how}.")
    return found


def number_in(key: str) -> str:
    return key.strip().rstrip(".")


def mismatches(original: YamlNode, at: YamlNode, need_for: bool) -> Iterator[tuple[YamlNode, str]]:
    """Yield each translated entry that may be matched with the wrong original, with a message."""
    for key in LISTS:
        if not (originals := listed(original, key)) or key not in at:
            continue
        offered = ", ".join(f"'{FOR}: {scalar(n)}'" for n in names_of(originals)[:_MOST_OFFERED])
        fix = f"Say which of the original's it translates, as in {offered}, or remove it."
        pairs = matched(originals, at[key], key)
        lost = [e for n, e in pairs if is_text(e[FOR]) and n not in _named(originals, e)]
        taken = [index for index, entry in pairs if entry not in lost]
        for index, entry in pairs:
            if not isinstance(entry.node, yaml.MappingNode):
                continue
            if entry in lost:
                yield entry[FOR], f"The original has no such entry under '{key}' here. {fix}"
            elif taken.count(index) > 1:
                yield entry, f"Another entry translates '{name_of(originals[index])}' too. {fix}"
            elif need_for and originals[1:] and not is_text(entry[FOR]):
                yield entry, f"This has no '{FOR}', and the original's order may change. {fix}"
            elif meant := _answer_with_same_numbers(entry, originals[index], originals):
                message = (
                    f"This stands for '{name_of(originals[index])}', but reads like '{meant}'."
                )
                yield entry, f"{message} {fix}"
            else:
                yield from mismatches(originals[index], entry, need_for)


def _with_number(name: str, number: object) -> str:
    return f"{name} ({number})"


def _words(name: str) -> list[str]:
    return composed(name).lower().replace(", ", " ").split()


def _named(originals: Sequence[YamlNode], entry: YamlNode) -> list[int]:
    """The indexes of the originals that an entry's `for` fits. "Ben pass" may fit several."""
    if not is_text(entry[FOR]):
        return []
    written, names = _words(entry[FOR].data()), names_of(originals)
    return [
        index
        for index, each in enumerate(originals)
        if written in (_words(names[index]), _words(name_of(each)))
    ]


def _answer_with_same_numbers(
    entry: YamlNode, own: YamlNode, originals: Sequence[YamlNode]
) -> str | None:
    """The name of another answer whose numbers, such as 3 and 10, fit `entry` better than `own`."""

    def numbers(answer: YamlNode) -> list[str]:
        return sorted(re.findall(r"\d+", answer["text"].data())) if is_text(answer["text"]) else []

    if not numbers(own) or numbers(entry) in ([], numbers(own)):
        return None
    return next((name_of(each) for each in originals if numbers(each) == numbers(entry)), None)
