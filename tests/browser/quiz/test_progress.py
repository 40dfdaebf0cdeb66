import pytest
from playwright.sync_api import expect

from tests.browser.steps import answer, press, question, stored
from tests.browser.walking import CALENDAR, next_day


@pytest.mark.journey
def test_a_missed_question_comes_back_until_it_stays_right(visit, sample):
    page = visit(sample, script=CALENDAR)
    answer(question(page, "sample-legal"), right=False)
    for right in (True, False, True, True):
        page.goto(sample.url + "review/")
        answer(question(page, "sample-legal"), right)
        next_day(page)
    page.reload()
    expect(page.get_by_text("Nothing to review")).to_be_visible()


@pytest.mark.journey
def test_progress_shows_on_the_path_and_by_rule_and_a_quiz_resumes(visit, sample):
    page = visit(sample)
    answer(question(page, "sample-legal"))
    press(page, "Next question")
    answer(question(page, "sample-why"))
    page.goto(sample.url + "kinds/")
    page.goto(sample.url)
    press(page, "Go on from there")
    question(page, "sample-move")
    page.goto(sample.url + "progress/")
    expect(page.locator(".pr-mastery > div", has_text="Equal cards")).to_contain_text("1 of 1")
    expect(page.locator(".pr-stop[data-state=next]")).to_contain_text("QuizGo on here")


def test_an_answer_to_a_changed_question_no_longer_counts(visit, sample):
    old = {"sample-legal": {"stamp": "0000000000", "streak": 0, "missed": True}}
    page = visit(
        sample, "review/", stored={"progress": {"version": 1, "answers": old, "slips": {}}}
    )
    expect(page.get_by_text("Nothing to review")).to_be_visible()


def test_two_tabs_keep_each_others_answers(visit, sample):
    first = visit(sample)
    second = first.context.new_page()
    second.goto(sample.url + "kinds/")
    asked = question(second, "sample-next")
    answer(question(first, "sample-legal"))
    second.wait_for_function(
        "localStorage.length && JSON.stringify(localStorage).includes('sample-legal')"
    )
    answer(asked)
    assert sorted(stored(second, "progress")["answers"]) == ["sample-legal", "sample-next"]


ONLY_OURS = """const real = Storage.prototype.{0};
Storage.prototype.{0} = function (key, ...rest) {{
  if (key.startsWith("president")) throw new Error("refused");
  return real.call(this, key, ...rest);
}}"""


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"script": ONLY_OURS.format("getItem")}, "blocking storage"),
        ({"script": ONLY_OURS.format("setItem")}, "storage is full"),
        ({"stored": {"progress": "{oops"}}, "damaged copy was set aside"),
        ({"stored": {"progress": {"version": 1, "answers": None}}}, "damaged copy was set aside"),
    ],
)
def test_failing_storage_leaves_the_quiz_working_and_says_so(visit, sample, options, message):
    page = visit(sample, **options)
    answer(asked := question(page, "sample-legal"))
    expect(asked).to_have_attribute("data-answered", "right")
    expect(page.locator(".pr-toast")).to_contain_text(message)


def test_with_all_storage_blocked_the_theme_still_works(visit, site):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
    page = visit(site, script=blocked)
    answer(question(page, "two-nines"))
    expect(page.get_by_title("Switch to dark mode")).to_be_visible()


def test_progress_from_a_newer_version_is_left_alone(visit, sample):
    page = visit(sample, stored={"progress": {"version": 2, "new": "shape"}})
    answer(question(page, "sample-legal"))
    expect(page.locator(".pr-toast")).to_contain_text("newer version")
    assert stored(page, "progress") == {"version": 2, "new": "shape"}
