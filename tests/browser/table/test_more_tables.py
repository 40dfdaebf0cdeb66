"""The practice table and puzzles under rules with runs, jump-ins and asked swaps."""

import pytest
from playwright.sync_api import expect

from president import Position, Rules
from president.bots import solver
from president_site.cli import main
from president_site.model.links import pack
from president_site.model.saved_game import Start
from tests.browser.accessibility import our_findings
from tests.browser.harness import ROOT, serve
from tests.browser.steps import (
    NAMES,
    QUICK,
    downloaded_round,
    hand,
    new_match,
    phase,
    pick,
    press,
    question,
    stored,
    table_link,
)
from tests.generator.helpers import site_of


def moves(page):
    return next(iter(stored(page, "match")["linked"].values()))["moves"]


def play_simply(page):
    """By keyboard alone, to the end of the round. It tries lit cards, and else passes."""
    while (now := phase(page)) not in ("over", "ended"):
        lit = page.locator(".pr-hand .pr-pick:not([data-dim]) input")
        sets = page.locator("pr-table .pr-pile .pr-card").count() > 1
        if now == "jump":
            page.keyboard.press("j")
        elif now == "swap":
            page.locator("[data-do=main]").press("Enter")
        elif now == "turn" and (sets or not lit.count()):
            page.keyboard.press("p")
        elif now == "turn":
            lit.first.press("Space")
            page.keyboard.press("Enter")
            phase(page)
            if page.locator("[data-refused]").count():
                page.keyboard.press("p")
        else:
            size = page.locator("[data-new]").count() if now == "give" else 1
            for choice in page.locator(".pr-pick :enabled").all()[:size]:
                choice.press("Space")
            page.keyboard.press("Enter")


@pytest.mark.parametrize("preset", ["Daifugō", "French", "College"])
def test_two_rounds_with_their_swap_by_keyboard(visit, sample, tmp_path, preset):
    page = visit(sample, "table/", stored=QUICK)
    new_match(page, rules=preset, players="4", length="A number of rounds", limit="2")
    play_simply(page)
    page.locator("[data-do=main]").press("Enter")
    play_simply(page)
    page.reload()
    assert phase(page) == "ended"
    assert main.main(["check", downloaded_round(page, 2, tmp_path)]) == 0


def test_a_run_takes_one_tap_and_a_jokers_question_can_be_called_off(visit, sample):
    link = table_link(["5H 6H 9S 10S JS KC JK", "3C 4D", "3D 4C"], "daifugo")
    page = visit(sample, link, stored=QUICK)
    phase(page)
    asked, main_button = page.get_by_role("group", name="What is the joker?"), "[data-do=main]"
    page.locator("[data-do=run]").first.click()
    expect(page.locator(main_button)).to_have_text("Play a run, nine to jack")
    page.locator("[data-cards='5H 6H JK']").click()
    expect(page.locator("[data-do=run][aria-pressed=true]")).to_have_count(1)
    for call_off in (lambda: page.keyboard.press("Escape"), lambda: press(page, "Cancel")):
        page.locator(main_button).press("Enter")
        expect(asked.get_by_role("button", name="four to six")).to_be_focused()
        assert our_findings(page) == []
        page.keyboard.press("p")
        call_off()
        expect(page.locator(main_button)).to_be_focused()
    page.locator(main_button).press("Enter")
    expect(asked).to_be_visible()
    page.get_by_role("checkbox", name="joker").press("Enter")
    expect(asked.get_by_role("button", name="four to six")).to_be_focused()
    pick(page, "king of clubs")
    expect(asked).to_be_hidden()
    assert moves(page) == []
    page.get_by_role("checkbox", name="king of clubs").press("Space")
    page.keyboard.press("Enter")
    expect(asked).to_be_visible()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".pr-hand input")).to_have_count(4)
    assert moves(page)[0] == "5H 6H JK=7"


def test_at_the_fastest_pace_the_table_waits_for_a_jump_in(visit, sample):
    link = table_link(["4C 9H 9S KD", "9C 9D AS", "3C 3D 5H", "5C 6D 7C"], "french", turn=1)
    page = visit(sample, link, stored={"settings": QUICK["settings"] | {"autoPass": True}})
    assert phase(page) == "jump"
    expect(page.locator(".pr-speaker")).to_contain_text("Jump in with two nines, or let it go.")
    assert our_findings(page) == []
    page.reload()
    assert (phase(page), moves(page)) == ("jump", ["9C 9D"])
    press(page, "Let it go")
    assert phase(page) == "turn"
    press(page, "Undo")
    expect(page.locator("[data-do=main]")).to_have_text("Jump in with two nines")
    page.keyboard.press("j")
    assert (phase(page), hand(page)) == ("turn", ["4C", "KD"])


def test_ranks_are_asked_for_by_keyboard_and_refusals_outlast_a_reload(visit, sample):
    hands = ["3C 4C KD", "5D 6C", "7H 9D AH"]
    page = visit(
        sample, table_link(hands, "college", True, turn=2, last_places=[0, 1, 2]), stored=QUICK
    )
    assert phase(page) == "ask"
    page.get_by_role("radio", name="ace").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("[data-do=main]")).to_have_text("Ask for a 2")
    page.keyboard.press("Enter")
    expect(page.get_by_role("radio", name="ace")).to_be_focused()
    page.reload()
    expect(page.get_by_role("radio", name="2: refused")).to_be_disabled()
    assert our_findings(page) == []
    for rank in "ace", "nine":
        page.get_by_role("radio", name=rank).press("Space")
        page.keyboard.press("Enter")
        phase(page)
    assert (phase(page), hand(page)) == ("give", ["3C", "4C", "9D", "KD", "AH"])


@pytest.mark.parametrize(("preset", "players"), [("daifugo", 3), ("daifugo", 8), ("college", 8)])
def test_the_fullest_of_these_tables_fit_a_phone(visit, site, preset, players):
    dealt = Position.deal(Rules.preset(preset), players, seed=2).hands
    link = table_link(dealt, preset, True, turn=players - 1, last_places=range(players))
    tracking = {"settings": QUICK["settings"] | {"tracker": True}}
    page = visit(site, link.replace("table/", "play/"), stored=tracking)
    phase(page)
    page.locator("[data-notice]").evaluate("notice => notice.remove()")
    buttons = page.locator("[data-do=main]").bounding_box()
    assert buttons["y"] + buttons["height"] <= 740
    assert page.evaluate("document.documentElement.scrollWidth") == 360


PUZZLE = """\
rules: {preset: classic, jokers: 1, runs: one-suit, jump_in: true, must_play: true}
questions:
  - id: wild
    ask: puzzle
    prompt: Go out first.
    hands: {You: 3C 4H 5H 8C 9D 9H 9S JK, Ben: 4D 4S 9C, Cat: 10C}
    solutions: [%s]
"""


def test_a_puzzle_with_a_run_a_joker_and_a_jump_in(visit, tmp_path):
    def play(label, *names):
        pick(asked, *names)
        asked.get_by_role("button", name=label).press("Enter")

    def to_the_jump_in():
        play("Play a run of three", "four of hearts", "five of hearts", "joker")
        asked.get_by_role("button", name="four to six").click()
        expect(asked.locator("input:focus")).to_have_value("3C")
        play("Play an eight", "eight of clubs")
        expect(asked.locator(".pr-task:visible")).to_have_text(
            "Jump in with three nines, or let it go"
        )

    rules = Rules.preset("classic", jokers=1, runs="one-suit", jump_in=True, must_play=True)
    position = Position.setup(rules, ["3C 4H 5H 8C 9D 9H 9S JK", "4D 4S 9C", "10C"])
    for name, text in {
        "mkdocs.yml": (ROOT / "tests/browser/sample/mkdocs.yml").read_text(),
        "docs/index.md": "::question wild\n",
        "quizzes/wild.yaml": PUZZLE % ", ".join(map(str, solver.winning_moves(position))),
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    with serve(site_of(tmp_path)) as server:
        asked = question(visit(server), "wild")
        to_the_jump_in()
        asked.get_by_role("button", name="Let it go").press("Enter")
        expect(asked).to_have_attribute("data-answered", "wrong")
        asked.get_by_role("button", name="Try again").press("Enter")
        to_the_jump_in()
        play("Jump in with three nines", *["nine of"] * 3)
        expect(asked.locator("input")).to_have_count(1)
        play("Play a three", "three of clubs")
        expect(asked).to_have_attribute("data-answered", "right")


def test_the_widest_title_leaves_the_table_its_width(visit, sample):
    rules = Rules.preset("classic", titles=["W" * 24] * 5)
    start = Start.of(Position.setup(rules, ["4", "5 6", "7 8"], last_places=[0, 1, 2]), NAMES[:3])
    page = visit(sample, "table/#game=" + pack({"start": start.to_json(), "moves": [], "you": 0}))
    phase(page)
    expect(page.locator("[data-do=new]")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
