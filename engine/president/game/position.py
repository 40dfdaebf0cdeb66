"""`Position`, one moment of a round with its moves, and `View`, what one player sees of it.

Each makes the other, so the two share a module.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from president.cards.deck import NO_CARDS, SLOT, Cards, Hand, grouped, in_order, without
from president.cards.moves import PASS, Jump, Move
from president.cards.notation import Text
from president.cards.runs import spelled_out
from president.game import dealing, stated
from president.game.errors import IllegalMove, SetupError
from president.game.events import Event, change_events, trick_end_events, turn_events
from president.game.placing import Places, going_out
from president.game.players import check_players
from president.game.state import State
from president.game.turns import NEXT, leader_after
from president.game.verdicts import verdict
from president.rules.ruleset import Rules
from president.rules.ruling_cache import TrickRulings, rulings_on
from president.rules.topics import Reason, Topic
from president.rules.traits import FOUR, run_ranks
from president.rules.trick import Ruling, Trick
from president.text.message import Message, Words


class Position(State):
    """One moment of a round. Make one with `deal` or `setup`. Seats count from 0, clockwise."""

    __slots__ = ()

    @staticmethod
    def deal(rules: Rules, players: int = 4, seed: int | None = None) -> Position:
        """Deal round one. A seed gives the same cards on every platform."""
        check_players(players)
        rng = Random(seed)
        groups = dealing.deal(rules, players, players - 1, rng)
        return Position.fresh(rules, groups, rng.choice(dealing.first_leaders(rules, groups)))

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
        beneath: Sequence[Text] = (),
        turned: bool = False,
    ) -> Position:
        """Build a position from its parts, or raise SetupError.

        `owner` defaults to the previous player who hasn't passed. `beneath` are the plays under
        `table`, oldest first. `turned` is whether play went anticlockwise before those. The result
        may be a position that no game reaches: `flaws.flaw` checks that.
        """
        plays = [*beneath, table or ""]
        return Position(
            *stated.state(rules, hands, turn, plays, owner, passed, reversed, last_places, turned)
        )

    def facing(
        self, table: Cards | Move, reversed: bool, owner: int | None, beneath: Sequence[Move] = ()
    ) -> Position:
        """Put `table`, played by `owner`, on this empty trick, with ranks `reversed` or not."""
        move = table if isinstance(table, Move) else Move.of(table)
        trick = stated.trick(self.rules, move, reversed, beneath=beneath)
        return Position(*stated.with_table(self, move, trick, owner))

    def cutting_in(self, seat: int) -> Position:
        """Give the move to `seat` out of turn, so that only a jump-in is legal."""
        if seat not in range(self.players):
            raise SetupError(Message("no-such-seat", last=self.players - 1), "turn")
        if seat == self.turn:
            return self
        may_jump = seat != self.top_seat and bool(self.holder_mask >> seat & 1)
        trick = self.trick._replace(mover="out-of-turn", may_jump=may_jump, opening=None)
        return self._replace(turn=seat, trick=trick)

    def jumps(self) -> list[Jump]:
        """Every jump-in out of turn, in playing order. Any takes priority over the move in turn."""
        if not (self.open_to_jumps and (top := self.trick.top)):
            return []
        slot, needed = SLOT[top.ranks[0]], FOUR - self.trick.series
        seats = (
            seat for seat in self.seats_after(self.turn) if len(self.groups[seat][slot]) >= needed
        )
        others = map(self.cutting_in, seats)
        return [Jump(each.turn, move) for each in others for move in each.legal_moves()]

    def view(self, seat: int) -> View:
        hands = self.hands
        others = (card for other, hand in enumerate(hands) if other != seat for card in hand)
        groups = tuple(g if other == seat else NO_CARDS for other, g in enumerate(self.groups))
        trick = self.trick if self.turn == seat else self.trick._replace(opening=None)
        seen = self._replace(groups=groups, trick=trick, hidden=())
        unseen = in_order((*others, *self.hidden))
        return View(seat, seen, tuple(map(len, hands)), unseen, ((),) * self.players)

    def legal_moves(self) -> list[Move]:
        """List one legal play of each shape, and then the pass if it is legal."""
        if not self.holder_mask:
            return []
        rules, trick, turn = self.rules, self.trick, self.turn
        known = rules.ruling_cache.get(trick) or rulings_on(rules, trick)
        moves = known.plays(self.groups[turn])
        pressed = bool(moves) if known.forces_answers else self.active_mask == 1 << turn
        if known.passes[pressed].refusal is None:
            moves.append(PASS)
        return moves

    def read(self, move: Move | Text) -> Move:
        """Parse a move. A bare rank such as "9" gets its suit from the mover's hand."""
        if isinstance(move, Move):
            return move
        return Move.parse(move, sorted(self.hand(self.turn), key=lambda card: card != self.opening))

    def ruling(self, move: Move) -> Ruling:
        if not self.holder_mask:
            return Ruling("round-over", "round-over", self.trick)
        known = rulings_on(self.rules, self.trick)
        if not move.size:
            return known.passes[self._pressed(known)]
        ruling = known.ruling(move)
        if ruling.refusal != "out-of-turn" and move.taken_from(self.groups[self.turn]) is None:
            return Ruling("not-in-hand", "not-in-hand", self.trick)
        return ruling

    def _pressed(self, known: TrickRulings) -> bool:
        if known.forces_answers:
            return bool(known.plays(self.groups[self.turn]))
        return self.active_mask == 1 << self.turn

    def spelled_out(self, move: Move) -> Move:
        """Declare what each joker in a run stands for here. Return any other move unchanged."""
        if move.rank or not move.jokers or self.rules.runs == "none":
            return move
        ranks = run_ranks(self.rules, self.trick, move.shape(self.rules.suited_cards))
        return spelled_out(move, ranks) if ranks and self.rules.jokers_wild else move

    def readings(self, cards: Cards) -> list[Move]:
        """List the legal plays of exactly these cards. Only jokers can make it more than one."""
        plain = Move.of(cards)
        says = combinations(self.rules.ranks, plain.jokers if self.rules.runs != "none" else 0)
        moves = dict.fromkeys(
            map(self.spelled_out, [plain, *(Move.of(cards, each) for each in says)])
        )
        return [move for move in moves if self.ruling(move).legal]

    def refusal(self, move: Move) -> Reason | None:
        return self.ruling(move).refusal

    def verdict(self, move: Move) -> Words:
        ruling, hand = self.ruling(move), self.hand(self.turn)
        return verdict(self.rules, ruling, self.trick, self.table, self.spelled_out(move), hand)

    def events(self, move: Move | Jump | Text) -> list[Event]:
        """List what playing `move` would do, in order."""
        log: list[Event] = []
        self.play(move, log)
        return log

    def play(self, move: Move | Jump | Text, log: list[Event] | None = None) -> Position:
        """Return the position after a move, or raise IllegalMove. Events are appended to `log`."""
        if not isinstance(move, Move):
            if isinstance(move, Jump):
                return self.cutting_in(move.seat).play(move.move, log)
            move = self.read(move)
        (rules, groups, turn, table, trick, owner, active, holders,
         places, last_places, hidden, top_seat) = self  # fmt: skip

        # First the move itself, in the order that its effects take place.
        known = rules.ruling_cache.get(trick) or rulings_on(rules, trick)
        if not move.size:
            ruling = known.passes[
                self._pressed(known) if known.forces_answers else active == 1 << turn
            ]
            if ruling.refusal or not holders:
                raise self._illegal(move)
            trick, effects = ruling.after, ruling.effects
            ends = effects.ends_trick
            if log is not None:
                log.append(Event("passed", turn, ruling.rule))
        else:
            ruling = known.by_cards.get(move.written) or known.ruling(move)
            hand = move.taken_from(groups[turn])
            if ruling.refusal or not (hand and holders):
                raise self._illegal(move)
            trick, effects = ruling.after, ruling.effects
            ends = effects.clears
            changed = list(groups)
            changed[turn] = hand
            groups, top_seat = tuple(changed), turn
            table = move if move.rank else self.spelled_out(move)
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
                if not holders:  # The round is over, so the order and the turn stay as they were.
                    trick = Trick(
                        trick.top, 0, self.reversed, self.trick.revolution, None, self.backwards
                    )
                    return Position(rules, groups, turn, table, trick, owner, 0, 0,
                                    places, last_places, hidden, top_seat)  # fmt: skip
                if ends := ends or effects.clears_if_last:
                    owner = turn
            if log is not None:
                log += change_events(self.trick, trick, turn, effects, bool(ends))
        if effects.sits_out:
            active &= ~(1 << turn)

        # Then the next turn. A trick with no owner yet is one whose leader has just passed.
        if owner is None:
            turn = NEXT[trick.backwards][active][turn]
            if log is not None:
                log.append(Event("leads", turn, ruling.rule))
        else:
            # Include the owner's seat even if they are out, as reaching it ends the trick.
            following = NEXT[trick.backwards][active | 1 << owner]
            turn = owner if ends else following[turn]
            if effects.skips and turn != owner:
                if log is not None:
                    log.append(Event("skipped", turn, effects.skips))
                active &= ~(bool(effects.sits_out) << turn)
                turn = following[turn]
            if turn == owner and (ends or not (rules.owner_may_answer and holders >> owner & 1)):
                rule: Topic = "trick-end"
                if not holders >> owner & 1:
                    turn, rule = leader_after(rules, last_places, owner, holders, trick.backwards)
                if log is not None:
                    log += trick_end_events(rules, trick, owner, ends, bool(move.size))
                    log.append(Event("leads", turn, rule))
                table, trick, owner, top_seat, active = None, trick.swept(), None, None, holders
            else:
                if turn == owner:
                    trick = trick._replace(mover="owner", may_jump=top_seat != owner)
                if log is not None:
                    log += turn_events(trick, turn)

        # `tuple.__new__` avoids NamedTuple's constructor, which costs a tenth of a move's time.
        return tuple.__new__(Position, (
            rules, groups, turn, table, trick, owner, active, holders, places, last_places, hidden,
            top_seat,
        ))  # fmt: skip

    def _placed(
        self, groups: tuple[Hand, ...], placings: Sequence[Event]
    ) -> tuple[tuple[Hand, ...], int, Places, Cards]:
        """Return the hands, holder mask, places and hidden cards after `placings`."""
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


class View(NamedTuple):
    """What one player can see. Bots and the coach get nothing else."""

    seat: int
    position: Position
    """The position with every other hand emptied."""
    counts: tuple[int, ...]
    unseen: Cards
    """The deck, less this player's hand and every card that has been played."""
    known: tuple[Cards, ...]
    """For each seat, the unseen cards that this player handed it in the swap."""
    history: tuple[tuple[int, Move], ...] = ()
    """The round's moves, each with its seat. A match knows them; a bare position does not."""

    @property
    def hand(self) -> Cards:
        return self.position.hand(self.seat)

    def legal_moves(self) -> list[Move]:
        return self.position.legal_moves() if self.position.turn == self.seat else []

    def jumps(self) -> list[Move]:
        """The plays with which this player could jump in now, out of turn."""
        return [jump.move for jump in self.position.jumps() if jump.seat == self.seat]

    def imagine(self, rng: Random) -> Position:
        """Deal the unseen cards at random, into a position that is consistent with this view."""
        pool = list(without(self.unseen, sum(self.known, ())) or ())
        rng.shuffle(pool)
        groups = list(self.position.groups)
        for seat, (count, known) in enumerate(zip(self.counts, self.known, strict=True)):
            if seat != self.seat:
                groups[seat] = grouped([*known, *(pool.pop() for _ in range(count - len(known)))])
        return self.position._replace(groups=tuple(groups), hidden=tuple(pool))
