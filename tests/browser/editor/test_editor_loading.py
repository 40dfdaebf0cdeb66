"""The editor while its engine loads, and while a reply from it is late."""

import threading

import pytest
from playwright.sync_api import expect

from president_site.model.links import pack, unpack
from president_site.widgets.editor import calls
from tests.browser.accessibility import LOOKS, our_findings
from tests.browser.editor.steps import MINE
from tests.browser.steps import press, rule_sets, shared_link
from tests.generator.widgets.largest import LARGEST

BEATS = {"name": "", "rules": {"preset": "classic", "equal_rank": "beats"}}
HOLD_CALLS = """() => {
  const [send, held] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (...args) {
    held.push(() => send.apply(this, args));
  };
  window.releaseCalls = () => {
    Worker.prototype.postMessage = send;
    for (const call of held) call();
  };
}"""


@pytest.fixture
def engine(sample):
    """The engine's download is held back until this event is set."""
    gate = threading.Event()
    sample.faults["engine.zip"] = lambda handler: gate.wait() and handler.send(handler.file)
    yield gate
    gate.set()


@pytest.fixture
def page(visit, sample):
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


def test_a_progress_bar_shows_alone_and_then_the_form_with_a_links_rules(visit, sample, engine):
    page = visit(sample, f"editor/#rules={pack(MINE)}", stored=having(BEATS))
    bar = page.locator("pr-editor progress[value]")
    expect(bar).to_be_in_viewport()
    expect(page.locator("pr-editor :is(button, input, select):visible")).to_have_count(0)
    engine.set()
    page.wait_for_selector("pr-editor[data-ready]")
    expect(bar).to_be_hidden()
    expect(page.locator("[data-notice]")).to_contain_text("shared “Mine”")
    expect(page.locator("[name=jokers]")).to_have_value("2")
    expect(page.locator(".pr-saved > div")).to_have_count(1)


def test_a_failed_load_says_why_and_a_retry_brings_the_form(visit, sample):
    sample.faults["engine.zip"] = lambda handler: handler.send_error(503)
    page = visit(sample, "editor/")
    expect(page.locator(".pr-loading")).to_contain_text("503")
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport()
    expect(page.locator("[data-do=export]")).to_be_visible()
    sample.faults.clear()
    page.get_by_role("button", name="Try again").press("Enter")
    start_from(page, "Classic")
    choose(page, equal_rank="beats")
    press(page, "Save and use")
    expect(page.locator("[data-notice]")).to_contain_text("now follows")
    assert rule_sets(page)["saved"] == [BEATS]


def test_a_preset_is_shared_and_saved(page):
    press(page, "Share link")
    classic = {"name": "", "rules": {"preset": "classic"}}
    assert unpack(shared_link(page).partition("=")[2]) == classic
    page.get_by_role("button", name="Save and use").press("Enter")
    expect(page.locator("[data-notice]")).to_contain_text("now follows “Classic”")
    assert rule_sets(page)["chosen"] == classic


def test_saving_a_contradiction_leads_to_it(visit, sample):
    page = visit(sample, "editor/", stored=having(MINE))
    page.wait_for_selector("pr-editor[data-ready]")
    choose(page, jokers="0")
    press(page, "Save and use")
    expect(page.locator(".pr-specials li").first).to_be_focused()
    assert rule_sets(page)["saved"] == [MINE]


def test_a_late_save_keeps_newer_edits_and_the_next_save_replaces_it(page):
    choose(page, equal_rank="beats")
    page.evaluate(HOLD_CALLS)
    for _ in range(2):
        page.get_by_role("button", name="Save and use").press("Enter")
    choose(page, jokers="2")
    page.evaluate("releaseCalls()")
    expect(page.get_by_label("Name these rules")).to_have_value("Classic, with changes")
    assert rule_sets(page)["saved"] == [BEATS]
    expect(page.locator("[name=jokers]")).to_have_value("2")
    page.get_by_role("button", name="Save and use").press("Enter")
    page.wait_for_function("Object.values(localStorage).join().includes('jokers')")
    assert rule_sets(page)["saved"] == [BEATS | {"rules": BEATS["rules"] | {"jokers": "2"}}]


def test_a_late_save_leaves_alone_a_preset_picked_since(page):
    choose(page, equal_rank="beats")
    page.evaluate(HOLD_CALLS)
    press(page, "Save and use")
    page.get_by_label("Start from").select_option("Tycoon")
    page.evaluate("releaseCalls()")
    expect(page.locator("[data-notice]")).to_contain_text("now follows")
    assert rule_sets(page)["saved"] == [BEATS]
    expect(page.locator("pre")).to_have_text("rules: tycoon")
    expect(page.get_by_label("Start from")).to_have_value("Tycoon")


def test_the_field_in_hand_stays_put_while_those_above_it_grow(page):
    page.evaluate(HOLD_CALLS)
    choose(page, jokers="2", equal_rank="beats")
    (menu := page.locator("[name=clear_rank]")).focus()
    menu.evaluate("it => it.scrollIntoView({ block: 'end' })")
    choose(page, revolution="true", clear_rank="8")
    before, scrolled = menu.bounding_box()["y"], page.evaluate("scrollY")
    page.evaluate("releaseCalls()")
    expect(page.locator("pre")).not_to_have_text("rules: classic")
    assert page.evaluate("scrollY") > scrolled
    assert menu.bounding_box()["y"] == pytest.approx(before, abs=1)


def test_the_largest_rules_fill_the_form(visit, sample):
    page = visit(sample, "editor/", stored=having({"name": "All", "rules": LARGEST.spelling}))
    page.wait_for_selector("pr-editor[data-ready]")
    held = page.locator("[data-field] [name]").evaluate_all(
        "all => Object.fromEntries(all.map((it) => [it.name, it.value]))"
    )
    assert held == calls.values(LARGEST.spelling) | {"name": "All"}


@pytest.mark.parametrize("unknown", [{"jokers": "99"}, {"martians": "2"}])
def test_stored_rules_that_the_engine_refuses_are_reported(visit, sample, unknown):
    page = visit(sample, "editor/", stored=having(MINE | {"rules": MINE["rules"] | unknown}))
    page.wait_for_selector("pr-editor[data-ready]")
    expect(page.locator("[data-notice]")).to_contain_text(next(iter(unknown)))
    expect(page.locator("pr-editor form")).to_be_visible()


@pytest.mark.parametrize("look", LOOKS)
def test_axe_finds_nothing_serious_while_it_loads(visit, sample, engine, look):
    page = visit(sample, "editor/", **LOOKS[look])
    page.wait_for_selector("pr-editor progress[value]")
    assert our_findings(page) == []
