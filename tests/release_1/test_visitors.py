"""What visitors stored and shared with release 1. These tests and their files stay."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import build, serve
from tests.browser.steps import QUICK, hand, phase, play_round, press, stored

HERE = Path(__file__).parent


def captured(name):
    return json.loads((HERE / "captured" / f"{name}.json").read_bytes())


STORAGE, LINKS, MATCH = captured("storage"), captured("links"), captured("match-on-screen")
TALLIES = [
    "2 of 3",
    "Done",
    "3 of 4",
    "2 of 3",
    "Done",
    "Done",
    "4 of 5",
    "Done",
    "5 of 6",
    "5 of 6",
]
LESSONS = ["goal", "leading", "answering", "passing", "next-lead", "four-of-a-kind", "going-out",
           "swap", "classic", "variations"]  # fmt: skip


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    project = shutil.copytree(HERE / "club", tmp_path_factory.mktemp("club") / "project")
    with serve(build(project, "site")) as server:
        yield server


def stamps(folder):
    pages = "".join(page.read_text("utf-8") for page in folder.rglob("*.html"))
    return set(re.findall(r'data-id="([^"]+)" data-stamp="(\w+)"', pages))


def answered(progress):
    return {(name, answer["stamp"]) for name, answer in progress["answers"].items()}


def expect_lessons_as_they_were(page, site):
    page.goto(site.url + "learn/")
    for lesson, tally in zip(LESSONS, TALLIES, strict=True):
        expect(page.locator(f"pr-path a[href$='/{lesson}/']")).to_contain_text(tally)


def test_every_page_and_anchor_is_still_there(built_site):
    for line in (HERE / "captured/addresses.txt").read_text("utf-8").splitlines():
        path, *anchors = line.split()
        page = (built_site / path / "index.html").read_text("utf-8")
        assert (path, [each for each in anchors if f'id="{each}"' not in page]) == (path, [])


def test_the_answer_to_every_question_still_counts(built_site, club):
    assert answered(STORAGE["progress"]) - stamps(built_site) == set()
    assert answered(captured("club-progress")) == stamps(club.folder)


def test_stored_progress_shows(visit, site):
    page = visit(site, "learn/review/", stored=STORAGE)
    expect(page.locator("pr-question")).to_have_count(28)
    expect_lessons_as_they_were(page, site)


def test_an_exported_file_imports(visit, site):
    page = visit(site, "learn/progress/")
    page.wait_for_selector("pr-progress[data-ready]")
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files(HERE / "captured/president-progress.json")
    expect(page.locator("pr-progress")).to_contain_text("Imported")
    assert answered(stored(page, "progress")) == answered(STORAGE["progress"])
    expect_lessons_as_they_were(page, site)


def test_saved_rules_open(visit, site):
    page = visit(site, "your-table/", stored=STORAGE)
    expect(page.get_by_label("Name these rules")).to_have_value("Friday night")
    expect(page.locator("pre.pr-yaml")).to_have_text(LINKS["rules"]["yaml"])
    page.get_by_label("Start from").select_option("Größe & <b>")
    expect(page.locator("pre.pr-yaml")).to_have_text("rules: {preset: tycoon, skip_rank: 9}")


def test_a_match_in_round_two_goes_on_with_its_settings(visit, site):
    page = visit(site, "play/", stored=STORAGE)
    assert (phase(page), hand(page)) == ("turn", MATCH["hand"])
    expect(page.locator("[data-part=title]")).to_contain_text("Round 2 of 3")
    expect(page.locator("[data-part=title]")).to_contain_text("Friday night")
    expect(page.locator(".pr-tracker")).to_be_visible()
    page.goto(site.url + MATCH["linked"]["address"])
    expect(page.locator(".pr-hand input")).to_have_count(len(MATCH["linked"]["hand"]))
    assert hand(page) == MATCH["linked"]["hand"]


def test_a_link_to_rules_opens(visit, site):
    page = visit(site, LINKS["rules"]["address"])
    expect(page.get_by_label("Name these rules")).to_have_value("Friday night")
    expect(page.locator("pre.pr-yaml")).to_have_text(LINKS["rules"]["yaml"])


@pytest.mark.parametrize("kind", ["round-two", "play-on", "retry"])
def test_a_link_to_a_game_opens(visit, site, kind):
    page = visit(site, LINKS[kind]["address"])
    assert (phase(page), hand(page)) == (LINKS[kind]["phase"], LINKS[kind]["hand"])


@pytest.mark.parametrize("kind", ["preset-ruling", "own-rules-ruling", "moves-ruling"])
def test_a_link_to_a_ruling_opens(visit, site, kind):
    page = visit(site, LINKS[kind]["address"])
    expect(page.locator("[data-part=ruling] .pr-say")).to_have_text(LINKS[kind]["said"])


def test_a_clubs_site_keeps_its_progress_and_plays_its_own_rules(visit, club):
    page = visit(club, "lessons/", stored=QUICK | {"progress": captured("club-progress")})
    expect(page.locator("pr-path a", has_text="Our own rules.")).to_contain_text("Done")
    for path in ("test", "progress", "editor", "tools", "referee", "table"):
        page.goto(f"{club.url}{path}/")
        page.wait_for_selector(".pr-block > [data-ready]")
        expect(page.locator(".pr-block > :not([data-ready])")).to_have_count(0)
    play_round(page)
    expect(page.locator("[data-part=title]")).to_contain_text("Friday night")
