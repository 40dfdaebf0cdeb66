"""What a move did, as codes. `president.words` turns them into sentences."""

from typing import Literal, NamedTuple

Kind = Literal[
    "played",
    "passed",
    "went-out",  # detail: the place, from 0
    "fouled",  # went out on a forbidden rank; detail: the place
    "fell",  # the reigning President dropped out; detail: the place
    "left-over",  # the last holder; detail: the place
    "round-over",
    "revolution",  # detail: whether a revolution is now on
    "flipped",  # the order turned for this trick; detail: whether it is now reversed
    "cleared",  # detail: the option under which it cleared
    "skipped",
    "trick-won",  # the turn came round to the owner
    "flipped-back",  # a flip ended with its trick; detail: whether the order is now reversed
    "leads",
]


class Event(NamedTuple):
    kind: Kind
    seat: int
    detail: int | str = 0
