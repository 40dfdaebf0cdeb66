"""An attempt at a quiz is one person's, and every mark follows from it."""

import pytest
from playwright.sync_api import expect

from president_site.model.links import pack
from tests.browser.harness import serve
from tests.browser.quiz.school import (
    CONFIG,
    build_school,
    current,
    give,
    handed_in,
    marks,
    reset_in_another_tab,
    tap,
    work,
)
from tests.browser.steps import returns, second_tab, stored
from tests.browser.walking import CALENDAR, PHONE, next_day
from tests.generator.helpers import site_of, write


@pytest.fixture
def school(made_once):
    with serve(made_once("attempts", build_school) / "site") as server:
        yield server


@pytest.fixture
def tablet(visit, school):
    return lambda path="", **more: visit(school, path, script=CALENDAR, **PHONE, **more)


def opens_anew(page, url):
    page.goto("about:blank")
    page.goto(url)
    current(page)


def dealt(page):
    current(page)
    return page.locator("pr-question").evaluate_all("all => all.map((each) => each.dataset.id)")


@pytest.mark.parametrize("how", ["visit", "reload", "back"])
def test_the_next_pupil_inherits_neither_answers_nor_a_place(tablet, school, how):
    work(page := tablet(), "✓✓-✓")
    ann = handed_in(page, "Ann")
    opens_anew(page, school.url) if how == "visit" else returns(page, how)
    expect(page.locator(".pr-count")).to_have_text("1 of 4")
    expect(page.locator(".pr-offer")).to_contain_text("Ann handed in this quiz")
    work(page, "--✗✗")
    expect(page.locator(".pr-score")).to_have_text("0 of 4 right")
    ben = handed_in(page, "Ben")
    assert (marks(ann), marks(ben)) == ("✓✓-✓", "--✗✗")
    assert ann["key"] == ben["key"] == "lesson"
    assert ann["pupil"] != ben["pupil"] and ann["attempt"] != ben["attempt"]


@pytest.mark.parametrize("how", ["visit", "reload", "wake"])
def test_one_who_goes_on_tomorrow_and_retries_hands_in_first_answers(tablet, school, how):
    work(page := tablet(), "✗✗")
    next_day(page)
    if how == "wake":
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    else:
        opens_anew(page, school.url) if how == "visit" else page.reload()
    expect(page.locator(".pr-offer")).to_contain_text("2 of 4 answered")
    tap(page, "Go on from there")
    expect(page.locator(".pr-count")).to_have_text("3 of 4")
    work(page, "✓✓")
    tap(page, "Try those again")
    work(page, "✓✓")
    expect(page.locator(".pr-results")).to_contain_text("4 of 4 rightAt the first try: 2 of 4")
    assert marks(handed_in(page, "Ann")) == "✗✗✓✓"


def test_whoever_finds_a_quiz_half_done_can_start_afresh_and_a_stray_tap_loses_nothing(tablet):
    work(page := tablet(), "✓✗")
    tap(page, "Start afresh")
    expect(page.locator(".pr-count")).to_have_text("1 of 4")
    expect(page.locator(".pr-dots :is([data-mark=true], [data-mark=false])")).to_have_count(0)
    tap(page, "Go on from there")
    work(page, "--")
    expect(page.locator(".pr-score")).to_have_text("1 of 4 right")


def test_a_name_that_was_used_here_before_is_asked_about(tablet):
    page, pupils = tablet(), []
    for name, reply in ("Ann", None), ("Ben", None), ("ANN", "Yes"), ("Ann", "No"):
        work(page, "✓---")
        pupils.append(handed_in(page, name, reply)["pupil"])
        tap(page, "Start again")
    assert pupils[0] == pupils[2] and len(set(pupils)) == 3
    work(page, "----")
    assert handed_in(page, "Ann", "Yes")["pupil"] == pupils[0]
    tap(page, "Show QR code")
    expect(page.get_by_role("img", name="The result of Ann")).to_be_visible()


def test_a_finished_test_keeps_its_score_through_a_review(tablet, school):
    work(page := tablet("test/"), "✓✗✗" + "-" * 17)
    page.goto(school.url + "review/")
    work(page, "✓✓")
    page.go_back()
    expect(page.locator(".pr-score")).to_have_text("1 of 20 right")
    opens_anew(page, school.url + "test/")
    tap(page, "See those results")
    expect(page.locator(".pr-score")).to_have_text("1 of 20 right")


def test_a_class_gets_one_test_and_a_learner_can_ask_for_another(tablet, school):
    common = dealt(page := tablet("test/"))
    assert len(common) == 20 and dealt(tablet("de/test/")) == common
    second = dealt(linked := tablet("test/#mix=2"))
    assert set(second) != set(common) and dealt(tablet("test/#mix=2")) == second
    linked.goto(school.url + "test/#mix=nonsense")
    expect(linked.locator("pr-question").first).to_have_attribute("data-id", common[0])

    work(page, "-" * 20)
    key = handed_in(page, "Ann")["key"]
    tap(page, "Other questions")
    fresh = dealt(page)
    page.reload()
    assert dealt(page) == fresh and set(fresh) != set(common)
    work(page, "-" * 20)
    other = handed_in(page, "Ben")
    assert other["key"] == f"{key}-{other['title'].removeprefix('Test, mix ')}"
    tap(page, "Start again")
    assert dealt(page) == common


def test_a_key_names_the_quiz_wherever_it_stands(tablet):
    keys = [
        tablet(path).locator("pr-quiz").evaluate_all("all => all.map((it) => it.dataset.key)")
        for path in ("", "de/moved/")
    ]
    [lesson], [one_pair, other_pair, moved] = keys
    assert moved == lesson and len({lesson, one_pair, other_pair}) == 3


@pytest.mark.parametrize("how", ["reload", "back"])
def test_the_review_keeps_its_place_and_marks_as_mistakes_leave_it(tablet, school, how):
    work(page := tablet(), "✗✗✗-")
    tap(page, "Try those again")
    work(page, "✓✓✓✓")
    next_day(page)
    page.goto(school.url + "review/")
    work(page, "✓")
    returns(page, how)
    expect(page.locator(".pr-count")).to_have_text("2 of 3")
    work(page, "✓✓")
    returns(page, how)
    expect(page.locator(".pr-score")).to_have_text("3 of 3 right")
    tap(page, "Start again")
    expect(page.get_by_text("Nothing to review")).to_be_visible()


def test_right_answers_in_a_row_clear_a_mistake_only_with_a_break_between(tablet, school):
    give(page := tablet(), right=False)
    for _ in range(2):
        tap(page, "Try again")
        give(page, right=True)
    for _ in range(2):
        opens_anew(page, school.url + "review/")
        give(page, right=True)
    next_day(page)
    opens_anew(page, school.url + "review/")
    work(page, "✓")
    tap(page, "Start again")
    expect(page.get_by_text("Nothing to review")).to_be_visible()


def test_a_reset_lesson_is_blank_after_back(tablet, school):
    work(page := tablet(), "✓")
    give(page, right=False)
    page.goto(school.url + "review/")
    reset_in_another_tab(page, school)
    page.go_back()
    expect(page.locator(".pr-count")).to_have_text("1 of 4")
    expect(current(page).locator(":checked")).to_have_count(0)
    expect(page.locator("[data-answered], .pr-offer:visible")).to_have_count(0)


def test_a_solved_puzzle_stays_solved_after_a_failed_replay(tablet):
    def play(card):
        current(page).locator(f"input[value='{card}']:enabled").check()
        current(page).locator("[data-do=check]").press("Enter")

    page = tablet("puzzles/")
    play("2S")
    expect(page.locator("pr-question input:focus")).to_have_value("7C")
    play("7C")
    tap(page, "Try again")
    play("7C")
    expect(current(page)).to_have_attribute("data-answered", "wrong")
    expect(page.locator(".pr-puzzle-keys button").first).to_have_text("1✓")
    tap(page, "Next question")
    work(page, "-")
    expect(page.locator(".pr-score")).to_have_text("1 of 2 right")


def test_a_lesson_begun_with_an_earlier_release_can_be_finished(tablet):
    page = tablet()
    current(page)
    stamps = page.locator("pr-question").evaluate_all("all => all.map((it) => it.dataset.stamp)")
    release_1 = {"streak": 1, "missed": True}
    release_2 = {"streak": 1, "missed": True, "at": 9, "first": {"at": 5, "slips": []}}
    answers = {
        "nines": release_1 | {"stamp": stamps[0]},
        "skat": release_2 | {"stamp": stamps[1][:10]},
    }
    page = tablet(stored={"progress": {"version": 1, "answers": answers, "slips": {}}})
    tap(page, "Go on from there")
    work(page, "✓-")
    expect(page.locator(".pr-score")).to_have_text("3 of 4 right")
    assert marks(handed_in(page, "Ann")) == "✗✓✓-"


def test_answers_given_in_a_test_are_not_offered_as_a_lessons(tablet, school):
    page = tablet("test/")
    work(page, "✓" * 20)
    assert {"nines", "skat", "king", "ladder"} & stored(page, "progress")["answers"].keys()
    opens_anew(page, school.url)
    expect(page.locator(".pr-offer")).to_be_hidden()


def test_a_mended_prompt_keeps_its_marks_and_another_question_does_not(visit, tmp_path):
    def publish(first, second):
        yes = "ask: text, answers: [{text: Sure, right: true}, {text: Never, right: false}]"
        asked = (f"  - {{id: q{n}, prompt: '{it}', {yes}}}" for n, it in enumerate((first, second)))
        write(tmp_path / "quizzes/words.yaml", "\n".join(["questions:", *asked]))
        return site_of(tmp_path)

    write(tmp_path / "mkdocs.yml", CONFIG)
    for name, block in {"index": "quiz words", "review": "review", "results": "results"}.items():
        write(tmp_path / f"docs/{name}.md", f"# A page\n\n::{block}\n")
    with serve(publish("Is Skat a Germna game?", "Has a deck four suits?")) as server:
        work(page := visit(server, **PHONE), "✗✓")
        result = handed_in(page, "Ann")
        publish("Is Skat a German game?", "Is the joker wild?")
        page.goto(f"{server.url}results/#result={pack(result)}")
        expect(page.locator(".pr-marks tbody tr")).to_contain_text("0/1✗≠")
        page.goto(server.url + "review/")
        expect(current(page)).to_contain_text("a German game")
        page.goto(server.url)
        expect(page.locator(".pr-offer")).to_contain_text("Ann handed in")
        tap(page, "See those results")
        expect(page.locator(".pr-results")).to_contain_text("✗ Is Skat a German game?Skipped: Is")


def test_the_oldest_attempts_make_way(tablet):
    asked = [{"id": f"q{n}", "stamp": "0"} for n in range(100)]
    old = [{"id": f"{n}", "quiz": "other", "at": 99 - n, "questions": asked} for n in range(15)]
    give(page := tablet(stored={"attempts": {"version": 1, "newestFirst": old}}), right=True)
    [newest, *rest] = stored(page, "attempts")["newestFirst"]
    assert (newest["quiz"], rest) == ("lesson", old[:14])


def test_two_copies_of_an_attempt_merge_into_its_first_and_latest_answers(tablet):
    def copy(at, *answers):
        given = [{"at": each, "slips": [f"{each}"]} for each in answers]
        asked = {"id": "nines", "stamp": "0", "first": given[0], "latest": given[-1]}
        attempt = {"id": "a", "quiz": "lesson", "at": at, "questions": [asked]}
        return {"version": 1, "newestFirst": [attempt]}

    merge = """async (theirs) =>
      (await import("./assets/president/widgets/quiz/attempts.js")).mergeAttempts(theirs)"""
    page = tablet(stored={"attempts": copy(9, 2, 3)})
    assert [page.evaluate(merge, copy(5, 1, 2)) for _ in range(2)] == [1, 0]
    assert stored(page, "attempts") == copy(9, 1, 3)


def test_a_half_typed_name_outlasts_an_answer_in_another_tab(tablet, school):
    work(page := tablet(), "✓---")
    tap(page, "Hand in to a teacher")
    page.get_by_label("Your name").fill("An")
    page.evaluate("addEventListener('storage', () => { window.told = true; })")
    give(second_tab(page, school.url + "test/"), right=True)
    page.wait_for_function("window.told")
    expect(page.get_by_label("Your name")).to_have_value("An")


def test_a_try_that_was_not_handed_in_outlasts_the_next_pupils(tablet, school):
    work(page := tablet(), "✓✓✗✓")
    opens_anew(page, school.url)
    work(page, "✗")
    opens_anew(page, school.url)
    expect(page.locator(".pr-offer > div").first).to_contain_text("1 of 4 answered")
    page.get_by_text("Older tries on this device").tap()
    tap(page, "4 of 4 answered")
    assert marks(handed_in(page, "Ann")) == "✓✓✗✓"


def test_the_review_says_when_a_question_has_left_it(tablet, school):
    work(page := tablet(), "✗---")
    end = page.locator(".pr-results")
    for said, unsaid in ("stays here", "left your review"), ("left your review", "stays here"):
        next_day(page)
        opens_anew(page, school.url + "review/")
        work(page, "✓")
        expect(end).to_contain_text(said)
        expect(end).not_to_contain_text(unsaid)


@pytest.mark.parametrize(("plan", "links"), [("----", 0), ("-✗--", 1)])
def test_the_end_leads_to_the_review_only_if_a_question_is_there(tablet, plan, links):
    work(page := tablet(), plan)
    expect(page.locator(".pr-score")).to_have_text("0 of 4 right")
    expect(page.get_by_role("link", name="Review all my mistakes")).to_have_count(links)
