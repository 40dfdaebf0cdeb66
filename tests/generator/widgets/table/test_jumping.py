"""The moment to jump in, at the table and in puzzles."""

import re
from dataclasses import replace
from random import Random

import pytest

from president import Position, Rules
from president.bots import solver
from president.cards.moves import Jump
from president.game.players import YOU
from president_site.model.saved_game import Start
from president_site.widgets.puzzle import calls
from president_site.widgets.table.calls import TableSession
from president_site.widgets.table.scene import scene
from tests.generator.widgets.table.sessions import PLAYERS, finish, opened, play_on, review

JUMPING = Rules.preset("classic", jump_in=True)


def after_bens_lead(*hands, rules=JUMPING):
    table, _ = opened(hands, PLAYERS[: len(hands)], rules, turn=1)
    return table, table.advance()


def on_two_nines():
    return after_bens_lead("4C 9H 9S KD", "9C 9D AS", "3H 4H 5H", "5C 6D 7C")


def test_the_table_waits_for_your_jump_in_however_often_it_is_told_to_go_on():
    table, state = on_two_nines()
    assert (state["phase"], state["picked"]) == ("jump", ("9H", "9S"))
    assert "Jump in with two nines, or let it go" in str(state["said"])
    assert table.advance()["save"] == state["save"]
    assert TableSession().resume(state["save"])["phase"] == "jump"
    assert "another player" in table.play(["KD"])["refused"]
    state = table.play(["9H", "9S"])
    assert (state["phase"], state["save"]["moves"]) == ("turn", ["9C 9D", "jump 0 9H 9S"])
    assert str(state["move"]["banner"]) == "You jump in!"
    assert TableSession().resume(state["save"])["felt"] == state["felt"]
    assert table.undo()["phase"] == "jump"


def test_a_chance_let_go_stays_gone_after_a_reload_and_comes_back_with_undo():
    table, _ = on_two_nines()
    state = table.play([])
    assert (state["phase"], state["save"]["moves"]) == ("bot", ["9C 9D", "pass"])
    assert TableSession().resume(state["save"])["phase"] == "bot"
    in_turn = table.advance()
    assert in_turn["phase"] == "turn" and "You can jump in with two nines" in in_turn["note"]
    assert table.undo()["phase"] == "jump"


def test_a_new_play_is_a_new_chance():
    table, _ = after_bens_lead("9H 9S JH JS", "9C 9D AS", "JC JD KH", "5C 6D 7C")
    assert table.play([])["picked"] == ("JH", "JS")


def test_your_chance_comes_before_a_bots():
    rules = Rules.preset("two-deck", jump_in=True)
    table, state = after_bens_lead("9H 9S KD", "9C 9D AS", "7H 8H", "9C 9D KC", rules=rules)
    assert state["phase"] == "jump"
    assert table.play([])["save"]["moves"][-1] == "jump 3 9C 9D"


@pytest.mark.parametrize(("cats", "then"), [("9H 9S 3H", ["jump 2 9H 9S"]), ("5H 6S 3H", [])])
def test_your_turn_waits_a_moment_whether_or_not_a_bot_jumps_in(cats, then):
    table, _ = opened(["4C KD KH", "3D 4D", cats, "9C 9D AS"], PLAYERS, JUMPING, turn=3)
    assert "Anyone jumping in?" in table.advance()["felt"]
    state = table.advance()
    assert (state["phase"], state["save"]["moves"][1:]) == ("bot" if then else "turn", then)


def test_your_turn_does_not_wait_where_your_own_hand_rules_a_jump_in_out():
    table, _ = opened(["4C 9H KD", "3D 4D", "5H 6S", "9C 9D AS"], PLAYERS, JUMPING, turn=3)
    assert table.advance()["phase"] == "turn"


@pytest.mark.parametrize("preset", ["french", "college"])
def test_nothing_that_is_shown_turns_on_the_rivals_cards(preset):
    rng, phases = Random(preset), set()
    dealt = Position.deal(Rules.preset(preset, decks=2, ranks="3 7 8 9 J Q K 2"), 5, seed=4)
    table, state = opened(dealt.hands, [*PLAYERS, "Eve"], dealt.rules, turn=dealt.turn)

    def is_over(state):
        states, shown = table.game.round.states, scene(table.game, moved=False)
        real = states[-1]
        states[-1] = replace(real, position=real.view(0).imagine(rng))
        assert scene(table.game, moved=False) == shown
        states[-1] = real
        phases.add(state["phase"])
        return state["phase"] == "over"

    play_on(table, state, rng, is_over)
    assert "jump" in phases


def test_the_coach_hints_at_a_jump_in_and_faults_one_let_go():
    table, _ = after_bens_lead("9H 9S 3C", "9C 9D AS", "JC JD", "KC KD")
    assert table.hint()["cards"] == ("9H", "9S")
    finish(table, table.play([]))
    said = review(table)
    assert "Move 2: letting it go was a mistake" in said and "against jumping in" in said
    assert TableSession().open(re.findall('href="#try=(.*?)"', said)[-1])["phase"] == "jump"


def test_the_coach_lets_a_jump_in_go_that_would_leave_a_forbidden_finish():
    table, _ = after_bens_lead(
        "9H 9S 2C", "9C 9D KS KH", "3C 4D 5H", "4C 5D 6H", rules=Rules.preset("french")
    )
    assert str(table.hint()["reason"]).startswith("Let it go")


def posed(*hands):
    position = Position.setup(JUMPING.but(must_play=True), hands)
    assert solver.wins(position, 0)
    return Start.of(position, [YOU, "Ben", "Cat"]).to_json()


def test_a_puzzle_stops_for_your_jump_in():
    start = posed("3C 8C 9H 9S 9D", "9C 4D 4H", "10C")
    reply = calls.play(start, [], ["8C"])
    assert str(reply["frames"][-1]["passing"]) == "Let it go"
    moves = reply["moves"]
    assert str(calls.label(start, moves, ["9D", "9H", "9S"])) == "Jump in with three nines"
    lost = calls.play(start, moves, [])
    assert lost["result"] == "lost" and "nine of spades" in lost["answer"]
    moves = calls.play(start, moves, ["9D", "9H", "9S"])["moves"]
    assert calls.play(start, moves, ["3C"])["result"] == "won"


def test_a_rival_jumps_in_on_a_puzzles_wrong_move():
    start = posed("3C 3D AH AS", "4C 5D", "AC AD")
    reply = calls.play(start, [], ["AH", "AS"])
    assert [str(frame["line"]) for frame in reply["frames"]][1:] == ["Cat jumps in: two aces"]


@pytest.mark.parametrize("preset", ["daifugo", "french", "college"])
def test_the_solvers_line_wins_any_puzzle(preset):
    rules, rng, won = Rules.preset(preset, ranks="3 4 5 6 7 8 Q 2"), Random(preset), 0
    while won < 12:
        cards = rng.sample([card for card in rules.deck if card[0] in "3456J"], 11)
        position = Position.setup(rules, [cards[:5], cards[5:8], cards[8:]])
        if not solver.wins(position, 0):
            continue
        start, reply = Start.of(position, PLAYERS[:3]).to_json(), {"result": "on", "moves": []}
        while reply["result"] == "on":
            now = calls.replayed(position, reply["moves"])[0]
            legal = now.cutting_in(0).legal_moves()
            move = next((m for m in legal if solver.wins(now.play(Jump(0, m)), 0)), None)
            reply = calls.play(start, reply["moves"], [*move.cards] if move else [], str(move))
        assert reply["result"] == "won"
        won += 1
