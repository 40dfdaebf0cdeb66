"""Drills on one option or power, in a position that would go differently without it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from president.cards.moves import PASS
from president.game import standings
from president.game.players import DEFAULT_NAMES
from president.game.setup.what_if import Turn, dummy_position, follow, take_turn
from president.game.steps import Step
from president.rules.powers import Power
from president.rules.ruleset import Rules
from president.teach.compare.divergences import (
    candidate_turns,
    divergences,
    named_cards,
    starts_for,
)
from president.teach.course import claims
from president.teach.course.claims import Claim
from president.teach.drills import legality
from president.teach.drills.drill import (
    MOST_RIGHT,
    MOST_WRONG,
    Belief,
    Drill,
    MovesSituation,
    beliefs,
    beliefs_about,
)
from president.teach.referee.move_words import flaw_in, last_round
from president.text.message import Message, Words, sentences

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
    position, turns = dummy_position(rules, players=PLAYERS), list[Turn]()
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
    steps = follow(dummy_position(rules, players=PLAYERS), turns)
    return None if flaw_in(steps) else _what_follows(steps, turns, beliefs(rules, "after_pass"))


def _make(
    rules: Rules, others: Sequence[Belief], special: Sequence[str], rng: Random
) -> Drill | None:
    belief = rng.choice(others)
    start = rng.choice(starts_for(belief.name, PLAYERS))
    here, there = start(rules), start(belief.rules)
    moves = candidate_turns(belief.name, (rules, belief.rules), special, rng)
    found = [*islice(divergences(here, there, moves, MOST_TURNS, EFFORT), rng.randint(1, VARIETY))]
    for turns in reversed(found):
        steps, believed = follow(here, turns), follow(there, turns)
        if flaw_in(steps):
            continue
        # Sometimes ask about an earlier move, such as the one that began a suit lock.
        differs = [*map(_differ, steps[:-1], believed)]
        if any(differs) and rng.random() < 0.4:
            count = differs.index(True) + 1
            return _what_follows(steps[:count], turns[:count], others)
        jumped_in = turns[-1].seat is not None and not steps[-1].refusal
        if (steps[-1].refusal or believed[-1].refusal) and not (jumped_in and rng.random() < 0.4):
            return legality.after(steps, belief, rng)
        return _what_follows(steps, turns, others)
    return None


def _what_follows(steps: Sequence[Step], turns: Sequence[Turn], others: Sequence[Belief]) -> Drill:
    """Ask what follows `steps`. Wrong answers are what would follow under the `others` beliefs."""
    first, last, found = steps[0].before, steps[-1], dict[Words, Claim]()
    gone = [step.before.turn for step, turn in zip(steps, turns, strict=True) if turn.last_cards]
    neighbour = claims.turn(last, DEFAULT_NAMES, (last.before.turn + 1) % last.before.players)
    if not neighbour.true and not gone:
        true = claims.turn(last, DEFAULT_NAMES, last.after.turn)
        reason = sentences(neighbour.reason, Message("misconception-always-the-neighbour"))
        found = {true.text: true, neighbour.text: neighbour._replace(reason=reason)}
    for belief in others:
        start = dummy_position(belief.rules, players=PLAYERS, last_places=first.last_places)
        believed = follow(start, turns)
        if believed[-1].refusal or _movers(believed) != _movers(steps):
            continue
        if false := [claim for claim in _statements(believed[-1], last) if not claim.true]:
            facts = [*_statements(last, last)]
            judged_there = zip(facts, _statements(last, believed[-1]), strict=True)
            only_here = [here for here, there in judged_there if not there.true]
            found |= {claim.text: claim for claim in only_here or facts[:1]}
            found |= {claim.text: belief.explain(claim) for claim in false}
    prompt = sentences(
        last_round(first),
        *(Message("drill-went-out", player=DEFAULT_NAMES[seat]) for seat in gone),
        Message("drill-next"),
    )
    right, wrong = ([each for each in found.values() if each.true is so] for so in (True, False))
    return Drill(prompt, MovesSituation(steps), right[:MOST_RIGHT] + wrong[:MOST_WRONG])


def _differ(step: Step, believed: Step) -> bool:
    """Whether a drill could state something that is true after `believed` but not `step`."""
    return not all(claim.true for claim in _statements(believed, step))


def _movers(steps: Sequence[Step]) -> list[int]:
    return [step.before.turn for step in steps]


def _statements(believed: Step, step: Step) -> Iterator[Claim]:
    """State what is true after `believed`, and judge each statement by `step`."""
    after = believed.after
    for place, seat in enumerate(after.places):
        if seat is not None:
            title = standings.title(after.rules, after.players, place)
            yield claims.placed(step, DEFAULT_NAMES, seat, title)
    yield claims.turn(step, DEFAULT_NAMES, after.turn)
    yield claims.cleared(step, DEFAULT_NAMES, after.table is None)
    yield claims.reversed_order(step, DEFAULT_NAMES, after.reversed)
    yield claims.backwards(step, DEFAULT_NAMES, after.backwards)
    yield claims.locked(step, DEFAULT_NAMES, bool(after.trick.lock))
    yield claims.bound(step, DEFAULT_NAMES, after.trick.must_match)
    if after.last_places and after.last_places[0] not in after.places:
        yield claims.plays_on(step, DEFAULT_NAMES, after.last_places[0])
