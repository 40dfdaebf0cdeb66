"""The shipped site as a whole."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from president import Rules
from president.rules.options import OPTIONS
from president.rules.presets import PRESETS
from tests.browser.accessibility import LOOKS, serious_findings, settled
from tests.browser.steps import QUICK, answer, phase, play_round, press, question

PAGES = [
    "", "learn/", "learn/answering/", "learn/test/", "learn/progress/", "rules/",
    "rules/sheets/party/", "rules/world/", "rules/more/suits/", "daifugo/runs/", "play/strategy/",
    "quizzes/between-rounds/", "examples/", "play/", "play/puzzles/", "your-table/",
    "your-table/referee/", "your-table/compare/", "your-table/rulebook/", "manual/questions/",
]  # fmt: skip


@pytest.mark.parametrize(
    ("path", "look"),
    [*product(PAGES, LOOKS)],
)
def test_axe_finds_nothing_serious(visit, site, path, look):
    assert serious_findings(settled(visit(site, path, **LOOKS[look]))) == []


@pytest.mark.parametrize("look", LOOKS)
def test_axe_finds_nothing_serious_after_an_answer_or_a_round(visit, site, look):
    page = visit(site, stored=QUICK, **LOOKS[look])
    answer(question(page, "two-nines"), right=False)
    assert serious_findings(page) == []
    page.goto(site.url + "play/")
    play_round(page)
    press(page, "Scores")
    expect(page.get_by_role("dialog", name="Scores")).to_be_visible()
    assert serious_findings(page) == []


def test_reading_pages_fit_a_phone_and_never_load_the_engine(visit, site):
    page = visit(site)
    paths = [
        file.parent.relative_to(site.folder).as_posix() for file in site.folder.rglob("index.html")
    ]
    reading = [path for path in paths if not re.match("(de/)?(play|your-table)", path)]
    assert {"rules", "learn", "quizzes", "examples"} < set(reading)
    for path in reading:
        page.goto(f"{site.url}{path}/")
        assert (path, settled(page).evaluate("document.documentElement.scrollWidth")) == (path, 360)
    assert not [path for path in site.served if "pyodide" in path or "404" in path]


@pytest.mark.journey
def test_the_mixed_test_asks_twenty_different_questions_across_the_rules(visit, site):
    asked = settled(visit(site, "learn/test/")).locator("pr-question")
    facts = asked.evaluate_all("all => all.map(({dataset}) => [dataset.id, dataset.topic])")
    assert len({name for name, _ in facts}) == 20
    assert len({topic for _, topic in facts}) >= 15


def printed_pages(page):
    return [
        len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")
    ]


def test_every_sheet_prints_on_one_page(visit, site):
    page = visit(site)
    for preset in PRESETS:
        page.goto(f"{site.url}rules/sheets/{preset}/")
        assert (preset, printed_pages(page)) == (preset, [1, 1])


def test_a_sheet_with_every_house_rule_still_prints_on_one_page(visit, site):
    switches = {
        name: True
        for name, option in OPTIONS.items()
        if True in option.values and name not in ("decks", "jokers", "must_play", "one_turn_each")
    }
    rules = Rules.preset("college", **switches).but(
        decks=2, jokers=4, skip_rank=7, clear_rank=8, reverse_rank="J", four_clears="exactly-four",
        runs="one-suit", run_revolution=5, suit_order="C D H S", lead_after_out="lowest-title",
        powers="3S on-joker clears; 9 turns; 4H 4D same-size covers", spare_cards="to-lowest",
        swap="3+2+1", give_back="weakest", notes=["Last place wears the hat."],
    )  # fmt: skip
    mine = {"version": 1, "chosen": {"name": "All", "rules": rules.spelling}, "saved": []}
    page = settled(visit(site, "your-table/rulebook/", stored={"rules": mine}))
    press(page, "One-page sheet")
    page.reload()
    expect(page.locator("pr-sheet")).to_be_visible()
    assert printed_pages(page) == [1, 1]


@pytest.mark.journey
def test_the_shipped_table_plays(visit, site):
    page = visit(site, "play/", stored=QUICK)
    play_round(page)
    assert phase(page) == "over"
    expect(page.locator(".pr-standing")).to_have_count(4)
