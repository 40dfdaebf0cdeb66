"""Drills that ask what follows a few moves."""

from collections.abc import Callable, Sequence
from functools import partial

from president.game import standings
from president.game.players import DEFAULT_NAMES
from president.game.setup.what_if import Turn, follow
from president.game.steps import Step
from president.teach.compare.divergences import TableSetup, starting_position
from president.teach.compare.next_round import order
from president.teach.course import claims
from president.teach.course.claims import Claim
from president.teach.drills.drill import MOST_RIGHT, MOST_WRONG, Belief, Drill, MovesSituation
from president.text.message import Message, Words, sentences


def make(steps: Sequence[Step], turns: Sequence[Turn], others: Sequence[Belief]) -> Drill:
    """Ask what follows `steps`. Wrong answers are what would follow under the `others` beliefs."""
    first, last, found = steps[0].before, steps[-1], dict[Words, Claim]()
    gone = [step.before.turn for step, turn in zip(steps, turns, strict=True) if turn.last_cards]
    neighbour = claims.turn(last, DEFAULT_NAMES, (last.before.turn + 1) % last.before.players)
    if not neighbour.true and not gone:
        true = claims.turn(last, DEFAULT_NAMES, last.after.turn)
        reason = sentences(neighbour.reason, Message("misconception-always-the-neighbour"))
        found = {true.text: true, neighbour.text: neighbour._replace(reason=reason)}
    for belief in others:
        believed = follow(
            starting_position(belief.rules, TableSetup(first.players, first.last_places)), turns
        )
        if believed[-1].refusal or _movers(believed) != _movers(steps):
            continue
        false = [claim for each in _statements(believed[-1]) if not (claim := each(last)).true]
        true_here = [each(last) for each in _statements(last) if not each(believed[-1]).true]
        if false:
            found |= {claim.text: claim for claim in true_here or [_statements(last)[0](last)]}
            found |= {claim.text: belief.explain(claim) for claim in false}
    places = order(first.last_places)
    prompt = sentences(
        Message("finished-last-round", order=places) if places else None,
        *(Message("drill-went-out", player=DEFAULT_NAMES[seat]) for seat in gone),
        Message("drill-next"),
    )
    right, wrong = ([each for each in found.values() if each.true is so] for so in (True, False))
    return Drill(prompt, MovesSituation(steps), right[:MOST_RIGHT] + wrong[:MOST_WRONG])


def differ(step: Step, believed: Step) -> bool:
    """Whether a drill could state something that is true after `believed` but not `step`."""
    return not all(each(step).true for each in _statements(believed))


def _movers(steps: Sequence[Step]) -> list[int]:
    return [step.before.turn for step in steps]


def _statements(step: Step) -> list[Callable[[Step], Claim]]:
    """What is true after `step`, as functions that check the same claim against any step."""
    after = step.after
    titles = {
        seat: standings.title(after.rules, after.players, place)
        for place, seat in enumerate(after.places)
        if seat is not None
    }
    states = {
        claims.cleared: after.table is None,
        claims.reversed_order: after.reversed,
        claims.backwards: after.backwards,
        claims.locked: bool(after.trick.lock),
        claims.bound: after.trick.must_match,
    }
    return [
        *(partial(claims.placed, names=DEFAULT_NAMES, seat=s, title=titles[s]) for s in titles),
        partial(claims.turn, names=DEFAULT_NAMES, seat=after.turn),
        *(partial(claim, names=DEFAULT_NAMES, stated=so) for claim, so in states.items()),
        *(
            partial(claims.plays_on, names=DEFAULT_NAMES, seat=seat)
            for seat in after.last_places[:1]
            if seat not in titles
        ),
    ]
