"""The record, the daily deal, mistakes that come back, and the way in for a returning visitor."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from president import Match, Rules
from president_site.widgets.table.game import Game
from tests.browser.backup.steps import export, take
from tests.browser.steps import (
    QUICK,
    answer,
    dialogs,
    hand,
    phase,
    play_round,
    press,
    returns,
    second_tab,
    stored,
    take_turn,
    until,
)
from tests.browser.table.rounds import BLUNDER
from tests.sweeps import one_in

NOON = datetime(2027, 1, 31, 12)
EMPTY = {"version": 1, "rounds": [], "matches": [], "mistakes": [], "days": {}, "daily": None}
SHORT_ROUND = QUICK | {
    "rules": {"version": 1, "chosen": {"name": "", "rules": {"preset": "german"}}, "saved": []}
}


def finish(page, rounds=1):
    play_round(page)
    key = "president:/club/:record"
    until(page, f"JSON.parse(localStorage['{key}'] ?? '{{}}').rounds?.length === {rounds}")
    return stored(page, "record")


def on_day(page, url, days=0, minutes=0):
    page.clock.set_system_time(NOON + timedelta(days=days, minutes=minutes))
    page.evaluate("sessionStorage.clear()")  # Under a false clock, every visit looks like a return.
    page.goto("about:blank")
    page.goto(url)


@pytest.mark.journey
def test_a_round_is_recorded_once_whatever_follows_and_reopens(visit, sample):
    page = visit(sample, "table/", stored=SHORT_ROUND)
    record = finish(page)
    assert record["rounds"][0]["performance"] is not None
    returns(page, "reload")
    phase(page)
    press(page, "Undo")
    expect(page.locator("pr-table")).to_have_attribute("data-phase", "turn")
    play_round(page)
    own = stored(page, "match")["own"]
    page.goto(sample.url + "record/")
    assert stored(page, "record") == record
    expect(page.locator("[data-part=rating]")).to_contain_text("After one rated round")
    page.locator("[data-part=matches] a").click()
    place = record["matches"][0]["places"][0]
    expect(page.locator("dialog[open] .pr-sum b").last).to_contain_text(str(place))
    assert (stored(page, "match")["own"], stored(page, "record")) == (own, record)


def test_a_hint_leaves_the_round_unrated_even_after_a_reload(visit, sample):
    page = visit(sample, "table/", stored=SHORT_ROUND)
    phase(page)
    press(page, "Hint")
    expect(page.locator("[data-part=note]")).to_contain_text("Hint.")
    returns(page, "reload")
    assert finish(page)["rounds"][0]["performance"] is None


def test_the_daily_deal_is_the_same_for_all_resumes_and_keeps_a_streak(visit, sample):
    page, other, daily = (
        visit(sample, stored=QUICK),
        visit(sample, stored=QUICK),
        "table/#daily=today",
    )
    for each in page, other:
        on_day(each, sample.url + daily)
        phase(each)
    assert (dealt := hand(page)) == hand(other)
    take_turn(page)
    phase(page)
    begun = stored(page, "record")["daily"]
    page.goto(sample.url + "record/")
    expect(page.locator("[data-part=play]")).to_have_text("Go on with today's deal")
    page.goto(sample.url + daily + "&anew")
    expect(page).to_have_url(sample.url + "table/#daily=2027-01-31")
    phase(page)
    assert stored(page, "record")["daily"] == begun
    finish(page)
    expect(page.locator("[data-notice]")).to_contain_text("Streak: one day")
    assert stored(page, "match") is None

    on_day(page, sample.url + daily, days=1)
    phase(page)
    assert hand(page) != dealt
    finish(page, rounds=2)
    press(page, "Share my result")
    shared = page.locator(".pr-toast textarea").input_value().splitlines()
    assert shared[0].startswith("President, 2027-02-01: ") and set(shared[1]) <= set("🟩🟨🟥")
    assert shared[2:] == ["Streak: 2 days.", sample.url + "table/#daily=2027-02-01"]
    for days, said in (2, "Streak: 2 days"), (3, "Play it to start a streak"):
        on_day(page, sample.url + "record/", days)
        expect(page.locator("[data-part=daily]")).to_contain_text(said)


def test_a_mistake_comes_back_further_and_further_apart_until_it_is_learned(visit, sample):
    page = visit(sample, stored=QUICK)
    on_day(page, sample.url + BLUNDER)
    assert finish(page)["rounds"][0]["performance"] is None
    asked = page.locator("pr-training pr-question[data-ready]")
    for days, minutes, right, said in (
        (0, 1, False, "in a few minutes"),
        (0, 9, True, "tomorrow"),
        (0, 30, None, ""),
        (1, 0, True, "in 3 days"),
        (4, 0, True, "won't come back"),
        (40, 0, None, ""),
    ):
        on_day(page, sample.url + "training/", days, minutes)
        expect(asked).to_contain_text(
            re.compile("Measured|Proved") if right is None else "From one of your games"
        )
        if said:
            answer(asked, right)
            expect(asked.locator(".pr-result")).to_contain_text(said)


@pytest.mark.parametrize("how", one_in(2, ["reload", "back"]))
@pytest.mark.journey
def test_training_keeps_its_question_and_counts_a_first_answer_only(visit, sample, how):
    page = visit(sample, "training/")
    asked = page.locator("pr-question[data-ready]")
    answer(asked, right=False)
    first = asked.get_attribute("data-id")
    returns(page, how)
    expect(asked).to_have_attribute("data-id", first)
    press(page, "Try again")
    answer(asked)
    expect(page.locator(".pr-count")).to_have_text("0 of 1 right")
    page.get_by_role("button", name="Another").press("Enter")
    expect(asked).not_to_have_attribute("data-id", first)
    page.locator("[name=rules]").select_option(label="Classic")
    expect(asked.locator(".pr-unseen .pr-ladder > span")).to_have_count(13)


def test_a_fresh_puzzle_is_played_against_the_engine(visit, sample):
    page = visit(sample, "puzzles/")
    asked = page.locator("pr-question[data-ready]")
    asked.locator(".pr-hand input").first.check()
    asked.locator("[data-do=check]").click()
    expect(asked.locator(".pr-result")).to_be_visible()


def test_the_picker_leads_to_any_puzzle_and_back_again(visit, site):
    quiz = visit(site, "play/puzzles/").locator("pr-quiz[data-ready]").first
    for number in 5, 2, 5:
        key = quiz.get_by_role("button", name=f"Puzzle {number}")
        key.press("Enter")
        expect(quiz.locator(".pr-count")).to_contain_text(f"{number} of")
        expect(key).to_have_attribute("aria-pressed", "true")


@pytest.mark.journey
def test_home_is_plain_for_a_newcomer_and_leads_on_a_returning_visitor(visit, sample):
    home = visit(sample, "home/", stored=QUICK)
    expect(home.locator("pr-next[data-ready]")).to_be_hidden()
    finish(second_tab(home, sample.url + BLUNDER))
    offered = home.locator("pr-next a:visible b")
    expect(offered).to_have_text(["Play today's deal", "Put your mistakes right"])
    home.goto(sample.url + "record/")
    expect(home.locator("[data-lesson]:visible")).to_have_text("The endgame1Lesson")


def test_the_record_is_in_the_backup_and_an_import_only_adds(visit, sample):
    page = visit(sample, BLUNDER, stored=QUICK)
    record = finish(page)
    backup, other = export(page, sample), visit(sample)
    assert "1 finished round" in take(other, sample, backup)
    assert "nothing new" in take(other, sample, backup)
    assert stored(other, "record") == record
    damaged = backup | {"record": record | {"rounds": [{"seed": "<b>"}]}}
    assert "damaged" in take(other, sample, damaged)
    other.goto(sample.url + "record/")
    other.wait_for_selector("pr-record[data-ready]")
    dialogs(other, True)
    press(other, "Forget my record")
    still_open = [{"seed": record["rounds"][0]["seed"], "round": 1}]
    assert stored(other, "record") == EMPTY | {"forgotten": still_open}


def test_a_forgotten_round_that_is_still_on_the_table_stays_forgotten(visit, sample):
    finish(page := visit(sample, "table/", stored=SHORT_ROUND))
    page.goto(sample.url + "record/")
    page.wait_for_selector("pr-record[data-ready]")
    dialogs(page, True)
    press(page, "Forget my record")
    page.goto(sample.url + "table/")
    assert phase(page) == "over"
    page.locator("[data-do=main]").press("Enter")
    expect(page.locator("[data-part=title]")).to_contain_text("Round 2")
    assert stored(page, "record")["rounds"] == []


def test_the_record_keeps_to_its_limits(visit, sample):
    save = Game.new(Match.start(Rules.preset("classic")), "steady").to_json()
    many = range(1, 900)
    full = EMPTY | {
        "rounds": [
            {"seed": n, "round": 1, "at": n, "performance": 1200, "lessons": []} for n in many
        ],
        "matches": [{"at": n, "places": [1], "save": save | {"seed": n}} for n in many[:30]],
        "mistakes": [{"link": str(n), "at": n, "due": 0, "streak": 0} for n in many],
    }
    page = visit(sample, BLUNDER, stored=QUICK | {"record": full})
    record = finish(page, rounds=500)
    assert (len(record["matches"]), len(record["mistakes"])) == (20, 100)
    assert record["rounds"][-1]["lessons"] == ["endgame"]
