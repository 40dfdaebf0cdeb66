"""Which keys of an item hold prose. All the others hold its facts."""

import re
from collections.abc import Iterator

import yaml

from president_site.content.yaml.node import YamlNode

Place = tuple[str | int, ...]
"""The way from an item to a part of it, as in `("steps", 0, "say")`."""

Passages = dict[Place, YamlNode]

LISTS = ("answers", "steps", "pause")
"""The lists that have prose within them."""

_TO_TRANSLATE = "# to translate"


def prose_keys(place: Place) -> tuple[str, ...]:
    """An answer's `title` is a player's, so it is a fact."""
    within = ("text", "say", "explain")
    return within if place else ("title", "prompt", "say", "hint", "explain")


def passages(item: YamlNode) -> Passages:
    return dict(_passages(item, ()))


def _passages(at: YamlNode, place: Place) -> Iterator[tuple[Place, YamlNode]]:
    for key in prose_keys(place):
        if is_text(at[key]):
            yield (*place, key), at[key]
    for key in LISTS:
        for index, part in enumerate(listed(at, key)):
            yield from _passages(part, (*place, key, index))


def is_text(at: YamlNode) -> bool:
    return isinstance(at.node, yaml.ScalarNode) and bool(at.data())


def listed(at: YamlNode, key: str) -> list[YamlNode]:
    found = at[key]
    is_list = found is not at and isinstance(found.node, yaml.SequenceNode)
    return [found[index] for index in range(len(found.node.value))] if is_list else []


def spelled(place: Place) -> str:
    """In the original's order, counting from 1."""
    return ".".join(step if isinstance(step, str) else str(step + 1) for step in place)


def unwrapped(text: str) -> str:
    return " ".join(text.split())


def count_words(text: str) -> int:
    return len(re.findall(r"[^\W\d_]+", re.sub(r":cards\[[^\]]*\]", "", text)))


def may_be_shared(text: str) -> bool:
    """Two languages may have the same title, such as "Revolution", but hardly the same sentence."""
    return count_words(text) <= 3


def remark(key: str, text: str) -> str:
    """The comment for a few words copied into a translation, lest they pass for translated."""
    is_prose = key in (*prose_keys(()), "text") and count_words(text)
    return _TO_TRANSLATE if is_prose and may_be_shared(text) else ""


def really_translated(original: Passages, supplied: Passages, begun: bool = False) -> Passages:
    """Less what is only a copy. A few words may stay the same, if others beside them don't.

    For a title with no prose beside it, it is enough that the file's translation is `begun`.
    """
    changed = {
        place
        for place, at in supplied.items()
        if unwrapped(at.data()) != unwrapped(original[place].data())
    }
    is_done = changed or (begun and list(original) == [("title",)])
    return {
        place: at
        for place, at in supplied.items()
        if place in changed
        or (is_done and may_be_shared(at.data()) and _TO_TRANSLATE not in at.rest_of_line())
    }
