"""Each house rule, alone and where it meets another."""

import pytest

from president import PASS, Match
from president.game.match import Deal
from tests.engine.helpers import answer, at, leader, play, reason

cases = pytest.mark.parametrize
COMPLETING = {"equal_rank": "beats", "completing_four_clears": True}
FALLS = {"president_falls": True, "last_places": [1, 0, 2, 3]}


def test_may_return_every_play_cancels_the_passes():
    position = play(at("3 4 | 2 5 | 9 6", after_pass="may-return"), "3, pass, 9")
    assert position.passed == ()
    assert reason(position.play("pass"), "2") is None


def test_may_return_still_ends_the_trick_at_the_owners_seat():
    position = at("3 4 | 2 5 | 9 6", after_pass="may-return")
    assert leader(play(position, "3, pass, 9, pass, pass")) == 2


def test_may_return_brings_back_a_leader_who_passed():
    position = at("K 4 | 3 5 | 9 6", after_pass="may-return", leader_may_pass=True)
    assert play(position, "pass, 3, 9").turn == 0


def test_may_return_cancels_the_passes_before_a_skip_finds_its_target():
    position = at("7 K | 9 | J | 8 Q", "eight-skips", after_pass="may-return")
    assert play(position, "7, pass, pass, 8").turn == 1


@cases(("move", "code"), [("A JK", None), ("Q JK", "too-weak"), ("K JK", "equal-rank"),
                          ("A A JK", "wrong-count"), ("A 2 JK", "mixed-ranks")])  # fmt: skip
def test_jokers_are_wild_beside_natural_cards_and_count_toward_the_size(move, code):
    assert answer("K K", move, jokers=2) == code


@cases(("table", "reversed"), [("2 2", False), ("3 3", True), ("2 JK", False)])
def test_jokers_only_are_the_strongest_of_their_size_reversed_or_not(table, reversed):
    keywords = {"jokers": 3, "revolution": True, "reversed": reversed}
    assert answer(table, "JK JK", **keywords) is None
    assert answer("JK JK", table, **keywords) == "too-weak"
    assert answer(table, "JK", **keywords) == "wrong-count"


@cases("equal_rank", ["forbidden", "beats", "beats-and-skips", "skips"])
def test_jokers_only_cannot_be_equalled(equal_rank):
    assert answer("JK", "JK", jokers=2, equal_rank=equal_rank) == "equal-rank"


@cases("move", ["JK JK JK JK", "9 JK JK JK"])
def test_jokers_make_four_of_a_rank(move):
    position = at("9 3 JK JK JK JK | 4 | 5", "revolution", jokers=4).play(move)
    assert (leader(position), position.reversed) == (0, True)


def test_legal_moves_has_one_move_for_each_number_of_jokers():
    moves = at("9C 9D JK JK | 4 | 5", jokers=2, table="8 8").legal_moves()
    assert [str(move) for move in moves] == ["9C 9D", "9C JK", "JK JK", "pass"]


def test_a_joker_takes_on_the_power_of_the_rank_beside_it():
    hands = "8 JK 3 | 4 | 5"
    assert leader(at(hands, jokers=1, clear_rank=8).play("8 JK")) == 0
    assert at(hands, jokers=1, reverse_rank=8).play("8 JK").reversed
    assert at(hands, jokers=1, skip_rank=8).play("8 JK").turn == 1
    assert leader(at(hands, jokers=1, trump_rank=8).play("8 JK")) is None


@cases("move", ["8", "8 8"])
def test_the_clear_rank_clears_at_any_size(move):
    assert leader(at("8 8 3 | 4 | 5", clear_rank=8).play(move)) == 0


@cases(("table", "code"), [("7", None), ("9", "too-weak"), ("7 7", "wrong-count")])
def test_the_clear_rank_must_be_a_legal_play(table, code):
    assert answer(table, "8", clear_rank=8) == code


@cases("name", ["clear_rank", "trump_rank"])
def test_a_named_rank_stays_that_rank_when_the_order_is_reversed(name):
    position = at("2 3 4 | 5 | 6", "revolution", reversed=True, **{name: 2})
    assert (leader(position.play("2")), leader(position.play("3"))) == (0, None)


@cases("table", ["3", "A", "A A A", "7 7", "K JK", "K K K K"])
@cases("reversed", [False, True])
def test_a_lone_trump_goes_on_anything(table, reversed):
    assert answer(table, "7", "revolution", trump_rank=7, jokers=1, reversed=reversed) is None


@cases(("table", "code"), [("JK", "too-weak"), ("JK JK", "wrong-count")])
def test_on_jokers_only_the_ordinary_rules_judge_a_trump(table, code):
    assert answer(table, "2", trump_rank=2, jokers=2) == code


@cases("table", [None, "A A"])
def test_a_lone_trump_clears_also_as_a_lead(table):
    assert leader(at("2 3 | 4 | 5", trump_rank=2, table=table).play("2")) == 0


def test_a_set_of_trumps_is_ordinary():
    assert answer("9 9", "7 7", trump_rank=7) == "too-weak"
    assert answer("3", "7 7", trump_rank=7) == "wrong-count"
    assert leader(at("7 7 3 | 4 | 5", trump_rank=7).play("7 7")) is None


@cases("table", ["2", "2 2", "2 2 2", "JK", "3"])
@cases("move", ["3 3 3 3", "3 3 3 3 3", "3 3 3 JK"])
def test_a_bomb_goes_on_any_one_to_three_cards(table, move):
    assert answer(table, move, four_beats_any=True, decks=2, jokers=2) is None


@cases(("move", "code"), [("2", "wrong-count"), ("3 3 3 3", "too-weak"), ("K K K K", None),
                          ("K K K K K", "wrong-count")])  # fmt: skip
def test_a_bomb_fixes_the_new_size(move, code):
    position = at(f"5 5 5 5 4 | {move} | 6", table="A", four_beats_any=True, decks=2)
    assert reason(position.play("5 5 5 5"), move) == code


def test_a_bomb_is_never_an_equal_play():
    rules = COMPLETING | {"equal_rank": "skips", "four_beats_any": True, "decks": 2}
    position = at("5 5 5 5 4 | 6 | 7 | 8", table="5", **rules).play("5 5 5 5")
    assert (position.owner, position.turn) == (0, 1)


@cases("equal_rank", ["beats", "beats-and-skips", "skips"])
def test_completing_four_clears_and_its_player_leads(equal_rank):
    position = at("6 6 3 | 6 6 4 | 5 | 7", equal_rank=equal_rank, completing_four_clears=True)
    assert leader(play(position, "6 6, 6 6")) == 1


def test_the_series_counts_its_first_play_and_passes_do_not_break_it():
    position = play(at("6 6 3 | 4 | 6 6 5", **COMPLETING), "6, pass, 6, 6")
    assert (leader(position), leader(position.play("6"))) == (None, 2)


def test_skips_do_not_break_the_series():
    assert leader(play(at("6 6 3 | 6 4 | 6 5", "party"), "6, 6, 6, 6")) == 2


def test_the_series_may_pass_four_and_counts_jokers():
    position = at("6 6 JK 3 | 6 6 JK 4 | 5", jokers=2, **COMPLETING)
    assert leader(play(position, "6 6 JK, 6 6 JK")) == 1


def test_another_rank_or_a_new_trick_starts_a_new_series():
    assert leader(play(at("5 6 3 | 5 4 | 6 7", **COMPLETING), "5, 5, 6, 6")) is None
    position = at("6 6 6 3 | 6 4 | 5", **COMPLETING)
    assert leader(play(position, "6 6, pass, pass, 6, 6")) is None


def test_four_laid_at_once_complete_nothing():
    assert leader(at("6 6 6 6 3 | 4 | 5", **COMPLETING).play("6 6 6 6")) is None


def test_completing_four_is_no_revolution():
    assert not play(at("6 6 3 | 6 6 4 | 5", "revolution", **COMPLETING), "6 6, 6 6").reversed


@cases("move", ["J", "J J", "J J J"])
def test_the_reverse_rank_flips_once_whatever_its_size_until_the_trick_ends(move):
    position = at("J J J 3 | 4 | 5", reverse_rank="J").play(move)
    assert (position.reversed, play(position, "pass, pass").reversed) == (True, False)


def test_the_reverse_rank_is_judged_before_it_flips():
    assert answer("Q", "J", reverse_rank="J") == "too-weak"
    position = at("J 3 | 4 Q | 5", reverse_rank="J", table="9").play("J")
    assert (reason(position, "4"), reason(position, "Q")) == (None, "too-weak")


def test_flips_add_up():
    assert not play(at("J 3 | J 4 | 5", reverse_rank="J", equal_rank="beats"), "J, J").reversed


def test_a_flip_adds_up_with_a_revolution_which_outlasts_it():
    position = at("J J J J 3 | 4 | 5", reverse_rank="J", revolution=True).play("J J J J")
    assert (position.reversed, play(position, "pass, pass").reversed) == (False, True)


def test_a_clear_ends_a_flip():
    assert not play(at("J 3 | 8 4 | 5", reverse_rank="J", clear_rank=8), "J, 8").reversed


@cases(
    ("banned", "move", "place"),
    [("2", "2", 2), ("2", "2 JK", 2), ("JK", "9 JK", 2), ("2 JK", "JK", 2), ("2", "JK", 0)],
)
def test_a_forbidden_finish_is_legal_but_takes_the_worst_free_place(banned, move, place):
    position = at(f"{move} | 3 | 4", jokers=1, forbidden_finish=banned)
    assert position.play(move).places.index(0) == place


def test_a_forbidden_rank_is_harmless_before_the_last_play():
    assert play(at("2 3 | 4 | 5", forbidden_finish=2), "2, pass, pass, 3").places[0] == 0


def test_the_first_to_foul_comes_last_and_the_last_holder_can_be_president():
    assert play(at("2 | 2 | 3", "party"), "2, 2").places == (2, 1, 0)


def test_the_first_play_must_include_the_card_and_no_later_one():
    position = at("3C 3H 4 | 3D 5 | 6", must_open_with_card=True, first_lead="3H")
    assert [str(move) for move in position.legal_moves()] == ["3H", "3C 3H"]
    assert reason(position, "3C") == "must-open-with-card"
    assert str(position.play("3").table) == "3H"
    assert reason(position.play("3H"), "5") is None


def test_a_joker_may_join_the_opening_card_but_not_stand_in_for_it():
    position = at("3C 3H JK | 5 | 6", must_open_with_card=True, jokers=1)
    assert (reason(position, "3C JK"), reason(position, "3H JK")) == (None, "must-open-with-card")


def test_the_holder_of_the_opening_card_must_lead_even_where_leaders_may_pass():
    position = at("3C 4 | 5 | 6", must_open_with_card=True, leader_may_pass=True)
    assert (reason(position, "pass"), PASS in position.legal_moves()) == ("must-lead", False)


def test_the_opening_card_binds_round_one_only():
    rules = at("3 | 4 | 5", must_open_with_card=True, swap="none").rules
    match = play(Match.start(rules, deal=Deal(["3C", "4", "5"], 0)), "3, 4")
    assert reason(match.next_round(Deal(["6", "7", "3C 8"], 2)), "8") is None


def test_the_president_falls_when_another_takes_first_place_and_their_cards_leave_play():
    position = at("3 | K A | 4 5 | 6", **FALLS).play("3")
    assert (position.places, position.hand(1), position.turn) == ((0, None, None, 1), (), 2)


def test_a_president_who_is_first_out_stays():
    assert at("3 | 4 | 5 | 6", turn=1, **FALLS).play("4").places == (1, None, None, None)


def test_nobody_falls_in_round_one():
    assert at("3 | 4 | 5", president_falls=True).play("3").places == (0, None, None)


def test_a_fall_can_end_the_round():
    position = at("3 | 4 | 5", president_falls=True, last_places=[1, 0, 2]).play("3")
    assert (position.over, position.places) == (True, (0, 2, 1))


def test_a_foul_does_not_take_first_place_so_the_president_falls_only_later():
    position = at("2 | 3 | 4 | 5", forbidden_finish=2, **FALLS).play("2")
    assert position.places == (None, None, None, 0)
    assert play(position, "pass, pass, pass, 3").places == (1, None, None, 0)
    position = at("2 | 3 6 | 4 | 5", forbidden_finish=2, **FALLS)
    assert play(position, "2, pass, pass, pass, 3, 4").places == (2, 3, 1, 0)


def test_a_president_who_fouled_does_not_fall_again():
    position = at("3 | 2 | 4 | 5", "party", turn=1, **FALLS)
    assert play(position, "2, 4").places == (2, None, None, 1)


def test_the_president_falls_before_a_skip_finds_its_target():
    position = at("8 | 3 | 4 | 5", skip_rank=8, **FALLS)
    assert position.play("8").turn == 3


def test_a_trick_still_ends_at_the_seat_of_an_owner_who_fell():
    position = at("3 | 9 4 | 9 | 5", "equal-skip", turn=1, **FALLS)
    assert leader(play(position, "9, 9, pass")) == 3
