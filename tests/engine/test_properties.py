"""What holds under every mix of options, for three to eight players."""

import ast
import re
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from hypothesis import given

import president
from president import PASS, Match, Move, Position, Rules
from president.game.narration import event_sentence, task
from president.game.players import YOU
from president.game.steps import attempt
from president.rules.topics import TOPICS
from president.rules.wording import rule_sentence, topic_title
from tests.engine.helpers import (
    NAMES,
    any_players,
    any_rules,
    any_seed,
    at,
    quick,
    random_turns,
    reason,
)
from tests.engine.model import Model, as_play

any_game = given(any_rules, any_players, any_seed)


def turns(rules, players, seed):
    """A random round. Half of them are later rounds, with a President who can fall."""
    rng, position = Random(seed), Position.deal(rules, players, seed)
    if rng.random() < 0.5:
        places = rng.sample(range(players), players)
        position = Position.setup(rules, position.hands, position.turn, last_places=places)
    return list(random_turns(position, rng))


def tries(position, rng):
    """Legal or not: the pass, a card from anywhere, a handful, and every size of each rank."""
    hand = position.hand(position.turn)
    jokers = hand.count("JK")
    yield PASS
    yield Move.of(rng.sample(position.rules.deck, 1))
    yield from map(Move.of, list(combinations(hand, 2))[:: len(hand) + 1])
    for group in position.groups[position.turn]:
        for size in range(1, len(group) + 1):
            for wild in range(1 if "JK" in group else jokers + 1):
                yield Move.of([*rng.sample(group, size), *["JK"] * wild])


def is_sentence(words):
    text = str(words)
    return re.fullmatch(r"[A-Z][^{}]+[.!]", text) and not re.search(r"None|  |[a-z,:] You\b", text)


@quick(150)
@any_game
def test_the_engine_agrees_with_a_plain_model_of_the_rules(rules, players, seed):
    played = turns(rules, players, seed)
    model = Model(played[0][0])
    for position, move in played:
        assert (position.turn, position.reversed) == (model.turn, model.reversed)
        assert (position.owner, set(position.passed)) == (model.owner, model.passed & model.holders)
        assert Counter(map(as_play, position.legal_moves())) == Counter(model.moves())
        model = model.after(as_play(move))
        assert list(position.play(move).places) == model.places


@quick(50)
@any_game
def test_cards_are_conserved_and_the_round_ends_with_everyone_placed(rules, players, seed):
    played, laid = turns(rules, players, seed), ()
    for position, move in played:
        after, laid = position.play(move), laid + move.cards
        assert sorted(sum(after.hands, laid + after.hidden)) == sorted(rules.deck)
    assert sorted(after.places) == list(range(players))
    assert len(played) <= len(rules.deck) * 2 * players


@quick(40)
@any_game
def test_legal_moves_refusal_and_play_agree(rules, players, seed):
    rng = Random(seed)
    for position, _ in turns(rules, players, seed)[::4]:
        legal = position.legal_moves()
        assert not any(reason(position, move) for move in legal)
        for move in tries(position, rng):
            held = not Counter(move.cards) - Counter(position.hand(position.turn))
            opens = not position.opening or position.opening in move.cards
            code = reason(position, move)
            assert code == position.refusal(move)
            assert (code is None) == (held and opens and as_play(move) in map(as_play, legal))


@quick(25)
@any_game
def test_notation_round_trips(rules, players, seed):
    for position, move in turns(rules, players, seed):
        assert Move.parse(str(move)) == move
        assert position.play(str(move)) == position.play(move)


@quick(40)
@any_game
def test_every_event_and_verdict_has_a_sentence_and_a_topic(rules, players, seed):
    rng, names = Random(seed), (YOU, *NAMES[1:])
    for position, move in turns(rules, players, seed):
        step = attempt(position, move)
        assert all(is_sentence(event_sentence(step, event, names)) for event in step.events)
        assert str(task(position, names))
        for each in step, attempt(step.after, rng.choice(list(tries(position, rng)))):
            assert is_sentence(each.verdict)
            assert {each.ruling.rule, each.deciding_rule()} <= set(TOPICS)
    assert all(is_sentence(rule_sentence(rules, topic)) for topic in TOPICS)
    assert all(str(topic_title(topic)) for topic in TOPICS)


@quick(20)
@any_game
def test_a_match_keeps_its_cards_and_a_view_knows_only_what_is_true(rules, players, seed):
    rng, match = Random(seed), Match.start(rules, players, seed, rounds=2)
    while not match.over:
        if match.position.over:
            match = match.next_round()
        while swap := match.pending:
            match = match.give_back(rng.sample(match.position.hand(swap.high), swap.size))
        if not match.plays:
            assert sorted(sum(match.position.hands, ())) == sorted(rules.deck)
        position = match.position
        view = match.view(position.turn)
        for known, hand in zip(view.known, position.hands, strict=True):
            assert not Counter(known) - Counter(hand)
        assert view.history == match.plays
        assert view.imagine(rng).view(view.seat) == position.view(view.seat)
        match = match.play(rng.choice(view.legal_moves()))
    assert len(match.results) == 2


@quick(60)
@given(any_rules)
def test_rules_are_rebuilt_from_their_repr(rules):
    assert eval(repr(rules), {"Rules": Rules}) == rules


def endings(position):
    return sum(endings(position.play(move)) for move in position.legal_moves()) or 1


def model_endings(model):
    return sum(model_endings(model.after(play)) for play in model.moves()) or 1


@pytest.mark.parametrize(
    ("position", "count"),
    [
        # The 3 is led. Then the 4 goes on it, or the 5, or neither.
        (at("3 | 4 | 5"), 3),
        # Nobody can answer the 5, so there is never a choice.
        (at("5 | 4 | 3"), 1),
        (at("9 9 K | J J 7 | 8 Q", "two-deck"), 303),
        (at("7 8 | 8 9 | 7 J | 9 K", "eight-skips"), 258),
        (at("6 6 2 | 6 6 9 | 4 2", "party"), 304),
        (at("5 5 5 JK | 3 8 | 4 K | 9", "tycoon", last_places=[1, 0, 2, 3]), 494),
    ],
)
def test_the_number_of_ways_a_round_can_go(position, count):
    assert endings(position) == model_endings(Model(position)) == count


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for path in Path(president.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names == {"president"}
