"""A rule about suits, patched into the judge alone, leaves every player and the solver right."""

from random import Random

import pytest

from president import Position, Rules, bots
from president.bots import solver
from president.rules import judge
from president.teach.coach import advice
from tests.engine.helpers import random_turns


@pytest.fixture
def rules(monkeypatch):
    """Classic, but a single card must follow suit."""
    finding = judge._legality

    def following_suit(rules, trick, play):
        if trick.top and play.size == trick.top.size == 1 and play.suits != trick.top.suits:
            return "too-weak", "too-weak"
        return finding(rules, trick, play)

    monkeypatch.setattr(judge, "_legality", following_suit)
    monkeypatch.setattr(judge, "marked_cards", lambda rules, trick: rules.deck)
    return Rules.preset("classic", reseat=False)  # A new object, with no cached rulings.


def test_each_suit_is_a_choice_of_its_own(rules):
    position = Position.setup(rules, ["9H 9S 4C", "JC JH QS", "8C"])
    assert list(map(str, position.legal_moves())) == ["4C", "9H", "9S", "9H 9S"]
    assert list(map(str, position.play("9H").legal_moves())) == ["JH", "pass"]
    assert list(map(str, position.play("9S").legal_moves())) == ["QS", "pass"]


@pytest.mark.parametrize("level", bots.NAMES)
def test_the_bots_and_the_coach_follow_suit(rules, level):
    for seed in range(4):
        position, bot = Position.deal(rules, 4, seed), bots.create(level, seed)
        while not position.over:
            view, table = position.view(position.turn), position.table
            move = advice.options(view)[0].choice if position.turn == 0 else bot.choose(view)
            if table and move.size == 1:
                assert move.cards[0][-1] == table.cards[0][-1]
            position = position.play(move)


def test_the_solver_agrees_with_a_search_that_remembers_nothing(rules):
    def wins(position, hero):
        if position.places[0] is not None:
            return position.places[0] == hero
        outcomes = (wins(position.play(move), hero) for move in position.legal_moves())
        return any(outcomes) if position.turn == hero else all(outcomes)

    results = set()
    for seed in range(60):
        cards = Random(seed).sample(rules.deck[:20], 9)
        start = Position.setup(rules, [cards[:3], cards[3:6], cards[6:]])
        for position, _ in list(random_turns(start, Random(seed)))[:2]:
            found = [m for m in position.legal_moves() if wins(position.play(m), position.turn)]
            assert solver.winning_moves(position) == found
            results.add(bool(found))
    assert results == {True, False}
