"""One moment of a round, and the moves that lead on from it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

from president.cards.deck import JOKER, JOKER_SLOT, NO_CARDS, SLOT_OF, Card, Cards, Hand, without
from president.cards.moves import PASS, Move, sets_of_any_size, sets_of_size
from president.cards.notation import Text
from president.game.events import Event
from president.rules import judge
from president.rules.ruleset import Rules
from president.text.errors import IllegalMove

if TYPE_CHECKING:
    from president.game.view import View

MIN_PLAYERS, MAX_PLAYERS = 3, 8

Places = tuple[int | None, ...]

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
    owner: int | None
    """Who the trick belongs to."""
    active: int
    """The holders who have not passed."""
    holders: int
    """The seats still in the round."""
    places: Places
    """A seat for each place, best first; None while it is free."""
    reversed: bool
    revolution: bool
    """Whether the order stays reversed once this trick ends."""
    series: int
    """The cards in the latest run of equal plays."""
    opening: Card | None
    """The card that the next play must include."""
    last_places: tuple[int, ...]
    hidden: Cards
    """Cards in no hand that not everyone has seen."""

    @staticmethod
    def deal(rules: Rules, players: int = 4, seed: int | None = None) -> Position:
        """Round one. A seed gives the same cards on every platform."""
        from president.game import dealing  # noqa: PLC0415 - it builds on this module

        return dealing.first_round(rules, players, seed)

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
        """A stated position, or SetupError. By default the table is the previous player's."""
        from president.game import stated  # noqa: PLC0415 - it builds on this module

        return stated.position(rules, hands, turn, table, owner, passed, reversed, last_places)

    def view(self, seat: int) -> View:
        """What one player can see."""
        from president.game.view import View  # noqa: PLC0415 - it builds on this module

        return View.of(self, seat)

    @property
    def players(self) -> int:
        return len(self.groups)

    @property
    def over(self) -> bool:
        return not self.holders

    @property
    def passed(self) -> tuple[int, ...]:
        sitting_out = self.holders & ~self.active
        return tuple(seat for seat in range(self.players) if sitting_out >> seat & 1)

    @property
    def hands(self) -> tuple[Cards, ...]:
        return tuple(self.hand(seat) for seat in range(self.players))

    def hand(self, seat: int) -> Cards:
        """A seat's cards, weakest first in the normal order."""
        return tuple(card for slot in self.rules.slots for card in self.groups[seat][slot])

    def legal_moves(self) -> list[Move]:
        """One move per rank, size and number of jokers, and last the pass if it is legal."""
        moves: list[Move] = []
        if not self.holders:
            return moves
        hand, table = self.groups[self.turn], self.table
        jokers = len(hand[JOKER_SLOT])
        if table:
            for slot, size in judge.allowed(self.rules, table.shape, self.reversed):
                if (group := hand[slot]) and len(group) + jokers >= size:
                    moves += sets_of_size(group, jokers, size)
        elif card := self.opening:
            card_first = sorted(hand[SLOT_OF[card]], key=card.__ne__)
            moves += sets_of_any_size(tuple(card_first), jokers)
        else:
            for slot in self.rules.slots:
                if group := hand[slot]:
                    moves += sets_of_any_size(group, jokers)
        if table or not self.refusal(PASS):
            moves.append(PASS)
        return moves

    def read(self, move: Move | Text) -> Move:
        """A move from its text, with open suits taken from the hand whose turn it is."""
        if isinstance(move, Move):
            return move
        return Move.parse(move, sorted(self.hand(self.turn), key=lambda card: card != self.opening))

    def refusal(self, move: Move) -> str | None:
        """The reason code against a move, or None if it is legal."""
        if not self.holders:
            return "round-over"
        if not move.size:
            if self.table:
                return None
            others_could_lead = self.active != 1 << self.turn and not self.opening
            return None if self.rules.leader_may_pass and others_could_lead else "must-lead"
        if not self._holds(move):
            return "not-in-hand"
        if not move.rank:
            return "mixed-ranks"
        if self.opening and self.opening not in move.cards:
            return "must-open-with-card"
        top = self.table.shape if self.table else None
        return judge.refusal(self.rules, top, self.reversed, move.shape)

    def events(self, move: Move | Text) -> list[Event]:
        """What playing `move` would do, in order."""
        log: list[Event] = []
        self.play(move, log)
        return log

    def play(self, move: Move | Text, log: list[Event] | None = None) -> Position:
        """The position after a move, or IllegalMove. What happens is appended to `log`."""
        if not isinstance(move, Move):
            move = self.read(move)
        (rules, groups, turn, table, owner, active, holders, places,
         reversed, revolution, series, opening, last_places, hidden) = self  # fmt: skip
        skips, clears = False, None

        # First the move itself, in the order that its effects take place.
        if not move.size:
            if not (table and holders) and self.refusal(move):
                raise self._illegal(move)
            active ^= 1 << turn
            if log is not None:
                log.append(Event("passed", turn))
        else:
            effect = judge.allowed(rules, table.shape if table else None, reversed).get(move.shape)
            hand = _lay(groups[turn], move)
            if not (effect and hand and holders) or (opening and opening not in move.cards):
                raise self._illegal(move)
            equal, takes_over, skips, clears, revolts, flips = effect
            changed = list(groups)
            changed[turn] = hand
            groups, table, opening = tuple(changed), move, None
            series = series + move.size if equal else move.size
            if equal and series >= judge.FOUR and rules.completing_four_clears:
                clears = clears or "completing_four_clears"
            if takes_over or clears:
                owner = turn
            if rules.after_pass == "may-return":
                active = holders
            if log is not None:
                log.append(Event("played", turn))
            if hand == NO_CARDS:
                out = self._replace(groups=groups, table=move, owner=owner, opening=None)
                out = out._go_out(move, [] if log is None else log)
                if out.over:
                    return out
                groups, holders, places, hidden = out.groups, out.holders, out.places, out.hidden
                active &= holders
            if revolts:
                reversed, revolution = not reversed, not revolution
                if log is not None:
                    log.append(Event("revolution", turn, revolution))
            if flips:
                reversed = not reversed
                if log is not None:
                    log.append(Event("flipped", turn, reversed))

        # Then the next turn. A trick with no owner yet is one whose leader has just passed.
        if owner is None:
            turn = _NEXT[active][turn]
            if log is not None:
                log.append(Event("leads", turn))
        else:
            # The owner's seat is a stop on the way round, even if the owner has gone out.
            following = _NEXT[active | 1 << owner]
            turn = owner if clears else following[turn]
            if skips and turn != owner:
                if log is not None:
                    log.append(Event("skipped", turn))
                turn = following[turn]
            if turn == owner:
                turn = owner if holders >> owner & 1 else _NEXT[holders][owner]
                if log is not None:
                    log += _trick_end(owner, turn, clears, reversed, revolution)
                table, owner, active, reversed, series = None, None, holders, revolution, 0

        # Skips the generated constructor, which would cost a tenth of the whole move.
        return tuple.__new__(Position, (
            rules, groups, turn, table, owner, active, holders, places,
            reversed, revolution, series, opening, last_places, hidden,
        ))  # fmt: skip

    def _go_out(self, move: Move, log: list[Event]) -> Position:
        """Place the player who laid their last cards, and anyone whose place that settles."""
        rules, seat = self.rules, self.turn
        groups, hidden, holders = self.groups, self.hidden, self.holders
        places = list(self.places)
        free = [place for place, taker in enumerate(places) if taker is None]
        banned = rules.forbidden_finish
        fouled = move.rank in banned or (move.jokers and JOKER in banned)
        placed = [
            Event("fouled", seat, free.pop()) if fouled else Event("went-out", seat, free.pop(0))
        ]
        holders ^= 1 << seat
        if rules.president_falls and self.last_places and placed[0].detail == 0:
            president = self.last_places[0]
            if holders >> president & 1:
                placed.append(Event("fell", president, free.pop()))
                holders ^= 1 << president
                hidden += self.hand(president)
                groups = (*groups[:president], NO_CARDS, *groups[president + 1 :])
        if len(free) == 1:
            placed.append(Event("left-over", holders.bit_length() - 1, free.pop()))
            holders = 0
        for event in placed:
            places[int(event.detail)] = event.seat
        log += placed if holders else [*placed, Event("round-over", seat)]
        return self._replace(groups=groups, holders=holders, places=tuple(places), hidden=hidden)

    def _holds(self, move: Move) -> bool:
        return without(self.hand(self.turn), move.cards) is not None

    def _illegal(self, move: Move) -> IllegalMove:
        from president.game.narration import verdict  # noqa: PLC0415 - it builds on this module

        return IllegalMove(verdict(self, move), str(self.refusal(move)))

    def __repr__(self) -> str:
        hands = " | ".join(" ".join(hand) or "-" for hand in self.hands)
        return f"<Position {hands}; table {self.table or 'empty'}; turn {self.turn}>"


def _trick_end(
    owner: int, leader: int, clears: str | None, reversed: bool, revolution: bool
) -> list[Event]:
    ended = Event("cleared", owner, clears) if clears else Event("trick-won", owner)
    flipped_back = [Event("flipped-back", owner, revolution)] if reversed != revolution else []
    return [ended, *flipped_back, Event("leads", leader)]


def _lay(hand: Hand, move: Move) -> Hand | None:
    """A hand after laying a set, or None if it does not hold the cards."""
    slot, cards, rest = move.shape[0], move.cards, list(hand)
    if move.jokers and slot != JOKER_SLOT:
        if len(hand[JOKER_SLOT]) < move.jokers:
            return None
        rest[JOKER_SLOT], cards = hand[JOKER_SLOT][move.jokers :], cards[: -move.jokers]
    if (group := without(hand[slot], cards)) is None:
        return None
    rest[slot] = group
    return tuple(rest)
