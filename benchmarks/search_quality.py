"""Type questions into the site's search, and count how often the first result answers them."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from playwright.sync_api import sync_playwright

from benchmarks.reporting import print_header, print_row
from tests.browser.harness import ROOT, build, launch_chromium, serve
from tests.browser.searching import first_result, open_search


def read_questions(path: Path) -> dict[str, list[str]]:
    text = path.read_text("utf-8")
    if path.suffix == ".txt":
        return {line: [] for line in text.splitlines() if line.strip()}
    return {str(question): answers or [] for question, answers in yaml.safe_load(text).items()}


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
    options = parser.parse_args()
    questions = read_questions(options.questions)
    with (
        TemporaryDirectory() as scratch,
        serve(options.site or build(ROOT, scratch)) as server,
        sync_playwright() as playwright,
    ):
        page = launch_chromium(playwright).new_page(viewport={"width": 360, "height": 740})
        page.goto(server.url)
        open_search(page)
        found = {question: first_result(page, server.url, question) for question in questions}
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
