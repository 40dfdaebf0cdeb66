"""Keep what a protected page holds out of the data files and the pages that anyone can fetch.

A page counts as protected if it is published without blocks that were drawn on it. That is so
for any plugin that encrypts or cuts a page, so none is named here.
"""

from collections.abc import Iterable
from dataclasses import replace
from html import escape, unescape
from pathlib import Path

from president_site.content.manifest import Manifest, Page
from president_site.content.mistakes import Mistake, Source
from president_site.pipeline.output import Output
from president_site.widgets.registry import LISTS_LESSONS, OFFERS_EVERY_QUESTION

_BLOCK = b"data-block="
"""Marks a block. The quote after it is left off, as a minifier may change that."""


def protected_pages(out: Path, output: Output) -> set[str]:
    """The names of the protected pages. Call it after other plugins have changed `out`."""
    found = set()
    for name, content in output.contents.items():
        if drawn := content.encode(errors="replace").count(_BLOCK):
            file = output.published(out, name)
            if not file or file.read_bytes().count(_BLOCK) < drawn:
                found.add(name)
    return found


def withheld_questions(site: Manifest, protected: set[str]) -> set[str]:
    """The ids of the questions that only protected pages offer.

    Showing a question outranks testing its quiz, which outranks offering every question. So one
    that only a protected page asks is withheld, even if a public worksheets page offers them all.
    """
    quizzes = site.library.quizzes

    def shown(page: Page) -> Iterable[str]:
        return (*page.asked, *page.solved)

    def tested(page: Page) -> Iterable[str]:
        return (each for name in page.tested for each in quizzes[name].ids)

    def offered_with_all(page: Page) -> Iterable[str]:
        has_all = OFFERS_EVERY_QUESTION.intersection(page.blocks)
        return (each for quiz in quizzes.values() for each in quiz.ids) if has_all else ()

    public, withheld = set[str](), set[str]()
    protected_ones = [page for name, page in site.pages.items() if name in protected]
    public_ones = [page for name, page in site.pages.items() if name not in protected]
    for use in shown, tested, offered_with_all:
        public |= {each for page in public_ones for each in use(page)} - withheld
        withheld |= {each for page in protected_ones for each in use(page)} - public
    return withheld


def without(site: Manifest, withheld: set[str]) -> Manifest:
    """The site with these questions taken out of its quizzes, and any emptied quiz dropped."""
    quizzes = {
        name: replace(quiz, ids=ids)
        for name, quiz in site.library.quizzes.items()
        if (ids := [each for each in quiz.ids if each not in withheld]) or not quiz.ids
    }
    return replace(site, library=replace(site.library, quizzes=quizzes))


def empty_test_warnings(site: Manifest, withheld: set[str]) -> list[Mistake]:
    """A warning for each mixed test that names a quiz with no question left to fetch."""
    warnings: list[Mistake] = []
    for page in site.pages.values():
        for name in dict.fromkeys(page.tested):
            if withheld.issuperset(site.library.quizzes[name].ids):
                Source(page.path, warnings, page.lines).report_at(
                    "::test",
                    f"Warning: Only protected pages use '{name}', and a mixed test can only draw "
                    f"on public questions. Write '::quiz {name}' on a protected page instead.",
                )
    return warnings


def has_text(html: str, text: str) -> bool:
    """Whether a published page has this text, however it is escaped or wrapped."""
    return " ".join(text.split()) in " ".join(unescape(html).split())


def withdraw_summaries(out: Path, output: Output, protected: set[str]) -> None:
    """Blank a protected lesson's description in lists of lessons, unless its page shows it."""
    site, hidden = output.site, []
    for name in protected.intersection(site.pages):
        file, description = output.published(out, name), site.pages[name].description
        if not has_text(file.read_text("utf-8", "replace") if file else "", description):
            hidden.append(f">{escape(description)}<".encode())
    lists = (name for name, page in site.pages.items() if LISTS_LESSONS & {*page.blocks})
    for file in filter(None, (output.published(out, name) for name in lists)):
        for summary in hidden:
            file.write_bytes(file.read_bytes().replace(summary, b"><"))
