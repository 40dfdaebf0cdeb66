"""Read a translated quiz file: prose by item id, under the keys that the original uses."""

from itertools import chain
from typing import NamedTuple

import yaml

from president_site.content import schema
from president_site.content.mistakes import Source
from president_site.content.passages import LISTS, KeyPath, Passages, is_text, listed, prose_keys
from president_site.content.translation import fingerprints, lists
from president_site.content.validation import cut_by_comma, unknown_key
from president_site.content.yaml import reading
from president_site.content.yaml.node import YamlNode, plain_key

_TOP_KEYS = ["title", fingerprints.KEY, "items"]
_ONLY_PROSE = (
    "A translation holds only prose: the position and the answer key exist only in the original."
)


class TranslatedItem(NamedTuple):
    id: YamlNode
    at: YamlNode


class QuizFile(NamedTuple):
    at: YamlNode
    items: dict[str, TranslatedItem]


def read(source: Source) -> QuizFile:
    at = reading.read(source)
    if not isinstance(at.node, yaml.MappingNode):
        raise at.fail("A translated quiz file has a 'title' and 'items', with prose under each id.")
    items = tidy_around(at, "items")
    for key in at.data():
        _check_top_key(at, plain_key(key))
    return QuizFile(at, items)


def tidy_around(top: YamlNode, key: str) -> dict[str, TranslatedItem]:
    """Tidy a file, and return the entries under `key` by name.

    `tidy` is not applied to the names, since it would limit their number and ignore their case.
    """
    holder, found = top[key], dict[str, TranslatedItem]()
    if holder is top or not isinstance(holder.node, yaml.MappingNode):
        top.tidy()
        return found
    items = [TranslatedItem(*pair) for pair in holder.pairs()]
    holder.node.value = []
    top.tidy()
    for item in items:
        if not is_text(item.id):
            item.id.report("A name belongs here. Check the brackets.")
        elif found.setdefault(item.id.data(), item) is not item:
            item.id.report(f"'{item.id.data()[:40]}' is given twice here. Keep one.")
        item.at.tidy()
    holder.node.value = [(item.id.node, item.at.node) for item in found.values()]
    return found


def _check_top_key(at: YamlNode, key: str) -> None:
    if key in ("questions", "examples"):
        at.key(key).report(f"Write 'items' here, with prose under each id. {_ONLY_PROSE}")
    elif key not in _TOP_KEYS:
        _report_key(at, key, _TOP_KEYS)
    elif key != "items":
        _check_text(at, key)
    elif not isinstance(at[key].node, yaml.MappingNode) and at[key].data():
        at[key].report("'items' should be ids, each with a colon and its prose indented below.")


def supplied(
    original: YamlNode, at: YamlNode, leftovers: Source | None = None, place: KeyPath = ()
) -> Passages:
    """An item's translated passages. Any the original lacks is reported, to `leftovers` if set."""
    found: Passages = {}
    known = [key for key in prose_keys(place) if is_text(original[key])]
    if not isinstance(at.node, yaml.MappingNode):
        if at.data():
            key = known[0] if known else "explain"
            at.report(f"This should be keys with their prose, as in '{key}: …'.")
        return found
    link_key = lists.FOR if place else fingerprints.KEY
    known += [*(key for key in LISTS if listed(original, key)), link_key]
    for key in (plain_key(key.value) for key, _ in at.node.value):
        if key in LISTS and key in known:
            for index, part in lists.matched(listed(original, key), at[key], key):
                found |= supplied(original[key][index], part, leftovers, (*place, key, index))
        elif key in known:
            if _check_text(at, key) and key != link_key:
                found[*place, key] = at[key]
        elif key not in (*prose_keys(place), *LISTS) or cut_by_comma(at, key):
            _report_key(at, key, known)
        elif at[key].data():
            message = f"The original has no '{key}' here. Remove this, or add one there first."
            YamlNode(leftovers or at.source, at.key(key).node).report(message)
    return found


def _check_text(at: YamlNode, key: str) -> bool:
    if not isinstance(at[key].node, yaml.ScalarNode):
        at[key].report(
            f"'{key}' should be text. If it holds a colon or starts with a bracket, put it in "
            "quotes."
        )
    return is_text(at[key])


def _report_key(at: YamlNode, key: str, known: list[str]) -> None:
    if cut_by_comma(at, key) or ":" in key:
        message = unknown_key(at, key, known)
    elif key in _quiz_format_keys():
        message = f"Remove '{key}'. {_ONLY_PROSE}"
    else:
        message = f"{unknown_key(at, key, known)} {_ONLY_PROSE}"
    at.key(key).report(message)


def _quiz_format_keys() -> set[str]:
    models = (each for each in vars(schema).values() if isinstance(each, type))
    return set(chain(*(each.keys() for each in models if issubclass(each, schema.Model))))
