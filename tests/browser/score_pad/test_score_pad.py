"""The score pad, above all the second time: after a reload, in another tab, and offline."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import LOOKS, serious_findings
from tests.browser.harness import serve
from tests.browser.score_pad.steps import (
    FALLS_AND_FOULS,
    NAMES,
    act,
    correct,
    enter,
    following,
    join,
    pad_site,
    set_presence,
    started,
    unfold,
)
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


@pytest.fixture
def pad(made_once):
    with serve(pad_site(made_once)) as server:
        yield server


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


def after_two_rounds(visit, pad):
    page = started(visit, pad)
    tap(page, "Ann", "Ben", "Cat")
    do(page, "Next round")
    tap(page, "Ann", "Ben", "Cat")
    has_totals(page, Ann=0, Ben=2, Cat=4, Dan=6)
    return page


@pytest.mark.journey
def test_names_and_taps_wait_for_no_engine_and_outlast_a_reload(visit, pad):
    release = stall_engine(pad)
    page = visit(pad, stored=following("tycoon-full"))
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


def test_a_tap_a_round_and_a_fresh_start_can_each_be_taken_back(visit, pad):
    page = started(visit, pad, "french")
    expect(page.locator(".pr-plan")).to_be_visible()
    double_tap(tile(page, "Ben"))
    page.get_by_label("forbidden card").check()
    tap(page, "Ann", "Cat")
    has_marks(page, "4th · Scum", "1st · President", "2nd · Vice President", "3rd · Vice-Scum")
    act(page, "undo")
    tap(page, "Ann")
    has_marks(page, "", "1st · President", "", "")
    tap(page, "Ann", "Cat")
    do(page, "Next round")
    tap(page, "Dan", "Cat", "Ann")
    has_totals(page, Dan=3, Cat=3, Ann=3, Ben=3)
    correct(page, 2)
    dialogs(page, True)
    do(page, "Delete round")
    has_totals(page, Ben=0, Ann=1, Cat=2, Dan=3)

    do(page, "New pad")
    for _ in range(5):
        do(page, "Add a player")
    expect(page.get_by_role("alert")).to_have_text("President takes 3 to 8 players, not 9.")
    page.get_by_label("Player 7").fill("Eve")
    do(page, "Start")
    expect(page.locator(".pr-players b")).to_have_text([*NAMES, "Eve"])
    page.reload()
    unfold(page, "evenings")
    do(page, "Open")
    has_totals(page, Ben=0, Ann=1, Cat=2, Dan=3)


def test_tabs_share_the_pad_and_other_rules_rewrite_it_only_when_told_to(visit, pad):
    page = started(visit, pad)
    tap(page, "Ann", "Ben")
    other = second_tab(page, pad.url)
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
    assert stored(page, "pad")["evenings"][0]["rules"]["rules"] == {"preset": "classic"}
    dialogs(page, True)
    do(page, "Save")
    expect(page.locator(".pr-winner")).to_have_text("Amy wins the match")
    do(page, "Keep playing")
    expect(page.locator("pr-pad")).to_contain_text("To start round 2")
    act(page, "undo")
    expect(page.locator(".pr-winner")).to_be_visible()
    do(page, "Change names or rules")
    page.locator("[name=rules]").select_option(label="Classic")
    dialogs(page, True)
    do(page, "Save")
    has_totals(page, Amy=0, Ben=1, Cat=2, Dan=3)


def test_a_link_shows_an_evening_and_leaves_the_openers_pad_alone(visit, pad):
    page = started(visit, pad, names=["<img src=x>", *NAMES[1:]])
    tap(page, "Dan", "Cat", "Ben")
    do(page, "Share the result")
    *summary, link = page.locator(".pr-toast textarea").input_value().splitlines()
    assert summary[1:3] == ["Dan is ahead", "Dan: 0 penalties (1st)"]
    do(page, "Close")
    do(page, "Copy a link")
    assert shared_link(page) == link
    for _ in range(3):
        act(page, "undo")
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
    do(page, "Carry it on here")
    expect(page.locator("[data-prompt]")).to_have_text("The round is over")
    assert stored(page, "pad")["evenings"][:-1] == own["evenings"]
    page.goto(link)
    do(page, "Carry it on here")
    expect(page.locator("[data-notice]")).to_contain_text("You already have this evening")
    expect(unfold(page, "evenings")).to_have_count(2)


def test_undo_on_a_pad_carried_on_from_a_link_takes_back_the_same_tap(visit, pad):
    page = started(visit, pad, FALLS_AND_FOULS)
    tap(page, "Ann", "Ben", "Cat")
    do(page, "Next round")
    page.get_by_label("forbidden card").check()
    tap(page, "Dan", "Ben")
    has_totals(page, Ben=50, Ann=40, Cat=30, Dan=0)
    do(page, "Copy a link")
    theirs = visit(pad, shared_link(page).removeprefix(pad.url))
    do(theirs, "Carry it on here")
    do(theirs, "Undo tap on Ben")
    has_marks(theirs, "", "", "", "4th · Beggar")
    tap(theirs, "Ben")
    has_totals(theirs, Ben=50, Ann=40, Cat=30, Dan=0)


@pytest.mark.journey
def test_players_join_sit_out_and_leave_and_keep_their_totals(visit, pad):
    page = started(visit, pad, "tycoon-full")
    tap(page, "Ann", "Ben", "Cat")
    join(page, "Eve", left_of="Ann")
    set_presence(page, 0, "left")
    has_totals(page, Ann=30, Ben=20, Cat=10, Dan=0)
    expect(page.locator("[data-step=titles]")).to_contain_text("Ben (Tycoon), Cat (Rich), Eve")
    do(page, "Next round")
    tap(page, "Eve")
    set_presence(page, 4, "left")  # She has her place in this round.
    do(page, "Join, leave or sit out")
    page.get_by_role("group", name="Cat").get_by_role("button", name="Sits out").tap()
    expect(page.get_by_role("alert")).to_have_text("President takes 3 to 8 players, not 2.")
    page.get_by_label("New player").fill("ann")
    do(page, "Done")
    expect(page.get_by_role("alert")).to_contain_text("Two players are called ann.")
    page.get_by_label("New player").fill("Fay")
    do(page, "Done")
    set_presence(page, 5, "resting")
    tap(page, "Ben", "Cat")
    has_totals(page, Ben=40, Eve=30, Ann=30, Cat=20, Dan=0)
    do(page, "Next round")
    do(page, "Deal Fay in")
    expect(page.locator(".pr-players b")).to_have_text(["Ben", "Cat", "Dan", "Fay"])


def test_a_ninth_player_waits_for_a_seat(visit, pad):
    page = started(visit, pad)
    for name in "Eve", "Fay", "Gus", "Hal", "Ivy":
        join(page, name)
    expect(page.locator(".pr-players b")).to_have_count(8)
    do(page, "Deal Ivy in")
    expect(page.locator("[data-notice]")).to_have_text("President takes 3 to 8 players, not 9.")
    set_presence(page, 0, "resting")
    do(page, "Deal Ivy in")
    expect(tile(page, "Ivy")).to_be_visible()
    do(page, "Change names or rules")
    page.get_by_label("Player 9").fill("Ida")
    do(page, "Save")
    expect(tile(page, "Ida")).to_be_visible()


def test_an_earlier_round_is_corrected_and_later_rounds_keep_their_places(visit, pad):
    page = started(visit, pad, "tycoon-full")
    tap(page, "Ann", "Ben", "Cat")
    do(page, "Next round")
    tap(page, "Cat", "Dan")
    has_totals(page, Cat=40, Ben=30, Ann=30, Dan=20)
    before = stored(page, "pad")
    correct(page, 1)
    tap(page, "Ben", "Ann")
    page.reload()
    tap(page, "Cat")
    assert stored(page, "pad") == before
    do(page, "Save round")
    has_totals(page, Cat=40, Ben=40, Dan=20, Ann=20)
    expect(page.locator("[data-notice]")).to_contain_text("Check round 2 too")
    do(page, "Next round")
    do(page, "Undo start of round 3")
    do(page, "Undo all of round 2")
    expect(page.locator("[data-part=correcting]")).to_contain_text(
        "round 2. The pad has it as: Cat"
    )
    other = second_tab(page, pad.url)
    do(other, "New pad")
    do(other, "Start")
    expect(page.locator("[data-notice]")).to_contain_text("your correction was not saved")


def test_every_evening_is_kept_until_it_is_deleted(visit, pad):
    page = started(visit, pad)
    for winner in "Ann", "Ben", "Cat":
        tap(page, winner)
        for _ in range(2):  # A pad with nothing on it is not kept.
            do(page, "New pad")
            do(page, "Start")
    evenings = unfold(page, "evenings")
    expect(evenings).to_have_count(4)
    evenings.last.get_by_role("button", name="Open").tap()
    do(page, "Carry it on here")
    has_marks(page, "1st · President", "", "", "")
    for reply, count in (False, 4), (True, 3):
        asked = dialogs(page, reply)
        evenings.last.get_by_role("button", name="Delete").press("Enter")
        expect(evenings).to_have_count(count)
    assert asked == ["Delete the evening with Ann, Ben, Cat, Dan for good?"]
    expect(page.get_by_role("button", name="Start")).to_be_visible()
    evenings.last.get_by_role("button", name="Open").press("Enter")
    do(page, "Carry it on here")
    has_marks(page, "", "1st · President", "", "")


def test_looking_up_an_evening_leaves_tonights_pad_the_live_one(visit, pad):
    page = started(visit, pad)
    tap(page, "Ann", "Ben", "Cat")
    do(page, "Next round")
    do(page, "New pad")
    do(page, "Start")
    tap(page, "Dan", "Cat", "Ben")
    has_totals(page, Dan=0, Cat=1, Ben=2, Ann=3)
    before = stored(page, "pad")
    for go_back in page.go_back, lambda: do(page, "Go to my pad"):
        unfold(page, "evenings").last.get_by_role("button", name="Open").press("Enter")
        expect(page.locator("[data-part=visit]")).to_be_in_viewport()
        page.reload()
        has_totals(page, Ann=0, Ben=1, Cat=2, Dan=3)
        year = page.evaluate("new Date().getFullYear()")
        expect(page.locator("[data-part=visit]")).to_contain_text(str(year))
        expect(tile(page, "Ann")).to_be_hidden()
        go_back()
        has_totals(page, Dan=0, Cat=1, Ben=2, Ann=3)
        expect(tile(page, "Ann")).to_be_visible()
    assert stored(page, "pad") == before


def test_a_link_carried_back_names_the_rounds_in_which_ones_own_copy_differs(visit, pad):
    page = after_two_rounds(visit, pad)
    do(page, "Copy a link")
    other = visit(pad, shared_link(page).removeprefix(pad.url))
    expect(other.locator("[data-part=visit]")).to_be_visible()
    expect(other.locator("[data-part=visit]")).not_to_contain_text("own copy")
    do(other, "Carry it on here")
    do(other, "Next round")
    tap(other, "Ann", "Ben", "Cat")
    has_totals(other, Ann=0, Ben=3, Cat=6, Dan=9)
    do(other, "Copy a link")
    correct(page, 2)
    tap(page, "Ann", "Cat", "Ben")
    do(page, "Save round")

    page.goto(shared_link(other))
    expect(page.locator("[data-part=visit]")).to_contain_text(
        "Your own copy of this evening differs in round 2. "
        "If you carry this one on, yours is kept under “All evenings” as copy 1."
    )
    do(page, "Carry it on here")
    evenings = unfold(page, "evenings")
    expect(evenings).to_contain_text(["Copy 2 · Differs from copy 1 in round 2.", "Copy 1"])
    do(page, "Open")
    has_totals(page, Ann=0, Cat=3, Ben=3, Dan=6)


def test_undo_takes_back_a_correction_or_deletion_and_says_what_it_takes_back(visit, pad):
    page = after_two_rounds(visit, pad)
    before = stored(page, "pad")
    correct(page, 1)
    tap(page, "Ben", "Dan")
    do(page, "Undo tap on Dan")
    tap(page, "Cat", "Ann")
    do(page, "Save round")
    has_totals(page, Ben=1, Ann=2, Cat=3, Dan=6)
    tap(page, "Dan")  # The round is over, so this changes nothing.
    page.reload()
    do(page, "Undo correction of round 1")
    assert stored(page, "pad") == before
    correct(page, 1)
    dialogs(page, True)
    do(page, "Delete round")
    do(page, "Undo deletion of round 1")
    assert stored(page, "pad") == before
    do(page, "Undo tap on Cat")
    has_marks(page, "1st · President", "2nd · Vice President", "", "")


def test_merging_a_backup_adds_only_the_evenings_that_are_not_here(visit, pad):
    merge = """async (theirs) => {
      const main = document.querySelector("script[src*='main.js']").src;
      return (await import(new URL("../widgets/score_pad/store.js", main))).mergePad(theirs);
    }"""
    page = started(visit, pad)
    tap(page, "Ann")
    earlier = stored(page, "pad")
    tap(page, "Ben")
    own = stored(page, "pad")
    assert (page.evaluate(merge, earlier), stored(page, "pad")) == (0, own)
    other = started(visit, pad)
    tap(other, "Dan")
    assert [other.evaluate(merge, own) for _ in range(2)] == [1, 0]
    expect(unfold(other, "evenings")).to_have_count(2)
    has_marks(other, "", "", "", "1st · President")


def test_once_opened_the_pad_works_with_no_network(visit, site):
    page = visit(
        site, "your-table/score-pad/", service_workers="allow", stored=following("classic")
    )
    expect(page.get_by_text("so it works offline")).to_be_visible(timeout=120_000)
    site.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    enter(page, NAMES)
    press(page, "Start")
    tap(page, "Dan", "Cat", "Ben")
    has_totals(page, Dan=0, Cat=1, Ben=2, Ann=3)


@pytest.mark.parametrize("look", LOOKS)
def test_axe_finds_nothing_serious_and_long_names_fit(visit, pad, look):
    page = visit(pad, stored=following("french"), **LOOKS[look])
    enter(page, ["W" * 24, *NAMES[1:]])
    assert serious_findings(page) == []
    press(page, "Start")
    page.get_by_label("forbidden card").check()
    tap(page, "WWW", "Ben", "Cat")
    expect(page.locator("pr-pad table")).to_be_visible()

    def is_sound():
        assert serious_findings(page) == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    for name in "rounds", "evenings":
        expect(unfold(page, name)).to_have_count(1)
    is_sound()
    do(page, "Join, leave or sit out")
    is_sound()
    do(page, "Done")
    correct(page, 1)
    is_sound()
