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
class _Extent:
    anchor: str | None
    size: int = 1
    height: int = 0


def first_excess(events: Iterable[yaml.Event]) -> tuple[yaml.Event, str] | None:
    """The first event past a limit, with a message. Reads events, so no huge tree is built."""
    values, unclosed, anchors = 0, [_Extent(None)], dict[str | None, _Extent]()
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            node = unclosed.pop()
        elif isinstance(event, yaml.AliasEvent):
            target = anchors.get(event.anchor, _Extent(None))
            node = _Extent(None, target.size, target.height)
            values += node.size
        elif isinstance(event, yaml.NodeEvent):
            node = _Extent(event.anchor, 1 + len(getattr(event, "value", "")) // 50)
            values += node.size
        else:
            continue
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append(node)
            anchors[node.anchor] = _Extent(None, MAX_VALUES)  # An alias to itself never ends.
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
