"""A place in a quiz file, to take data from and to pin mistakes on."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import yaml

from president import PresidentError
from president_site.mistakes import Source


class Reported(Exception):
    """A mistake has been recorded, and what depends on it cannot be checked."""


def plain_key(key: str) -> str:
    return key.strip().lower().replace("-", "_").replace(" ", "_")


@dataclass(frozen=True)
class Spot:
    source: Source
    node: yaml.Node

    def __getitem__(self, step: str | int) -> "Spot":
        """A child, or this same spot if there is none."""
        if isinstance(self.node, yaml.SequenceNode) and isinstance(step, int):
            return Spot(self.source, self.node.value[step])
        return next((Spot(self.source, value) for _, value in self._pairs(step)), self)

    def key(self, name: str | int) -> "Spot":
        return next((Spot(self.source, key) for key, _ in self._pairs(name)), self)

    def remove(self, gone: yaml.Node) -> None:
        self.node.value = [
            child
            for child in self.node.value
            if (child[1] if isinstance(child, tuple) else child) is not gone
        ]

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

    def data(self) -> Any:
        """Plain strings, lists and dicts. Reports keys that are given twice."""
        if isinstance(self.node, yaml.ScalarNode):
            return (
                "" if not self.node.style and self.node.value in ("~", "null") else self.node.value
            )
        if isinstance(self.node, yaml.SequenceNode):
            return [Spot(self.source, child).data() for child in self.node.value]
        merged, own, seen = dict[str, Any](), dict[str, Any](), set[str]()
        for key, node in self.node.value:
            name, value = key.value, Spot(self.source, node).data()
            if not isinstance(name, str):
                Spot(self.source, key).report("A key must be a plain word. Check the brackets.")
            elif name == "<<" and isinstance(value, dict):
                merged |= value
            elif plain_key(name) in seen:
                Spot(self.source, key).report(f"'{name}' is given twice here. Keep one.")
            else:
                own[name] = value
                seen.add(plain_key(name))
        return merged | own

    def text(self) -> str:
        """The lines that this node was written on."""
        start, end = self.node.start_mark, self.node.end_mark
        last = end.line + (end.column > start.column)
        return "\n".join(self.source.lines[start.line : last])

    def _pairs(self, name: str | int) -> Iterator[tuple[yaml.Node, yaml.Node]]:
        if isinstance(self.node, yaml.MappingNode):
            wanted = plain_key(str(name))
            yield from (pair for pair in self.node.value if plain_key(str(pair[0].value)) == wanted)
