"""Every tip of the guided round, held against the cards at the turn where it is told."""

from random import Random

import pytest

from president import PASS, Move, Position, bots
from president.game.steps import attempt
from president.teach.course import guided_round

NAMES = ["You", "Ben", "Cat", "Dan"]


def played(choose):
    """Each of the newcomer's turns, and the end, with the steps that led there."""
    dealt = Position.setup(guided_round.RULES, guided_round.HANDS, guided_round.LEADER)
    steps, rival = (
        [attempt(dealt, Move.of(guided_round.LEAD.split()))],
        bots.create("steady", seed=0),
    )
    while not (now := steps[-1].after).over:
        if now.turn == 0:
            yield now, [*steps]
        steps.append(attempt(now, rival.choose(now.view(now.turn)) if now.turn else choose(now)))
    yield now, steps


def plays(position):
    return [move for move in position.legal_moves() if move.size]


def last_play(steps):
    return next(step for step in reversed(steps) if step.move.size)


def leader(steps):
    return next(step for step in reversed(steps) if not step.before.table).before.turn


TRUE_IF = {
    "answer": lambda now, *_: now.table and {m.size for m in plays(now)} == {now.table.size},
    "again": lambda now, steps, _: (
        plays(now) and next(s for s in reversed(steps) if s.before.turn == 0).move.size
    ),
    "lead": lambda now, steps, _: not now.table and last_play(steps).before.turn == 0,
    "inherit": lambda now, steps, _: not now.table and not now.hand(last_play(steps).before.turn),
    "low-first": lambda now, *_: not now.table,
    "stuck": lambda now, *_: now.table and not plays(now),
    "two": lambda now, *_: any(move.rank == "2" for move in plays(now)),
    "may-pass": lambda now, *_: plays(now) and not now.refusal(PASS),
    "back-in": lambda now, steps, said: f"{NAMES[leader(steps)]} led this one" in said,
    "rival-out": lambda now, _, said: said.startswith(f"{NAMES[now.places[0]]} is President"),
    "last": lambda now, *_: not now.refusal(Move.of(now.hand(0))),
    "over": lambda now, _, said: now.over and ("are President" in said) == (now.places[0] == 0),
}


def test_each_tip_is_true_when_it_is_told_and_is_told_once():
    heard = set()
    for seed in range(300):
        told, rng = [], Random(seed)
        for now, steps in played(lambda now, rng=rng: rng.choice(now.legal_moves())):
            if tip := guided_round.tip(steps, now, 0, NAMES):
                told.append(topic := tip.title.id.removeprefix("guide-"))
                assert TRUE_IF[topic](now, steps, f"{tip.title} {tip.words}"), (seed, topic)
        assert len(told) == len(set(told))
        assert (told[0], told[-1]) == ("answer", "over")
        heard.update(told)
    assert heard == TRUE_IF.keys()


@pytest.mark.parametrize("first", ["J", "K"])
def test_the_lowest_card_each_time_makes_a_newcomer_president_in_a_dozen_turns_or_so(first):
    def choose(now):
        if len(now.hand(0)) == len(guided_round.HANDS[0].split()):
            return next(move for move in plays(now) if move.rank == first)
        return now.legal_moves()[0]

    *turns, (end, _) = played(choose)
    assert end.places[0] == 0
    assert len(turns) <= 13
