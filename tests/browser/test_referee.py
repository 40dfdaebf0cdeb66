import pytest
from playwright.sync_api import expect

from president_site.model.links import pack, unpack
from tests.browser.steps import keys, press, returns, shared_link

PATH = "your-table/referee/"
CASE = {"name": "x", "rules": {"preset": "classic"}, "players": 4, "turns": []}


def opened(visit, site, link="", **options):
    page = visit(site, PATH + link, **options)
    page.wait_for_selector("pr-referee[data-ready]")
    return page, page.locator("[data-part=ruling] .pr-say")


def test_a_joker_that_other_rules_lack_can_be_undone_and_spoils_no_link(visit, site):
    page, verdict = opened(visit, site)
    rules = page.locator("select[name=rules]")
    rules.select_option("Tycoon")
    press(page, "Follow some moves")
    keys(page, "move", "5", 1)
    page.get_by_role("button", name="Add play").dblclick()
    keys(page, "move", "JK", 1)
    for name in ("Add play", "Pass"):
        press(page, name)
    expect(page.locator(".pr-line")).to_have_count(3)
    rules.select_option("Classic")
    expect(verdict).to_contain_text("That cannot happen")
    press(page, "Send this ruling")
    assert len(unpack(shared_link(page).partition("=")[2])["turns"]) == 2
    rules.select_option("Tycoon")
    expect(page.locator(".pr-line")).to_have_count(3)
    rules.select_option("Classic")
    press(page, "Undo")
    expect(verdict).to_contain_text("Ben is next, facing a five")
    press(page, "Start again")
    expect(page.get_by_text("Add her play")).to_be_visible()


def test_a_quick_ruling_opens_whatever_moves_lie_behind_it(visit, site):
    link = pack(CASE | {"turns": [["JK", 1, False, False]], "quick": "9x1.8x1.0"})
    _, verdict = opened(visit, site, f"#ruling={link}")
    expect(verdict).to_contain_text("An eight is weaker than a nine")


@pytest.mark.parametrize(
    "link",
    [
        "#beats=1.classic.9x2.Jx",
        "#beats=1.classic.9x2.Jx7.0",
        "#beats=1.clasic.9x2.Jx2.0",
        "#beats=",
        "#ruling=" + pack(CASE | {"quick": "9x2.Jx2.0"})[:-5],
        "#ruling=" + pack(CASE | {"quick": "9x1.JKx1.0"}),
        "#ruling=" + pack(CASE | {"quick": "9x1.Jx1.1"}),
    ],
    ids=range(7),
)
def test_a_damaged_link_gives_no_ruling_until_one_is_asked_for(visit, site, link):
    page, verdict = opened(visit, site, link)
    expect(page.locator("[data-notice]")).to_contain_text("damaged")
    expect(verdict).to_have_count(0)
    expect(page.get_by_role("button", name="Send this ruling")).to_be_hidden()
    keys(page, "play", "K", 1)
    expect(verdict).to_contain_text("king")
    expect(page.locator("[data-notice]")).to_be_hidden()


@pytest.mark.parametrize(
    "link", ["#beats%3D1.party.9x1.9x1.0", "#beats=1.party.9x1.9x1.0&from=chat"]
)
def test_a_link_that_a_chat_has_touched_opens_and_outlives_skip_to_content(visit, site, link):
    page, verdict = opened(visit, site, link)
    page.get_by_role("link", name="Skip to content").press("Enter")
    expect(verdict).to_contain_text("Under Party:✓ Allowed. A nine equals")
    assert page.url.endswith(link)


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("#beats=1.tycoon.8x1.9x1.0", "An eight would have cleared the table at once."),
        ("#beats=1.classic.9x3.9x2.0", "It takes more nines than this deck holds."),
        (
            "#ruling="
            + pack(CASE | {"rules": {"preset": "equal-skip"}, "turns": [["9", 2, 0, 0]] * 4}),
            "It takes more nines than this deck holds.",
        ),
    ],
    ids=range(3),
)
def test_a_link_to_what_cannot_happen_opens_and_says_why(visit, site, link, why):
    _, verdict = opened(visit, site, link)
    expect(verdict).to_contain_text(f"That cannot happen. {why}")
    expect(verdict).to_have_class("pr-say")


def test_a_ruling_is_on_screen_as_it_is_made(visit, site):
    page, verdict = opened(visit, site, viewport={"width": 360, "height": 600})
    page.locator("select[name=rules]").select_option("Tycoon")
    keys(page, "table", "K", 2)
    expect(verdict).to_be_in_viewport(ratio=1)
    press(page, "Follow some moves")
    for rank in "345679":
        keys(page, "move", rank, 1)
        press(page, "Add play")
    expect(verdict).to_contain_text("facing a nine")
    expect(verdict).to_be_in_viewport(ratio=1)


def test_the_dispute_outlives_a_look_at_the_rule(visit, site):
    page, verdict = opened(visit, site, "#beats=1.party.9x1.9x1.0")
    page.locator("select[name=rules]").select_option("Classic")
    keys(page, "play", "4", 1)
    expect(verdict).to_contain_text("A four is weaker")
    returns(page, "back")
    expect(verdict).to_have_text("Under Classic:✗ Not allowed. A four is weaker than a nine.")
