"""Using the search on a phone, for the tests and the benchmark."""

from typing import NamedTuple

from playwright.sync_api import Page


class Result(NamedTuple):
    title: str
    address: str | None


def open_search(page: Page) -> None:
    page.locator(".md-header__button[for=__search]").click()
    ready = ".pr-found, .md-search:not([data-words]) .md-search-result__meta"
    page.locator(ready, has_text="Type to start").wait_for()


def first_result(page: Page, home: str, question: str) -> Result:
    """The top link on the screen, with its address from `home`."""
    box, status = page.get_by_placeholder("Search"), page.locator(".md-search-result__meta")
    for text, shown in (("", "Type to start"), (question, "matching")):
        box.fill(text)
        box.press("End")  # Material's own search listens for keys alone.
        status.filter(has_text=shown).wait_for()
    link = page.locator(".md-search-result__link").first
    if not link.count():
        return Result("", None)
    title = link.locator("h1, h2").inner_text()
    return Result(title, (link.get_attribute("href") or "").removeprefix(home))
