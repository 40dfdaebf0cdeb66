"""Rules are what their options are, however they are spelt, and a title is never stored."""

import pytest
from playwright.sync_api import expect

from president_site.model.links import unpack
from tests.browser.backup.steps import export, move, take
from tests.browser.steps import (
    QUICK,
    dialogs,
    hand,
    phase,
    press,
    rule_sets,
    save_rules,
    shared_link,
    stored,
)

LONG_REVOLUTION = {"preset": "classic", "revolution": "true", "four_clears": "four-or-more"}
MINE = {"name": "Mine", "rules": {"preset": "classic", "jokers": "2"}}
LONG_MINE = MINE | {
    "rules": {"preset": "equal-skip", "equal_rank": "forbidden", "decks": "1", "jokers": "2"}
}


def having(chosen, *saved):
    return QUICK | {"rules": {"version": 1, "chosen": chosen, "saved": list(saved)}}


@pytest.mark.parametrize("name", ["", "Revolution"], ids=["unnamed", "as release 1 named it"])
def test_a_preset_spelt_the_long_way_is_that_preset_and_needs_no_engine(visit, site, name):
    mine = having({"name": name, "rules": LONG_REVOLUTION})
    page = visit(site, "your-table/rulebook/", stored=mine)
    expect(page.locator(".pr-rulebook")).to_contain_text("upside down")
    expect(page.locator(".pr-rules-chip")).to_have_text("Revolution")
    expect(page.locator("select[name=rules]")).to_have_value("Revolution")
    expect(page.locator("optgroup[label='Your rules']")).to_have_count(0)
    page.goto(site.url + "your-table/referee/")
    press(page, "Send this ruling")
    assert "#beats=1.revolution." in shared_link(page)
    assert not [path for path in site.served if "pyodide" in path]
    assert rule_sets(page) == mine["rules"]


def test_a_match_belongs_to_its_rules_however_they_are_spelt(visit, sample):
    page = visit(sample, stored=having(LONG_MINE, LONG_MINE))
    held = move(page, sample)
    assert stored(page, "match")["own"]["start"]["rules"] == MINE["rules"]
    page.evaluate(
        """() => {
          const key = Object.keys(localStorage).find((key) => key.endsWith(":match"));
          const saved = JSON.parse(localStorage[key]);
          localStorage[key] = JSON.stringify({ ...saved, siteRules: undefined });
        }"""
    )
    page.reload()
    assert (phase(page), hand(page)) == ("turn", held)
    expect(page.locator("[data-part=title] small")).to_have_text("Mine")
    expect(page.locator("[data-notice]")).to_be_hidden()


def test_an_import_takes_another_spelling_for_nothing_new(visit, sample):
    page = visit(sample, stored=having(MINE, MINE))
    move(page, sample)
    backup = export(page, sample)
    backup["rules"] = having(LONG_MINE, LONG_MINE)["rules"]
    backup["match"]["own"]["start"]["rules"] = LONG_MINE["rules"]
    assert "nothing new" in take(page, sample, backup)
    assert rule_sets(page)["saved"] == [MINE]


def save(page, title):
    rules = save_rules(page)
    expect(page.locator("[data-notice]")).to_contain_text(f"now follows “{title}”")
    expect(page.locator(".pr-rules-chip")).to_have_text(title)
    return rules


def classic_with(page, **options):
    page.get_by_label("Start from").select_option("Classic")
    expect(page.locator("pre")).to_have_text("rules: classic")
    for name, value in options.items():
        page.locator(f"[name={name}]").select_option(value)
        expect(page.locator("pre")).to_contain_text(f"{name}: {value}")


def test_rules_with_no_name_are_titled_only_when_they_are_shown(visit, sample):
    page = visit(sample, "editor/")
    page.wait_for_selector("pr-editor[data-ready]")
    box = page.get_by_label("Name these rules")
    classic_with(page)
    assert save(page, "Classic") == having({"name": "", "rules": {"preset": "classic"}})["rules"]
    for jokers, title in ("1", "Classic, with changes"), ("2", "Classic, with changes (2)"):
        classic_with(page, jokers=jokers)
        save(page, title)
        expect(box).to_have_value(title)

    page.locator("[name=jokers]").select_option("3")
    expect(page.locator("pre")).to_contain_text("jokers: 3")
    first = {"name": "", "rules": {"preset": "classic", "jokers": "1"}}
    second = {"name": "", "rules": {"preset": "classic", "jokers": "3"}}
    assert save(page, "Classic, with changes (2)")["saved"] == [first, second | {"number": 2}]
    press(page, "Share link")
    assert unpack(shared_link(page).partition("=")[2]) == second

    dialogs(page, "Ours")
    press(page.locator(".pr-saved > div").last, "Rename")
    expect(box).to_have_value("Ours")
    assert rule_sets(page)["saved"] == [first, second | {"name": "Ours"}]


def test_a_title_that_release_1_stored_as_a_name_stays_its_name(visit, sample):
    old = MINE | {"name": "Classic, with changes"}
    page = visit(sample, "editor/", stored=having(old, old))
    expect(page.get_by_label("Name these rules")).to_have_value(old["name"])
    page.wait_for_selector("pr-editor[data-ready]")
    classic_with(page, jokers="2")
    assert save(page, old["name"])["saved"] == [old]


def test_a_card_built_from_taps_is_the_same_rule_as_one_picked_from_a_menu(visit, sample):
    tycoon = {"name": "", "rules": {"preset": "tycoon", "clear_rank": "none"}}
    page = visit(sample, "editor/", stored=having(tycoon))
    page.get_by_text("Special plays", exact=True).click()
    press(page, "Add a special card")
    for label in "8", "Clears the table":
        page.get_by_role("dialog").get_by_label(label, exact=True).check()
    press(page, "Done")
    expect(page.get_by_label("Rank that clears")).to_have_value("8")
    assert save(page, "Tycoon")["saved"] == []
