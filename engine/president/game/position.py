"""One moment of a round, the moves that lead on from it, and what one player sees of it.

A position gives views and a view imagines positions, so the two share a module.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from president.cards.deck import NO_CARDS, Card, Cards, Hand, grouped, in_order, without
from president.cards.moves import PASS, Move
from president.cards.notation import Text
from president.game import dealing, stated
from president.game.errors import IllegalMove, SetupError
from president.game.events import Event
from president.game.placing import Places, going_out
from president.game.players import MAX_PLAYERS, check_players
from president.game.verdicts import verdict
from president.rules import judge
from president.rules.precedents import precedents
from president.rules.ruleset import Rules
from president.rules.topics import Reason, Topic
from president.rules.trick import Ruling, Trick
from president.text.message import Message, Words

# _NEXT[seats][seat] is the first of `seats` (a bit mask) clockwise after `seat`.
_NEXT = [
    [((later := seats >> seat + 1 << seat + 1 or seats) & -later).bit_length() - 1
     for seat in range(MAX_PLAYERS)]
    for seats in range(1 << MAX_PLAYERS)
]  # fmt: skip


class Position(NamedTuple):
    """Immutable. Make one with `deal` or `setup`. Seats count from 0, clockwise.

    A flat tuple with sets of seats as bit masks, because bots play out thousands of rounds a move.
    """

    rules: Rules
    groups: tuple[Hand, ...]
    turn: int
    table: Move | None
    trick: Trick
    owner: int | None
    """Who the trick belongs to."""
    active_mask: int
    """The holders who have not passed."""
    holder_mask: int
    """The seats still in the round."""
    places: Places
    last_places: tuple[int, ...]
    hidden: Cards
    """Cards in no hand that not everyone has seen."""

    @staticmethod
    def deal(rules: Rules, players: int = 4, seed: int | None = None) -> Position:
        """Round one. A seed gives the same cards on every platform."""
        check_players(players)
        rng = Random(seed)
        groups = dealing.deal(rules, players, players - 1, rng)
        return Position.fresh(rules, groups, rng.choice(dealing.first_leaders(rules, groups)))

    @staticmethod
    def fresh(
        rules: Rules, groups: tuple[Hand, ...], turn: int, last_places: Sequence[int] = ()
    ) -> Position:
        """A round in which nothing has happened yet."""
        everyone, places = (1 << len(groups)) - 1, (None,) * len(groups)
        trick = Trick(opening=None if last_places else dealing.opening_card(rules, groups[turn]))
        return Position(
            rules,
            groups,
            turn,
            None,
            trick,
            None,
            everyone,
            everyone,
            places,
            tuple(last_places),
            (),
        )

    @staticmethod
    def setup(
        rules: Rules,
        hands: Sequence[Text],
        turn: int = 0,
        *,
        table: Text | None = None,
        owner: int | None = None,
        passed: Collection[int] = (),
        reversed: bool = False,
        last_places: Sequence[int] = (),
    ) -> Position:
        """A stated position, or SetupError. By default the table is the previous player's.

        It may be a what-if: `flaw` says whether a game could reach it.
        """
        check_players(len(hands))
        laid, *held = stated.table_and_hands(rules, table or "", hands)
        stated.check_seats(held, turn, owner, passed, last_places)
        if passed and not laid and judge.on_pass(rules, Trick(), last_in_trick=False).refusal:
            raise SetupError(Message("impossible-pass"), "passed")
        owner = stated.table_owner(len(held), turn, owner, passed) if laid else None
        holders = sum(1 << seat for seat, hand in enumerate(held) if hand)
        start = Position.fresh(rules, tuple(map(grouped, held)), turn, last_places)
        return start._replace(
            trick=start.trick if all(held) else Trick(),
            holder_mask=holders,
            active_mask=holders & ~sum(1 << seat for seat in set(passed)),
            places=stated.places(rules, held, last_places, owner, laid),
            hidden=tuple((Counter(rules.deck) - Counter(sum(held, laid))).elements()),
        ).facing(laid, reversed, owner, *start.groups)

    def facing(self, table: Cards, reversed: bool, owner: int | None, *seen: Hand) -> Position:
        """This lead, with a table and an order as stated, which no `seen` card brought about."""
        trick = stated.trick(self.rules, move := Move.of(table), reversed, *seen)
        if table:
            return self._replace(table=move, trick=trick, owner=owner)
        return self._replace(trick=trick._replace(opening=None if reversed else self.opening))

    def view(self, seat: int) -> View:
        """What one player can see."""
        hands = self.hands
        others = (card for other, hand in enumerate(hands) if other != seat for card in hand)
        groups = tuple(g if other == seat else NO_CARDS for other, g in enumerate(self.groups))
        trick = self.trick if self.turn == seat else self.trick._replace(opening=None)
        seen = self._replace(groups=groups, trick=trick, hidden=())
        unseen = in_order((*others, *self.hidden))
        return View(seat, seen, tuple(map(len, hands)), unseen, ((),) * self.players)

    @property
    def players(self) -> int:
        return len(self.groups)

    @property
    def over(self) -> bool:
        return not self.holder_mask

    @property
    def reversed(self) -> bool:
        return self.trick.reversed

    @property
    def opening(self) -> Card | None:
        return self.trick.opening

    @property
    def passed(self) -> tuple[int, ...]:
        sitting_out = self.holder_mask & ~self.active_mask
        return tuple(seat for seat in range(self.players) if sitting_out >> seat & 1)

    @property
    def hands(self) -> tuple[Cards, ...]:
        return tuple(self.hand(seat) for seat in range(self.players))

    @property
    def decision(self) -> object:
        """Positions under one set of rules that share this have the same legal moves."""
        turn = self.turn
        return self.groups[turn], self.trick, turn, self.active_mask == 1 << turn

    @property
    def future(self) -> object:
        """Positions from one start that share this go on alike."""
        return self.groups, self.trick, self.turn, self.owner, self.active_mask, self.holder_mask

    def hand(self, seat: int) -> Cards:
        """A seat's cards, weakest first in the normal order."""
        return tuple(card for slot in self.rules.slots for card in self.groups[seat][slot])

    def legal_moves(self) -> list[Move]:
        """One move for each real choice, and last the pass if it is legal."""
        if not self.holder_mask:
            return []
        rules, trick, turn = self.rules, self.trick, self.turn
        known = rules.precedents.get(trick) or precedents(rules, trick)
        moves = known.plays(self.groups[turn])
        if known.passes[self.active_mask == 1 << turn].refusal is None:
            moves.append(PASS)
        return moves

    def read(self, move: Move | Text) -> Move:
        """A move from its text, with open suits taken from the hand whose turn it is."""
        if isinstance(move, Move):
            return move
        return Move.parse(move, sorted(self.hand(self.turn), key=lambda card: card != self.opening))

    def ruling(self, move: Move) -> Ruling:
        if not self.holder_mask:
            return Ruling("round-over", "round-over", self.trick)
        known = precedents(self.rules, self.trick)
        if not move.size:
            return known.passes[self.active_mask == 1 << self.turn]
        if move.taken_from(self.groups[self.turn]) is None:
            return Ruling("not-in-hand", "not-in-hand", self.trick)
        return known.ruling(move)

    def refusal(self, move: Move) -> Reason | None:
        return self.ruling(move).refusal

    def verdict(self, move: Move, **names: Words) -> Words:
        ruling, hand = self.ruling(move), self.hand(self.turn)
        return verdict(self.rules, ruling, self.trick, self.table, move, hand, **names)

    def events(self, move: Move | Text) -> list[Event]:
        """What playing `move` would do, in order."""
        log: list[Event] = []
        self.play(move, log)
        return log

    def play(self, move: Move | Text, log: list[Event] | None = None) -> Position:
        """The position after a move, or IllegalMove. What happens is appended to `log`."""
        if not isinstance(move, Move):
            move = self.read(move)
        (rules, groups, turn, table, trick, owner, active, holders,
         places, last_places, hidden) = self  # fmt: skip

        # First the move itself, in the order that its effects take place.
        known = rules.precedents.get(trick) or precedents(rules, trick)
        if not move.size:
            ruling = known.passes[active == 1 << turn]
            if ruling.refusal or not holders:
                raise self._illegal(move)
            effects = ruling.effects
            active ^= 1 << turn
            if log is not None:
                log.append(Event("passed", turn, ruling.rule))
        else:
            ruling = known.by_cards.get(move.cards) or known.ruling(move)
            hand = move.taken_from(groups[turn])
            if ruling.refusal or not (hand and holders):
                raise self._illegal(move)
            trick, effects = ruling.after, ruling.effects
            changed = list(groups)
            changed[turn] = hand
            groups, table = tuple(changed), move
            if not effects.leaves_owner:
                owner = turn
            if effects.cancels_passes:
                active = holders
            if log is not None:
                log.append(Event("played", turn, ruling.rule))
            if hand == NO_CARDS:
                placings = going_out(rules, places, last_places, turn, effects.fouls)
                groups, holders, places, hidden = self._placed(groups, placings)
                active &= holders
                if log is not None:
                    log += placings
                    log += [] if holders else [Event("round-over", turn, "round-over")]
                if not holders:  # Too late for the order to change, or the turn to pass.
                    trick = self.trick._replace(top=trick.top, opening=None)
                    return Position(rules, groups, turn, table, trick, owner, 0, 0,
                                    places, last_places, hidden)  # fmt: skip
            if log is not None and effects.revolts:
                log.append(Event("revolution", turn, effects.revolts, not self.reversed))
            if log is not None and effects.flips:
                log.append(Event("flipped", turn, effects.flips, trick.reversed))

        # Then the next turn. A trick with no owner yet is one whose leader has just passed.
        if owner is None:
            turn = _NEXT[active][turn]
            if log is not None:
                log.append(Event("leads", turn, ruling.rule))
        else:
            # The owner's seat is a stop on the way round, even if the owner has gone out.
            following = _NEXT[active | 1 << owner]
            turn = owner if effects.clears else following[turn]
            if effects.skips and turn != owner:
                if log is not None:
                    log.append(Event("skipped", turn, effects.skips))
                turn = following[turn]
            if turn == owner:
                turn = owner if holders >> owner & 1 else _NEXT[holders][owner]
                if log is not None:
                    log += _trick_end(trick, owner, turn, effects.clears)
                table, trick, owner, active = None, trick.swept(), None, holders

        # Skips the generated constructor, which would cost a tenth of the whole move.
        return tuple.__new__(Position, (
            rules, groups, turn, table, trick, owner, active, holders, places, last_places, hidden,
        ))  # fmt: skip

    def _placed(
        self, groups: tuple[Hand, ...], placings: Sequence[Event]
    ) -> tuple[tuple[Hand, ...], int, Places, Cards]:
        """The hands, holders, places and hidden cards once some players have taken places."""
        holders, places, hidden = self.holder_mask, list(self.places), self.hidden
        for kind, seat, _, place in placings:
            places[place] = seat
            holders ^= 1 << seat
            if kind == "fell":
                hidden += self.hand(seat)
                groups = (*groups[:seat], NO_CARDS, *groups[seat + 1 :])
        return groups, holders, tuple(places), hidden

    def _illegal(self, move: Move) -> IllegalMove:
        refusal = self.refusal(move)
        assert refusal
        return IllegalMove(self.verdict(move), refusal)

    def __repr__(self) -> str:
        hands = " | ".join(" ".join(hand) or "-" for hand in self.hands)
        return f"<Position {hands}; table {self.table or 'empty'}; turn {self.turn}>"


def _trick_end(trick: Trick, owner: int, leader: int, clears: Topic | None) -> list[Event]:
    events = [Event("cleared", owner, clears) if clears else Event("trick-won", owner, "trick-end")]
    if trick.reversed != trick.revolution:
        events.append(Event("flipped-back", owner, "reverse-rank", trick.revolution))
    return [*events, Event("leads", leader, "trick-end")]


class View(NamedTuple):
    """What one player can see. Bots and the coach get nothing else."""

    seat: int
    position: Position
    """The position with every other hand emptied."""
    counts: tuple[int, ...]
    unseen: Cards
    """The deck, less this player's hand and every card that has been laid."""
    known: tuple[Cards, ...]
    """For each seat, the unseen cards that this player handed it in the swap."""
    history: tuple[tuple[int, Move], ...] = ()
    """The round's moves, each with its seat. A match knows them; a bare position does not."""

    @property
    def hand(self) -> Cards:
        return self.position.hand(self.seat)

    def legal_moves(self) -> list[Move]:
        return self.position.legal_moves() if self.position.turn == self.seat else []

    def imagine(self, rng: Random) -> Position:
        """A random position that would look exactly like this one."""
        pool = list(without(self.unseen, sum(self.known, ())) or ())
        rng.shuffle(pool)
        groups = list(self.position.groups)
        for seat, (count, known) in enumerate(zip(self.counts, self.known, strict=True)):
            if seat != self.seat:
                groups[seat] = grouped([*known, *(pool.pop() for _ in range(count - len(known)))])
        return self.position._replace(groups=tuple(groups), hidden=tuple(pool))
