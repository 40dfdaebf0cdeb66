"""Every reason and every word on luck, held against the open cards under every kind of rules."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from president import Match, Move, Rules
from president.cards.moves import Gift, Jump
from president.rules.presets import PRESETS
from president.teach.coach import advice, analysis, reasons
from tests.engine.helpers import NAMES, random_rules
from tests.engine.model import Model
from tests.engine.seating import create, later_round, next_action
from tests.engine.teach.open_cards import (
    Outcome,
    is_chance,
    luck_is_true,
    reason_is_true,
    sentences_of,
)
from tests.sweeps import one_in

BY_LASTING_ORDER = {"saves", "sheds", "order"}


def played(seed):
    """Each moment of a round, with its model and what is done. Odd seeds mix rules at random."""
    rng = Random(seed)
    rules = random_rules(rng) if seed % 2 else Rules.preset([*PRESETS][seed // 2 % len(PRESETS)])
    players = rng.choice([3, 4, 4, 5, 6])
    later = rng.random() < 0.6
    match = later_round(rules, players, seed) if later else Match.start(rules, players, seed)
    styles = "steady", "rash", "hoarder", "easy", "tidy"
    bots = [create(rng.choice(styles), str(seed)) for _ in range(players)]
    model = Model(match.position)
    while not match.position.over:
        seat, action = next_action(match, bots)
        yield match, model, seat, action
        match, move = match.act(action), analysis.choice_of(action)
        is_move = isinstance(move, Move)
        model = model.after(seat, move.cards, move.says) if is_move else Model(match.position)
    yield match, model, None, None


def checked_reasons(seed):
    """The motive of each reason that is given in a round, once it is found true."""
    rng = Random(seed)
    for match, model, seat, action in played(seed):
        if not isinstance(action, Move | Jump | Gift):
            continue
        view = match.view(seat)
        best, *others = advice.options(view, len(action.cards) if isinstance(action, Gift) else 0)
        if not others and not isinstance(action, Gift):
            assert len([move for move in model.moves() if move[0] == seat]) == 1
        ours = Outcome(model, view, best.choice)
        for other in rng.sample(others, min(2, len(others))):
            if other.place > best.place:
                theirs, why = (
                    Outcome(model, view, other.choice),
                    reasons.reason(view, best, other, NAMES),
                )
                said = sentences_of(why.words)
                for each in said:
                    assert reason_is_true(each, ours, theirs, match.position), (str(each), seed)
                if why.motive in BY_LASTING_ORDER and ours.after.flips % 2:
                    assert said[-1].id == "why-after-flip", (str(why.words), seed)
                yield why.motive


def checked_luck(seed):
    """The id of each sentence on luck in a round, from every seat, once it is found true."""
    states, models, seats, actions = zip(*played(seed), strict=True)
    for seat in range(states[0].position.players):
        own = {step: actions[step] for step, by in enumerate(seats) if by == seat}
        found = analysis.analyse(states, actions[:-1], own, seat, NAMES)
        for swing in found.swings:
            last = max(each.step for each in found.decisions if each.step < swing.step)
            moves = [
                (models[step], states[step].view(seat), seats[step], move)
                for step in range(last, swing.step)
                if isinstance(move := analysis.choice_of(actions[step]), Move)
            ]
            assert is_chance(moves), (str(swing.why), seed)
            for each in sentences_of(swing.why):
                assert luck_is_true(each, moves, models[swing.step]), (str(each), seed)
                yield each.id


@pytest.mark.parametrize("seed", one_in(3, range(2 * len(PRESETS))))
def test_all_that_the_coach_says_of_a_round_is_true(seed):
    assert [*checked_reasons(seed), *checked_luck(seed)]


@pytest.mark.slow
def test_every_kind_of_reason_comes_up_and_is_true():
    said = Counter(motive for seed in range(100, 260) for motive in checked_reasons(seed))
    assert said.total() > 4000
    assert said.keys() == set(get_args(reasons.Motive))
    assert said["judged"] + said["keeps"] < said.total() / 8


@pytest.mark.slow
def test_every_kind_of_luck_comes_up_and_is_true():
    said = Counter(id for seed in range(100, 260) for id in checked_luck(seed))
    assert said.total() > 1000
    assert len(said) == 16
    assert said["luck-laid"] < said.total() / 20
