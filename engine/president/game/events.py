"""What a move did, and under which rule."""

from typing import Literal, NamedTuple

from president.rules.topics import Topic

Kind = Literal[
    "played",
    "passed",
    "went-out",
    "fouled",  # went out on a forbidden rank
    "fell",  # the reigning President dropped out
    "left-over",  # the last holder
    "round-over",
    "revolution",
    "flipped",  # the order turned for this trick
    "cleared",
    "skipped",
    "trick-won",  # the turn came round to the owner
    "flipped-back",  # a flip ended with its trick
    "leads",
]

PLACINGS: tuple[Kind, ...] = ("went-out", "fouled", "fell", "left-over")
REVERSALS: tuple[Kind, ...] = ("revolution", "flipped", "flipped-back")
TRICK_ENDS: tuple[Kind, ...] = ("cleared", "trick-won")


class Event(NamedTuple):
    kind: Kind
    seat: int
    rule: Topic
    detail: int = 0
    """After a placing, the place from 0. After a reversal, whether the order is now reversed."""
