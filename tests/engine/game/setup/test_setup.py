"""Stated positions, imagined ones, and what a player's view may see."""

import pickle
from random import Random

import pytest

from president import Move, Rules, SetupError
from president.game.setup.what_if import Turn, dummy_position, follow
from tests.engine.helpers import at, leader, play, refuses

cases = pytest.mark.parametrize


def test_bare_ranks_get_suits_that_nobody_else_holds():
    position = at("9 | 9C | 9", table="9D")
    assert position.hands == (("9H",), ("9C",), ("9S",))


@cases(("passed", "owner"), [([], 3), ([3], 2), ([2, 3], 1)])
def test_the_table_belongs_to_the_latest_player_who_has_not_passed(passed, owner):
    assert at("3 | 4 | 5 | 6", table="9", passed=passed).owner == owner


def test_empty_hands_have_gone_out():
    assert at("3 | | 5 | ").places == (1, 3, None, None)


def test_four_may_be_stated_on_the_table_even_where_a_led_four_would_have_cleared():
    assert at("7 | 8 | J", "two-deck", table="9 9 9 9").table.size == 4


@cases(
    ("options", "table", "lasts"),
    [
        ({"revolution": True}, "9", True),
        ({"reverse_rank": "J"}, "9", False),
        ({"revolution": True, "reverse_rank": "J"}, "9", True),
        ({"revolution": True, "reverse_rank": "J"}, "J", False),
    ],
)
def test_a_stated_reversal_is_a_revolution_unless_a_flip_explains_it(options, table, lasts):
    position = at("3 | 4 | 5", table=table, reversed=True, **options)
    assert play(position, "pass, pass").reversed is lasts


@cases(
    ("hands", "keywords", "part", "seat"),
    [
        ("3 | 4", {}, "hands", None),
        ("3 | | ", {}, "hands", None),
        ("3C | 4 | 3C", {}, "hands", 2),
        ("3 3 3 | 3 3 | 4", {}, "hands", 1),
        ("3 | JK | 4", {}, "hands", 1),
        ("3C | 4 | 5", {"table": "3C"}, "hands", 0),
        ("3 | 4 | 5", {"table": "9C 9C"}, "table", None),
        ("3 | 4 | 5", {"table": "8 9"}, "table", None),
        ("3 | 4 | 5", {"turn": 3}, "turn", None),
        (" | 4 | 5", {}, "turn", None),
        ("3 | 4 | 5", {"table": "9", "passed": [0]}, "turn", None),
        ("3 | 4 | 5", {"passed": [1]}, "passed", None),
        ("3 | 4 | 5", {"table": "9", "passed": [-1]}, "passed", None),
        ("3 | 4 | 5", {"table": "9", "passed": [1, 2]}, "owner", None),
        ("3 | 4 | 5", {"table": "9", "owner": 0}, "owner", None),
        ("3 | 4 | 5", {"reversed": True}, "reversed", None),
        ("3 | 4 | 5", {"last_places": [0, 0, 1]}, "last_places", None),
    ],
)
def test_a_position_that_cannot_arise_is_refused_naming_the_part(hands, keywords, part, seat):
    error = refuses(SetupError, at, hands, **keywords)
    assert (error.part, error.seat) == (part, seat)


def test_a_view_shows_its_own_hand_and_only_counts_for_the_others():
    view = at("3C 4C | 5C | 6C 7C 8C", table="9C").view(0)
    assert (view.position.hands, view.counts) == ((("3C", "4C"), (), ()), (2, 1, 3))
    assert sorted(view.unseen) == sorted(set(view.position.rules.deck) - {"3C", "4C", "9C"})


def test_a_view_is_the_same_whatever_the_others_hold():
    assert at("3C | 5C | 6C 7C").view(0) == at("3C | AS | 5C KD").view(0)


def test_a_fallen_presidents_cards_stay_unseen():
    position = at("3C | AS | 4 | 5", president_falls=True, last_places=[1, 0, 2, 3]).play("3C")
    assert "AS" in position.view(2).unseen
    assert "3C" not in position.view(2).unseen


def test_a_view_has_moves_only_on_its_turn():
    position = at("3 | 4 | 5")
    assert position.view(0).legal_moves() == position.legal_moves()
    assert position.view(1).legal_moves() == []


def test_an_imagined_deal_looks_the_same_from_its_seat():
    view = at("3 4 | 5 | 6 7 8").view(1)
    assert view.imagine(Random(1)).view(1) == view


def test_turns_can_be_followed_without_hands_up_to_the_first_refusal():
    turns = [Turn(Move.parse(text)) for text in ("9", "J", "8", "pass")]
    steps = follow(dummy_position(Rules()), turns)
    assert [step.refusal for step in steps] == [None, None, "too-weak"]


def test_an_imagined_player_goes_out_only_when_said_to():
    four = Move.parse("9 9 9 9")
    assert leader(follow(dummy_position(Rules()), [Turn(four)])[0].after) == 0
    assert leader(follow(dummy_position(Rules()), [Turn(four, last_cards=True)])[0].after) == 1


def test_a_position_can_be_sent_to_another_process():
    position = at("9 9 K | J J 7 | 8 Q", "party").play("9 9")
    copy = pickle.loads(pickle.dumps(position))
    assert (copy, copy.legal_moves()) == (position, position.legal_moves())
