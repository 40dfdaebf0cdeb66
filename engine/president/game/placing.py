"""Who takes which place when a player lays their last cards."""

from collections.abc import Sequence

from president.game.events import Event
from president.rules.ruleset import Rules
from president.rules.topics import Topic

Places = tuple[int | None, ...]
"""The seat in each place, best first, or None while the place is free."""


def going_out(
    rules: Rules, places: Places, last_places: Sequence[int], seat: int, foul: Topic | None
) -> list[Event]:
    """List the placings when `seat` goes out: its own, then any others that this decides."""
    free = [place for place, taker in enumerate(places) if taker is None]
    holders = [each for each in range(len(places)) if each != seat and each not in places]
    if foul:
        placed = [Event("fouled", seat, foul, free.pop())]
    else:
        placed = [Event("went-out", seat, "going-out", free.pop(0))]
    dethroned = placed[0].detail == 0 and last_places and last_places[0] in holders
    if rules.president_falls and dethroned:
        placed.append(Event("fell", last_places[0], "president-falls", free.pop()))
        holders.remove(last_places[0])
    if len(holders) == 1:
        placed.append(Event("left-over", holders[0], "round-over", free.pop()))
    return placed
