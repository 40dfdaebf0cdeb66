"""Whose turn comes next. A set of seats is a bit mask."""

from collections.abc import Sequence

from president.game.players import MAX_PLAYERS
from president.rules.ruleset import Rules
from president.rules.topics import Topic

# NEXT[backwards][seats][seat] is the first of `seats` to come after `seat`: clockwise, the lowest
# bit above `seat`, and anticlockwise, the highest below it. If there is none, it wraps round.
NEXT = [
    [[((later := seats >> seat + 1 << seat + 1 or seats) & -later).bit_length() - 1
      for seat in range(MAX_PLAYERS)]
     for seats in range(1 << MAX_PLAYERS)],
    [[(seats % (1 << seat) or seats).bit_length() - 1 for seat in range(MAX_PLAYERS)]
     for seats in range(1 << MAX_PLAYERS)],
]  # fmt: skip


def leader_after(
    rules: Rules, last_places: Sequence[int], owner: int, holders: int, backwards: bool
) -> tuple[int, Topic]:
    """Who leads after a trick whose owner has no cards, and by which rule."""
    titled = [seat for seat in last_places if holders >> seat & 1]
    if rules.lead_after_out == "next" or not titled:
        return NEXT[backwards][holders][owner], "trick-end"
    return titled[-1 if rules.lead_after_out == "lowest-title" else 0], "lead-after-out"
