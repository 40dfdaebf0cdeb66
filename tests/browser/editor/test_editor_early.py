"""The editor before its engine has arrived."""

import threading

import pytest
from playwright.sync_api import expect

from president_site.model.links import pack, unpack
from president_site.widgets.editor import calls
from tests.browser.accessibility import LOOKS, our_findings
from tests.browser.editor.steps import MINE, field, unfold
from tests.browser.steps import (
    double_tap,
    press,
    returns,
    rule_sets,
    second_tab,
    shared_link,
)
from tests.generator.widgets.largest import LARGEST
from tests.sweeps import one_in, sampled

BEATS = {"name": "", "rules": {"preset": "classic", "equal_rank": "beats"}}
SHOWN = """(form) => [form.innerText, ...[...form.elements].map((it) => it.value)]"""


@pytest.fixture
def engine(sample):
    """Held back until it is set."""
    gate = threading.Event()
    sample.faults["engine.zip"] = lambda handler: gate.wait() and handler.send(handler.file)
    yield gate
    gate.set()


@pytest.fixture
def page(visit, sample, engine):
    page = visit(sample, "editor/")
    start_from(page, "Classic")
    return page


def having(rules):
    return {"rules": {"version": 1, "chosen": rules, "saved": [rules]}}


def start_from(page, title):
    page.get_by_label("Start from").select_option(title)
    expect(page.locator("pre")).to_have_text(f"rules: {title.lower()}")


def choose(page, **values):
    for name, value in values.items():
        page.locator(f"[name={name}]").focus()
        page.locator(f"[name={name}]").select_option(value)


def arrives(page, engine):
    engine.set()
    page.wait_for_selector("pr-editor[data-ready]")


def sentence(page, name):
    return field(page, name).locator("[data-sentence]")


def waiting(page):
    return page.locator("pr-editor [aria-busy=true]")


def test_every_preset_reads_as_it_will_once_the_engine_is_up(page, engine):
    def each_preset():
        menu = page.get_by_label("Start from")
        for index in range(menu.locator("option").count()):
            before = page.locator("pre").text_content()
            menu.select_option(index=index)
            expect(page.locator("pre")).not_to_have_text(before)
            yield page.locator("pr-editor form").evaluate(SHOWN)

    page.locator("pr-editor details").evaluate_all("all => all.forEach((it) => it.open = true)")
    early = list(each_preset())
    arrives(page, engine)
    assert len(early) > 10 and early == list(each_preset())


def test_a_preset_is_shared_and_saved_at_once(page):
    press(page, "Share link")
    classic = {"name": "", "rules": {"preset": "classic"}}
    assert unpack(shared_link(page).partition("=")[2]) == classic
    page.get_by_role("button", name="Save and use").press("Enter")
    expect(page.locator("[data-notice]")).to_contain_text("now follows “Classic”")
    assert rule_sets(page)["chosen"] == classic


@pytest.mark.parametrize("how", one_in(2, [None, "reload", "back"]))
def test_early_edits_get_their_sentences_and_faults_and_no_stale_ones(page, engine, how):
    unfold(page, "The cards")
    choose(page, equal_rank="beats", clear_rank="7")
    field(page, "ranks").get_by_label("7", exact=True).uncheck()
    if how:
        returns(page, how)
    expect(page.locator("[name=equal_rank]")).to_be_visible()
    expect(page.locator("[name=equal_rank]")).to_have_value("beats")
    expect(sentence(page, "equal_rank")).to_be_hidden()
    arrives(page, engine)
    expect(sentence(page, "equal_rank")).to_be_visible()
    expect(sentence(page, "equal_rank")).to_contain_text("counts like any other play")
    expect(field(page, "clear_rank")).to_contain_text("this deck has none")


def test_save_and_share_wait_in_sight_and_then_work_once(page, engine):
    choose(page, equal_rank="beats")
    press(page, "Share link")
    double_tap(page.get_by_role("button", name="Save and use"))
    page.get_by_role("button", name="Save and use").press("Enter")
    expect(waiting(page)).to_have_text(["Save and use", "Share link"])
    expect(page.locator(".pr-loading [data-message]")).to_be_in_viewport()
    assert rule_sets(page) is None
    arrives(page, engine)
    expect(page.locator("[data-notice]")).to_contain_text("now follows")
    expect(waiting(page)).to_have_count(0)
    assert rule_sets(page)["saved"] == [BEATS]
    assert unpack(shared_link(page).partition("=")[2]) == BEATS


def test_an_early_save_of_a_contradiction_leads_to_it(visit, sample, engine):
    page = visit(sample, "editor/", stored=having(MINE))
    choose(page, jokers="0")
    press(page, "Save and use")
    arrives(page, engine)
    expect(page.locator(".pr-specials li").first).to_be_focused()
    assert rule_sets(page)["saved"] == [MINE]


def test_a_late_save_keeps_newer_edits_and_the_next_save_replaces_it(page, engine):
    choose(page, equal_rank="beats")
    press(page, "Save and use")
    choose(page, jokers="2")
    arrives(page, engine)
    expect(page.get_by_label("Name these rules")).to_have_value("Classic, with changes")
    assert rule_sets(page)["saved"] == [BEATS]
    expect(page.locator("[name=jokers]")).to_have_value("2")
    expect(page.locator("[name=jokers]")).to_be_in_viewport()
    page.get_by_role("button", name="Save and use").press("Enter")
    page.wait_for_function("Object.values(localStorage).join().includes('jokers')")
    assert rule_sets(page)["saved"] == [BEATS | {"rules": BEATS["rules"] | {"jokers": "2"}}]


def test_a_late_save_leaves_alone_a_preset_picked_since(page, engine):
    choose(page, equal_rank="beats")
    press(page, "Save and use")
    start_from(page, "Tycoon")
    arrives(page, engine)
    expect(page.locator("[data-notice]")).to_contain_text("now follows")
    assert rule_sets(page)["saved"] == [BEATS]
    expect(page.get_by_label("Start from")).to_have_value("Tycoon")
    expect(page.locator("pre")).to_have_text("rules: tycoon")


def test_a_late_link_is_offered_and_does_not_replace_newer_edits(page, engine):
    page.goto(f"{page.url}#rules={pack(MINE)}")
    choose(page, equal_rank="beats")
    arrives(page, engine)
    expect(page.locator("[data-notice]")).to_contain_text("shared “Mine”")
    expect(page.locator("pre")).to_have_text("rules: {preset: classic, equal_rank: beats}")


def test_nothing_moves_when_the_engine_arrives_at_a_preset(page, engine):
    boxes = "all => all.map((it) => it.getBoundingClientRect().toJSON())"
    controls = page.locator("pr-editor :is(select, summary, .pr-main)")
    expect(page.locator(".pr-loading progress")).to_be_in_viewport()
    before = controls.evaluate_all(boxes)
    arrives(page, engine)
    assert controls.evaluate_all(boxes) == before


def test_the_field_in_hand_stays_put_while_those_above_it_grow(page, engine):
    choose(page, jokers="2", equal_rank="beats")
    (menu := page.locator("[name=clear_rank]")).focus()
    menu.evaluate("it => it.scrollIntoView({ block: 'end' })")
    choose(page, revolution="true", clear_rank="8")
    before, scrolled = menu.bounding_box()["y"], page.evaluate("scrollY")
    arrives(page, engine)
    assert page.evaluate("scrollY") > scrolled
    assert menu.bounding_box()["y"] == pytest.approx(before, abs=1)


def test_a_failed_load_says_why_and_a_retry_saves_the_edits(visit, sample):
    sample.faults["engine.zip"] = lambda handler: handler.send_error(503)
    page = visit(sample, "editor/")
    start_from(page, "Classic")
    expect(page.locator(".pr-loading")).to_contain_text("503")
    choose(page, equal_rank="beats")
    press(page, "Save and use")
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport()
    sample.faults.clear()
    page.get_by_role("button", name="Try again").press("Enter")
    expect(page.locator("[data-notice]")).to_contain_text("now follows")
    assert rule_sets(page)["saved"] == [BEATS]


def test_own_rules_fill_the_form_as_the_engine_would(visit, sample, engine):
    page = visit(sample, "editor/", stored=having({"name": "All", "rules": LARGEST.spelling}))
    expect(page.get_by_label("Name these rules")).to_have_value("All")
    held = page.locator("[data-field] [name]").evaluate_all(
        "all => Object.fromEntries(all.map((it) => [it.name, it.value]))"
    )
    assert held == calls.values(LARGEST.spelling) | {"name": "All"}
    expect(page.locator("[name=jokers]")).to_be_visible()
    expect(page.locator("[data-sentence]:visible, pr-editor .pr-chip:visible")).to_have_count(0)


@pytest.mark.parametrize("unknown", [{"jokers": "99"}, {"martians": "2"}])
def test_rules_that_the_form_cannot_hold_are_left_to_the_engine(visit, sample, engine, unknown):
    page = visit(sample, "editor/", stored=having(MINE | {"rules": MINE["rules"] | unknown}))
    page.wait_for_selector(".pr-loading progress[value]")
    expect(page.locator("pr-editor form")).to_be_hidden()
    arrives(page, engine)
    expect(page.locator("[data-notice]")).to_contain_text(next(iter(unknown)))


def test_another_tabs_save_is_followed_meanwhile(visit, sample, engine):
    page = visit(sample, "editor/", stored=having(MINE))
    choose(page, equal_rank="beats")
    other = second_tab(page, page.url)
    other.once("dialog", lambda dialog: dialog.accept("Ours"))
    press(other, "Rename")
    expect(page.get_by_label("Name these rules")).to_have_value("Ours")
    expect(page.locator("[name=equal_rank]")).to_have_value("beats")


@pytest.mark.parametrize("goes_on", [False, True])
def test_the_card_builder_opens_late_unless_the_visitor_has_gone_on(page, engine, goes_on):
    unfold(page, "Special plays")
    press(page, "Add a special card")
    expect(waiting(page)).to_have_text("Add a special card")
    if goes_on:
        choose(page, jokers="2")
    arrives(page, engine)
    expect(page.get_by_role("dialog")).to_be_visible(visible=not goes_on)


@pytest.mark.parametrize("look", sampled(LOOKS, "dark desktop"))
def test_axe_finds_nothing_serious_while_it_waits(visit, sample, engine, look):
    page = visit(sample, "editor/", stored=having(MINE), **LOOKS[look])
    press(page, "Save and use")
    expect(waiting(page)).to_have_count(1)
    assert our_findings(page) == []
