"""The score pad, above all the second time: after a reload, in another tab, and offline."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    dialogs,
    double_tap,
    press,
    returns,
    second_tab,
    shared_link,
    stall_engine,
    stored,
)
from tests.browser.test_site import LOOKS, serious_findings
from tests.sweeps import sampled

PAD = "your-table/score-pad/"
NAMES = ["Ann", "Ben", "Cat", "Dan"]


def following(preset):
    chosen = {"name": "", "rules": {"preset": preset}}
    return {"rules": {"version": 1, "chosen": chosen, "saved": []}}


def enter(page, names):
    expect(page.get_by_role("button", name="Start")).to_be_visible()
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Player {number}").fill(name)


def started(visit, site, preset="classic", names=NAMES, **options):
    page = visit(site, PAD, stored=following(preset), **options)
    enter(page, names)
    press(page, "Start")
    return page


def tile(page, name):
    return page.locator(".pr-players button", has_text=name)


def tap(page, *names):
    """By key, since two quick clicks on one spot count as one."""
    for name in names:
        tile(page, name).press("Enter")


def do(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def has_marks(page, *marks):
    expect(page.locator(".pr-players small")).to_have_text(list(marks))


def has_totals(page, **totals):
    expect(page.locator("pr-pad tbody b")).to_have_text([str(x) for e in totals.items() for x in e])


def test_names_and_taps_wait_for_no_engine_and_outlast_a_reload(visit, site):
    release = stall_engine(site)
    page = visit(site, PAD, stored=following("tycoon-full"))
    enter(page, ["Ann", "Ben"])
    press(page, "Start")
    expect(page.get_by_role("alert")).to_have_text("President takes 3 to 8 players, not 2.")
    enter(page, ["Ann", "Ben", "Cat", " ann"])
    do(page, "Start")
    expect(page.get_by_role("alert")).to_contain_text("Two players are called ann.")
    enter(page, NAMES)
    page.get_by_label("Who deals").select_option(label="Ben")
    page.reload()
    press(page, "Start")
    tap(page, "Ann", "Ben", "Cat", "Dan")
    do(page, "Next round")
    tap(page, "Cat")
    returns(page, "back")
    has_marks(page, "", "", "Out 1st", "")
    release()
    has_marks(page, "4th · Beggar", "", "1st · Tycoon", "")
    tap(page, "Dan")
    has_totals(page, Cat=40, Ben=30, Ann=30, Dan=20)
    expect(page.locator("[data-step=dealer]")).to_contain_text("Dan deals.")


def test_a_tap_a_round_and_a_fresh_start_can_each_be_taken_back(visit, site):
    page = started(visit, site, "french")
    expect(page.locator(".pr-plan")).to_be_visible()
    double_tap(tile(page, "Ben"))
    page.get_by_label("forbidden card").check()
    tap(page, "Ann", "Cat")
    has_marks(page, "4th · Scum", "1st · President", "2nd · Vice President", "3rd · Vice-Scum")
    do(page, "Undo")
    tap(page, "Ann")
    has_marks(page, "", "1st · President", "", "")
    tap(page, "Ann", "Cat")
    do(page, "Next round")
    tap(page, "Dan", "Cat", "Ann")
    has_totals(page, Dan=3, Cat=3, Ann=3, Ben=3)
    do(page, "Undo round 2")
    has_totals(page, Ben=0, Ann=1, Cat=2, Dan=3)

    do(page, "New pad")
    for _ in range(5):
        do(page, "Add a player")
    expect(page.get_by_role("alert")).to_have_text("President takes 3 to 8 players, not 9.")
    page.get_by_label("Player 7").fill("Eve")
    do(page, "Start")
    expect(page.locator(".pr-players b")).to_have_text([*NAMES, "Eve"])
    page.reload()
    do(page, "Bring back the last pad")
    has_totals(page, Ben=0, Ann=1, Cat=2, Dan=3)


def test_tabs_share_the_pad_and_other_rules_rewrite_it_only_when_told_to(visit, site):
    page = started(visit, site)
    tap(page, "Ann", "Ben")
    other = second_tab(page, site.url + PAD)
    tap(other, "Cat")
    has_totals(page, Ann=0, Ben=1, Cat=2, Dan=3)
    other.evaluate(
        "(rules) => localStorage['president:/club/:rules'] = JSON.stringify(rules)",
        following("daifugo")["rules"],
    )
    other.close()
    expect(page.locator("pr-pad")).to_contain_text("This pad keeps its own rules.")

    do(page, "Change names or rules")
    page.get_by_label("Player 1").fill("Amy")
    page.locator("[name=rules]").select_option(label="Daifugō")
    page.get_by_label("Length").select_option("target")
    page.get_by_label("How many").fill("4")
    asked = dialogs(page, False)
    do(page, "Save")
    assert "worked out again" in asked[0]
    assert stored(page, "pad")["evening"]["rules"]["rules"] == {"preset": "classic"}
    dialogs(page, True)
    do(page, "Save")
    expect(page.locator(".pr-winner")).to_have_text("Amy wins the match")
    do(page, "Keep playing")
    expect(page.locator("pr-pad")).to_contain_text("To start round 2")
    do(page, "Undo")
    expect(page.locator(".pr-winner")).to_be_visible()
    do(page, "Bring back the last pad")
    has_totals(page, Ann=0, Ben=1, Cat=2, Dan=3)


def test_a_link_shows_an_evening_and_leaves_the_openers_pad_alone(visit, site):
    page = started(visit, site, names=["<img src=x>", *NAMES[1:]])
    tap(page, "Dan", "Cat", "Ben")
    do(page, "Share the result")
    *summary, link = page.locator(".pr-toast textarea").input_value().splitlines()
    assert summary[1:3] == ["Dan is ahead", "Dan: 0 penalties (1st)"]
    do(page, "Close")
    do(page, "Copy a link")
    assert shared_link(page) == link
    do(page, "Undo round 1")
    tap(page, "Ben")
    has_marks(page, "", "1st · President", "", "")
    own = stored(page, "pad")

    page.goto(link[:-9])
    expect(page.locator("[data-notice]")).to_contain_text("This link is damaged")
    page.goto(link)
    page.reload()
    has_totals(page, Dan=0, Cat=1, Ben=2, **{"<img src=x>": 3})
    expect(tile(page, "Ben")).to_be_hidden()
    page.go_back()
    has_marks(page, "", "1st · President", "", "")
    assert stored(page, "pad") == own
    page.go_forward()
    dialogs(page, True)
    do(page, "Carry it on here")
    expect(page.locator("[data-prompt]")).to_have_text("The round is over")
    assert stored(page, "pad")["previous"] == own["evening"]


@pytest.mark.slow
def test_once_opened_the_pad_works_with_no_network(visit, site):
    page = visit(site, PAD, service_workers="allow", stored=following("classic"))
    expect(page.get_by_text("so it works offline")).to_be_visible(timeout=120_000)
    site.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    enter(page, NAMES)
    press(page, "Start")
    tap(page, "Dan", "Cat", "Ben")
    has_totals(page, Dan=0, Cat=1, Ben=2, Ann=3)


@pytest.mark.parametrize("look", sampled(LOOKS, "light phone"))
def test_axe_finds_nothing_serious_and_long_names_fit(visit, site, look):
    page = visit(site, PAD, stored=following("french"), **LOOKS[look])
    enter(page, ["W" * 24, *NAMES[1:]])
    assert serious_findings(page) == []
    press(page, "Start")
    page.get_by_label("forbidden card").check()
    tap(page, "WWW", "Ben", "Cat")
    expect(page.locator("pr-pad table")).to_be_visible()
    assert serious_findings(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
