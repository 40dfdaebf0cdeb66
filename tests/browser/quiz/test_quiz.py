import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.harness import serve
from tests.browser.steps import answer, pick, press, question, stored
from tests.generator.helpers import site_of


@pytest.mark.journey
def test_every_option_shows_its_own_verdict_whatever_the_shuffle(visit, sample):
    asked = question(visit(sample), "sample-legal")
    pick(asked, "queen of hearts", "two of spades")
    press(asked, "Check")
    for card, verdict in {
        "queen of hearts": "✓ RightTwo queens beat two tens.",
        "two of spades": "✗ Not allowedIt takes two cards to answer two tens",
    }.items():
        expect(asked.locator(f".pr-choice:has([aria-label*='{card}'])")).to_contain_text(verdict)
    expect(asked.locator(".pr-choice", has_text="Always allowed")).to_contain_text("You missed")
    asked.locator(".pr-choice").get_by_role("link", name="The rule").click()
    assert asked.page.url == f"{sample.url}#rule-wrong-count"


def test_the_right_answer_is_not_always_in_one_position(visit, sample):
    asked = question(visit(sample, "kinds/"), "sample-next")
    orders = set()
    for _ in range(8):
        orders.add(tuple(asked.locator("label").all_inner_texts()))
        answer(asked)
        expect(asked).to_have_attribute("data-answered", "right")
        press(asked, "Try again")
    assert len({order.index("Cat is skipped") for order in orders}) > 1


def test_markdown_is_rendered_in_answers(visit, sample):
    asked = question(visit(sample), "sample-legal")
    answer(asked)
    expect(asked.locator(".pr-why em")).to_have_text("could")


def test_arrow_keys_choose_but_do_not_submit(visit, sample):
    page = visit(sample, "kinds/")
    asked = question(page, "sample-why")
    asked.get_by_role("radio").first.press("ArrowDown")
    expect(asked.get_by_role("radio").nth(1)).to_be_checked()
    assert asked.get_attribute("data-answered") is None


def test_two_widgets_on_a_page_do_not_clash(visit, sample):
    page = visit(sample, "kinds/")
    first, second = question(page, "twin"), question(page, "sample-why")
    first.get_by_role("radio").first.check()
    second.get_by_role("radio").last.check()
    expect(first.get_by_role("radio").first).to_be_checked()
    press(second, "Check")
    assert first.get_attribute("data-answered") is None


def test_a_triple_click_neither_skips_verdicts_nor_answers_unseen_questions(visit, sample):
    page = visit(sample)
    asked = question(page, "sample-legal")
    pick(asked, "Pass")
    asked.get_by_role("button", name="Check").click(click_count=3)
    asked.get_by_role("button", name="Next question").click(click_count=3)
    expect(question(page, "sample-why").locator(":checked")).to_have_count(0)
    assert list(stored(page, "progress")["answers"]) == ["sample-legal"]


@pytest.mark.journey
def test_make_the_move_accepts_any_suits_and_explains_other_picks(visit, sample):
    asked = question(visit(sample, "#question-sample-move"), "sample-move")
    for cards, label, said in [
        (["ace of hearts", "ace of spades"], "Play two aces", "you can play something weaker"),
        (["ten of hearts"], "Play a ten", "It takes two cards"),
        ([], "Pass", "Passing is legal, but"),
        (["jack of spades", "jack of diamonds"], "Play two jacks", "That's right"),
    ]:
        pick(asked, *cards)
        press(asked, label)
        expect(asked.locator(".pr-result")).to_contain_text(said)
        expect(asked.locator(".pr-answer")).to_be_hidden()
        press(asked, "Try again")


def test_a_wrong_order_names_the_slip_and_can_show_the_answer(visit, sample):
    asked = question(visit(sample, "kinds/"), "sample-order")
    for name in ("2", "seven", "ten", "king", "ace", "Check"):
        press(asked, name)
    expect(asked.locator(".pr-result")).to_contain_text("The seven is weaker than the 2")
    expect(asked.get_by_role("button", name="Try again")).to_be_in_viewport()
    asked.get_by_text("Show the answer").click()
    expect(asked.locator(".pr-answer")).to_be_visible()


@pytest.mark.journey
def test_ranks_are_ordered_by_tapping(visit, sample):
    asked = question(visit(sample, "kinds/"), "sample-order")
    for rank in ("2", "2", "seven", "ten", "king", "ace", "2"):
        press(asked, rank)
    press(asked, "Check")
    expect(asked).to_have_attribute("data-answered", "right")


@pytest.mark.journey
def test_results_mark_a_mended_miss_and_offer_the_misses_again(visit, sample):
    page = visit(sample)
    answer(first := question(page, "sample-legal"), right=False)
    press(first, "Try again")
    answer(first)
    press(first, "Next question")
    answer(question(page, "sample-why"))
    press(page, "Next question")
    press(page, "Skip")
    expect(page.locator(".pr-score")).to_have_text("2 of 3 right")
    expect(page.locator(".pr-results > div", has_text="after a miss")).to_contain_text("Two tens")
    press(page, "Try those again")
    expect(page.locator(".pr-count")).to_have_text("1 of 1")
    question(page, "sample-move")


def test_without_a_hint_the_hint_links_to_the_rule(visit, sample):
    asked = question(visit(sample, "#question-sample-why"), "sample-why")
    asked.get_by_text("Hint").click()
    expect(asked.locator(".pr-hint a")).to_have_attribute("href", "./#rule-equal-rank")


@pytest.mark.journey
def test_answers_and_examples_can_be_read_without_scripts(visit, sample):
    page = visit(sample, "kinds/", java_script_enabled=False)
    asked = page.locator("[data-id=sample-next]")
    expect(asked.locator(".pr-why").first).to_be_hidden()
    asked.get_by_text("Show the answer").click()
    expect(asked.locator(".pr-why").first).to_be_visible()
    expect(page.get_by_text("Nobody beat the jacks")).to_be_visible()
    expect(page.get_by_role("button", name="Next ›")).to_have_count(0)


def test_our_styles_touch_only_our_own_elements(visit, sample):
    page = visit(sample, "kinds/")
    touched = page.evaluate(
        """() => {
          const theirs = [...document.querySelectorAll(":not([class*=pr-], [class*=pr-] *)")];
          const names = ["color", "background", "font", "margin", "padding", "border", "display"];
          const look = () => theirs.map((e) => names.map((n) => getComputedStyle(e)[n]).join());
          const ours = [...document.styleSheets].filter((s) => s.href?.includes("president/"));
          const before = look();
          for (const sheet of ours) sheet.disabled = true;
          return [ours.length, look().filter((after, n) => after !== before[n])];
        }"""
    )
    assert touched == [2, []]


def test_widgets_work_and_stay_put_after_instant_navigation(visit, sample_project, tmp_path):
    shutil.copytree(sample_project, tmp_path, dirs_exist_ok=True)
    with serve(tmp_path / "site") as server:
        config = tmp_path / "mkdocs.yml"
        instant = "  font: false\n  features: [navigation.instant]"
        config.write_text(
            f"site_url: {server.url}\n" + config.read_text().replace("  font: false", instant)
        )
        site_of(tmp_path)
        page = visit(server)
        page.wait_for_load_state("networkidle")
        page.evaluate("window.sameDocument = true")
        (onward := page.get_by_role("link", name="Onward")).scroll_into_view_if_needed()
        # The theme notes a scroll late, and after a quick click gives it to the next page.
        page.wait_for_function("(history.state?.y ?? 0) === scrollY")
        onward.click()
        asked = question(page, "sample-next")
        assert page.evaluate("[window.sameDocument, scrollY]") == [True, 0]
        answer(asked)
        expect(asked).to_have_attribute("data-answered", "right")
        page.go_back()
        answer(question(page, "sample-legal"))
        expect(page.locator(".pr-speaker")).to_contain_text("That's right")
