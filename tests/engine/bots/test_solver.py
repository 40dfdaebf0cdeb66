"""The solver against plain search, and the defence that it puts up."""

from functools import cache
from random import Random

import pytest

from president import Position, PresidentError, Rules
from president.bots import solver
from tests.engine.helpers import at, play, random_rules, random_turns


@cache
def plainly_wins(position, hero, place):
    if position.places[place] is not None:
        return position.places[place] == hero
    for jump in position.jumps():
        if (won := plainly_wins(position.play(jump), hero, place)) == (jump.seat == hero):
            return won
    results = (plainly_wins(position.play(move), hero, place) for move in position.legal_moves())
    return any(results) if position.turn == hero else all(results)


def endgames(seed):
    """Positions from a tiny round played at random, so with passes, reversals and players out."""
    rng = Random(seed)
    rules, players = random_rules(rng), rng.randint(3, 4)
    cards = rng.sample(rules.deck[:12] + rules.deck[-4:], 9)
    last_places = rng.choice([(), rng.sample(range(players), players)])
    hands = [cards[seat::players] for seat in range(players)]
    start = Position.setup(rules, hands, last_places=last_places)
    return [position for position, _ in random_turns(start, rng)]


def test_winning_moves_agree_with_plain_search_under_any_rules():
    mixed = 0
    for seed in range(200):
        for position in endgames(seed):
            hero, place, legal = position.turn, position.places.index(None), position.legal_moves()
            wins = [move for move in legal if plainly_wins(position.play(move), hero, place)]
            assert solver.winning_moves(position) == wins, (position.rules, position)
            mixed += 0 < len(wins) < len(legal)
    assert mixed > 200


def test_the_defence_refutes_whenever_plain_search_can():
    refuted = 0
    for seed in range(200, 280):
        for position in endgames(seed):
            if position.turn and 0 not in position.places and not position.view(0).jumps():
                place = position.places.index(None)
                won = plainly_wins(position, 0, place)
                assert solver.wins(position, 0) == won
                assert plainly_wins(position.play(solver.defence(position, 0)), 0, place) == won
                refuted += not won
    assert refuted > 100


def test_the_only_win_may_be_the_top_card_first():
    assert [move.rank for move in solver.winning_moves(at("3 2 | 10 | J"))] == ["2"]


def test_a_forbidden_finish_is_no_win():
    assert solver.winning_moves(at("2 | 10 | J"))
    assert not solver.winning_moves(at("2 | 10 | J", forbidden_finish="2"))


def test_the_aim_is_the_best_place_still_free():
    assert [move.rank for move in solver.winning_moves(at("3 2 | | 10 | J"))] == ["2"]


def test_a_hero_who_is_out_has_won_only_in_first_place():
    position = play(at("3 | 4 | 5 6 | 7 8"), "3, 4")
    assert (solver.wins(position, 0), solver.wins(position, 1)) == (True, False)


def test_a_finished_round_has_no_winning_moves():
    assert solver.winning_moves(play(at("3 | 4 | 5"), "3, 4")) == []


def test_past_its_budget_the_solver_says_so():
    with pytest.raises(solver.TooHard):
        solver.winning_moves(Position.deal(Rules.preset(), 8, 1), budget=2000)


def test_the_defence_takes_the_quickest_way():
    position = play(at("3 4 5 | 6 6 A | 9"), "3")
    assert not solver.wins(play(position, "A"), 0)
    assert solver.defence(position, 0).rank == "6"


def test_a_lost_defence_still_plays_on():
    position = play(at("3 2 | 6 7 | 4 5"), "3")
    assert solver.wins(position, 0)
    assert solver.defence(position, 0).rank == "6"


@pytest.mark.parametrize("hero", [0, 3])
def test_the_defence_needs_a_hero_at_the_table_who_is_not_to_move(hero):
    with pytest.raises(PresidentError):
        solver.defence(at("3 | 4 | 5"), hero)


def test_a_rival_can_stop_the_hero_by_jumping_in():
    hands = "2 3 | 4 | 2 2 2 | 5"
    assert [move.rank for move in solver.winning_moves(at(hands))] == ["2"]
    position = at(hands, jump_in=True)
    assert not solver.winning_moves(position)
    assert str(solver.defence(position.play("2"), 0)) == "jump 2 2D 2H 2S"


def test_the_hero_can_win_by_jumping_in():
    hands = "9 9 9 | 9 4 | K | 5"
    assert not solver.wins(at(hands, turn=1).play("9"), 0)
    assert solver.wins(at(hands, turn=1, jump_in=True).play("9"), 0)
