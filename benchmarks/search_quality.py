"""Type questions into the site's search, and count how often the first result answers them."""

import argparse
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.reporting import print_header, print_row
from tests.browser.harness import ROOT, build, launch_chromium, serve
from tests.browser.search.searching import first_result, open_search, read_questions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "questions",
        nargs="?",
        type=Path,
        default=Path(__file__).with_name("search_questions.yaml"),
        help="YAML that gives each question the addresses that answer it, or .txt with one a line",
    )
    parser.add_argument("--show", action="store_true", help="print each question's first result")
    parser.add_argument("--site", type=Path, help="a built site, in place of a fresh build")
    parser.add_argument(
        "--language", help="the translation to search; by default, de for a file named *_de.yaml"
    )
    options = parser.parse_args()
    named = re.search(r"_([a-z]{2})$", options.questions.stem)
    language = options.language or (named[1] if named else "en")
    questions = read_questions(options.questions)
    with (
        TemporaryDirectory() as scratch,
        serve(options.site or build(ROOT, scratch)) as server,
        sync_playwright() as playwright,
    ):
        page = launch_chromium(playwright).new_page(viewport={"width": 360, "height": 740})
        home = server.url if language == "en" else f"{server.url}{language}/"
        page.goto(home)
        open_search(page, language)
        found = {question: first_result(page, home, question, language) for question in questions}
    marks = {q: found[q].address in answers for q, answers in questions.items() if answers}
    if options.show or not marks:
        print_header("Question", "Answers it", "First result", "Address")
        for question, result in found.items():
            mark = ("yes" if marks[question] else "NO") if question in marks else ""
            print_row(question, mark, result.title, result.address)
    if marks:
        print(f"Answered by the first result: {sum(marks.values())} of {len(marks)}")


if __name__ == "__main__":
    main()
