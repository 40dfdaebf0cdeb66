"""A small site in two languages with a lesson, a test and a review, and what pupils do on it."""

import re

from playwright.sync_api import expect

from president_site.model.links import unpack
from tests.browser.harness import build
from tests.browser.steps import shared_link
from tests.generator.helpers import write

CONFIG = "site_name: School\ntheme: {name: material, font: false}\nplugins: [president]\n"
LESSON = """\
title: Lesson
questions:
  - id: nines
    prompt: Which are legal?
    table: 9H 9S
    answers: [{play: JC JD, right: true}, {play: AH, right: false}]
  - id: skat
    ask: text
    prompt: How many cards has a Skat deck?
    answers: [{text: 32, right: true}, {text: 52, right: false}]
  - {id: king, ask: move, prompt: Beat it., table: KC, hand: 8H AH, solutions: [AH]}
  - {id: ladder, ask: order, prompt: Sort them., ranks: 7 K 2}
"""
SUM = """\
  - id: sum-{0}
    ask: text
    prompt: What is {0} and one?
    answers: [{{text: {1}, right: true}}, {{text: {0}, right: false}}]
"""
PUZZLE = """\
  - id: puzzle-{0}
    ask: puzzle
    prompt: Go out first.
    hands: {{You: 7C 2S, Ben: KD, Cat: 9H AH}}
    solutions: [2S]
"""
PAGES = {
    "index": "::quiz lesson",
    "moved": "::question sum-1 sum-2\n\n::question sum-3 sum-4\n\n::quiz lesson",
    "test": "::test lesson sums",
    "review": "::review",
    "progress": "::progress",
    "puzzles": "::quiz puzzles",
    "results": "::results",
}


def build_school(project):
    write(project / "mkdocs.yml", CONFIG.replace("president", "president: {translations: [de]}"))
    write(project / "quizzes/lesson.yaml", LESSON)
    sums, puzzles = (SUM.format(n, n + 1) for n in range(40)), map(PUZZLE.format, "ab")
    write(project / "quizzes/sums.yaml", "".join(["questions:\n", *sums]))
    write(project / "quizzes/puzzles.yaml", "".join(["questions:\n", *puzzles]))
    for name, blocks in PAGES.items():
        write(project / f"docs/{name}.md", f"# {name.title()}\n\n{blocks}\n")
    write(project / "languages/de/docs/index.md", f"# Anfang\n\n{PAGES['index']}\n")
    build(project, "site")


def current(page):
    found = page.locator("pr-question[data-now][data-ready]")
    expect(found).to_be_visible()
    return found


def tap(page, name):
    """By keyboard, as two quick taps on one spot are taken for one."""
    page.get_by_role("button", name=name).press("Enter")


def give(page, right):
    """Answer the question that is shown, in any language."""
    asked = current(page)
    choice = ".pr-choice[data-right]" if right else ".pr-choice:not([data-right])"
    controls = {
        "choices": [f"{choice} input"],
        "pick": ["[value=AH]" if right else "[value='8H']"],
        "order": [f"[data-place='{place}']" for place in ("012" if right else "102")],
    }
    for control in controls[asked.get_attribute("data-kind")]:
        asked.locator(control).press("Space")
    asked.locator("[data-do=check]").press("Enter")
    expect(asked).to_have_attribute("data-answered", "right" if right else "wrong")


def work(page, plan):
    """Go through questions: ✓ answers one rightly, ✗ wrongly, and - skips it."""
    for mark in plan:
        if mark != "-":
            give(page, mark == "✓")
        current(page).locator(".pr-skip" if mark == "-" else "[data-do=onward]").press("Enter")


def handed_in(page, name, reply=None):
    """The result, from the end screen. `reply` starts the answer to "Was that you?"."""
    if not page.locator(".pr-hand-in").count():
        page.locator(".pr-results > button").press("Enter")
    page.locator(".pr-hand-in input").fill(name)
    page.locator(".pr-hand-in button").first.press("Enter")
    if reply:
        page.get_by_role("button", name=re.compile(f"^{reply}")).first.press("Enter")
    link = shared_link(page)
    page.locator(".pr-toast button").press("Enter")
    return unpack(link.partition("#result=")[2])


def marks(result):
    return "".join("-" if it is None else "✗" if it else "✓" for *_, it in result["answers"])


def reset_in_another_tab(page, server):
    with page.context.new_page() as tab:
        tab.goto(server.url + "progress/")
        tab.on("dialog", lambda dialog: dialog.accept())
        tab.locator("pr-progress[data-ready] [data-do=reset]").press("Enter")
        expect(tab.locator(".pr-speaker")).to_contain_text("has been reset")
