from president import PASS, Move, Rules
from president.game.setup.what_if import Turn, dummy_position, follow, take_turn


def turns(*moves):
    return [Turn(Move.parse(move)) for move in moves]


def test_a_stand_in_may_pass_under_must_play_unless_said_to_hold_an_answer():
    position = dummy_position(Rules.preset("classic", must_play=True), ("9H",))
    assert take_turn(position, Turn(PASS)).ruling.legal
    assert take_turn(position, Turn(PASS, could_answer=True)).refusal == "must-play"
    assert follow(position, [Turn(PASS)] * 3)[-1].event("trick-won")


def test_nobody_could_answer_what_nothing_beats():
    position = dummy_position(Rules.preset("classic", must_play=True), ("2H",))
    assert take_turn(position, Turn(PASS, could_answer=True)).ruling.legal


def test_a_chosen_player_jumps_in_and_leads():
    start = dummy_position(Rules.preset("french"), ("9H",))
    step = take_turn(start, Turn(Move.parse("9C 9D 9S"), seat=2))
    assert (str(step.action), step.after.turn, step.after.table) == ("jump 2 9C 9D 9S", 2, None)
    refused = take_turn(start, Turn(Move.parse("KC"), seat=2))
    assert (refused.refusal, refused.after.turn) == ("out-of-turn", 0)


def test_everyone_has_a_turn_on_a_table_that_turned_the_direction():
    start = dummy_position(Rules.preset("classic", powers="9 turns"), ("9H",))
    assert [step.before.turn for step in follow(start, [Turn(PASS)] * 3)] == [0, 3, 2]


def test_the_plays_beneath_lock_the_trick():
    start = dummy_position(Rules.preset("daifugo"), ("9H",), beneath=(Move.parse("5H"),))
    assert follow(start, turns("KS"))[0].refusal == "wrong-suits"


def test_a_run_with_a_joker_leaves_its_player_in_the_round():
    (step,) = follow(dummy_position(Rules.preset("daifugo")), turns("4H 5H JK=3"))
    assert step.after.trick.top.ranks == ("3", "4", "5") and not step.event("went-out")
