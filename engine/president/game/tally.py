"""What happens between rounds: scores, titles, seats, the dealer, and the end of the match.

`Match` and the score pad both use it. On the pad, players may also join, leave or sit out.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from president.game import standings
from president.game.errors import SetupError
from president.game.events import Event
from president.game.placing import Places, going_out
from president.rules.ruleset import Rules
from president.rules.topics import Topic
from president.text.message import Message


def check_length(rules: Rules, rounds: int | None, target: int | None) -> None:
    """Raise SetupError unless a match can end after so many `rounds`, or at this `target`."""
    if target is not None and rules.scoring == "none":
        raise SetupError(Message("target-without-score"), "target")
    for part, limit in ("rounds", rounds), ("target", target):
        if limit is not None and limit < 1:
            raise SetupError(Message("length-too-short", part=part), part)


@dataclass(frozen=True)
class Tally:
    """The results so far, and what they mean for the next round. Players are numbers."""

    rules: Rules
    seats: tuple[int, ...]
    """Everybody who plays in any round, clockwise, before any reseating by title."""
    playing: frozenset[int]
    """The players of the next round."""
    last_dealer: int
    """Who dealt the last round. Before round one, who was picked to deal it."""
    rounds: int | None = None
    target: int | None = None
    results: tuple[tuple[int, ...], ...] = ()

    @property
    def last_places(self) -> tuple[int, ...]:
        return self.results[-1] if self.results else ()

    @property
    def newcomers(self) -> list[int]:
        """The players of the next round who did not play the last."""
        return [p for p in self._only_playing(self.seats) if p not in self.last_places]

    @property
    def titled(self) -> tuple[int, ...]:
        """The players of the next round in the order of their titles, or () if there are none.

        Newcomers enter in the middle, so that none is President or last. That needs two players
        from the last round. With fewer, nobody has a title, as in round one.
        """
        staying = self._only_playing(self.last_places)
        middle = (len(staying) + 1) // 2
        return (*staying[:middle], *self.newcomers, *staying[middle:]) if len(staying) > 1 else ()

    @property
    def president_may_fall(self) -> bool:
        """Whether the President came first last round, rather than moving up as the winner left."""
        return bool(self.titled) and self.titled[0] == self.last_places[0]

    @property
    def seating(self) -> tuple[int, ...]:
        seated = self._only_playing(self.seats)
        return standings.next_seating(self.rules, seated, self.titled or seated)

    @property
    def dealer(self) -> int:
        """The dealer of the next round. The deal skips anybody who is away."""
        if not self.results and self.last_dealer in self.playing:
            return self.last_dealer
        if not self.titled:
            return standings.left_of(self.seating, self._last_dealer_or_neighbour(self.seats))
        circle = standings.next_seating(self.rules, self.seats, self.last_places)
        previous_dealer = self._last_dealer_or_neighbour(circle)
        return standings.next_dealer(self.rules, self.seating, self.titled, previous_dealer)

    @property
    def over(self) -> bool:
        if self.rounds and len(self.results) >= self.rounds:
            return True
        totals = map(self.total, standings.everybody(self.results))
        return bool(self.target and any(total >= self.target for total in totals))

    @property
    def winners(self) -> list[int]:
        return sorted(standings.best(self.rules, self.results)) if self.over else []

    def total(self, player: int) -> int:
        return standings.total(self.rules, self.results, player)

    def ranking(self) -> list[int]:
        """Everybody who has played, best total first. Ties go by the latest round."""
        players = standings.everybody(self.results[::-1])
        return sorted(players, key=self.total, reverse=not standings.lowest_wins(self.rules))

    def placed(self, out: Sequence[int], fouled: Collection[int]) -> tuple[Places, list[Event]]:
        """Turn the order in which players went `out` into the next round's places and events.

        `fouled` went out on a forbidden card. A player who already has a place, such as a fallen
        President, is skipped.
        """
        seating = self.seating
        defending = [seating.index(p) for p in self.titled] if self.president_may_fall else []
        by_seat: list[int | None] = [None] * len(seating)
        events: list[Event] = []
        for player in out:
            if (seat := seating.index(player)) not in by_seat:
                fouls = player in fouled and self.rules.uses("forbidden_finish")
                foul: Topic | None = "forbidden-finish" if fouls else None
                for event in going_out(self.rules, tuple(by_seat), defending, seat, foul):
                    by_seat[event.detail] = event.seat
                    events.append(event._replace(seat=seating[event.seat]))
        return tuple(None if seat is None else seating[seat] for seat in by_seat), events

    def after(self, places: Sequence[int]) -> Tally:
        """Return the tally with one more round, which finished in `places`."""
        return replace(self, last_dealer=self.dealer, results=(*self.results, tuple(places)))

    def _only_playing(self, players: Sequence[int]) -> list[int]:
        return [player for player in players if player in self.playing]

    def _last_dealer_or_neighbour(self, circle: Sequence[int]) -> int:
        """The last dealer or, if they are away, the nearest player to their right."""
        after = circle.index(self.last_dealer) + 1
        return self._only_playing([*circle[after:], *circle[:after]])[-1]
