"""Round after round: the deal, the swap, seats and scores."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from president.cards.moves import Move
from president.cards.notation import Text
from president.game import dealing, standings, swap
from president.game.errors import IllegalMove, SetupError
from president.game.events import Event
from president.game.position import Position, View
from president.game.swap import Exchange
from president.rules.ruleset import Rules
from president.text.message import Message


class Deal(NamedTuple):
    """Stated cards for a round, by seat and before the swap, in place of a shuffle."""

    hands: Sequence[Text]
    leader: int

    def position(self, rules: Rules, last_places: Sequence[int] = ()) -> Position:
        position = Position.setup(rules, self.hands, self.leader, last_places=last_places)
        if () in position.hands:
            raise SetupError(Message("empty-hand-dealt"), seat=position.hands.index(()))
        return position


@dataclass(frozen=True)
class Match:
    """Immutable. A player keeps their number, from 0; `seating` says who sits in each seat."""

    position: Position
    seating: tuple[int, ...]
    dealer: int
    seed: int
    rounds: int | None = None
    target: int | None = None
    earlier: tuple[tuple[int, ...], ...] = ()
    """The finishing order of each round before this one."""
    exchanges: tuple[Exchange, ...] = ()
    """This round's swap, by seat."""
    plays: tuple[tuple[int, Move], ...] = ()
    """This round's moves, each with its seat."""

    @staticmethod
    def start(
        rules: Rules,
        players: int = 4,
        seed: int | None = None,
        *,
        rounds: int | None = None,
        target: int | None = None,
        deal: Deal | None = None,
    ) -> Match:
        """Open-ended, unless it lasts `rounds` or until somebody's total reaches `target`."""
        if target is not None and rules.scoring == "none":
            raise SetupError(Message("target-without-score"), "target")
        for part, limit in ("rounds", rounds), ("target", target):
            if limit is not None and limit < 1:
                raise SetupError(Message("length-too-short", part=part), part)
        seed = Random().getrandbits(32) if seed is None else seed
        position = deal.position(rules) if deal else Position.deal(rules, players, seed)
        seating = tuple(range(position.players))
        return Match(position, seating, seating[-1], seed, rounds, target)

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def round(self) -> int:
        return len(self.earlier) + 1

    @property
    def results(self) -> tuple[tuple[int, ...], ...]:
        """The players of each finished round, best first."""
        places = tuple(self.seating[seat] for seat in self.position.places if seat is not None)
        return (*self.earlier, places) if self.position.over else self.earlier

    @property
    def totals(self) -> tuple[int, ...]:
        results = self.results
        return tuple(standings.total(self.rules, results, each) for each in sorted(self.seating))

    @property
    def over(self) -> bool:
        reached = self.target is not None and max(self.totals) >= self.target
        return self.position.over and (self.round == self.rounds or reached)

    @property
    def winners(self) -> list[int]:
        return sorted(standings.best(self.rules, self.results)) if self.over else []

    @property
    def pending(self) -> Exchange | None:
        """The exchange whose `high` seat must `give_back` before anyone leads."""
        return next((exchange for exchange in self.exchanges if not exchange.returned), None)

    def view(self, seat: int) -> View:
        """What a seat can see, with the moves so far and where its own gift may still be."""
        view = self.position.view(seat)
        known = list(view.known)
        for low, high, _, given, returned in self.exchanges:
            if seat in (low, high):
                other = low + high - seat
                sent = Counter(returned) if seat == high else Counter(given) - Counter(returned)
                laid = Counter(c for by, move in self.plays if by == other for c in move.cards)
                known[other] = tuple((sent - laid).elements()) if view.counts[other] else ()
        return view._replace(known=tuple(known), history=self.plays)

    def give_back(self, cards: Text) -> Match:
        if not (exchange := self.pending):
            raise IllegalMove(Message("no-gift-due"), "no-swap")
        gift = swap.read_gift(self.position, exchange.high, exchange.size, cards).cards
        done = exchange._replace(returned=gift)
        return replace(
            self,
            position=swap.hand_over(self.position, exchange.high, exchange.low, gift),
            exchanges=tuple(done if each == exchange else each for each in self.exchanges),
        )

    def play(self, move: Move | Text, log: list[Event] | None = None) -> Match:
        if self.pending:
            raise IllegalMove(Message("gift-due"), "swap-first")
        move = self.position.read(move)
        plays = (*self.plays, (self.position.turn, move))
        return replace(self, position=self.position.play(move, log), plays=plays)

    def next_round(self, deal: Deal | None = None) -> Match:
        """Reseat, deal, and make the forced half of the swap."""
        if self.over or not self.position.over:
            raise SetupError(Message("no-next-round", over=self.over))
        rules, places = self.rules, self.results[-1]
        seating = standings.next_seating(rules, self.seating, places)
        dealer = standings.next_dealer(rules, self.seating, places, self.dealer)
        seats = [seating.index(player) for player in places]
        if deal:
            position = deal.position(rules, seats)
        else:
            rng = Random(f"{self.seed} {self.round}")
            groups = dealing.deal(rules, len(seats), seating.index(dealer), rng)
            position = Position.fresh(rules, groups, standings.later_leader(rules, seats), seats)
        dealt = replace(self, position=position, seating=seating, dealer=dealer, plays=())
        return replace(dealt, earlier=self.results).with_swap()

    def with_swap(self) -> Match:
        """Just after the deal: the losers hand over their strongest cards."""
        position, begun = self.position, []
        for exchange in swap.exchanges(self.rules, position.last_places):
            given = swap.strongest(self.rules, position.hand(exchange.low), exchange.size)
            position = swap.hand_over(position, exchange.low, exchange.high, given)
            begun.append(exchange._replace(given=given))
        return replace(self, position=position, exchanges=tuple(begun))
