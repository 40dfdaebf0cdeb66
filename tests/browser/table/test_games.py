"""Which game is on the table, the second time: links, retries, new matches and changed rules."""

import pytest
from playwright.sync_api import expect

from president import Position, Rules
from tests.browser.steps import (
    QUICK,
    dialogs,
    double_tap,
    hand,
    new_match,
    phase,
    pick,
    play_round,
    press,
    question,
    second_tab,
    stored,
    table_link,
    take_turn,
)

BLUNDER = table_link(["7C 2S", "KD", "AH"])
MINE = {"name": "Mine", "rules": {"preset": "classic", "jokers": "2"}}


def under_way(visit, sample, **more):
    page = visit(sample, "table/", stored=QUICK | more)
    phase(page)
    take_turn(page)
    phase(page)
    return page


def expect_hand(page, *cards):
    expect(page.locator(".pr-hand input")).to_have_count(len(cards))
    assert (phase(page), hand(page)) == ("turn", list(cards))


def test_a_new_match_inside_a_link_asks_before_it_ends_your_own(visit, sample):
    page = under_way(visit, sample)
    own = stored(page, "match")["own"]
    page.goto(sample.url + BLUNDER)
    expect_hand(page, "7C", "2S")
    press(page, "New match")
    asked = dialogs(page, False)
    press(page, "Deal")
    assert (len(asked), stored(page, "match")["own"]) == (1, own)
    dialogs(page, True)
    page.get_by_role("button", name="Deal", exact=True).press("Enter")
    expect(page.locator("[data-notice]")).to_be_hidden()
    assert (stored(page, "match")["own"] != own, page.url) == (True, sample.url + "table/")


def test_an_escaped_link_opens_and_outlives_skip_to_content_and_a_reload(visit, sample):
    page = visit(sample, BLUNDER.replace("=", "%3D"), stored=QUICK)
    expect_hand(page, "7C", "2S")
    page.get_by_role("link", name="Skip to content").press("Enter")
    expect(page.locator("h1")).to_be_focused()
    page.reload()
    expect_hand(page, "7C", "2S")


def test_a_match_under_other_rules_leaves_the_sites_alone_unless_asked(visit, sample):
    page = visit(sample, "table/", stored=QUICK)
    new_match(page, rules="One deck, 8 skips")
    dealt = hand(page)
    page.reload()
    assert (phase(page), hand(page), stored(page, "rules")) == ("turn", dealt, None)
    expect(page.locator("[data-notice]")).to_be_hidden()
    press(page, "New match")
    page.locator("select[name=rules]").select_option("Party")
    page.get_by_label("across the site").check()
    press(page, "Deal")
    expect(page.locator(".pr-rules-chip")).to_have_text("Party")
    expect(page.locator("[data-part=title]")).to_contain_text("Party")
    editor = second_tab(page, sample.url + "editor/")
    editor.get_by_label("Start from").select_option("Two decks")
    expect(editor.locator("pre")).to_have_text("rules: two-deck")
    press(editor, "Save and use")
    expect(page.locator("[data-part=title]")).to_contain_text("Two decks")


def test_a_match_notices_every_edit_to_the_rules_once(visit, sample):
    page = under_way(visit, sample, rules={"version": 1, "chosen": MINE, "saved": [MINE]})
    editor = second_tab(page, sample.url + "editor/")
    for value in ("beats", "skips"):
        editor.get_by_label("Playing an equal rank").select_option(value)
        editor.get_by_role("button", name="Save and use").press("Enter")
        expect(page.locator("[data-notice]")).to_contain_text("now follows “Mine”")
        page.reload()
        press(page, "Play on")
        page.reload()
        phase(page)
        expect(page.locator("[data-notice]")).to_be_hidden()


def test_play_on_opens_its_position_every_time_and_a_reload_resumes(visit, sample):
    page = visit(sample, "kinds/", stored=QUICK)
    for _ in range(2):
        page.locator("#example-sample-trick[data-ready]").get_by_role(
            "link", name="Play on"
        ).click()
        expect_hand(page, "9H", "9S", "KD")
        pick(page, "king of diamonds")
        press(page, "Play a king")
        expect_hand(page, "9H", "9S")
        page.reload()
        expect_hand(page, "9H", "9S")
        page.go_back()


def test_try_it_again_works_every_time_and_leaves_the_reviewed_game_whole(visit, sample):
    page = visit(sample, BLUNDER, stored=QUICK)
    play_round(page)
    played = stored(page, "match")["linked"]
    press(page, "Review")
    for leave in ("Back to the review", "Review", "Back to the review"):
        page.get_by_role("link", name="Try it again").first.click()
        expect_hand(page, "7C", "2S")
        play_round(page)
        press(page, leave)
    expect(page.locator(".pr-verdict")).to_contain_text("Your choice: leading a seven")
    assert (stored(page, "match")["linked"], page.url) == (played, sample.url + BLUNDER)


def test_a_retried_download_opens_the_table_and_not_the_review(visit, sample):
    sample.faults["engine.zip"] = lambda handler: handler.send_error(503)
    page = visit(sample, "table/")
    expect(page.locator(".pr-loading")).to_contain_text("503")
    sample.faults.clear()
    press(page, "Try again")
    phase(page)
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_taps_on_fast_forward_never_reach_the_next_round(visit, sample):
    slow = {"settings": QUICK["settings"] | {"pace": "slow"}}
    page = visit(sample, table_link(["9C", "7C 8C 10C", "7D 8D 10D"]), stored=slow)
    phase(page)
    take_turn(page)
    expect(page.locator("[data-do=main]")).to_have_text("Fast-forward")
    page.locator("[data-do=main]").evaluate(
        """(main) => new Promise((done) => {
          const table = main.closest("pr-table");
          main.click();
          new MutationObserver((_, watching) => {
            if (table.dataset.phase !== "over") return;
            watching.disconnect();
            setTimeout(() => done(main.click()), 300);
          }).observe(table, { attributes: true });
        })"""
    )
    assert phase(page) == "over"


def test_a_double_tap_on_next_round_does_that_and_no_more(visit, sample):
    page = visit(
        sample, table_link(["7C", "8C", "9C"], turn=1), stored=QUICK, has_touch=True, is_mobile=True
    )
    assert phase(page) == "over"
    double_tap(page.get_by_role("button", name="Next round"))
    assert phase(page) == "swap"
    expect(page.locator(".pr-hand :checked, dialog[open]")).to_have_count(0)


def test_p_passes_and_no_key_turns_the_page(visit, site):
    link = table_link(["7C KC", "8C 9C AC", "8D 9D 10D"], table="2H").replace("table/", "play/")
    page = visit(site, link, stored=QUICK)
    phase(page)
    for key in "n.,p":
        page.keyboard.press(key)
    expect(page.locator(".pr-task")).to_contain_text("Your turn: beat an eight")
    assert page.url == site.url + link


@pytest.mark.parametrize("preset", ["classic", "two-deck"])
def test_scores_show_all_eight_players_on_a_phone(visit, sample, preset):
    hands = [hand[:1] for hand in Position.deal(Rules.preset(preset), 8, seed=1).hands]
    page = visit(sample, table_link(hands, preset), stored=QUICK)
    play_round(page)
    press(page, "Scores")
    expect(page.locator("[data-part=scores] tbody tr")).to_have_count(8)
    assert page.locator("[data-part=scores] .pr-scroll").evaluate(
        "e => e.scrollWidth <= e.clientWidth"
    )


def test_a_puzzle_shows_the_move_that_was_missed(visit, site):
    asked = question(visit(site, "play/puzzles/#question-puzzle-2537c449"), "puzzle-2537c449")
    pick(asked, "two of clubs")
    press(asked, "Play a 2")
    expect(asked.locator(".pr-result")).to_contain_text("You lead next")
    pick(asked, "seven of clubs", "seven of hearts")
    press(asked, "Play two sevens")
    expect(asked.locator(".pr-hand input")).to_have_count(3)
    expect(asked.locator(".pr-task:visible")).to_contain_text("Your turn")
    pick(asked, "six of spades")
    press(asked, "Play a six")
    expect(asked.locator(".pr-task:visible")).to_have_text("That is a forbidden finish")
    asked.get_by_text("Show the answer").click()
    expect(asked.locator(".pr-answer")).to_contain_text("You were right until then")
