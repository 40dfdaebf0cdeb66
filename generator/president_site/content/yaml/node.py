"""A node of a YAML file, to take data from and to pin mistakes on."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

import yaml

from president import PresidentError
from president_site.content.mistakes import Source
from president_site.content.spelling import composed
from president_site.content.yaml.limits import MAX_KEYS

Pair = tuple[yaml.Node, yaml.Node]


class Reported(Exception):
    """A mistake has been recorded, and what depends on it cannot be checked."""


@lru_cache(maxsize=4096)
def plain_key(key: str) -> str:
    """One spelling for any letter case, either form of an accent, and any spaces or dashes."""
    return re.sub(r"[\s_\u2010-\u2015-]+", "_", composed(key.strip().lower()))


@dataclass(slots=True, unsafe_hash=True)  # Never changed, but a frozen one is slow to make.
class YamlNode:
    source: Source
    node: yaml.Node

    def __getitem__(self, step: str | int) -> "YamlNode":
        """A child, or this same node if there is none."""
        if isinstance(self.node, yaml.SequenceNode) and isinstance(step, int):
            return YamlNode(self.source, self.node.value[step])
        return YamlNode(self.source, pair[1]) if (pair := self._pair(step)) else self

    def key(self, name: str | int) -> "YamlNode":
        return YamlNode(self.source, pair[0]) if (pair := self._pair(name)) else self

    def remove(self, gone: "YamlNode") -> None:
        """Drop a list's item, or the pair that has this key."""
        self.node.value = [
            child
            for child in self.node.value
            if (child[0] if isinstance(child, tuple) else child) is not gone.node
        ]

    def rejoin(self, key: "YamlNode") -> None:
        """Give a key that a comma cut off back to the value before it."""
        for (_, before), (after, _) in pairwise(self.node.value):
            if after is key.node and isinstance(before.value, str):
                before.value += f", {after.value}"
        self.remove(key)

    def rename(self, key: "YamlNode", name: str) -> None:
        # A new node, as a merge may share the old one with another mapping.
        renamed = yaml.ScalarNode(key.node.tag, name, key.node.start_mark, key.node.end_mark)
        self.node.value = [(renamed if k is key.node else k, v) for k, v in self.node.value]

    def report(self, message: str) -> None:
        self.source.report(self.node.start_mark.line, self.node.start_mark.column, message)

    def fail(self, message: str) -> Reported:
        self.report(message)
        return Reported()

    @contextmanager
    def blame(self) -> Iterator[None]:
        """Whatever the engine refuses inside this block is a mistake here."""
        try:
            yield
        except PresidentError as error:
            raise self.fail(str(error)) from None

    def tidy(self) -> None:
        """Expand `<<` merges, and report and drop keys that are doubled or are not words."""
        if isinstance(self.node, yaml.SequenceNode):
            for child in self.node.value:
                YamlNode(self.source, child).tidy()
        if not isinstance(self.node, yaml.MappingNode):
            return
        merged, own = dict[str, Pair](), dict[str, Pair]()
        for key, node in self.node.value:
            if not isinstance(node, yaml.ScalarNode):
                YamlNode(self.source, node).tidy()
            if not isinstance(key, yaml.ScalarNode):
                YamlNode(self.source, key).report("A key must be a plain word. Check the brackets.")
            elif key.value == "<<" and (parts := _mappings(node)):
                merged |= {plain_key(k.value): (k, v) for p in parts[::-1] for k, v in p.value}
            elif (name := plain_key(key.value)) in own:
                YamlNode(self.source, key).report(
                    f"'{key.value[:40]}' is given twice here. Keep one."
                )
            else:
                own[name] = key, node
        self.node.value = list((merged | own).values())
        if len(self.node.value) > MAX_KEYS:
            raise self.fail(f"This is over the limit of {MAX_KEYS} keys. Check the indentation.")

    def data(self) -> Any:
        """Plain strings, lists and dicts, from a node that has been tidied."""
        return _data(self.node)

    def rest_of_line(self) -> str:
        end = self.node.end_mark
        return "".join(self.source.lines[end.line : end.line + 1])[end.column :]

    def text(self) -> str:
        """The lines that this node was written on."""
        start, end = self.node.start_mark, self.node.end_mark
        last = end.line + (end.column > start.column)
        return "\n".join(self.source.lines[start.line : last])

    def _pair(self, name: str | int) -> Pair | None:
        if isinstance(self.node, yaml.MappingNode):
            wanted = plain_key(str(name))
            for key, value in self.node.value:
                if isinstance(key.value, str) and plain_key(key.value) == wanted:
                    return key, value
        return None


def _mappings(node: yaml.Node) -> list[yaml.Node]:
    parts = node.value if isinstance(node, yaml.SequenceNode) else [node]
    return parts if all(isinstance(part, yaml.MappingNode) for part in parts) else []


def _data(node: yaml.Node) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return "" if not node.style and node.value in ("~", "null") else node.value.strip()
    if isinstance(node, yaml.SequenceNode):
        return [_data(child) for child in node.value]
    return {key.value: _data(value) for key, value in node.value}
