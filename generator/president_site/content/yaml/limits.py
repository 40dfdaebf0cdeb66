"""How big a YAML file may be. Each limit is far above real use."""

from collections.abc import Iterable
from dataclasses import dataclass

import yaml

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000
"""Counted with every alias expanded. Long text counts once more for each 50 characters."""
MAX_KEYS = 100


@dataclass
class _Node:
    anchor: str | None
    size: int = 1
    height: int = 0


def excess(events: Iterable[yaml.Event]) -> tuple[yaml.Event, str] | None:
    """The first event past a limit. Measuring the stream means nothing oversized is ever built."""
    values, unclosed, anchors = 0, [_Node(None)], dict[str | None, _Node]()
    for event in events:
        is_plain = type(event) is yaml.ScalarEvent and not event.anchor and len(event.value) < 50
        if is_plain and unclosed[-1].height and values < MAX_VALUES:  # Most are, so be quick.
            values += 1
            unclosed[-1].size += 1
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            node = unclosed.pop()
        elif isinstance(event, yaml.AliasEvent):
            target = anchors.get(event.anchor, _Node(None))
            node = _Node(None, target.size, target.height)
            values += node.size
        elif isinstance(event, yaml.NodeEvent):
            node = _Node(event.anchor, 1 + len(getattr(event, "value", "")) // 50)
            values += node.size
        else:
            continue
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append(node)
            anchors[node.anchor] = _Node(None, MAX_VALUES)  # An alias to itself never ends.
        else:
            anchors[node.anchor], parent = node, unclosed[-1]
            parent.size += node.size
            parent.height = max(parent.height, node.height + 1)
        if len(unclosed) - 1 + node.height > MAX_DEPTH:
            return event, f"This is nested past the limit of {MAX_DEPTH} levels. Flatten it."
        if values > MAX_VALUES:
            return event, (
                f"With its aliases expanded, this file is over the limit of {MAX_VALUES:,} "
                "values. Split it, or use fewer aliases."
            )
    return None
