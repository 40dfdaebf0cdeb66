"""The teacher's page: which quiz and which pupil a result belongs to, and what is kept of it."""

import csv
import io
import json
import re
from datetime import UTC, datetime
from random import Random

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from president_site.model.links import pack
from tests.browser.harness import SUB_PATH, serve
from tests.browser.steps import FILL_STORAGE, dialogs, returns, second_tab, stored
from tests.browser.walking import PHONE
from tests.generator.helpers import site_of, write

CONFIG = "site_name: School\ntheme: {name: material, font: false}\nplugins: [president]\n"
PAGES = {
    "index": "# Home\n\n::quiz monday\n\n::quiz friday\n",
    "final": "# Final test\n\n::test monday friday\n",
    "short": "# Short test\n\n::test friday\n",
    "results": "# Results\n\n::results\n",
}
FRIDAY = ["friday-1", "friday-2", "friday-3"]
MONDAY = ["monday-1", "monday-2", "monday-3"]
STORE = 'await import("../assets/president/widgets/classroom/results/store.js")'
MERGE_BACKUP = f"async (it) => ({STORE}).mergeResults(it)"
COUNT_WRITES = """{
  const set = Storage.prototype.setItem;
  window.writes = 0;
  Storage.prototype.setItem = function (key, text) {
    if (key.endsWith(":results")) window.writes += 1;
    set.call(this, key, text);
  };
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = tmp_path_factory.mktemp("school")
    write(project / "mkdocs.yml", CONFIG)
    answers = [{"play": "JC", "right": True}, {"play": "7C", "right": False}]
    for name, ids in ("friday", FRIDAY), ("monday", MONDAY):
        asked = [{"id": id, "prompt": "Legal?", "table": "9H", "answers": answers} for id in ids]
        write(project / f"quizzes/{name}.yaml", json.dumps({"title": name, "questions": asked}))
    for name, text in PAGES.items():
        write(project / f"docs/{name}.md", text)
    return site_of(project)


@pytest.fixture
def result(built):
    """Makes a result with its first `right` answers right. Older results have no `key`."""
    files = json.loads(next(built.rglob("quizzes.json")).read_text("utf-8"))
    stamps = {id: stamp[:6] for file in files for id, stamp in file["questions"]}

    def make(name, ids=FRIDAY, right=3, day=1, **fields):
        answers = [
            [id, stamps.get(id, "0"), [] if n < right else ["x"]] for n, id in enumerate(ids)
        ]
        at = int(datetime(2026, 3, day, 12, tzinfo=UTC).timestamp() * 1000) + sum(map(ord, name))
        return {"name": name, "quiz": "0", "title": "A quiz", "at": at, "answers": answers} | fields

    return make


@pytest.fixture
def teacher(visit, built):
    with serve(built) as server:

        def open_page(*results, **options):
            page = visit(server, "results/", timezone_id="UTC", **PHONE | options)
            page.wait_for_selector("pr-class[data-ready]")
            if results:
                paste(page, *results)
                expect(page.locator(".pr-marks").first).to_be_attached()
            return page

        yield open_page


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).first.press("Enter")


def paste(page, *results):
    links = "\n".join(f"#result={pack(each)}" for each in results)
    page.locator("textarea").evaluate("(box, text) => { box.value = text; }", links)
    tap(page, "Add")


def has_grids(page, *grids):
    """Each grid is its title and then its names."""
    shown = page.locator("[data-part=class] :is(.pr-bar b, bdi)")
    expect(shown).to_have_text([text for grid in grids for text in grid])


def has_figures(page, pupils, totals):
    expect(page.locator(".pr-count").first).to_have_text(pupils)
    expect(page.locator("tfoot").first).to_have_text("Class" + totals.replace(" ", ""))


def edit(page, rows, action, typed=None):
    for row in rows:
        page.locator("tbody input").nth(row).check()
    if typed is not None:
        dialogs(page, typed)
    tap(page, action)
    expect(page.locator("tbody :checked")).to_have_count(0)


def saved_csv(page):
    with page.expect_download() as download:
        tap(page, "Save CSV")
    return download.value.path().read_text("utf-8-sig")


def kept(page):
    """The results as a new visit reads them."""
    return second_tab(page, page.url).evaluate(
        f"async () => JSON.parse(JSON.stringify(({STORE}).readResults()))"
    )


@pytest.mark.parametrize("keyed", [True, False])
def test_a_new_quiz_in_the_place_of_last_weeks_has_its_own_grid(teacher, result, keyed):
    friday, monday = ({"key": name} if keyed else {} for name in ("friday", "monday"))
    page = teacher(
        result("Ann", **friday),
        result("Ben", MONDAY, **monday),
        result("Cat", quiz="1", **friday),
        result("Dan", FRIDAY[:2], quiz="1", title="Freitag", **friday),
    )
    has_grids(page, ["friday", "Ann", "Cat", "Dan"], ["monday", "Ben"])


def test_one_quiz_is_one_grid_whatever_its_address_language_or_release(teacher, result):
    page = teacher(
        result("Ann", quiz="test.html0", title="Freitag"),
        result("Ben", quiz="moved/3", key="friday"),
        result("Cat", FRIDAY[1:], quiz="test0", title="Vendredi"),
    )
    has_grids(page, ["friday", "Ann", "Ben", "Cat"])


def test_a_file_that_is_written_anew_is_another_quiz(teacher, result):
    old = result("Ann", ["gone-1", "gone-2"], key="friday", title="Last week")
    has_grids(teacher(old, result("Ben", key="friday")), ["friday", "Ben"], ["Last week", "Ann"])


def test_a_mixed_test_is_one_grid_for_each_mix_and_has_its_pages_title(teacher, result):
    first, second, third = map(list, zip(FRIDAY, MONDAY, strict=True))
    page = teacher(
        result("Ann", first, title="Abschlusstest"),
        result("Ben", second),
        result("Cat", FRIDAY),
        result("Dan", third, quiz="final/0", key="friday#test-3fa9c1-7"),
    )
    has_grids(page, ["Final test, mix 7", "Dan"], ["friday", "Cat"], ["Final test", "Ann", "Ben"])


def test_a_test_is_not_the_quiz_whose_questions_it_asks(teacher, result):
    page = teacher(
        result("Ann", key="friday"),
        result("Ben", quiz="short/0", key="friday#test-3fa9c1"),
        result("Cat", FRIDAY[::-1], quiz="short/0"),
    )
    has_grids(page, ["Short test", "Ben", "Cat"], ["friday", "Ann"])


def test_namesakes_count_as_two_and_a_later_try_does_not_count(teacher, result):
    page = teacher(
        result("Ann", right=3, day=2, pupil="a", attempt="2"),
        result("Ann", right=0, pupil="a", attempt="1"),
        result("Ann", right=1, pupil="b", attempt="3"),
    )
    has_figures(page, "2 pupils", "1/2 0/2 0/2")
    expect(page.get_by_text("Another pupil has this name")).to_have_count(2)
    expect(page.locator("tbody tr", has_text="only a pupil’s first try")).to_contain_text("3/3")


def test_of_one_try_handed_in_twice_the_fuller_copy_counts(teacher, result):
    full = result("Ann", day=2, pupil="a", attempt="1")
    part = result("Ann", pupil="a", attempt="1")
    part["answers"][2][2] = None
    has_figures(page := teacher(part, full), "1 pupil", "1/1 1/1 1/1")
    expect(page.locator("tbody tr", has_text="only its fullest copy counts")).to_contain_text("2/3")


def test_a_first_try_stays_first_when_it_is_finished_after_a_second(teacher, result):
    part = result("Ann", right=1, pupil="a", attempt="1")
    part["answers"][2][2] = None
    blank = result("Ann", pupil="a", attempt="0", at=0)
    blank["answers"] = [[id, stamp, None] for id, stamp, _ in blank["answers"]]
    second = result("Ann", day=2, pupil="a", attempt="2")
    page = teacher(blank, part, second, result("Ann", right=1, day=3, pupil="a", attempt="1"))
    has_figures(page, "1 pupil", "1/1 0/1 0/1")
    notes = ["Mar 3", "fullest copy", "first try", "no answers"]
    expect(page.locator("tbody th")).to_contain_text(notes)


def test_a_row_has_the_time_if_its_pupil_has_another_that_day(teacher, result):
    ann = result("Ann", pupil="a", attempt="1")
    later = ann | {"attempt": "2", "at": ann["at"] + 5 * 60_000}
    page = teacher(later, ann, result("Ann", day=2, pupil="a"), result("Ben"))
    days = [r"1, 2026, 12:00\sPM$", r"1, 2026, 12:05\sPM$", "2, 2026$", "1, 2026$"]
    expect(page.locator(".pr-when")).to_have_text([re.compile(each) for each in days])


@pytest.mark.parametrize(
    ("names", "pupils"),
    [(["Iş\u0131k", "IŞIK"], 1), (["Ali", "ALİ"], 1), (["Weiß", "WEISS"], 1), (["Zoë", "Zoe"], 2)],
)
def test_capitals_make_no_other_name_but_an_accent_does(teacher, result, names, pupils):
    page = teacher(*(result(name, pupil="a") for name in names))
    expect(page.locator(".pr-count")).to_contain_text(f"{pupils} pupil")
    expect(page.get_by_text("Handed in as")).to_have_count(0)


def test_a_class_is_one_class_in_capitals_or_not(teacher, result):
    page = teacher(result("Ann"), tom := result("Tom"), result("Zoe"))
    edit(page, [2], "Put in a class", "7b")
    edit(page, [0], "Put in a class", "7B")
    expect(page.locator(".pr-when b")).to_have_text(["7b", "7b"])
    edit(there := teacher(tom), [0], "Put in a class", "7B")
    page.evaluate(MERGE_BACKUP, stored(there, "results"))
    expect(page.locator(".pr-when b")).to_have_count(3)
    expect(page.locator("[name=class] option")).to_have_text(["All classes", "7b"])
    page.locator("[name=class]").select_option("7b")
    assert [row[0] for row in csv.reader(io.StringIO(saved_csv(page)))][1:] == ["Ann", "Tom", "Zoe"]
    edit(page, [0, 1, 2], "Put in a class", "7B")
    expect(page.locator(".pr-when b")).to_have_text(["7B"] * 3)
    expect(page.locator("[name=class] :checked")).to_have_text("7B")


def test_the_csv_guards_only_what_a_spreadsheet_would_misread(teacher, result):
    plain = ["7a", "7b", "7P", "6e", "10", "Year 7", "Tom 2", "May", "Marta 2", "4ème B"]
    misread = ["7 a", "7pm", "5e2", "7-1", "7/2", "7.10", "07", "Sept 2", "3-Mar", "Okt 1", "=A1"]
    page = teacher(*(result(name) for name in plain + misread), locale="de-DE")
    edit(page, [0], "Put in a class", "7a")
    edit(page, [1], "Put in a class", "5e2")
    rows = [*csv.reader(io.StringIO(saved_csv(page)), delimiter=";")][1:]
    assert {row[0] for row in rows} == {*plain, *(f"'{name}" for name in misread)}
    assert [row[-1] for row in rows[:2]] == ["7a", "'5e2"]


def questions(count):
    return [f"question-{n}" for n in range(count)]


def test_twenty_questions_fit_a_laptops_screen(teacher, result):
    pupils = (result(f"Pupil {n}", FRIDAY + MONDAY + questions(14)) for n in range(30))
    page = teacher(*pupils, viewport={"width": 1280, "height": 800}, is_mobile=False)
    page.locator(".pr-marks").scroll_into_view_if_needed()
    assert page.locator(".pr-scroll").evaluate("it => it.scrollWidth - it.clientWidth") == 0


@pytest.mark.parametrize(
    ("asked", "pupils"), [(20, 3), pytest.param(200, 42, marks=pytest.mark.slow)]
)
def test_printing_gives_every_mark_and_no_controls(teacher, result, asked, pupils):
    page = teacher(*(result(f"Pupil {n}", questions(asked)) for n in range(pupils)))
    pages = [each.extract_text() for each in PdfReader(io.BytesIO(page.pdf(format="A4"))).pages]
    assert "Pupil 0" in pages[0]
    assert "".join(map(str, range(1, 21))) in pages[0].replace(" ", ""), "Twenty fit on a line."
    assert "".join(pages).count("?") == asked * pupils + 1  # The legend has one more.
    assert not re.search("Paste|Sort by|Remove|Tick|Merge|CSV|Show more", "".join(pages))


@pytest.mark.journey
def test_a_merge_counts_one_pupil_in_every_quiz_until_it_is_undone(teacher, result):
    page = teacher(
        result("Ann", MONDAY, pupil="a"),
        result("Annie", MONDAY, day=2, pupil="b"),
        result("Ann", right=1, pupil="a"),
        result("Annie", day=2, pupil="b"),
    )
    edit(page, [0, 1], "Merge")
    returns(page, "reload")
    has_grids(page, ["friday", "Ann", "Ann"], ["monday", "Ann", "Ann"])
    has_figures(page, "1 pupil", "1/1 0/1 0/1")
    expect(page.get_by_text("Handed in as Annie.")).to_have_count(2)
    edit(page, [0], "Separate")
    has_grids(page, ["friday", "Ann", "Annie"], ["monday", "Ann", "Annie"])
    has_figures(page, "2 pupils", "2/2 1/2 1/2")


def test_two_people_who_passed_for_one_can_be_separated(teacher, result):
    page = teacher(result("Ann", right=0, pupil="a"), result("Ann", day=2, pupil="a"))
    has_figures(page, "1 pupil", "0/1 0/1 0/1")
    edit(page, [1], "Separate")
    has_figures(page, "2 pupils", "1/2 1/2 1/2")


def test_a_name_and_a_class_follow_the_pupil_and_make_no_duplicate_new(teacher, result):
    page = teacher(first := result("xX", pupil="a"), result("xX", day=2, pupil="b"))
    edit(page, [0], "Rename", " Zoë  B ")
    edit(page, [1], "Put in a class", "7b")
    paste(page, first, result("xX", MONDAY, pupil="a"))
    has_grids(page, ["monday", "Zoë B"], ["friday", "xX", "Zoë B"])
    expect(page.locator("[data-part=report]")).to_contain_text("Duplicate")
    [head, row] = csv.reader(io.StringIO(saved_csv(page)))
    assert (row[0], row[head.index("Class")]) == ("Zoë B", "7b")


def test_the_figures_the_file_and_remove_all_follow_the_filter(teacher, result):
    page = teacher(result("Ann", right=0, day=2), result("Ben", day=9), result("Cat", day=1))
    edit(page, [0, 2], "Put in a class", "10a")
    edit(page, [1], "Put in a class", "7b")
    page.get_by_label("Sort by").select_option("class")
    has_grids(page, ["friday", "Ben", "Ann", "Cat"])
    page.get_by_label("Sort by").select_option("date")
    page.get_by_label("First day").fill("2026-03-02")
    has_grids(page, ["friday", "Ben", "Ann"])
    page.get_by_label("Last day").fill("2026-03-02")
    has_grids(page, ["friday", "Ann"])
    tap(page, "Show all")
    page.locator("[name=class]").select_option("10a")
    has_figures(page, "2 pupils", "1/2 1/2 1/2")
    expect(page.get_by_text("1 result is from another class or day.")).to_be_visible()
    assert [row[0] for row in csv.reader(io.StringIO(saved_csv(page)))] == ["Name", "Ann", "Cat"]
    asked = dialogs(page, True)
    tap(page, "Remove all")
    has_grids(page, ["friday", "Ben"])
    assert asked == ["Remove the 2 results shown for “friday”?"]


@pytest.mark.parametrize(
    ("locale", "separator", "other"),
    [("nl-NL", ";", ","), ("de-CH", ";", ","), ("es-MX", ",", ";")],
)
def test_the_csv_separator_follows_the_teachers_region_or_pick(
    teacher, result, locale, separator, other
):
    page = teacher(result("Ann"), locale=locale)
    assert saved_csv(page).startswith(f'"Name"{separator}')
    page.get_by_label("CSV separator").select_option(other)
    returns(page, "reload")
    assert saved_csv(page).startswith(f'"Name"{other}')


@pytest.mark.parametrize("language", ["C", "en-US@posix"])
def test_results_show_where_the_browsers_language_is_no_language_tag(teacher, result, language):
    page = teacher(result("Ann"))
    page.add_init_script(f"Object.defineProperty(navigator, 'language', {{value: '{language}'}})")
    returns(page, "reload")
    has_grids(page, ["friday", "Ann"])


def test_a_result_that_was_not_stored_is_never_called_added(teacher, result):
    page, ann = teacher(), result("Ann")
    report = page.locator("[data-part=report]")
    page.evaluate(FILL_STORAGE)
    for _ in range(2):
        report.evaluate("report => report.replaceChildren()")
        paste(page, ann)
        expect(report.locator("> *")).to_contain_text(["Not stored"])
        expect(report).not_to_contain_text("Added")
        expect(page.locator("textarea")).not_to_be_empty()
    assert stored(page, "results") is None
    page.evaluate("delete localStorage.filler")
    paste(page, ann, result("Ben"))
    expect(report).to_contain_text("Added: Ben")
    assert [each["name"] for each in kept(page)] == ["Ann", "Ben"]


def test_release_2s_stored_results_open_whole_and_can_be_added_to(teacher, result):
    old = [result("Ann", right=1), result("Ben", MONDAY), result("Cat", ["gone"], at=0)]
    old[0]["answers"][1][2], old[0]["answers"][2][2] = None, [""]
    page = teacher(
        new := result("Dan", key="friday"), stored={"results": {"version": 1, "handed": old}}
    )
    has_grids(page, ["friday", "Ann", "Dan"], ["A quiz", "Cat"], ["monday", "Ben"])
    assert kept(page) == [*old, new]


def test_a_backups_results_are_added_and_change_none_that_are_here(teacher, result):
    ann, ben, cat = (result(name) for name in ("Ann", "Ben", "Cat"))
    edit(there := teacher(ann, ben, cat), [0, 1, 2], "Put in a class", "7b")
    edit(page := teacher(ann, ben), [0], "Put in a class", "8c")
    assert [page.evaluate(MERGE_BACKUP, stored(there, "results")) for _ in range(2)] == [1, 0]
    assert [each["group"] for each in kept(page)] == ["8c", "7b", "7b"]


def test_a_long_link_that_a_mail_has_wrapped_is_read(teacher, result):
    rng = Random(0)
    link = "#result=" + pack(result("Ann", [f"{rng.getrandbits(99):x}" for _ in range(200)]))
    page = teacher()
    page.locator("textarea").fill("\n> ".join(link[n : n + 70] for n in range(0, len(link), 70)))
    tap(page, "Add")
    has_grids(page, ["A quiz", "Ann"])


def test_a_thousand_long_results_are_stored_in_one_write_and_a_fifth_of_the_room(teacher, result):
    rng, results = Random(0), []
    for n in range(1001):
        ids = [f"week-{n // 125}-a-question-about-pairs-{k}" for k in range(200)]
        made = result(
            f"Pupil {n}", ids, key=f"week-{n // 125}", pupil=f"p{n:07}", attempt=f"a{n:07}"
        )
        for given in made["answers"]:
            given[2] = rng.choice([[], [], None, rng.sample(["1a2b3", "4c5d6", "7e8f9"], 2)])
        results.append(made)
    page = teacher(*results, script=COUNT_WRITES)
    expect(page.locator("[data-part=report] > *")).to_contain_text(
        ["Added: 1000 results.", "holds at most 1000"]
    )
    assert page.evaluate("writes") == 1
    assert page.evaluate(f"localStorage['president:{SUB_PATH}:results'].length") < 1_000_000
    first = page.locator("[data-part=class] .pr-panel").first
    expect(first.locator("tbody tr")).to_have_count(41)
    first.get_by_role("button", name="Show more (41 of 125 so far)").press("Enter")
    expect(first.locator("tbody tr")).to_have_count(82)
