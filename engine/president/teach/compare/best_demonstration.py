"""Which of several positions best shows one difference between two sets of rules.

Two tables may differ in many rules, so that a position goes differently for the wrong reason. To
tell, each position is also played at each table's twin, where only the one rule is changed.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from president.cards.moves import Move
from president.rules.ruleset import Rules
from president.rules.topics import Topic
from president.text.message import Message, Words, sentences

Pair = tuple[Rules, Rules]
Twins = tuple[Rules | None, Rules | None]
"""Each table with only one rule changed. None where that rule could not act."""


class Result(NamedTuple):
    """How a position goes at one table."""

    noticed: list[object]
    """What the players see after each move, for as many moves as could be made."""
    words: Words
    refused_by: Topic | None = None
    obstacle: Words = ""
    """Why the position cannot even come about at this table."""


class Case(NamedTuple):
    """A position, and a way to play it under any rules."""

    situation: Words
    result: Callable[[Rules], Result]
    moves: Sequence[Move] = ()


class Evidence(NamedTuple):
    """A case, and what each of two tables makes of it."""

    case: Case
    results: tuple[Words, Words]


class Trial(NamedTuple):
    """A case, played at both tables and at their twins."""

    case: Case
    real: tuple[Result, Result]
    changed: tuple[Result | None, Result | None]

    @classmethod
    def of(cls, case: Case, tables: Pair, twins: Twins) -> "Trial":
        ours, theirs = (case.result(twin) if twin else None for twin in twins)
        return cls(case, (case.result(tables[0]), case.result(tables[1])), (ours, theirs))

    @property
    def tables_agree(self) -> bool:
        return self.real[0].noticed == self.real[1].noticed

    @property
    def is_refused_once(self) -> bool:
        """Whether one table allows what the other refuses."""
        return bool(self.real[0].refused_by) != bool(self.real[1].refused_by)

    def decides(self, side: int) -> bool:
        """Whether at that table the rule changes the last move, and no earlier one."""
        real, changed = self.real[side].noticed, self.changed[side]
        if not changed or len(real) < len(self.case.moves):
            return False
        return real != changed.noticed and real[:-1] == changed.noticed[:-1]

    def explains(self, side: int) -> bool:
        """Whether changing just this rule makes that table act as the other, for its reason."""
        changed, other = self.changed[side], self.real[1 - side]
        if not changed or self.tables_agree:
            return False
        return (changed.noticed, changed.refused_by) == (other.noticed, other.refused_by)

    @property
    def is_clean(self) -> bool:
        """Whether no other rule has a part in how the tables differ."""
        return all(self.explains(side) for side in (0, 1) if self.changed[side])

    @property
    def disturbance(self) -> tuple[int, int, int]:
        """Less is better: the rule decides at both tables, they part late, and it is short."""
        steps = zip(self.real[0].noticed, self.real[1].noticed, strict=False)
        astray = len(self.case.moves) - sum(ours == theirs for ours, theirs in steps)
        return -sum(map(self.decides, (0, 1))), astray, len(self.case.moves)

    def evidence(self) -> Evidence:
        return Evidence(self.case, (self._told(0), self._told(1)))

    def _told(self, side: int) -> Words:
        """What happens at one table, with a warning if the rule has no part in that."""
        real, changed = self.real[side], self.changed[side]
        if self.is_clean or (changed and changed.noticed != real.noticed):
            return real.words
        return real.obstacle or sentences(Message("other-rules-decide"), real.words)


def best_evidence(trials: Iterable[Trial]) -> Evidence | None:
    """The first trial that turns on the rule alone, or else the least disturbed by others."""
    disturbed = []
    for trial in trials:
        if not trial.tables_agree and (trial.decides(0) or trial.decides(1)):
            if trial.is_clean:
                return trial.evidence()
            disturbed.append(trial)
    return min(disturbed, key=lambda each: each.disturbance).evidence() if disturbed else None
