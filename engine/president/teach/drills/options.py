"""Drills on one option or power, in a position that would go differently without it."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from president.cards.moves import PASS
from president.game.setup.what_if import Turn, follow, take_turn
from president.rules.powers import Power
from president.rules.ruleset import Rules
from president.teach.compare.divergences import (
    TableSetup,
    candidate_turns,
    divergences,
    named_cards,
    setups_for,
    starting_position,
)
from president.teach.drills import legality, outcomes
from president.teach.drills.drill import Belief, Drill, beliefs, beliefs_about
from president.teach.referee.move_words import flaw_in

PLAYERS, MOST_TURNS = 4, 5
EFFORT = 600
VARIETY = 8
"""A drill picks among this many sequences of moves, so that it is not always the shortest."""


def of_option(name: str, rules: Rules, rng: Random) -> Drill | None:
    others = beliefs(rules, name)
    special = [
        card for each in (rules, *(b.rules for b in others)) for card in named_cards(each, name)
    ]
    return _make(rules, others, special, rng) if others else None


def of_power(power: Power, rules: Rules, rng: Random) -> Drill | None:
    return _make(rules, beliefs_about(rules, power), power.cards, rng)


def of_turns(rules: Rules, rng: Random) -> Drill | None:
    """A drill on whose turn it is after a few ordinary plays and passes."""
    position, turns = starting_position(rules, TableSetup(PLAYERS)), list[Turn]()
    plays = [each for each in candidate_turns("after_pass", [rules], (), rng) if each.move.size]
    for _ in range(rng.randint(PLAYERS, 2 * PLAYERS - 1)):
        legal = [t for t in plays if t not in turns and not take_turn(position, t).refusal]
        if not (position.table or legal):
            return None
        passes = position.table and (not legal or rng.random() < 0.6)
        turns.append(Turn(PASS) if passes else rng.choice(legal))
        position = take_turn(position, turns[-1]).after
        if not position.table:
            break
    steps = follow(starting_position(rules, TableSetup(PLAYERS)), turns)
    return None if flaw_in(steps) else outcomes.make(steps, turns, beliefs(rules, "after_pass"))


def _make(
    rules: Rules, others: Sequence[Belief], special: Sequence[str], rng: Random
) -> Drill | None:
    belief = rng.choice(others)
    table = rng.choice(setups_for(belief.name, PLAYERS))
    here, there = (starting_position(each, table) for each in (rules, belief.rules))
    moves = candidate_turns(belief.name, (rules, belief.rules), special, rng)
    found = [*islice(divergences(here, there, moves, MOST_TURNS, EFFORT), rng.randint(1, VARIETY))]
    for turns in reversed(found):
        steps, believed = follow(here, turns), follow(there, turns)
        if flaw_in(steps):
            continue
        # A lock or a duty to match can be asked about as it starts, or when it refuses a play.
        begun = [*map(outcomes.differ, steps[:-1], believed)]
        if any(begun) and rng.random() < 0.4:
            count = begun.index(True) + 1
            return outcomes.make(steps[:count], turns[:count], others)
        jumped_in = turns[-1].seat is not None and not steps[-1].refusal
        if (steps[-1].refusal or believed[-1].refusal) and not (jumped_in and rng.random() < 0.4):
            return legality.after(steps, belief, rng)
        return outcomes.make(steps, turns, others)
    return None
