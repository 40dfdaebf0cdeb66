"""A match played with real cards, of which only the order of going out is known."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from president.game import standings
from president.game.events import Event
from president.game.match import check_length
from president.game.placing import Places, going_out
from president.game.players import check_players
from president.rules.ruleset import Rules
from president.rules.topics import Topic


@dataclass(frozen=True)
class Tally:
    """Numbers its players as a `Match` does. `seating` and `dealer` are for the round to come."""

    rules: Rules
    seating: tuple[int, ...]
    dealer: int
    rounds: int | None = None
    target: int | None = None
    results: tuple[tuple[int, ...], ...] = ()

    def __post_init__(self) -> None:
        check_players(len(self.seating))
        check_length(self.rules, self.rounds, self.target)

    @property
    def last_places(self) -> tuple[int, ...]:
        return self.results[-1] if self.results else ()

    @property
    def over(self) -> bool:
        return standings.match_is_over(self.rules, self.results, self.rounds, self.target)

    @property
    def winners(self) -> list[int]:
        return sorted(standings.best(self.rules, self.results)) if self.over else []

    def total(self, player: int) -> int:
        return standings.total(self.rules, self.results, player)

    def ranking(self) -> list[int]:
        """Best total first, and equal totals as they finished the last round."""
        highest_first = not standings.lowest_wins(self.rules)
        return sorted(self.last_places, key=self.total, reverse=highest_first)

    def placed(self, out: Sequence[int], fouled: Collection[int]) -> tuple[Places, list[Event]]:
        """The round to come, once these players have gone out in turn, some on a forbidden card.

        Anyone whose place was already settled, such as a fallen President, is passed over.
        """
        places: list[int | None] = [None] * len(self.seating)
        events: list[Event] = []
        for player in out:
            if player not in places:
                fouls = player in fouled and self.rules.uses("forbidden_finish")
                foul: Topic | None = "forbidden-finish" if fouls else None
                for event in going_out(self.rules, tuple(places), self.last_places, player, foul):
                    places[event.detail] = event.seat
                    events.append(event)
        return tuple(places), events

    def after(self, places: Sequence[int]) -> Tally:
        return replace(
            self,
            seating=standings.next_seating(self.rules, self.seating, places),
            dealer=standings.next_dealer(self.rules, self.seating, places, self.dealer),
            results=(*self.results, tuple(places)),
        )
