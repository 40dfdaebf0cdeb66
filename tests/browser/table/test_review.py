"""Stepping through a finished round."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import QUICK, hand, phase, play_round, press, returns, stored
from tests.browser.table.rounds import BLUNDER


def reviewed(visit, sample):
    page = visit(sample, BLUNDER, stored=QUICK)
    play_round(page)
    press(page, "Review")
    expect(page.locator(".pr-verdict")).to_contain_text("Your choice: leading a seven. A mistake")
    return page


@pytest.mark.journey
def test_stepping_shows_each_move_and_the_other_hands_when_asked(visit, sample):
    page = reviewed(visit, sample)
    step = page.locator("[data-part=step]")
    expect(step.locator(".pr-seat .pr-card")).to_have_count(0)
    expect(step.get_by_role("link", name="Read the lesson")).to_have_attribute(
        "href", sample.url + "home/#lesson-endgame"
    )
    expect(page.get_by_role("button", name="Previous move")).to_be_disabled()
    press(page, "Next move")
    expect(step).to_contain_text("You lead a seven.")
    expect(step.locator(".pr-options")).to_have_count(0)
    page.get_by_role("checkbox", name="All hands").check()
    expect(step.locator(".pr-seat .pr-card")).to_have_count(3)
    expect(step).to_contain_text("Ben's choice: playing a king.")
    page.keyboard.press("ArrowLeft")
    expect(step).to_contain_text("Your choice: leading a seven.")


def test_trying_a_candidate_plays_on_from_it_and_comes_back_to_the_same_step(visit, sample):
    page = reviewed(visit, sample)
    record = stored(page, "record")
    page.get_by_role("checkbox", name="All hands").check()
    page.get_by_role("link", name="Try: Lead a 2").click()
    expect(page.locator("[data-notice]")).to_contain_text("Another try")
    assert (phase(page), hand(page)) == ("turn", ["7C"])
    returns(page, "reload")
    play_round(page)
    expect(page.locator("[data-part=title]")).to_contain_text("You are President")
    press(page, "Back to the review")
    expect(page.locator(".pr-verdict")).to_contain_text("Your choice: leading a seven")
    expect(page.get_by_role("checkbox", name="All hands")).to_be_checked()
    assert stored(page, "record") == record


def test_an_earlier_round_is_reviewed_in_the_middle_of_the_next(visit, sample):
    page = reviewed(visit, sample)
    page.keyboard.press("Escape")
    press(page, "Next round")
    expect(page.locator("pr-table")).to_have_attribute("data-phase", "swap")
    dealt = hand(page)
    press(page, "Scores")
    page.get_by_role("button", name="Review a finished round").press("Enter")
    page.get_by_role("link", name="Try it again").press("Enter")
    expect(page.locator(".pr-hand input")).to_have_count(2)
    page.go_back()
    expect(page.locator("dialog[open] .pr-verdict")).to_contain_text("leading a seven")
    assert hand(page) == dealt
