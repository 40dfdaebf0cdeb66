"""A YAML node that knows its file, so that a mistake can be reported at its line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Any

import yaml

from president import PresidentError
from president_site.content.mistakes import Mistake, Source
from president_site.content.spelling import composed

MAX_KEYS = 100

NodePair = tuple[yaml.Node, yaml.Node]


class Reported(Exception):
    """Raised after a mistake is recorded, to skip the checks that depend on the faulty part."""


@lru_cache(maxsize=4096)
def plain_key(key: str) -> str:
    """Normalise a key or name, so that letter case, spaces, dashes and Unicode form don't count."""
    return re.sub(r"[\s_\u2010-\u2015-]+", "_", composed(key.strip().lower()))


@dataclass(slots=True, unsafe_hash=True)  # Never changed, but a frozen one is slow to make.
class YamlNode:
    source: Source
    node: yaml.Node

    def __getitem__(self, step: str | int) -> "YamlNode":
        """The child with this key or index. For a missing key, `self`, so reports have a line."""
        if isinstance(self.node, yaml.SequenceNode) and isinstance(step, int):
            return YamlNode(self.source, self.node.value[step])
        return YamlNode(self.source, pair[1]) if (pair := self._pair(step)) else self

    def __contains__(self, key: str) -> bool:
        return bool(self._pair(key))

    def children(self) -> list["YamlNode"]:
        """The items of a list. Any other node has none."""
        nodes = self.node.value if isinstance(self.node, yaml.SequenceNode) else ()
        return [YamlNode(self.source, node) for node in nodes]

    def pairs(self) -> list[tuple["YamlNode", "YamlNode"]]:
        """The keys and values of a mapping. Any other node has none."""
        nodes = self.node.value if isinstance(self.node, yaml.MappingNode) else ()
        return [(YamlNode(self.source, key), YamlNode(self.source, value)) for key, value in nodes]

    def key(self, name: str | int) -> "YamlNode":
        """The node of the key itself, or this node if there is no such key."""
        return YamlNode(self.source, pair[0]) if (pair := self._pair(name)) else self

    def remove(self, gone: "YamlNode") -> None:
        """Drop a list's item, or the pair that has this key."""
        self.node.value = [
            child
            for child in self.node.value
            if (child[0] if isinstance(child, tuple) else child) is not gone.node
        ]

    def rejoin(self, key: "YamlNode") -> None:
        """Undo YAML's split of `{play: JC, JD}`: append the stray key to the value before it."""
        for (_, before), (after, _) in pairwise(self.node.value):
            if after is key.node and isinstance(before.value, str):
                before.value += f", {after.value}"
        self.remove(key)

    def rename(self, key: "YamlNode", name: str) -> None:
        # A new node, as a merge may share the old one with another mapping.
        renamed = yaml.ScalarNode(key.node.tag, name, key.node.start_mark, key.node.end_mark)
        self.node.value = [(renamed if k is key.node else k, v) for k, v in self.node.value]

    def muted(self) -> "YamlNode":
        """This node with a new list of mistakes, which the author is never shown."""
        return YamlNode(replace(self.source, mistakes=[]), self.node)

    def mistake(self, message: str) -> Mistake:
        return self.source.mistake_at(
            self.node.start_mark.line, self.node.start_mark.column, message
        )

    def warning(self, message: str) -> Mistake:
        return self.source.warning(self.node.start_mark.line, self.node.start_mark.column, message)

    def report(self, message: str) -> None:
        self.source.mistakes.append(self.mistake(message))

    def fail(self, message: str) -> Reported:
        """Record a mistake, and return the exception for the caller to raise."""
        self.report(message)
        return Reported()

    @contextmanager
    def blame(self) -> Iterator[None]:
        """Report any `PresidentError` from the block as a mistake at this node."""
        try:
            yield
        except PresidentError as error:
            raise self.fail(str(error)) from None

    def tidy(self) -> None:
        """Expand `<<` merges, and report and drop keys that are doubled or are not words."""
        for child in self.children():
            child.tidy()
        if not isinstance(self.node, yaml.MappingNode):
            return
        merged, own = dict[str, NodePair](), dict[str, NodePair]()
        for key, value in self.pairs():
            value.tidy()
            if not isinstance(key.node, yaml.ScalarNode):
                key.report("A key must be a plain word. Check the brackets.")
            elif key.node.value == "<<" and (parts := _mappings(value.node)):
                merged |= {plain_key(k.value): (k, v) for p in parts[::-1] for k, v in p.value}
            elif (name := plain_key(key.node.value)) in own:
                key.report(f"'{key.node.value[:40]}' is given twice here. Keep one.")
            else:
                own[name] = key.node, value.node
        self.node.value = list((merged | own).values())
        if len(self.node.value) > MAX_KEYS:
            raise self.fail(f"This is over the limit of {MAX_KEYS} keys. Check the indentation.")

    def data(self) -> Any:
        """The node as plain strings, lists and dicts. Call `tidy` first."""
        return _data(self.node)

    def rest_of_line(self) -> str:
        end = self.node.end_mark
        return "".join(self.source.lines[end.line : end.line + 1])[end.column :]

    def text(self) -> str:
        """The lines that this node was written on."""
        start, end = self.node.start_mark, self.node.end_mark
        last = end.line + (end.column > start.column)
        return "\n".join(self.source.lines[start.line : last])

    def _pair(self, name: str | int) -> NodePair | None:
        if isinstance(self.node, yaml.MappingNode):
            wanted = plain_key(str(name))
            for key, value in self.node.value:
                if isinstance(key.value, str) and plain_key(key.value) == wanted:
                    return key, value
        return None


def _mappings(node: yaml.Node) -> list[yaml.Node]:
    """The mappings that a `<<` key merges in, or none if it is given anything else."""
    parts = node.value if isinstance(node, yaml.SequenceNode) else [node]
    return parts if all(isinstance(part, yaml.MappingNode) for part in parts) else []


def _data(node: yaml.Node) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return "" if not node.style and node.value in ("~", "null") else node.value.strip()
    if isinstance(node, yaml.SequenceNode):
        return [_data(child) for child in node.value]
    return {key.value: _data(value) for key, value in node.value}
