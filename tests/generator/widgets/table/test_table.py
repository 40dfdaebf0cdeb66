import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from president import Position, Rules, SetupError
from president_site.cli import main
from president_site.model.saved_game import Start
from president_site.widgets.puzzle import calls
from president_site.widgets.table.calls import TableSession
from tests.engine.helpers import any_rules, quick
from tests.generator.widgets.table.sessions import opened, play_on


@pytest.mark.slow
@quick(25)
@given(any_rules, st.integers(3, 8), st.integers(0, 999))
def test_any_match_saves_resumes_and_downloads(tmp_path_factory, rules, players, seed):
    saves_resumes_and_downloads(tmp_path_factory.mktemp("rounds"), rules, players, seed)


@pytest.mark.parametrize(
    "preset", ["daifugo", "tycoon-full", "french", "german", "dutch", "college"]
)
def test_so_does_a_match_at_each_table_from_around_the_world(tmp_path, preset):
    saves_resumes_and_downloads(tmp_path, Rules.preset(preset), 4, seed=1)


def saves_resumes_and_downloads(folder, rules, players, seed):
    table, rng = TableSession(), Random(seed)
    table.new(rules.spelling, players, "steady", 2, None)
    dealt = Start.of(Position.deal(rules, players, seed), table.game.players).to_json()
    state = table.resume(table.game.to_json() | {"start": dealt, "seed": seed})
    state = play_on(table, state, rng, lambda now: now["phase"] == "ended")

    resumed = TableSession()
    assert resumed.resume(json.loads(json.dumps(state["save"])))["felt"] == state["felt"]
    assert resumed.game.match == table.game.match
    assert resumed.log() == table.log()
    replay = TableSession()
    replay.open(table.link().removeprefix("game="))
    assert replay.game.round.states[0].position == table.game.round.states[0].position

    for number in (1, 2):
        (folder / f"{number}.yaml").write_text(table.download(number), "utf-8")
    assert main.main(["check", str(folder)]) == 0


def test_no_scene_shows_a_rivals_cards():
    table, state = opened(["7C 8C", "KD QD", "AH JH"])
    shown = state["felt"] + state["hand"] + table.log() + table.scores()
    assert "clubs" in shown
    assert "diamonds" not in shown
    assert "hearts" not in shown


def test_undo_goes_back_past_forced_passes_to_your_last_choice():
    table, _ = opened(["7C 8C", "2D 9D 10D", "9H 10H"])
    play_on(table, table.play(["7C"]), Random(1), lambda now: now["mustPass"])
    table.play([])
    assert table.undo()["phase"] == "turn"
    assert table.game.round.moves == []


def test_names_from_a_link_stay_text(tmp_path):
    table, state = opened(["7C 8C", "KD QD", "AH JH"], names=["x", "<img src=x>", 'a: "b" #c'])
    states = [state, table.play(["7C"]), table.advance()]
    parts = [each[part] for each in states for part in ("felt", "note", "title")]
    assert "<img" not in "".join([*parts, table.log(), table.scores()])
    (tmp_path / "round.yaml").write_text(table.download(1))
    assert main.main(["check", str(tmp_path)]) == 0


def test_a_target_needs_a_score():
    with pytest.raises(SetupError, match="keep no score"):
        TableSession().new({"preset": "two-deck"}, 4, "easy", None, 3)


def test_a_version_1_save_still_opens():
    table = TableSession()
    state = table.resume(
        {
            "version": 1,
            "start": {
                "rules": {"preset": "classic", "jokers": "1"},
                "names": ["You", "Ben", "Cat"],
                "hands": ["3C", "4C", "5C 6C"],
                "turn": 0,
            },
            "moves": ["3C", "4C"],
            "later": [{"hands": ["3C 3D", "4C", "5C 6C JK"], "turn": 2, "moves": ["give 3C 3D"]}],
            "you": 0,
            "level": "easy",
            "seed": 7,
            "rounds": 3,
            "target": 0,
        }
    )
    assert (state["phase"], table.game.match.totals) == ("swap", (0, 1, 2))
    assert table.game.match.position.hand(0) == ("6C", "JK")


def test_a_puzzle_accepts_every_winning_line():
    position = Position.setup(Rules.preset(), ["7C AS 2S", "KD", "9H"])
    start = Start.of(position, ["You", "Ben", "Cat"]).to_json()
    for line in (["AS", "2S", "7C"], ["2S", "AS", "7C"]):
        reply = {"moves": []}
        for card in line:
            reply = calls.play(start, reply["moves"], [card])
        assert reply["result"] == "won"
    assert calls.play(start, [], ["7C"])["result"] == "lost"
    assert "must lay" in calls.play(start, [], [])["refused"]
