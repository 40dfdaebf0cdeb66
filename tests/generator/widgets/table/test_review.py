"""The review of a round, what goes into the record, and training."""

import re
from html import unescape
from random import Random

import pytest

from president import Position, Rules
from president.game.players import YOU
from president_site.model import links
from president_site.model.saved_game import Start
from president_site.widgets.puzzle.calls import fresh as fresh_puzzle
from president_site.widgets.table.calls import TableSession
from president_site.widgets.training import calls
from tests.generator.widgets.html_text import text
from tests.generator.widgets.table.sessions import play_on

CLASSIC = {"preset": "classic"}


def opened(*hands, **stated):
    position, table = Position.setup(Rules.preset("classic"), hands, **stated), TableSession()
    start = Start.of(position, [YOU, "Ben", "Cat"]).to_json()
    return table, table.open(links.pack({"start": start, "moves": [], "you": 0}))


def to_the_end(table, state, seed=1):
    return play_on(table, state, Random(seed), lambda now: now["phase"] in ("over", "ended"))


def blundered():
    table, _ = opened("7C 2S", "KD", "9H AH")
    to_the_end(table, table.play(["7C"]))
    return table


@pytest.mark.parametrize("preset", ["classic", "daifugo", "french", "college", "tycoon-full"])
@pytest.mark.slow
def test_every_step_of_every_round_shows_and_each_try_opens_just_after_its_move(preset):
    table = TableSession()
    table.daily({"preset": preset}, "2027-01-31")
    state = to_the_end(table, table.resume(table.game.to_json() | {"rounds": 2}))
    to_the_end(table, table.advance())
    saved = table.game.to_json()
    for number, played in enumerate(table.game.history, 1):
        reviewed = table.review(number)
        assert reviewed["steps"] == len(played.moves)
        for step in range(reviewed["steps"] + 1):
            hidden, shown = (table.review_step(step, hands) for hands in (False, True))
            assert ("pr-options" in hidden) == (step in reviewed["own"])
            assert hidden.count("pr-card") <= shown.count("pr-card")
            tries = re.findall(r'href="#try=(.*?)"', hidden)
            lengths = [len(links.unpack(link)["moves"]) for link in tries]
            assert lengths == [step + 1] * (len(tries) - 1) + [step] * bool(tries)
            for link in tries[:2]:
                TableSession().open(link)
    assert (state["phase"], table.game.to_json()) == ("over", saved)


def test_hidden_hands_stay_hidden():
    table = blundered()
    table.review(0)
    assert "king of diamonds" not in table.review_step(0, False)
    assert "king of diamonds" in table.review_step(0, True)


def test_the_figures_add_up_to_the_place():
    for seed in range(12):
        table = TableSession()
        to_the_end(table, table.daily(CLASSIC, f"2027-01-{seed + 10}"), seed)
        figures = re.findall(r"<div><b>(.*?)</b><small>", table.review(0)["html"])
        *parts, place = (
            float(unescape(each).replace("\N{MINUS SIGN}", "-").rstrip("stndrh"))
            for each in figures
        )
        assert sum(parts) == pytest.approx(place) == table.result()["place"]


def test_a_mistake_in_the_result_comes_back_as_a_question():
    result = blundered().result()
    assert (result["lessons"], result["marks"][0], result["helped"]) == (["endgame"], "m", False)
    [link] = result["mistakes"]
    asked = calls.again(link, 1)
    assert "From one of your games" in asked and "from this moment alone, not proved" in asked
    [right] = re.findall(r'<div class="pr-choice" data-right.*?</label>', asked)
    assert text(right).endswith("Lead a 2")


def test_a_good_move_makes_no_question():
    table, _ = opened("7C 2S", "KD", "9H AH")
    table.play(["2S"])
    assert calls.again(table.game.link(1), 1) is None


@pytest.mark.parametrize("aid", ["hint", "undo"])
def test_help_is_saved_with_its_round_alone(aid):
    table = TableSession()
    state = play_on(
        table, table.daily(CLASSIC, "2027-01-31"), Random(1), lambda now: now["canUndo"]
    )
    state = play_on(table, state, Random(1), lambda now: now["phase"] == "turn")
    assert table.result() is None
    save = getattr(table, aid)()["save"]
    to_the_end(table, table.resume(save | {"rounds": 2}))
    assert table.result()["helped"]
    to_the_end(table, table.advance())
    assert not table.result()["helped"]


def test_a_day_has_one_deal_and_one_run_of_play():
    def played(day):
        table = TableSession()
        return to_the_end(table, table.daily(CLASSIC, day))["save"]

    assert played("2027-01-31") == played("2027-01-31")
    assert played("2027-01-31")["start"]["hands"] != played("2027-02-01")["start"]["hands"]


def test_a_fresh_question_says_that_it_is_measured_and_shows_no_other_hand():
    asked = next(filter(None, (calls.fresh(CLASSIC, 4, seed, False) for seed in range(30))))
    assert "Measured, not proved" in asked or "Proved: " in asked
    seats = re.search(r'<div class="pr-ring".*?<div class="pr-middle', asked)[0]
    assert "pr-card" not in seats and seats.count('class="pr-seat"') == 3


def test_rules_with_no_choice_of_gift_get_a_move_in_its_place():
    tries = (calls.fresh({"preset": "german"}, 4, seed, True) for seed in range(60))
    assert "Which is the best move?" in next(filter(None, tries))


@pytest.mark.parametrize("grade", ["easy", "medium"])
def test_a_fresh_puzzle_has_the_grade_asked_for(grade):
    asked = next(filter(None, (fresh_puzzle(CLASSIC, grade, seed) for seed in range(200))))
    assert f"{grade.title()}. Everyone can see" in asked
