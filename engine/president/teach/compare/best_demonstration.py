"""Choose the scenario that best shows one difference between two sets of rules.

Two tables may differ in many rules, so a scenario may go differently for the wrong reason. To
detect that, it is also played at each table's twin: the same table with only the one rule changed.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from president.cards.moves import Move
from president.rules.ruleset import Rules
from president.rules.topics import Topic
from president.text.message import Message, Words, sentences

RulesPair = tuple[Rules, Rules]
Twins = tuple[Rules | None, Rules | None]
"""Each table with only one rule changed, or None where that change is impossible or moot."""


class ScenarioResult(NamedTuple):
    """How a scenario goes at one table."""

    noticed: list[object]
    """What the players see after each move, for as many moves as could be made."""
    words: Words
    refused_by: Topic | None = None
    obstacle: Words = ""
    """Why the scenario cannot arise at this table, if it cannot."""


class Scenario(NamedTuple):
    """A situation in words, a function that plays it under any rules, and the moves to picture."""

    situation: Words
    result: Callable[[Rules], ScenarioResult]
    moves: Sequence[Move] = ()


class Demonstration(NamedTuple):
    """A scenario, and what happens in it at each of the two tables."""

    scenario: Scenario
    results: tuple[Words, Words]


class Trial(NamedTuple):
    """A scenario's results at both tables (`real`) and at their twins (`changed`)."""

    scenario: Scenario
    real: Sequence[ScenarioResult]
    changed: Sequence[ScenarioResult | None]

    @classmethod
    def of(cls, scenario: Scenario, tables: RulesPair, twins: Twins) -> "Trial":
        real = [scenario.result(rules) for rules in tables]
        return cls(scenario, real, [scenario.result(twin) if twin else None for twin in twins])

    @property
    def tables_agree(self) -> bool:
        return self.real[0].noticed == self.real[1].noticed

    @property
    def is_refused_once(self) -> bool:
        """Whether one table allows what the other refuses."""
        return bool(self.real[0].refused_by) != bool(self.real[1].refused_by)

    def decides(self, side: int) -> bool:
        """Whether, at table `side` (0 or 1), the rule changes the last move and no earlier one."""
        real, changed = self.real[side].noticed, self.changed[side]
        if not changed or len(real) < len(self.scenario.moves):
            return False
        return real != changed.noticed and real[:-1] == changed.noticed[:-1]

    def explains(self, side: int) -> bool:
        """Whether the twin of table `side` behaves like the other table, citing the same rule."""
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
        """A sort key: most tables where the rule decides, fewest differing moves, fewest moves."""
        steps = zip(self.real[0].noticed, self.real[1].noticed, strict=False)
        differing = len(self.scenario.moves) - sum(ours == theirs for ours, theirs in steps)
        return -sum(map(self.decides, (0, 1))), differing, len(self.scenario.moves)

    def demonstration(self) -> Demonstration:
        return Demonstration(self.scenario, (self._words_at(0), self._words_at(1)))

    def _words_at(self, side: int) -> Words:
        """What happens at one table, with a warning if the rule has no part in that."""
        real, changed = self.real[side], self.changed[side]
        if self.is_clean or (changed and changed.noticed != real.noticed):
            return real.words
        return real.obstacle or sentences(Message("other-rules-decide"), real.words)


def best_demonstration(trials: Iterable[Trial]) -> Demonstration | None:
    """Pick the first trial that the rule alone explains, or else the one of least `disturbance`."""
    disturbed = []
    for trial in trials:
        if not trial.tables_agree and (trial.decides(0) or trial.decides(1)):
            if trial.is_clean:
                return trial.demonstration()
            disturbed.append(trial)
    return min(disturbed, key=lambda each: each.disturbance).demonstration() if disturbed else None
