"""What visitors stored and shared with release 2. These tests and their files stay."""

import json
import re
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import build, serve
from tests.browser.steps import QUICK, hand, phase

HERE = Path(__file__).parent


def captured(name):
    return json.loads((HERE / "captured" / f"{name}.json").read_bytes())


STORAGE, LINKS, SEEN = captured("storage"), captured("links"), captured("on-screen")
SCHOOL, HANDED_IN = captured("school-storage"), captured("school-links")
CAPTURED_ON = datetime(2027, 1, 1, 12)
MARKS = {"Ann": "✓✓✓✓✓", "Ben": "✗✓✗–✓", "Zoë": "✓✗✓✗✓"}


@pytest.fixture(scope="module")
def school(made_once):
    def make(project):
        shutil.copytree(HERE / "school", project, dirs_exist_ok=True)
        build(project, "site")

    with serve(made_once("release-2-school", make) / "site") as server:
        yield server


def expect_match_as_it_was(page, site):
    page.goto(site.url + "play/")
    assert (phase(page), hand(page)) == ("turn", SEEN["match"]["hand"])
    expect(page.locator("[data-part=title]")).to_contain_text(re.compile("Round 2 of 3.*Daifugō"))


def expect_record_as_it_was(page, site):
    page.goto(site.url + "play/record/")
    expect(page.locator("[data-part=rating]")).to_contain_text(SEEN["record"]["rating"])
    expect(page.locator("[data-part=matches] a")).to_have_count(len(SEEN["record"]["past"]))


def expect_rules_as_they_were(page):
    expect(page.get_by_label("Name these rules")).to_have_value("Hillside")
    expect(page.locator("pre.pr-yaml")).to_have_text(LINKS["rules"]["yaml"])


def expect_marks(page, name, marks):
    cells = page.locator(".pr-marks tbody tr", has_text=name).locator("[data-mark]")
    expect(cells).to_have_text(list(marks))


def test_every_page_and_anchor_is_still_there(built_site):
    for line in (HERE / "captured/addresses.txt").read_text("utf-8").splitlines():
        path, *anchors = line.split()
        page = (built_site / path / "index.html").read_text("utf-8")
        assert (path, [each for each in anchors if f'id="{each}"' not in page]) == (path, [])


def test_every_question_still_knows_its_stamp(built_site):
    pages = "".join(page.read_text("utf-8") for page in built_site.rglob("*.html"))
    tags = dict(re.findall(r'<pr-question[^>]* data-id="([^"]+)"([^>]*)>', pages))
    assert [id for id, stamp in captured("stamps").items() if stamp not in tags[id]] == []


@pytest.mark.parametrize("language", ["", "de/"])
def test_answers_still_count_in_each_language_those_in_words_too(visit, school, language):
    page = visit(school, f"{language}progress/", stored=SCHOOL)
    expect(page.locator(".pr-mastery > p")).to_contain_text(re.compile(r"2 \w+ 5\b.*\b2\b"))


def test_a_daifugo_match_the_record_and_own_rules_open(visit, site):
    page = visit(site, "your-table/", stored=STORAGE)
    expect_rules_as_they_were(page)
    expect_match_as_it_was(page, site)
    expect_record_as_it_was(page, site)


@pytest.mark.parametrize("address", SEEN["record"]["past"])
def test_a_past_match_opens_in_the_review(visit, site, address):
    page = visit(site, address, stored=STORAGE)
    expect(page.locator("dialog[open] .pr-sum")).to_be_visible()


def test_the_daily_deal_has_its_cards_and_keeps_its_streak(visit, site):
    returning, newcomer = visit(site, stored=STORAGE), visit(site, stored=QUICK)
    for page in returning, newcomer:
        page.clock.set_system_time(CAPTURED_ON)
    returning.goto(site.url + "play/record/")
    expect(returning.locator("[data-part=daily]")).to_contain_text("Streak: one day")
    newcomer.goto(site.url + SEEN["daily"]["address"])
    phase(newcomer)
    assert hand(newcomer) == SEEN["daily"]["hand"]


def test_a_backup_imports(visit, site):
    page = visit(site, "learn/progress/")
    page.wait_for_selector("pr-backup[data-ready]")
    page.locator("pr-backup [type=file]").set_input_files(HERE / "captured/president-backup.json")
    expect(page.locator("pr-backup")).to_contain_text("Imported 1 answer, 1 set of rules")
    expect_match_as_it_was(page, site)
    expect_record_as_it_was(page, site)
    page.goto(site.url + "your-table/")
    expect_rules_as_they_were(page)


def test_a_pad_opens_in_mid_round_and_the_one_before_it_comes_back(visit, site):
    page = visit(site, "your-table/score-pad/", stored=STORAGE)
    expect(page.locator("pr-pad tbody b")).to_have_text(SEEN["pad"]["totals"])
    expect(page.locator(".pr-players small")).to_have_text(SEEN["pad"]["marks"])
    page.locator("[data-do=reopen], [data-do=restore]").dispatch_event("click")
    expect(page.locator("pr-pad tbody b")).to_have_text(["Gus", "0", "Eve", "1", "Fay", "2"])


def test_a_link_to_a_pad_opens(visit, site):
    page = visit(site, LINKS["pad"]["address"])
    expect(page.locator("pr-pad tbody b")).to_have_text(LINKS["pad"]["totals"])


def test_a_class_keeps_its_marks(visit, school):
    page = visit(school, "results/", stored=SCHOOL)
    for name, marks in MARKS.items():
        expect_marks(page, name, marks)
    expect(page.locator(".pr-marks tbody tr", has_text="Dan")).to_contain_text("3/5")
    expect(page.locator("pr-class")).to_contain_text("That is a full deck.")


def test_results_that_are_handed_in_late_are_marked(visit, school):
    page = visit(school, HANDED_IN["Zoë"]["address"])
    expect_marks(page, "Zoë", MARKS["Zoë"])
    page.locator("pr-class [type=file]").set_input_files(HERE / "captured/result-of-ben.txt")
    expect_marks(page, "Ben", MARKS["Ben"])


def test_a_link_to_own_rules_opens(visit, site):
    expect_rules_as_they_were(visit(site, LINKS["rules"]["address"]))


def test_a_link_to_a_daifugo_game_opens(visit, site):
    page = visit(site, LINKS["game"]["address"])
    assert (phase(page), hand(page)) == (LINKS["game"]["phase"], LINKS["game"]["hand"])


@pytest.mark.parametrize("kind", ["locked-ruling", "run-ruling"])
def test_a_link_to_a_ruling_opens(visit, site, kind):
    page = visit(site, LINKS[kind]["address"])
    expect(page.locator("[data-part=ruling] .pr-say")).to_have_text(LINKS[kind]["said"])


def test_a_link_to_one_rule_opens(visit, site):
    page = visit(site, LINKS["rule"]["address"])
    expect(page.locator("[data-part=rule]")).to_contain_text("With 5 or more players, the vices")


@pytest.mark.parametrize("kind", ["worksheet", "drills"])
def test_a_link_to_a_worksheet_opens(visit, site, kind):
    paper = visit(site, LINKS[kind]["address"]).locator(".pr-paper")
    expect(paper).to_contain_text(LINKS[kind]["title"])
    expect(paper.locator(".pr-questions > *")).to_have_count(LINKS[kind]["questions"])
