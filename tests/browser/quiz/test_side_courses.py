"""Pages off the newcomer's path: quizzes that are optional, and buttons that start a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import serve
from tests.browser.steps import answer, question, stored
from tests.generator.helpers import QUIZ, site_of, write

CONFIG = "site_name: Club\ntheme: {name: material, font: false}\nplugins: [president]\n"
EXTRA = """\
optional: true
questions:
  - {id: same, ask: why, prompt: Why not, table: 9H, play: 9S, because: equal-rank}
  - {id: lower, ask: why, prompt: Why not, table: 9H, play: 8S, because: too-weak}
"""
PAGES = {
    "index": "::quiz main",
    "extra": "::quiz extra\n\n::play german",
    "progress": "::progress",
    "table": "::table",
}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    write(folder / "mkdocs.yml", CONFIG)
    write(folder / "quizzes/main.yaml", QUIZ)
    write(folder / "quizzes/extra.yaml", EXTRA)
    for name, blocks in PAGES.items():
        write(folder / f"docs/{name}.md", f"# {name}\n\n{blocks}\n")
    with serve(site_of(folder)) as server:
        yield server


def test_an_optional_quiz_counts_once_it_has_been_tried(visit, club):
    page = visit(club, "progress/")
    mastery = page.locator(".pr-mastery")
    expect(mastery).to_contain_text("0 of 1 right")
    expect(mastery).not_to_contain_text("Equal cards")
    page.goto(club.url + "extra/")
    answer(question(page, "same"))
    page.goto(club.url + "progress/")
    expect(mastery).to_contain_text("1 of 3 right")
    expect(mastery).to_contain_text("Equal cards")


@pytest.mark.journey
def test_play_deals_those_rules_with_the_lead_yours_and_later_resumes(visit, club):
    page = visit(club, "extra/")
    play = page.get_by_role("link", name="Play German")
    hand = page.locator("pr-table .pr-hand input")
    play.click()
    expect(hand).to_have_count(8)
    page.get_by_role("checkbox", name="seven of diamonds").press("Space")
    page.keyboard.press("Enter")
    expect(hand).to_have_count(7)
    page.go_back()
    play.click()
    expect(hand).to_have_count(7)
    assert stored(page, "match")["own"] is None
