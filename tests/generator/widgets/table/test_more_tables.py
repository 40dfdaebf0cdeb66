"""Runs, suits, duties and other swaps at the practice table."""

import re

import pytest

from president import Position, Rules
from president_site.cli import main
from president_site.model.saved_game import Start
from president_site.widgets.puzzle import calls
from president_site.widgets.table.calls import TableSession
from tests.generator.widgets.html_text import text
from tests.generator.widgets.table.sessions import PLAYERS, finish, opened, review

DAIFUGO = Rules.preset("daifugo")


def seated(rules, *hands, **stated):
    return opened(hands, PLAYERS[: len(hands)], rules, **stated)


def runs(state):
    return re.findall(r'data-cards="(.*?)"( data-dim)?', state["hand"])


def lit(state):
    return re.findall(r'"pr-pick"(?: style="[^"]*")?><input [^>]*?value="(.*?)"', state["hand"])


def readings(reply):
    return re.findall('value="(.*?)"', reply["question"])


def test_a_hand_shows_its_longest_runs_and_then_those_that_need_a_joker():
    _, state = seated(DAIFUGO, "4H 5H 6H 7H 10S QS KD JK", "3C", "3D")
    assert [cards for cards, _ in runs(state)] == ["4H 5H 6H 7H", "10S QS JK"]
    assert "pr-runs" not in seated(Rules.preset("classic"), "4H 5H 6H", "3C", "3D")[1]["hand"]


def test_under_a_lock_only_its_suit_is_lit():
    table, _ = seated(DAIFUGO, "9H 9S 10S JS", "4H KC", "5H KD", turn=1)
    table.advance()
    state = table.advance()
    assert "Locked to hearts" in state["felt"]
    assert (lit(state), runs(state)) == (["9H"], [("9S 10S JS", " data-dim")])


@pytest.mark.parametrize(
    ("picked", "label"),
    [
        ("5H 6H 7H", "Play a run, five to seven"),
        ("5H 7H JK", "Play a run, five to seven"),
        ("5H 6H JK", "Play a run of three…"),
        ("5H JK", "Play a five and a joker"),
        ("5H 6H 7S", "Play these"),
    ],
)
def test_the_main_button_names_the_move(picked, label):
    table, _ = seated(DAIFUGO, "5H 6H 7H 7S JK", "3C", "3D")
    assert str(table.label(picked.split())) == label


def test_a_joker_that_could_mean_two_things_is_asked_about_and_its_meaning_kept():
    table, before = seated(DAIFUGO, "5H 6H JK KC", "3C 4C", "3D 4D")
    assert readings(table.play(["5H", "6H", "JK"])) == ["5H 6H JK=4", "5H 6H JK=7"]
    assert table.game.to_json() == before["save"]
    save = table.play(["5H", "6H", "JK"], "5H 6H JK=4")["save"]
    assert "Joker as a four" in TableSession().resume(save)["felt"]


@pytest.mark.parametrize(
    ("stated", "cards", "made"),
    [
        ({}, "5H 7H JK", "5H 7H JK=6"),
        ({}, "AH 2H JK", "AH 2H JK=K"),
        ({"table": "4S 5S 6S"}, "7H 8H JK", "7H 8H JK=9"),
    ],
)
def test_a_joker_with_one_legal_meaning_is_not(stated, cards, made):
    table, _ = seated(DAIFUGO, f"{cards} KC", "3C 4C", "3D 4D", **stated)
    assert table.play(cards.split())["save"]["moves"] == [made]


def test_a_puzzle_asks_too_and_judges_the_meaning():
    position = Position.setup(DAIFUGO, ["6H 7H JK 3C", "KC", "KD"])
    start, cards = Start.of(position, PLAYERS[:3]).to_json(), ["6H", "7H", "JK"]
    assert readings(calls.play(start, [], cards)) == ["6H 7H JK=5", "6H 7H JK=8"]
    assert len(calls.play(start, [], cards, "6H 7H JK=8")["frames"]) == 1
    moves = calls.play(start, [], cards, "6H 7H JK=5")["moves"]
    assert moves == ["6H 7H JK=5", "pass", "pass"]
    assert calls.play(start, moves, ["3C"])["result"] == "won"


def test_the_direction_shows_only_where_it_can_change():
    table, state = seated(Rules.preset("classic", powers="J turns"), "JH 3C", "4C 5C", "4D 5D")
    assert "Play goes clockwise" in state["felt"]
    assert "Play goes anticlockwise" in table.play(["JH"])["felt"]
    assert "clockwise" not in seated(DAIFUGO, "JH 3C", "4C", "4D")[1]["felt"]


@pytest.mark.parametrize(
    ("options", "stated", "prompt", "passing"),
    [
        ({}, {}, "beat a nine, or pass", "Pass"),
        ({"must_play": True}, {}, "you can answer a nine, so you must", "Pass"),
        ({"equal_rank": "match-or-skip"}, {"beneath": ["9D"]}, "or miss a turn", "Miss a turn"),
    ],
)
def test_the_prompt_and_the_pass_button_say_what_is_due(options, stated, prompt, passing):
    position = Position.setup(Rules.preset("classic", **options), ["9H KC", "4C", "4D"], table="9C")
    start = Start.of(position, PLAYERS[:3])._replace(**stated)
    state = TableSession().resume({"start": start.to_json(), "moves": [], "you": 0})
    assert (prompt in state["felt"], str(state["passing"])) == (True, passing)


def test_an_owner_may_answer_or_take_the_trick():
    table, _ = seated(Rules.preset("classic", owner_may_answer=True), "9H KC", "4C", "4D")
    table.play(["9H"])
    table.advance()
    state = table.advance()
    assert (str(state["passing"]), lit(state)) == ("Take the trick", ["KC"])


def asked_swap(places, **options):
    rules, hands = Rules.preset("college", jokers=1, **options), ("3C 4C KD", "5D 6C", "7H 9D AH")
    return seated(rules, *hands, swap=True, turn=places[-1], last_places=places)


def test_you_name_ranks_until_the_cards_are_yours(tmp_path):
    table, state = asked_swap([0, 1, 2])
    assert (state["phase"], str(table.label(["JK"]))) == ("ask", "Ask for a joker")
    table.play(["JK"])
    table.play(["A"])
    state = table.play(["A"])
    assert re.findall('aria-label="([^"]*): refused" disabled', state["felt"]) == ["ace", "joker"]
    assert table.play(["A"])["topic"] == "takes"
    assert TableSession().resume(state["save"]) == state
    assert "ace: refused" not in table.undo()["felt"]
    table.play(["A"])
    assert table.play(list(table.hint()["cards"]))["phase"] == "give"
    state = table.play(["3C", "4C"])
    assert "You ask Cat for a joker, two aces and a nine." in state["note"]
    answers = re.findall("handed over|there is none", table.log())
    assert answers == ["there is none", "handed over", "there is none", "handed over"]
    finish(table, state)
    assert "pr-chart" in review(table)
    assert "asked: JK A A 9" in table.download(1)
    (tmp_path / "round.yaml").write_text(table.download(1))
    assert main.main(["check", str(tmp_path)]) == 0


def test_you_see_what_a_bot_asked_of_you_and_nothing_of_other_swaps():
    table, state = asked_swap([1, 2, 0])
    assert state["phase"] == "swap" and "Ben asks you for an ace, a king" in state["note"]
    assert "Ben asks you for an ace, but there is none." in table.log()
    assert "asks" not in asked_swap([1, 0, 2])[0].log()


def test_the_weakest_cards_go_back_by_themselves():
    table, _ = asked_swap([0, 1, 2], give_back="weakest")
    table.play(["A"])
    state = table.play(["7"])
    assert (state["phase"], table.game.match.position.hand(0)) == ("swap", ("7H", "KD", "AH"))
    assert "The weakest cards go back" in state["note"]


def test_cards_set_aside_stay_unseen_after_a_reload():
    table = TableSession()
    state = table.new({"preset": "classic", "spare_cards": "set-aside"}, 5, "steady", None, None)
    assert "Two cards are set aside" in state["note"]
    table.resume(state["save"])
    assert len(table.game.match.view(0).unseen) == 42


def test_a_tables_own_titles_stay_text_and_its_points_are_scored():
    titles = ["<img a>", "<img b>", "<img c>", "<img d>", "<img e>"]
    rules = Rules.preset("tycoon-full", titles=titles)
    table, state = seated(rules, "3C", "4C", "5C", "6C", last_places=[0, 1, 2, 3])
    shown = [state, finish(table, state)]
    assert "&lt;img a&gt; 30 30" in re.sub(r"(<[^>]*>)+", " ", shown[-1]["felt"])
    assert "30, 20" in text(table.scores())
    parts = [each[part] for each in shown for part in ("felt", "note", "title")]
    assert "<img" not in "".join([*parts, table.log(), table.scores()])
