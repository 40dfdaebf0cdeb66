"""Using the search on a phone, for the tests and the benchmark."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml
from playwright.sync_api import Page

from president.text.message import Message, say, using_catalogue
from president_site.pipeline.words.fluent_files import built_in_language


class Result(NamedTuple):
    title: str
    address: str | None


def read_questions(path: Path) -> dict[str, list[str]]:
    """Each question, with the addresses that answer it if the file gives them."""
    text = path.read_text("utf-8")
    if path.suffix == ".txt":
        return {line: [] for line in text.splitlines() if line.strip()}
    return {str(question): answers or [] for question, answers in yaml.safe_load(text).items()}


@cache
def _prompt(language: str) -> str:
    with using_catalogue(built_in_language(language)):
        return say(Message("script-search-prompt"))


def open_search(page: Page, language: str = "en") -> None:
    page.locator(".md-header__button[for=__search]").click()
    ready = ".pr-found, .md-search:not([data-words]) .md-search-result__meta"
    page.locator(ready, has_text=_prompt(language)).wait_for()


def first_result(page: Page, home: str, question: str, language: str = "en") -> Result:
    """The top link on the screen, with its address from `home`."""
    box, status = page.locator(".md-search__input"), page.locator(".md-search-result__meta")
    idle = status.filter(has_text=_prompt(language))
    answered = status.filter(has_not_text=_prompt(language))
    for text, shown in (("", idle), (question, answered)):
        box.fill(text)
        box.press("End")  # Material's own search listens for keys alone.
        shown.wait_for()
    link = page.locator(".md-search-result__link").first
    if not link.count():
        return Result("", None)
    title = link.locator("h1, h2").inner_text()
    return Result(title, (link.get_attribute("href") or "").removeprefix(home))


def unanswered(page: Page, home: str, questions: dict[str, list[str]]) -> dict[str, str]:
    """The questions whose first result is wrong. The page asks them itself, which is quick."""
    links = page.evaluate(
        """async (questions) => {
          const box = document.querySelector(".md-search__input");
          const links = [];
          for (box.value of questions) {
            await new Promise((shown) => {
              const status = document.querySelector(".pr-found");
              new MutationObserver(shown).observe(status, { childList: true });
              box.dispatchEvent(new Event("input"));
            });
            links.push(document.querySelector(".pr-results a")?.href ?? "");
          }
          return links;
        }""",
        list(questions),
    )
    found = dict(zip(questions, (link.removeprefix(home) for link in links), strict=True))
    return {asked: at for asked, at in found.items() if at not in questions[asked]}
