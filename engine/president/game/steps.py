"""Try a move, and keep its ruling, its events and the positions before and after it."""

from collections.abc import Sequence
from typing import NamedTuple

from president.cards.moves import Jump, Move
from president.game.events import Event, EventKind
from president.game.position import Position
from president.rules.topics import Reason, Topic
from president.rules.trick import Ruling
from president.text.message import Words

_BY_IMPORTANCE: tuple[EventKind, ...] = (
    "fell", "fouled", "round-over", "revolution", "flipped", "flipped-back", "cleared", "skipped",
    "turned", "covered", "locked", "unlocked", "bound", "owners-turn",
)  # fmt: skip


class Step(NamedTuple):
    """A move that seat `before.turn` tried, perhaps out of turn. If refused, nothing changes."""

    before: Position
    move: Move
    ruling: Ruling
    events: tuple[Event, ...]
    after: Position

    @property
    def refusal(self) -> Reason | None:
        return self.ruling.refusal

    @property
    def action(self) -> Move | Jump:
        """The move as a saved game holds it: a `Jump` if it was out of turn."""
        out_of_turn = self.before.trick.mover == "out-of-turn"
        return Jump(self.before.turn, self.move) if out_of_turn else self.move

    @property
    def verdict(self) -> Words:
        return self.before.verdict(self.move)

    @property
    def pile(self) -> Move | None:
        """The top play just after the move, before the table is cleared."""
        return self.move if self.move.size else self.before.table

    def event(self, *kinds: EventKind) -> Event | None:
        """The step's event of one of these `kinds`, or None. Kinds listed earlier are preferred."""
        return next((each for kind in kinds for each in self.events if each.kind == kind), None)

    def deciding_rule(self, earlier: Sequence["Step"] = ()) -> Topic:
        """The rule that best explains the outcome. `earlier` are the steps before this one."""
        if self.refusal:
            return self.ruling.rule
        effects = self.ruling.effects
        major, minor = self.event(*_BY_IMPORTANCE), self.event("went-out", "trick-won", "passed")
        passing = self.before.passed or any(not step.move.size for step in earlier)
        leads = self.event("leads")
        causes = (
            leads and leads.rule == "lead-after-out" and leads.rule,
            major and major.rule,
            effects.matches or effects.skips or effects.just_misses,
            minor and minor.rule,
            effects.cancels_passes,
        )
        return next((rule for rule in causes if rule), "after-pass" if passing else "trick-end")

    def just_played(self) -> Position:
        """The position with the cards out of the hand, or the pass made, but no effects applied."""
        groups = list(self.before.groups)
        groups[self.before.turn] = self.after.groups[self.before.turn]
        return self.before._replace(groups=tuple(groups), active_mask=self._still_in())

    def before_sweep(self) -> Position:
        """The position after the move, but with a finished trick still on the table."""
        trick = self.after.trick._replace(top=self.ruling.after.top)
        return self.after._replace(table=self.pile, trick=trick, active_mask=self._still_in())

    def _still_in(self) -> int:
        sits_out = not self.move.size and bool(self.ruling.effects.sits_out)
        return self.before.active_mask & ~(sits_out << self.before.turn)


def attempt(position: Position, move: Move | Jump) -> Step:
    before, made = (
        (position.cutting_in(move.seat), move.move) if isinstance(move, Jump) else (position, move)
    )
    log: list[Event] = []
    ruling = before.ruling(made)
    after = position if ruling.refusal else before.play(made, log)
    return Step(before, before.spelled_out(made), ruling, tuple(log), after)
