"""Generated puzzles are proved, graded, varied and repeatable."""

import pytest

from president import Position, PresidentError, Rules
from president.bots import rules_of_thumb, solver
from president.teach.course import puzzles
from tests.engine.helpers import at
from tests.sweeps import sampled


@pytest.fixture(
    scope="module",
    params=sampled(["two-deck", "tycoon", "daifugo", "french"], "two-deck", "french"),
)
def found(request):
    return puzzles.find(Rules.preset(request.param), 3, seed=1)


def test_each_has_a_real_choice_and_one_winning_move_that_is_not_the_obvious_one(found):
    for position, solution, _, _ in found:
        assert len(position.legal_moves()) >= 3
        assert solver.winning_moves(position) == [solution]
        assert solution != rules_of_thumb.steady(position)


def test_each_fits_a_phone_and_can_be_restated(found):
    for position, *_ in found:
        hero, *rivals = position.hands
        assert len(rivals) in (2, 3)
        assert len(hero) <= 7
        assert all(0 < len(hand) <= 5 for hand in rivals)
        stated = {"table": position.table and position.table.cards, "reversed": position.reversed}
        assert Position.setup(position.rules, position.hands, 0, **stated) == position


def test_grades_are_even_and_follow_the_traps(found):
    assert [puzzle.grade for puzzle in found] == ["easy", "medium", "hard"]
    assert [min(puzzles.traps(puzzle.position), 3) for puzzle in found] == [1, 2, 3]


def test_ideas_vary_and_describe_the_solution(found):
    assert len({str(puzzle.idea) for puzzle in found}) > 1
    for position, solution, _, theme in found:
        assert theme == puzzles.theme(position, solution)


def test_a_seed_repeats():
    first, again, other = (puzzles.find(Rules.preset("classic"), 1, seed) for seed in (1, 1, 2))
    assert first == again != other


def test_a_fruitless_search_gives_up(monkeypatch):
    monkeypatch.setattr(puzzles, "_ATTEMPTS", 1)
    with pytest.raises(PresidentError, match="too few"):
        puzzles.find(Rules.preset(), 3, seed=1)


@pytest.mark.parametrize(("hand", "count"), [("3", 0), ("3 2", 1), ("3 A 2", 2)])
def test_a_trap_is_a_turn_on_which_the_natural_move_loses(hand, count):
    assert puzzles.traps(at(f"{hand} | 10 | J")) == count


@pytest.mark.parametrize(
    ("move", "keywords", "theme"),
    [
        ("pass", {"table": "3"}, "pass"),
        ("4", {}, "weakest"),
        ("6", {}, "keeps-low"),
        ("K", {}, "strongest"),
        ("4", {"revolution": True, "reversed": True}, "strongest"),
        ("8", {}, "splits"),
        ("8 8", {}, "longest"),
        ("6", {"skip_rank": "6"}, "skips"),
        ("6", {"clear_rank": "6"}, "clears"),
        ("6", {"reverse_rank": "6"}, "reverses"),
        ("6", {"powers": "6 turns"}, "turns"),
        ("6", {"forbidden_finish": "6"}, "forbidden"),
    ],
)
def test_the_theme_is_true_of_the_move(move, keywords, theme):
    position = at("4 6 8 8 K | 10 | J", **keywords)
    assert puzzles.theme(position, position.read(move)) == theme
