"""One round under the traditional rules. Seat 0 is to play unless a test says otherwise."""

import pytest

from president import PASS, IllegalMove, Move
from president.game.events import Event
from tests.engine.helpers import answer, at, leader, play, reason, refuses

cases = pytest.mark.parametrize


@cases("size", range(1, 9))
def test_the_leader_lays_any_number_of_one_rank_and_may_split_a_set(size):
    assert reason(at("eight sevens | 8 | 9", "two-deck"), "7 " * size) is None


@cases(("move", "code"), [("J J", None), ("2 2", None), ("8 8", "too-weak"), ("9 9", "equal-rank"),
                          ("A", "wrong-count"), ("K K K", "wrong-count")])  # fmt: skip
def test_an_answer_is_as_many_cards_of_a_stronger_rank(move, code):
    assert answer("9 9", move) == code


@cases(("table", "move"), [("9C", "9S"), ("9S", "9C"), ("9H", "9D")])
def test_suits_have_no_strength(table, move):
    assert answer(table, move) == "equal-rank"


def test_a_move_keeps_its_real_cards_and_leaves_the_old_position_alone():
    before = at("9C 9H 9S | J | Q")
    after = before.play("9S 9C")
    assert (str(after.table), after.hand(0)) == ("9C 9S", ("9H",))
    assert before == at("9C 9H 9S | J | Q")


def test_twin_cards_are_two_cards():
    position = at("7C 7C 8C | 9 | J", "two-deck")
    assert position.play("7C").hand(0) == ("7C", "8C")
    assert reason(position, "8C 8C") == "not-in-hand"


def test_legal_moves_are_one_per_rank_and_size_then_the_pass():
    position = at("3C 9C 9D 9H KS | 4 | 5")
    assert [str(m) for m in position.legal_moves()] == ["3C", "9C", "9C 9D", "9C 9D 9H", "KS"]
    position = at("3C 9C 9D 9H KS | 4 | 5", table="8")
    assert [str(m) for m in position.legal_moves()] == ["9C", "KS", "pass"]


def test_play_goes_clockwise():
    assert play(at("3 4 | 5 6 | 7 8", turn=1), "5, 7").turn == 0


def test_a_player_who_could_play_may_pass_and_is_then_out_of_the_trick():
    position = play(at("3 9 4 | 2 5 | 6 K 7"), "3, pass, 6, 9")
    assert (position.turn, position.passed) == (2, (1,))


def test_the_trick_ends_at_the_owners_seat_and_the_owner_leads_with_everyone_back_in():
    position = play(at("3 4 | 9 K | 5 6"), "3, 9, pass, pass")
    assert (leader(position), position.passed, position.owner) == (1, (), None)


def test_even_the_strongest_card_waits_for_the_passes():
    assert leader(at("2 3 | 4 | 5").play("2")) is None


def test_the_trick_runs_its_course_after_the_owner_goes_out():
    assert play(at("9 | J 3 | 4 5"), "9, J").owner == 1


def test_after_an_owner_who_went_out_the_next_holder_leads_even_one_who_passed():
    assert leader(play(at("3 K | 4 5 | 6 7 | 8 9"), "3, pass, 6, 8, K, pass, pass")) == 1


def test_the_lead_passes_over_empty_seats():
    assert leader(play(at("K | | 3 | 4"), "K, pass, pass")) == 2


@cases(
    ("value", "clearing"),
    [("never", []), ("four-or-more", [4, 5, 6, 7, 8]), ("exactly-four", [4])],
)
def test_four_clears_by_size(value, clearing):
    position = at("eight sevens, K | 8 | 9", "two-deck", four_clears=value)
    assert [size for size in range(1, 9) if leader(position.play("7 " * size)) == 0] == clearing


def test_after_a_clear_with_the_last_cards_the_next_holder_leads():
    assert leader(at("7 7 7 7 | | 8 | 9", "two-deck").play("7 7 7 7")) == 2


@cases(("table", "code"), [("8 8", "wrong-count"), ("8 8 8 8", None), ("A A A A", "too-weak")])
def test_four_of_a_kind_is_no_bomb(table, code):
    assert answer(table, "K K K K", "two-deck") == code


def test_two_pairs_in_a_row_are_not_four_of_a_kind():
    position = play(at("9 9 3 | 9 9 4 | 5", "revolution", equal_rank="beats"), "9 9, 9 9")
    assert (leader(position), position.reversed) == (None, False)


def test_a_lone_skip_card_skips_and_a_set_does_not():
    position = at("8 8 7 | 9 | J | Q", "eight-skips")
    assert (position.play("8").turn, position.play("8 8").turn) == (2, 1)


def test_a_skip_is_not_a_pass():
    position = play(at("8 7 | K 7 | 9 7", "eight-skips"), "8, 9, pass")
    assert (position.turn, position.passed, reason(position, "K")) == (1, (0,), None)


def test_a_skipped_player_loses_the_trick_if_the_turn_never_returns():
    assert leader(play(at("8 7 | K 7 | 9 7", "eight-skips"), "8, pass")) == 0


def test_a_skip_overlooks_players_who_are_out_or_have_passed():
    position = at("8 K | | 9 | J | Q | A", "eight-skips", table="7", passed=[2])
    assert position.play("8").turn == 4


def test_skipping_the_only_rival_wins_the_trick():
    assert leader(play(at("7 K | Q 7 | 8 7", "eight-skips"), "7, pass, 8")) == 2


def test_the_owner_is_never_skipped():
    assert leader(play(at("9 3 | 4 | 9 5", "equal-skip"), "9, pass, 9")) == 0


def test_going_out_on_a_skip_still_skips():
    assert at("8 | 9 | J | Q", "eight-skips").play("8").turn == 2


def test_one_play_skips_at_most_once():
    position = at("8 3 | 4 | 5 | 6 | 7", table="8", skip_rank=8, equal_rank="beats-and-skips")
    assert position.play("8").turn == 2


def test_a_play_that_clears_does_not_also_skip():
    position = at("9 9 9 9 7 | J | Q", "two-deck", table="9 9 9 9", equal_rank="skips")
    assert leader(position.play("9 9 9 9")) == 0


@cases(("value", "owner", "turn"), [("beats", 1, 2), ("beats-and-skips", 1, 3), ("skips", 0, 3)])
def test_an_equal_play_takes_the_trick_or_skips_or_both(value, owner, turn):
    position = play(at("9 9 3 | 9 9 4 | 5 | 6", equal_rank=value), "9 9, 9 9")
    assert (position.owner, position.turn) == (owner, turn)


def test_players_take_the_best_free_place_and_the_last_holder_the_one_left():
    position = at("3 | 4 | 5 | 6 7").play("3")
    assert (position.places, position.over) == ((0, None, None, None), False)
    position = play(position, "pass, 5, pass, 6, pass, 7")
    assert (position.places, position.over, position.legal_moves()) == ((0, 2, 3, 1), True, [])


@cases(("size", "reverses"), [(3, False), (4, True), (5, True)])
def test_four_or_more_start_a_revolution(size, reverses):
    position = at("five nines, 3 | 4 | 5", "revolution", decks=2)
    assert position.play("9 " * size).reversed is reverses


@cases(("move", "code"), [("3", None), ("2", "too-weak"), ("5", "equal-rank")])
def test_in_a_revolution_lower_beats_higher(move, code):
    assert answer("5", move, "revolution", reversed=True) == code


def test_a_revolution_outlasts_its_trick_until_the_next_one():
    position = play(at("6 6 6 6 9 K | 3 J J J J 4 | 5", "revolution"), "6 6 6 6, 9, 3, pass, pass")
    assert (leader(position), position.reversed) == (1, True)
    assert not position.play("J J J J").reversed


def test_the_revolution_preset_clears_but_the_option_alone_does_not():
    assert leader(at("6 6 6 6 9 | 3 | 5", "revolution").play("6 6 6 6")) == 0
    assert leader(at("6 6 6 6 9 | 3 | 5", revolution=True).play("6 6 6 6")) is None


def test_a_play_is_judged_by_the_order_in_force_before_it():
    position = at("6 6 6 6 9 | 3 3 3 3 K K K K | 5", revolution=True).play("6 6 6 6")
    assert reason(position, "K K K K") == "too-weak"
    assert not position.play("3 3 3 3").reversed


def test_the_round_ends_before_the_order_is_reversed():
    position = at("6 6 6 6 | 3 | ", "revolution").play("6 6 6 6")
    assert (position.over, position.reversed) == (True, False)


def test_a_leader_who_passes_is_out_of_the_trick_and_the_lead_moves_on():
    position = at("K 3 | 4 5 | 6 7", leader_may_pass=True).play("pass")
    assert leader(position) == 1
    assert leader(play(position, "4, 6, pass")) == 2


def test_the_last_who_could_lead_must():
    position = play(at("3 | | 4 | 6 7", leader_may_pass=True), "pass, pass")
    assert (reason(position, "pass"), PASS in position.legal_moves()) == ("must-lead", False)
    assert leader(position.play("6")) == 3


OPENING = at("3C 4C 5C | 6 | 7", must_open_with_card=True)
ANSWERING = at("4C 5C 9C | 6 | 7", table="9D 9H")
OVER = play(at("3 | 4 | 5"), "3, 4")


@cases(
    ("position", "move", "code"),
    [
        (OVER, "pass", "round-over"),
        (OVER, "AS KS", "round-over"),
        (OPENING, "pass", "must-lead"),
        (OPENING, "4C KS", "not-in-hand"),
        (OPENING, "4C 5C", "mixed-ranks"),
        (OPENING, "4C", "must-open-with-card"),
        (ANSWERING, "3S", "not-in-hand"),
        (ANSWERING, "JK", "not-in-hand"),
        (ANSWERING, "4C 5C 9C", "mixed-ranks"),
        (ANSWERING, "4C", "wrong-count"),
        (ANSWERING, "9C", "wrong-count"),
    ],
)
def test_the_first_code_that_applies_is_the_reason(position, move, code):
    assert refuses(IllegalMove, position.play, move).code == code
    assert position.refusal(Move.parse(move)) == code


@cases(
    ("position", "move", "events"),
    [
        (at("3 4 | 5 | 6"), "3", [("played", 0, "must-lead")]),
        (at("3 | 5 | 6", table="9"), "pass", [("passed", 0, "after-pass")]),
        (at("3 | 5 | 6", leader_may_pass=True), "pass",
         [("passed", 0, "leader-may-pass"), ("leads", 1, "leader-may-pass")]),
        (at("3 | 5 | 6", table="9", owner=1), "pass",
         [("passed", 0, "after-pass"), ("trick-won", 1, "trick-end"), ("leads", 1, "trick-end")]),
        (at("8 | 9 | J", "eight-skips"), "8",
         [("played", 0, "must-lead"), ("went-out", 0, "going-out"), ("skipped", 1, "skip-rank")]),
        (at("3 | | 6"), "3",
         [("played", 0, "must-lead"), ("went-out", 0, "going-out", 1),
          ("left-over", 2, "round-over", 2), ("round-over", 0, "round-over")]),
        (at("2 | 3 | 6", forbidden_finish=2), "2",
         [("played", 0, "must-lead"), ("fouled", 0, "forbidden-finish", 2)]),
        (at("8 8 8 8 | 3 | 4 | 5", "tycoon", reverse_rank=8, last_places=[1, 0, 2, 3]), "8 8 8 8",
         [("played", 0, "must-lead"), ("went-out", 0, "going-out"),
          ("fell", 1, "president-falls", 3), ("revolution", 0, "revolution", True),
          ("flipped", 0, "reverse-rank", False), ("cleared", 0, "clear-rank"),
          ("flipped-back", 0, "reverse-rank", True), ("leads", 2, "trick-end")]),
    ],
)  # fmt: skip
def test_events_come_in_the_order_that_a_play_takes_effect_each_with_its_rule(
    position, move, events
):
    assert position.events(move) == [Event(*event) for event in events]


@pytest.mark.parametrize("move", ["JK", "3H"])
def test_an_answer_that_the_deck_lacks_is_not_in_hand(move):
    assert reason(at("K | 10 | 10", "two-deck", table="9"), move) == "not-in-hand"
