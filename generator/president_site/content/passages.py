"""Find an item's passages: the values that hold its prose. All other values are its facts."""

import re

import yaml

from president_site.content.yaml.node import YamlNode

KeyPath = tuple[str | int, ...]
"""The keys and indexes that lead from an item to a part of it, as in `("steps", 0, "say")`."""

Passages = dict[KeyPath, YamlNode]

LISTS = ("answers", "steps", "pause")
"""The keys of the lists whose entries can hold prose."""

_TO_TRANSLATE = "# to translate"


def prose_keys(place: KeyPath) -> tuple[str, ...]:
    """The keys that hold prose at `place`. In an answer, `title` is a fact, such as "Citizen"."""
    within = ("text", "say", "explain")
    return within if place else ("title", "prompt", "say", "hint", "explain")


def passages(at: YamlNode, place: KeyPath = ()) -> Passages:
    found: Passages = {(*place, key): at[key] for key in prose_keys(place) if is_text(at[key])}
    for key in LISTS:
        for index, part in enumerate(listed(at, key)):
            found |= passages(part, (*place, key, index))
    return found


def is_text(at: YamlNode) -> bool:
    return isinstance(at.node, yaml.ScalarNode) and bool(at.data())


def listed(at: YamlNode, key: str) -> list[YamlNode]:
    return at[key].children() if key in at else []


def unwrapped(text: str) -> str:
    return " ".join(text.split())


def count_words(text: str) -> int:
    return len(re.findall(r"[^\W\d_]+", re.sub(r":cards\[[^\]]*\]", "", text)))


def may_be_shared(text: str) -> bool:
    """Whether a text is short enough to be the same in two languages, as "Revolution" is."""
    return count_words(text) <= 3


def to_translate_comment(key: str, text: str) -> str:
    """`# to translate` for short prose, whose copy could pass for a translation. Else blank."""
    is_prose = key in (*prose_keys(()), "text") and count_words(text)
    return _TO_TRANSLATE if is_prose and may_be_shared(text) else ""


def really_translated(original: Passages, supplied: Passages, begun: bool = False) -> Passages:
    """The `supplied` passages, without those that merely copy the original.

    A short copy such as "Revolution" is kept, unless marked `# to translate`, if another passage
    was translated. If the item's only prose is a title, it is enough that its file is `begun`.
    """
    changed = {
        place
        for place, at in supplied.items()
        if unwrapped(at.data()) != unwrapped(original[place].data())
    }
    keeps_short = changed or (begun and list(original) == [("title",)])
    return {
        place: at
        for place, at in supplied.items()
        if place in changed
        or (keeps_short and may_be_shared(at.data()) and _TO_TRANSLATE not in at.rest_of_line())
    }
