import pytest
from playwright.sync_api import expect

from president import Match, Rules
from president_site.cli import main
from president_site.widgets.table.game import Game
from tests.browser.steps import (
    QUICK,
    downloaded_round,
    hand,
    new_match,
    phase,
    pick,
    play_round,
    press,
    question,
    settings,
    shared_link,
    stored,
    table_link,
    take_turn,
)
from tests.sweeps import one_in


@pytest.mark.journey
def test_a_whole_match_with_its_swap_by_keyboard(visit, sample, tmp_path):
    page = visit(sample, "table/", stored=QUICK)
    new_match(page, rules="Two decks", players="4", length="A number of rounds", limit="2")
    play_round(page)
    page.locator("[data-do=main]").press("Enter")
    if phase(page) == "give":
        size = page.locator("[data-new]").count()
        for card in page.locator(".pr-hand input").all()[:size]:
            card.press("Space")
        page.keyboard.press("Enter")
    assert phase(page) == "swap"
    assert all(
        move.startswith("give") for move in stored(page, "match")["own"]["later"][0]["moves"]
    )
    expect(page.locator("[data-part=note]")).to_contain_text("back to")
    page.locator("[data-do=main]").press("Enter")
    play_round(page)
    expect(page.locator(".pr-task")).to_have_text("The match is over")
    assert main.main(["check", downloaded_round(page, 2, tmp_path)]) == 0


def test_the_president_gives_back_by_keyboard_before_anyone_leads(visit, sample):
    link = table_link(["7C 8D KH", "9S 10S", "9C AD 2H"], swap=True, turn=2, last_places=[0, 1, 2])
    page = visit(sample, link, stored=QUICK)
    assert (phase(page), hand(page)) == ("give", ["7C", "8D", "KH", "AD", "2H"])
    page.get_by_role("checkbox", name="seven of clubs").press("Space")
    page.keyboard.press("Enter")
    expect(page.locator("[data-part=note]")).to_contain_text("Give exactly two cards")
    for key in ("ArrowRight", "Space", "Enter"):
        page.keyboard.press(key)
    assert (phase(page), hand(page)) == ("swap", ["KH", "AD", "2H"])
    expect(page.locator(".pr-slot")).to_be_visible()


def test_an_illegal_try_gets_the_engines_reason_and_twins_stay_apart(visit, sample):
    link = table_link(["8C JH JH", "7C 7D 8D", "7H 7S 8H"], table="9H 9S")
    page = visit(sample, link, stored=settings(oneTap=False))
    phase(page)
    pick(page, "jack of hearts")
    press(page, "Play a jack")
    expect(page.locator("[data-part=note]")).to_contain_text(
        "It takes two cards to answer two nines"
    )
    assert stored(page, "progress")["slips"] == {"wrong-count": 1}
    pick(page, "jack of hearts")
    press(page, "Play two jacks")
    assert (phase(page), hand(page)) == ("turn", ["8C"])
    press(page, "Undo")
    assert (phase(page), hand(page)) == ("turn", ["8C", "JH", "JH"])


def test_going_out_is_shown_and_spoken_and_the_rest_can_be_hurried(visit, sample):
    hands = ["9C", "7C 8C 10C JC QC", "7D 8D 10D JD QD", "7H 8H 10H JH QH"]
    page = visit(sample, table_link(hands), stored=settings(pace="slow"))
    phase(page)
    take_turn(page)
    expect(page.locator(".pr-banner")).to_have_text("You are out: President")
    expect(page.locator(".pr-speaker")).to_contain_text("You go out as President")
    press(page, "Fast-forward")
    # A pause of a second or more now never ends, so only a hurried round can.
    page.evaluate("{ const set = setTimeout; setTimeout = (go, ms) => ms >= 1e3 || set(go, ms) } 0")
    expect(page.locator("pr-table")).to_have_attribute("data-phase", "over")


@pytest.mark.journey
def test_a_hint_gives_the_idea_then_the_move_and_follows_a_revolution(visit, sample):
    link = table_link(["3C 2S", "4C 4D", "6C 6D"], "revolution", table="5H", reversed=True)
    page = visit(sample, link, stored=QUICK)
    phase(page)
    expect(page.locator(".pr-pick[data-dim] input")).to_have_value("2S")
    press(page, "Hint")
    expect(page.locator("[data-part=note]")).to_contain_text("Hint.")
    expect(page.locator(".pr-hand :checked")).to_have_count(0)
    press(page, "Show me")
    expect(page.locator(".pr-hand :checked")).to_have_value("3C")


def test_the_review_finds_a_blunder_and_retries_it(visit, sample):
    page = visit(sample, table_link(["7C 2S", "KD", "AH"]), stored=QUICK)
    play_round(page)
    press(page, "Review")
    expect(page.locator(".pr-chart")).to_be_visible()
    expect(page.locator(".pr-moment").first).to_contain_text("Move 1: leading a seven was a")
    page.get_by_role("link", name="Try it again").first.click()
    expect(page.locator(".pr-hand input")).to_have_count(2)
    press(page, "Back to the review")
    expect(page.locator(".pr-chart")).to_be_visible()


def test_a_stale_tab_cannot_overwrite_the_match(visit, sample):
    stale = visit(sample, "table/", stored=QUICK)
    phase(stale)
    active = stale.context.new_page()
    active.goto(stale.url)
    phase(active)
    take_turn(active)
    phase(active)
    expect(stale.locator("[data-do=side]")).to_be_disabled()
    press(stale, "Catch up")
    assert (phase(stale), hand(stale)) == ("turn", hand(active))


def test_a_double_tap_passes_once(visit, sample):
    page = visit(sample, table_link(["7C KC", "8C 9C AC", "8D 9D 10D"], table="2H"), stored=QUICK)
    phase(page)
    page.locator("[data-do=side]").dblclick(delay=40)
    expect(page.locator(".pr-task")).to_contain_text("Your turn: beat an eight")
    assert next(iter(stored(page, "match")["linked"].values()))["moves"][-1] != "pass"


def test_auto_pass_and_the_tracker(visit, sample):
    link = table_link(["7C KC", "8C AC AD", "8D 9D"], table="2H")
    page = visit(sample, link, stored=settings(tracker=True))
    phase(page)
    expect(page.locator(".pr-tracker")).to_have_text("Best left: two acesa ninetwo eights")
    press(page, "Settings")
    page.get_by_label("Pass for me").check()
    press(page, "Close")
    expect(page.locator(".pr-task")).to_contain_text("Your turn: beat an eight")
    press(page, "Moves")
    expect(page.locator(".pr-log li").first).to_have_text("You pass.")


def test_a_reload_resumes_and_a_link_replays_the_deal_without_costing_a_match(visit, sample):
    page = visit(sample, "table/", stored=QUICK)
    phase(page)
    dealt = hand(page)
    take_turn(page)
    phase(page)
    held = hand(page)
    page.reload()
    assert (phase(page), hand(page)) == ("turn", held)
    press(page, "Share")
    press(page, "Share this deal")
    page.goto(shared_link(page))
    expect(page.locator(".pr-hand input")).to_have_count(len(dealt))
    assert hand(page) == dealt
    press(page, "Back to my match")
    expect(page.locator(".pr-hand input")).to_have_count(len(held))


def wrong_type(handler):
    handler.send_response(200)
    handler.send_header("Content-Type", "text/plain")
    handler.end_headers()


@pytest.mark.parametrize(
    ("file", "fault", "why"),
    one_in(
        3,
        [
            (".wasm", wrong_type, "application/wasm"),
            ("engine.zip", lambda handler: handler.send_error(404), "404 for engine.zip"),
            ("pyodide.mjs", lambda handler: None, "did not download"),
        ],
    ),
)
@pytest.mark.journey
def test_a_failed_load_says_why_and_can_be_retried(visit, sample, file, fault, why):
    sample.faults[file] = fault
    page = visit(sample, "table/")
    expect(page.locator(".pr-loading")).to_contain_text(why)
    sample.faults.clear()
    press(page, "Try again")
    assert phase(page) == "turn"


def test_a_damaged_link_or_save_says_so_and_deals_afresh(visit, sample):
    own = Game.new(Match.start(Rules.preset()), "steady").to_json() | {"moves": ["ZZ"]}
    saved = {"match": {"version": 1, "own": own, "linked": {}}}
    page = visit(sample, table_link(["7C", "8C", "9C"])[:-9], stored=saved)
    assert phase(page) == "turn"
    expect(page.locator("[data-notice]")).to_contain_text("This link is damaged")
    expect(page.locator("[data-notice]")).to_contain_text("This saved match cannot be opened")
    assert stored(page, "match")["unreadable"] == own


@pytest.mark.journey
def test_a_puzzle_punishes_a_wrong_move_and_accepts_the_winning_line(visit, sample):
    asked = question(visit(sample, "puzzle/"), "sample-puzzle")
    pick(asked, "seven of clubs")
    press(asked, "Play a seven")
    expect(asked).to_have_attribute("data-answered", "wrong")
    expect(asked.locator(".pr-result")).to_contain_text("Ben goes out as President")
    press(asked, "Try again")
    pick(asked, "two of spades")
    press(asked, "Play a 2")
    expect(asked.locator(".pr-result")).to_contain_text("You lead next")
    pick(asked, "seven of clubs")
    press(asked, "Play a seven")
    expect(asked).to_have_attribute("data-answered", "right")
