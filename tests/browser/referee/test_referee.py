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
        "#beats=1.daifugo.9x2.Jx2.0.lock-oth",
        "#beats=1.daifugo.3-4-5x4.6-7-8x3.0",
        "#ruling=" + pack(CASE | {"quick": "9x2.Jx2.0"})[:-5],
        "#ruling=" + pack(CASE | {"quick": "9x1.JKx1.0"}),
        "#ruling=" + pack(CASE | {"quick": "9x1.Jx1.1"}),
    ],
    ids=range(9),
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


@pytest.mark.journey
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


def choose(page, rules):
    page.locator("select[name=rules]").select_option(label=rules)


def answer(page, question, label):
    group = page.get_by_role("radiogroup", name=question)
    group.get_by_role("radio", name=label, exact=True).check()


def tick_run(page, picker, *ranks, wild=()):
    box = page.locator(f"[data-picker={picker}]")
    box.get_by_label("It is a run").check()
    for row, values in ("run", ranks), ("wild", wild):
        for value in values:
            box.locator(f"[data-keys={row}] [value='{value}']").check()


def test_classic_asks_for_nothing_but_ranks_and_sizes(visit, site):
    page, verdict = opened(visit, site, "#beats=1.classic.9x2.Jx2.0")
    expect(verdict).to_have_text("Under Classic:✓ Allowed. Two jacks beat two nines.")
    expect(page.locator("pr-referee").get_by_role("radiogroup")).to_have_count(4)
    expect(page.locator("pr-referee").get_by_role("checkbox")).to_have_count(0)


def test_a_lock_is_asked_about_linked_and_kept_without_the_engine(visit, site):
    page, verdict = opened(visit, site, "#beats=1.daifugo.9x2.Jx2.0")
    expect(verdict).to_contain_text("✓ Allowed if the trick is not locked. Two jacks")
    expect(verdict).not_to_contain_text("suits are not the same")  # That only starts a lock.
    answer(page, "Is the trick locked", "No")
    for _ in range(2):  # The keyboard stays in the question as the ruling is redrawn.
        said = verdict.inner_text()
        page.keyboard.press("ArrowRight")
        expect(verdict).not_to_have_text(said, use_inner_text=True)
    locked = "✗ Not allowed. This trick is locked to other suits"
    expect(verdict).to_contain_text(locked)
    press(page, "Send this ruling")
    assert shared_link(page).endswith("#beats=1.daifugo.9x2.Jx2.0.lock-other")
    expect(opened(visit, site, "#" + shared_link(page).split("#")[1])[1]).to_contain_text(locked)
    for way in "reload", "back":
        returns(page, way)
        expect(verdict).to_contain_text(locked)
    choose(page, "Classic")
    expect(verdict).to_have_text("Under Classic:✓ Allowed. Two jacks beat two nines.")
    choose(page, "Daifugō")
    expect(verdict).to_contain_text(locked)
    keys(page, "play", "K", 2)
    still_locked = "✓ Allowed if the play has the locked suits. Two kings"
    expect(verdict).to_contain_text(still_locked)
    press(page, "Send this ruling")
    theirs = opened(visit, site, "#" + shared_link(page).split("#")[1])[1]
    expect(theirs).to_contain_text(still_locked)
    keys(page, "table", "10", 2)
    expect(verdict).to_contain_text("if the trick is not locked")
    assert not [path for path in site.served if "pyodide" in path]


def see_through_sevens(visit, site):
    rules = {"preset": "classic", "powers": "7 same-size covers"}
    link = pack(CASE | {"rules": rules, "quick": "7x2.8x2.0"})
    return opened(visit, site, f"#ruling={link}", is_mobile=True, has_touch=True)


def test_what_was_said_of_the_table_lasts_as_long_as_the_table(visit, site):
    page, verdict = see_through_sevens(visit, site)
    answer(page, "cover another rank", "4")
    keys(page, "play", "5", 2)
    expect(verdict).to_contain_text("✓ Allowed. Two fives beat two sevens (as two fours).")
    keys(page, "table", "7", 1)
    keys(page, "play", "5", 1)
    expect(verdict).to_contain_text("Not allowed if the cards on the table cover nothing")


def test_the_verdict_never_comes_between_a_question_and_its_choices(visit, site):
    page, verdict = see_through_sevens(visit, site)
    question = page.get_by_role("radiogroup", name="cover another rank")
    said, asked = verdict.bounding_box(), question.bounding_box()
    assert said["y"] + said["height"] <= asked["y"]
    question.scroll_into_view_if_needed()
    before = question.bounding_box()["y"]
    question.get_by_role("radio", name="K", exact=True).tap()
    expect(verdict).to_contain_text("as two kings")
    assert question.bounding_box()["y"] == pytest.approx(before, abs=1)


def test_the_spade_three_and_jumping_in_are_one_more_tap(visit, site):
    page, verdict = opened(visit, site, "#beats=1.tycoon-full.JKx1.3x1.0")
    expect(verdict).to_contain_text("Not allowed if the play is anything but the three of")
    answer(page, "Which cards", "Just the three of spades")
    expect(verdict).to_contain_text("✓ Allowed. The three of spades is special here")
    choose(page, "French")
    keys(page, "table", "9", 1)
    keys(page, "play", "9", 2)
    answer(page, "Who lays it", "Someone out of turn")
    answer(page, "How many cards", "2")
    expect(verdict).to_contain_text("✓ Allowed. With two nines there are four of a kind in a row")


@pytest.mark.journey
def test_a_run_with_a_joker_goes_to_the_engine_and_survives_other_rules(visit, site):
    page, verdict = opened(visit, site, "#beats=1.daifugo.9x2.Jx2.0")
    tick_run(page, "table")
    expect(page.get_by_text("Tap each rank in the run")).to_be_visible()
    expect(verdict).to_have_count(0)
    tick_run(page, "table", "3", "4", "5")
    tick_run(page, "play", "6", "7", "8", wild="8")
    stronger = "a joker as an eight make a stronger run than a three, a four and a five. It clears"
    expect(verdict).to_contain_text(stronger)
    press(page, "Send this ruling")
    assert shared_link(page).endswith("#beats=1.daifugo.3-4-5x3.6-7-j8x3.0")
    page.goto(shared_link(page))
    returns(page, "reload")
    expect(verdict).to_contain_text(stronger)
    choose(page, "Tycoon")
    expect(verdict).to_contain_text("The cards on the table do not make a play under these rules")
    choose(page, "Daifugō")
    expect(verdict).to_contain_text(stronger)


def test_sets_are_still_ruled_on_while_the_engine_cannot_come(visit, site):
    site.faults[".wasm"] = lambda handler: handler.send_error(503)
    page, verdict = opened(visit, site, "#beats=1.daifugo.9x2.Jx2.0")
    tick_run(page, "play", "6", "7", "8")
    expect(page.locator(".pr-loading")).to_contain_text("503")
    expect(verdict).to_have_count(0)
    page.locator("[data-picker=play]").get_by_label("It is a run").uncheck()
    expect(verdict).to_contain_text("Two jacks beat two nines")


def test_moves_take_suits_runs_and_a_player_out_of_turn(visit, site):
    page, verdict = opened(visit, site, "#beats=1.daifugo.9x2.Jx2.0")
    press(page, "Follow some moves")
    for count, (rank, suit) in enumerate([("5", "hearts"), ("7", "hearts"), ("9", "spades")], 1):
        keys(page, "move", rank, 1)
        page.get_by_role("checkbox", name=suit).check()
        press(page, "Add play")
        expect(page.locator(".pr-line")).to_have_count(count)
    expect(verdict).to_contain_text("This trick is locked to hearts")
    press(page, "Send this ruling")
    _, theirs = opened(visit, site, "#" + shared_link(page).split("#")[1])
    expect(theirs).to_contain_text("This trick is locked to hearts")
    press(page, "Start again")
    tick_run(page, "move", "4", "5", "6", wild="4")
    press(page, "Add play")
    expect(verdict).to_contain_text("a joker as a four")
    expect(verdict).to_contain_text("not all were given")
    press(page, "Start again")
    choose(page, "French")
    keys(page, "move", "9", 1)
    press(page, "Add play")
    keys(page, "move", "9", 3)
    page.get_by_label("Who makes it").select_option("Dan")
    press(page, "Add play")
    expect(verdict).to_contain_text("clears the table. Dan leads next.")
