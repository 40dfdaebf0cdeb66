"""A daily deal belongs to its date, whenever and wherever it is opened."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.steps import QUICK, hand, phase, play_round, press, second_tab, stored, take_turn
from tests.browser.walking import CALENDAR, PHONE, next_day

TODAY = "table/#daily=today"


def on_the_16th(visit, sample, path=TODAY, zone="UTC", **more):
    """At noon in UTC, which is already the 17th in Kiritimati."""
    noon = datetime(2027, 1, 16, 12, tzinfo=UTC).timestamp() * 1000
    start = f"Date.now = () => {noon};"
    options = PHONE | {"script": start + CALENDAR, "timezone_id": zone}
    return visit(sample, path, stored=QUICK | more, **options)


def notice(page):
    return page.locator("pr-table [data-notice]")


def finish(page):
    play_round(page)
    expect(notice(page)).to_contain_text("You came")


def played(*dates):
    result = {"place": 1, "players": 4, "dealt": 2.5, "helped": False, "marks": "g"}
    empty = {"version": 1, "rounds": [], "matches": [], "mistakes": [], "daily": None}
    return empty | {"days": dict.fromkeys(dates, result)}


def test_a_deal_finished_the_day_after_keeps_its_date_and_points_to_todays(visit, sample):
    page = on_the_16th(visit, sample)
    phase(page)
    dealt = hand(page)
    expect(notice(page)).to_contain_text("Today's deal.")
    next_day(page)
    page.reload()
    assert (phase(page), hand(page)) == ("turn", dealt)
    expect(notice(page)).to_contain_text("The deal of Jan 16, 2027.")
    finish(page)
    expect(notice(page)).to_contain_text("Streak: one day. Play today to keep it going.")
    record = second_tab(page, sample.url + "record/")
    expect(record.locator("[data-part=matches]")).to_contain_text("Jan 16, 2027")
    press(page, "Play today's deal")
    expect(page).to_have_url(sample.url + "table/#daily=2027-01-17")
    finish(page)
    expect(notice(page)).to_contain_text("Streak: 2 days. Only")


def test_tabs_left_open_over_midnight_say_which_day_it_is_and_keep_their_game(visit, sample):
    page = on_the_16th(visit, sample)
    finish(page)
    record, home = (second_tab(page, sample.url + path) for path in ("record/", "home/"))
    expect(record.locator("[data-part=daily]")).to_contain_text("You came")
    expect(home.locator("pr-next[data-ready] [data-next=daily]")).to_be_hidden()
    finished = stored(page, "record")["daily"]
    next_day(page)
    expect(notice(page)).to_contain_text("The deal of Jan 16, 2027.")
    for tab in record, home:
        expect(tab.get_by_role("link", name="Play today's deal")).to_be_visible()
    press(page, "Review")
    page.get_by_role("link", name="Try it again").first.click()
    press(page, "Back to the review")
    expect(page.locator("dialog[open] .pr-verdict")).to_be_visible()
    assert page.url == sample.url + "table/#daily=2027-01-16"
    assert stored(page, "record")["daily"] == finished


def test_one_days_deal_does_not_end_anothers(visit, sample):
    old = on_the_16th(visit, sample)
    phase(old)
    next_day(old)
    new = second_tab(old, sample.url + TODAY)
    held = []
    for page in new, old:
        phase(page)
        take_turn(page)
        phase(page)
        held.append(hand(page))
    for page, cards in zip((new, old), held, strict=True):
        page.reload()
        assert (phase(page), hand(page)) == ("turn", cards)


def test_a_shared_result_leads_to_the_same_cards_in_any_time_zone(visit, sample):
    page = on_the_16th(visit, sample, zone="Pacific/Kiritimati")
    phase(page)
    dealt = hand(page)
    finish(page)
    press(page, "Share my result")
    link = page.locator(".pr-toast textarea").input_value().splitlines()[-1]
    friend = on_the_16th(visit, sample, link.removeprefix(sample.url) + ".", "America/New_York")
    assert (phase(friend), hand(friend)) == ("turn", dealt)
    expect(notice(friend)).to_contain_text("The deal of Jan 17, 2027.")


@pytest.mark.journey
def test_a_deal_begun_after_its_day_does_not_mend_a_streak(visit, sample):
    record = played("2027-01-14", "2027-01-16")
    page = on_the_16th(visit, sample, "table/#daily=2027-01-15", record=record)
    expect(notice(page)).to_contain_text("too late for your streak")
    finish(page)
    expect(notice(page)).to_contain_text("Streak: one day.")
    press(page, "Share my result")
    assert "Streak" not in page.locator(".pr-toast textarea").input_value()


@pytest.mark.parametrize("date", ["2027-01-18", "2027-02-30", "0000-01-01", "<b>", ""])
def test_a_date_that_has_no_deal_yet_opens_todays(visit, sample, date):
    page = on_the_16th(visit, sample, f"table/#daily={date}")
    expect(notice(page)).to_contain_text("Today's deal.")
    assert page.url == sample.url + "table/#daily=2027-01-16"
