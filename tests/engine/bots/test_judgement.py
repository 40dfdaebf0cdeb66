"""The network, its weights and its trainer."""

from importlib.resources import files
from random import Random

import numpy as np
import pytest

from president import Match, Position, Rules
from president.bots.judgement import choices, inputs, network
from president.bots.judgement.network import FIRST_SCALE, NARROW, SCALE, WIDE, Network
from president.bots.judgement.threats import ONE, Threats
from president.bots.weighing import estimates
from tests.engine.helpers import at, play, random_rules, random_turns
from trainer import learning

WEIGHTS = (files("president.bots.judgement") / network.WEIGHTS).read_bytes()


def test_the_weights_fit_the_inputs_and_100_kb():
    assert len(WEIGHTS) == inputs.COUNT * WIDE + (WIDE + 1) * NARROW + NARROW + 1 < 100_000


def test_packed_arithmetic_gives_what_plain_matrices_do():
    flat = np.frombuffer(WEIGHTS, np.int8).astype(float)
    first, second, last = np.split(flat, [inputs.COUNT * WIDE, len(flat) - NARROW - 1])
    first, second = first.reshape(-1, WIDE) / FIRST_SCALE, second.reshape(-1, NARROW) / SCALE
    rng = Random(1)
    for position, _ in random_turns(Position.deal(random_rules(rng), 8, 1), rng):
        view = position.view(position.turn)
        for *_, features in estimates(view, choices.likely_moves(view), network.trained()):
            wide = np.maximum(first[features].sum(0), 0)
            logit = (np.maximum(wide @ second[1:] + second[0], 0) @ last[1:] + last[0]) / SCALE
            assert network.trained()(features) == pytest.approx(1 / (1 + np.exp(-logit)))


def test_a_threat_is_the_answers_that_a_rival_holds_on_average():
    view = at("9 9 | 3 4 J | J J K K 5")._replace(hidden=()).view(0)
    rng, pairs = Random(1), 0
    for _ in range(4000):
        hand = view.imagine(rng).groups[2]
        pairs += sum(len(group) // 2 for group in hand[7:])
    assert Threats(view).to("9", 2, False)[2][0] / ONE == pytest.approx(pairs / 4000, abs=0.04)


def test_a_pass_is_believed_until_it_is_shown_to_be_a_bluff():
    start = Match(at("5 9 J 3 | K A 4 | 6 7 8")._replace(hidden=()), (0, 1, 2), 0, 1)
    passed = Threats(play(start, "5, pass").view(0))
    counted, believed = passed.to("9", 1, False)[1]
    assert (counted > 0, believed, passed.bluffs) == (True, 0, [0, 0, 0])
    caught = Threats(play(start, "5, pass, pass, 9, K").view(0))
    assert (caught.to("9", 1, False)[1][1] > 0, caught.bluffs) == (True, [0, 1, 0])


@pytest.mark.slow
def test_a_little_training_repeats_and_learns_that_strong_cards_are_good():
    def trained():
        model = learning.TrainableNetwork(seed=1)
        model.learn([learning.play_batch(model.weights(), "test", 120)], 40_000, 0.002)
        return model.weights()

    weights = trained()
    assert weights == trained()

    def expected(hand):
        rules = Rules.preset("classic")
        view = Position.setup(rules, [hand, "7 8 9 10", "7 8 9 10", "7 8 9 10"]).view(0)
        return estimates(view, view.legal_moves()[:1], Network(weights))[0].place

    assert expected("3 A 2") + 0.3 < expected("3 4 5")
