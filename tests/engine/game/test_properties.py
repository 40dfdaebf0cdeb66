"""What holds under every mix of options, for three to eight players."""

import ast
import re
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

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
    quick,
    random_turns,
    reason,
    swapped,
)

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
            assert reason(position, move) == position.refusal(move)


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
        match = swapped(match, rng)
        if not match.plays:
            assert sorted(sum(match.position.hands, match.position.hidden)) == sorted(rules.deck)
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


def test_the_engine_imports_only_the_standard_library():
    imported = set()
    for path in Path(president.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert {name.split(".")[0] for name in imported} - sys.stdlib_module_names == {"president"}
