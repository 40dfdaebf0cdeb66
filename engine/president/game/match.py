"""A match: a series of rounds, with the deal and the swap between them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from president.cards.deck import in_order, without
from president.cards.moves import Action, Ask, Gift, Jump, Move, read_rank
from president.cards.notation import Text
from president.game import dealing, standings, swap
from president.game.errors import IllegalMove, SetupError
from president.game.events import Event
from president.game.position import Position, View
from president.game.swap import Exchange
from president.game.tally import Tally, check_length
from president.rules.ruleset import Rules
from president.text.message import Message


class Deal(NamedTuple):
    """Fixed hands for a round, by seat and before the swap, to use in place of a shuffle."""

    hands: Sequence[Text]
    leader: int

    def position(self, rules: Rules, last_places: Sequence[int] = ()) -> Position:
        position = Position.setup(rules, self.hands, self.leader, last_places=last_places)
        if () in position.hands:
            raise SetupError(Message("empty-hand-dealt"), seat=position.hands.index(()))
        return position


def later_deal(rules: Rules, places: Sequence[int], dealer: int, rng: Random) -> Position:
    """Deal a later round, without its swap. `places` lists the seats by last round's finish."""
    groups = dealing.deal(rules, len(places), dealer, rng, places)
    return Position.fresh(rules, groups, standings.later_leader(rules, places), places)


@dataclass(frozen=True)
class Match:
    """An immutable match. Players keep their numbers, from 0, and `seating` lists them by seat."""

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
        """Start a match. It ends after `rounds`, when a total reaches `target`, or never."""
        check_length(rules, rounds, target)
        seed = Random().getrandbits(32) if seed is None else seed
        position = deal.position(rules) if deal else Position.deal(rules, players, seed)
        return Match.at(position, seed, rounds, target)

    @staticmethod
    def at(
        position: Position, seed: int = 0, rounds: int | None = None, target: int | None = None
    ) -> Match:
        """Start a match at `position`, dealt by the last seat. Call `with_swap` for a swap."""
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
    def tally(self) -> Tally:
        """The finished rounds, which decide the scores, the next seats and dealer, and the end."""
        seats, length = self.seating, (self.rounds, self.target)
        return Tally(self.rules, seats, frozenset(seats), self.dealer, *length, self.results)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(self.tally.total, sorted(self.seating)))

    @property
    def over(self) -> bool:
        return self.position.over and self.tally.over

    @property
    def winners(self) -> list[int]:
        return self.tally.winners if self.position.over else []

    @property
    def pending(self) -> Exchange | None:
        """The first unfinished exchange. Its `high` seat must `give_back` before anyone leads."""
        return next((exchange for exchange in self.exchanges if not exchange.returned), None)

    @property
    def asking(self) -> Exchange | None:
        """The pending exchange, while its `high` seat has cards to `ask` for."""
        return self.pending if self.pending and self.pending.due else None

    def view(self, seat: int) -> View:
        """What `seat` can see, with the round's moves and the swapped cards that it knows of."""
        view = self.position.view(seat)
        known = list(view.known)
        for low, high, _, given, returned, _ in self.exchanges:
            if seat in (low, high):
                other = low + high - seat
                sent = Counter(returned) if seat == high else Counter(given) - Counter(returned)
                played = Counter(c for by, move in self.plays if by == other for c in move.cards)
                known[other] = tuple((sent - played).elements()) if view.counts[other] else ()
        return view._replace(known=tuple(known), history=self.plays)

    def ask(self, rank: str) -> Match:
        """Ask for a rank in the swap. The lower player hands over such a card, if they hold one."""
        if not (exchange := self.asking):
            raise IllegalMove(Message("no-ask-due"), "no-swap")
        return self._with_exchange(*swap.asked(self.position, exchange, read_rank(rank)))

    def give_back(self, cards: Text) -> Match:
        """Finish the pending exchange. Any cards not yet asked for are taken, strongest first."""
        if not (exchange := self.pending):
            raise IllegalMove(Message("no-gift-due"), "no-swap")
        position, high = self.position, exchange.high
        if exchange.due:
            rest = swap.strongest(self.rules, position.hand(exchange.low), exchange.due)
            position = swap.hand_over(position, exchange.low, high, rest)
            exchange = exchange._replace(given=exchange.given + rest)
        gift = swap.read_gift(position, high, exchange.size, cards).cards
        dealt = without(position.hand(high), exchange.given) or ()
        if self.rules.give_back == "weakest" and not swap.is_weakest(self.rules, dealt, gift):
            raise IllegalMove(Message("gift-not-weakest"), "wrong-gift")
        position = swap.hand_over(position, high, exchange.low, gift)
        return self._with_exchange(position, exchange._replace(returned=gift))

    def play(self, move: Move | Jump | Text, log: list[Event] | None = None) -> Match:
        if self.pending:
            raise IllegalMove(Message("gift-due"), "swap-first")
        position = self.position.cutting_in(move.seat) if isinstance(move, Jump) else self.position
        made = position.spelled_out(move.move if isinstance(move, Jump) else position.read(move))
        plays = (*self.plays, (position.turn, made))
        return replace(self, position=position.play(made, log), plays=plays)

    def act(self, action: Action) -> Match:
        if isinstance(action, Gift):
            return self.give_back(action.cards)
        return self.ask(action.rank) if isinstance(action, Ask) else self.play(action)

    def next_round(self, deal: Deal | None = None) -> Match:
        """Reseat, deal, and make the forced part of the swap."""
        if self.over or not self.position.over:
            raise SetupError(Message("no-next-round", over=self.over))
        rules, tally = self.rules, self.tally
        seating, dealer = tally.seating, tally.dealer
        places = [seating.index(player) for player in tally.last_places]
        if deal:
            position = deal.position(rules, places)
        else:
            rng = Random(f"{self.seed} {self.round}")
            position = later_deal(rules, places, seating.index(dealer), rng)
            if dealing.uses_first_lead(rules, places):
                leaders = dealing.first_leaders(rules, position.groups, seating.index(dealer))
                position = Position.fresh(rules, position.groups, rng.choice(leaders), places)
        dealt = replace(self, position=position, seating=seating, dealer=dealer, plays=())
        return replace(dealt, earlier=self.results).with_swap()

    def with_swap(self) -> Match:
        """Begin the swap just after the deal, making every gift that involves no choice."""
        begun = swap.exchanges(self.rules, self.position.last_places)
        match = replace(self, exchanges=tuple(begun))
        for exchange in begun if self.rules.takes == "strongest" else ():
            given = swap.strongest(self.rules, match.position.hand(exchange.low), exchange.size)
            position = swap.hand_over(match.position, exchange.low, exchange.high, given)
            match = match._with_exchange(position, exchange._replace(given=given))
        return match

    def _with_exchange(self, position: Position, exchange: Exchange) -> Match:
        """Store `exchange`, make any forced return, and start play if the swap is done."""
        rules, high = self.rules, exchange.high
        if rules.give_back == "weakest" and not (exchange.due or exchange.returned):
            dealt = without(position.hand(high), exchange.given) or ()
            gift = in_order(swap.weakest(rules, dealt, exchange.size))
            position = swap.hand_over(position, high, exchange.low, gift)
            exchange = exchange._replace(returned=gift)
        exchanges = tuple(exchange if each.high == high else each for each in self.exchanges)
        if all(each.returned for each in exchanges):
            position = swap.round_start(position)
        return replace(self, position=position, exchanges=exchanges)
