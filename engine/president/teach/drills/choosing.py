"""Which drill comes next."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from president.rules.options import IN_PLAY, OPTIONS
from president.rules.ruleset import Rules
from president.rules.topics import REASONS, Topic
from president.teach.drills import legality, outcomes, rounds
from president.teach.drills.drill import Drill

TRIES = 40
SLIP_WEIGHT = 3
"""How many times likelier a topic becomes with each recent slip."""
SELDOM = 0.3
"""The weight of a rule that few argue about, or that this table doesn't use."""


class Maker(NamedTuple):
    topic: Topic
    make: Callable[[Rules, Random], Drill]
    weight: float = 1


def next_drill(rules: Rules, slips: Mapping[str, int], seed: int) -> tuple[Topic, Drill]:
    """A topic, likelier the more `slips` it has, and a drill that turns on it."""
    rng, makers = Random(seed), list(_makers(rules))
    while True:
        weights = [each.weight + SLIP_WEIGHT * min(slips.get(each.topic, 0), 5) for each in makers]
        topic, make, _ = makers.pop(rng.choices(range(len(makers)), weights)[0])
        for _ in range(TRIES):
            drill = make(rules, rng)
            truths = {claim.true for claim in drill.claims}
            if len(truths) == 2 and any(claim.topic == topic for claim in drill.claims):
                return topic, drill


def _makers(rules: Rules) -> Iterator[Maker]:
    exceptions = (
        option.topic
        for name, option in OPTIONS.items()
        if rules.uses(name) and any(topic in REASONS for topic in option.bends)
    )
    for topic in dict.fromkeys([*legality.MISCONCEPTIONS.values(), *exceptions]):
        yield Maker(topic, partial(legality.make, topic))
    yield Maker("trick-end", partial(outcomes.make, "after_pass"))
    for name, option in OPTIONS.items():
        if name in IN_PLAY:
            weight = 1 if option.common or rules.uses(name) else SELDOM
            yield Maker(option.topic, partial(outcomes.make, name), weight)
        elif name in rounds.STATEMENTS:
            yield Maker(option.topic, partial(rounds.make, name), 1 if name == "swap" else SELDOM)
