"""What a move did, and under which rule."""

from typing import Literal, NamedTuple

from president.rules.judge import flipped_by
from president.rules.ruleset import Rules
from president.rules.topics import Topic
from president.rules.trick import Effects, Trick

EventKind = Literal[
    "played",
    "passed",
    "went-out",
    "fouled",  # went out on a forbidden rank
    "fell",  # the reigning President dropped out
    "left-over",  # the only player who still has cards takes the last free place
    "round-over",
    "covered",  # the play took the rank beneath it
    "locked",
    "unlocked",
    "revolution",
    "flipped",  # the ranks are reversed for this trick
    "turned",  # play goes the other way round
    "cleared",
    "skipped",
    "bound",  # this player must match, or miss a turn
    "owners-turn",  # the turn came round to an owner who may answer
    "trick-won",  # the turn came round to the owner
    "flipped-back",  # a flip ended with its trick
    "leads",
]

PLACINGS: tuple[EventKind, ...] = ("went-out", "fouled", "fell", "left-over")
REVERSALS: tuple[EventKind, ...] = ("revolution", "flipped", "flipped-back")
TRICK_ENDS: tuple[EventKind, ...] = ("cleared", "trick-won")


class Event(NamedTuple):
    kind: EventKind
    seat: int
    rule: Topic
    detail: int = 0
    """For a placing, the place from 0. For a reversal or `turned`, whether it is now reversed."""


def change_events(
    before: Trick, after: Trick, seat: int, effects: Effects, cleared: bool
) -> list[Event]:
    """List how a play changed the trick. If it `cleared`, leave out covers and suit locks."""
    always: tuple[tuple[EventKind, Topic | None, bool], ...] = (
        ("revolution", effects.revolts, not before.reversed),
        ("flipped", effects.flips, after.reversed),
        ("turned", effects.turns, after.backwards),
    )
    unless_cleared: tuple[tuple[EventKind, Topic | None, bool], ...] = (
        ("covered", effects.covers, False),
        ("locked", effects.locks, False),
        ("unlocked", effects.unlocks, False),
    )
    reported = always if cleared else unless_cleared + always
    return [Event(kind, seat, rule, detail) for kind, rule, detail in reported if rule]


def turn_events(trick: Trick, seat: int) -> list[Event]:
    """List the events for anything unusual about the turn that `seat` now has."""
    owners = [Event("owners-turn", seat, "owner-may-answer")] * (trick.mover == "owner")
    return owners + [Event("bound", seat, "equal-rank")] * trick.must_match


def trick_end_events(
    rules: Rules, trick: Trick, owner: int, by: Topic | None, played: bool
) -> list[Event]:
    """List the events that end a trick. `by` is the rule, if a clear or the owner's pass did."""
    events = [Event("cleared" if by and played else "trick-won", owner, by or "trick-end")]
    if trick.reversed != trick.revolution:
        events.append(Event("flipped-back", owner, flipped_by(rules), trick.revolution))
    return events
