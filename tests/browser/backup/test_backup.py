import json

import pytest
from playwright.sync_api import expect

from tests.browser.backup.steps import export, file_of, move, take
from tests.browser.steps import (
    FILL_STORAGE,
    QUICK,
    answer,
    dialogs,
    hand,
    phase,
    press,
    question,
    stored,
)

STAMP = "bd6144d904"
MINE = {"name": "Mine", "rules": {"preset": "classic", "jokers": "2"}}
SAVED = {"rules": {"version": 1, "chosen": MINE, "saved": [MINE]}}


def progress(**entry):
    return {
        "version": 1,
        "answers": {"sample-legal": {"stamp": STAMP, "missed": True} | entry},
        "slips": {},
    }


def test_export_reset_and_import_round_trip_and_a_bad_import_changes_nothing(
    visit, sample, tmp_path
):
    page = visit(sample)
    answer(question(page, "sample-legal"), right=False)
    before = stored(page, "progress")
    page.goto(sample.url + "progress/")
    page.wait_for_selector("pr-progress[data-ready]")
    with page.expect_download() as download:
        press(page, "Export")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Reset")
    assert stored(page, "progress")["answers"] == {}
    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(page.get_by_text("Imported")).to_be_visible()
    broken = before | {"answers": {"x": {"stamp": 5}}}
    for n, text in enumerate(
        ["{", "null", "[]", json.dumps(broken), json.dumps(before | {"version": 2})]
    ):
        (file := tmp_path / f"{n}.json").write_text(text)
        page.reload()
        page.wait_for_selector("pr-progress[data-ready]")
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_text("Nothing was changed")).to_be_visible()
    assert stored(page, "progress") == before


@pytest.mark.parametrize(
    ("here", "file", "winner"),
    [
        (progress(streak=1, at=20), progress(streak=0, at=10), "here"),
        (progress(streak=0, at=20), progress(streak=2, at=10), "here"),
        (progress(streak=2, at=10), progress(streak=0, at=20), "file"),
        (progress(streak=0, at=10), progress(streak=2), "here"),
        (progress(streak=1), progress(streak=0), "here"),
        (progress(streak=0), progress(streak=1), "file"),
        (progress(streak=1, at=10), progress(streak=5, at=20, stamp="old"), "here"),
        (progress(streak=5, at=20, stamp="old"), progress(streak=1, at=10), "file"),
    ],
)
def test_an_import_keeps_the_current_then_the_later_then_the_better_answer(
    visit, sample, here, file, winner
):
    page = visit(sample, stored={"progress": here})
    take(page, sample, file)
    assert stored(page, "progress") == {"here": here, "file": file}[winner]


def test_work_done_since_an_export_survives_its_import(visit, sample):
    page = visit(sample, stored=QUICK | SAVED)
    answer(question(page, "sample-legal"), right=False)
    move(page, sample)
    backup = export(page, sample)
    page.goto(sample.url + "review/")
    answer(question(page, "sample-legal"))
    move(page, sample)
    before = [stored(page, name) for name in ("progress", "rules", "match")]
    assert "nothing new" in take(page, sample, backup)
    assert [stored(page, name) for name in ("progress", "rules", "match")] == before


@pytest.mark.journey
def test_a_backup_moves_everything_to_another_browser(visit, sample):
    page = visit(sample, stored=QUICK | SAVED)
    answer(question(page, "sample-legal"))
    held = move(page, sample)
    other = visit(sample, "table/")
    phase(other)
    said = take(other, sample, export(page, sample))
    assert "1 answer, 1 try at a quiz, 1 set of rules and 1 match" in said
    for name in ("progress", "attempts", "rules"):
        assert stored(other, name) == stored(page, name)
    other.goto(sample.url + "table/")
    assert (phase(other), hand(other), stored(other, "settings")["pace"]) == (
        "turn",
        held,
        "instant",
    )


def test_an_import_at_the_table_puts_its_match_on_the_table(visit, sample):
    page = visit(sample, stored=QUICK | SAVED)
    held = move(page, sample)
    other = visit(sample, "table/")
    phase(other)
    press(other, "Settings")
    with other.expect_file_chooser() as chooser:
        press(other, "Import")
    chooser.value.set_files(file_of(export(page, sample)))
    expect(other.get_by_text("1 match")).to_be_visible()
    expect(other.locator("[data-part=title]")).to_contain_text("Mine")
    assert (phase(other), hand(other)) == ("turn", held)
    expect(other.locator("[data-notice]")).to_be_hidden()


def test_an_import_replaces_no_rules_and_asks_before_it_ends_a_match(visit, sample):
    page = visit(sample, stored=QUICK | SAVED)
    move(page, sample)
    backup = export(page, sample)
    namesake = MINE | {"rules": {"preset": "party"}}
    other = visit(
        sample, stored=QUICK | {"rules": {"version": 1, "chosen": namesake, "saved": [namesake]}}
    )
    move(other, sample)
    for agrees, match in (False, stored(other, "match")), (True, backup["match"]):
        asked = dialogs(other, agrees)
        take(other, sample, backup)
        own = stored(other, "match")["own"]
        own.pop("replaces", None)  # The match that it ended, until the engine has opened this one.
        assert (len(asked), own) == (1, match["own"])
        assert stored(other, "rules") == {
            "version": 1,
            "chosen": namesake,
            "saved": [namesake, MINE | {"name": "Mine (2)"}],
        }


def test_a_backup_with_one_damaged_part_changes_nothing(visit, sample):
    page = visit(sample)
    assert "Nothing was changed" in take(
        page, sample, progress(streak=1) | {"rules": {"version": 1}}
    )
    assert stored(page, "progress") is None


def test_a_backup_holds_a_classs_results_and_adds_them_once(visit, sample):
    answers = [["sample-legal", STAMP[:6], []]]
    handed = [
        {"name": name, "quiz": "0", "title": "Quiz", "at": 5, "answers": answers}
        for name in ("Ann", "Ben")
    ]
    backup = export(visit(sample, stored={"results": {"version": 1, "handed": handed}}), sample)
    other = visit(sample, stored={"results": {"version": 1, "handed": handed[1:]}})
    assert "Imported 1 pupil's result." in take(other, sample, backup)
    assert "nothing new" in take(other, sample, backup)
    assert [each["name"] for each in stored(other, "results")["handed"]] == ["Ben", "Ann"]


def test_a_backup_holds_the_score_pad_and_adds_its_evenings_once(visit, sample):
    def pad(*names):
        rounds = [{"out": [1, 0], "fouled": [], "places": [1, 0, 2]}]
        evening = {"names": names, "dealer": 2, "rules": MINE, "lasts": None, "target": None}
        kept = {"evening": evening | {"rounds": rounds}, "previous": None, "siteRules": None}
        return {"pad": {"version": 1, **kept}}

    backup = export(visit(sample, stored=pad("Ann", "Ben", "Cat")), sample)
    other = visit(sample, stored=pad("Dan", "Eve", "Fay"))
    assert "Imported 1 evening on the score pad." in take(other, sample, backup)
    assert "nothing new" in take(other, sample, backup)
    evenings = stored(other, "pad")["evenings"]
    assert sorted(each["names"][0] for each in evenings) == ["Ann", "Dan"]


def test_an_import_that_does_not_fit_says_so_and_works_once_there_is_room(visit, sample):
    page = visit(sample)
    page.evaluate(FILL_STORAGE)
    assert "could not save all of the file" in take(page, sample, progress(streak=1))
    page.evaluate("localStorage.removeItem('filler')")
    assert "Imported 1 answer" in take(page, sample, progress(streak=1))
    assert stored(page, "progress") == progress(streak=1)


SPY = """if (location.host) navigator.storage.persist = async () => Boolean((window.asked = true));
if (location.host) navigator.storage.persisted = async () => %s"""


@pytest.mark.parametrize(("kept", "said"), [("true", "agreed to keep"), ("false", "seven days")])
def test_the_browser_is_asked_to_keep_work_and_the_page_says_if_it_will(visit, sample, kept, said):
    page = visit(sample, script=SPY % kept)
    answer(question(page, "sample-legal"))
    assert page.evaluate("window.asked")
    for path in ("progress/", "editor/", "table/"):
        page.goto(sample.url + path)
        expect(page.locator("pr-backup")).to_contain_text(said)


def test_an_installed_copy_that_starts_empty_offers_an_import(visit, sample):
    installed = (
        "const real = matchMedia; matchMedia = (q) => real(q.includes('standalone') ? 'all' : q)"
    )
    page = visit(sample, script=installed)
    page.get_by_role("link", name="Import it here").click()
    expect(page.get_by_role("button", name="Import")).to_be_visible()
