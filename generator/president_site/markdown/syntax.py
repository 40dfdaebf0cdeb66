"""Find blocks and inline cards. The scan and the renderer share this, so they cannot disagree."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor

from president import PresidentError
from president.cards.deck import Cards
from president_site.content.prose.inline_cards import CardsPattern
from president_site.markdown.drawn import wrapped
from president_site.render.cards import row
from president_site.render.markup import Html, h, in_our_language
from president_site.widgets.registry import BLOCKS

OnBlock = Callable[[str, Sequence[str]], Html]
"""Takes a block's name and the words after it. Gives its HTML, or raises `PresidentError`."""

ReportText = Callable[[str, str, str, str], None]
"""Reports a mistake. Takes the faulty text, a message, and regexes for before and after it."""

_BLOCK = re.compile(r"^ {0,3}::([A-Za-z][\w-]*):?(.*)$", re.MULTILINE)
_NEAR_MISS = re.compile(r"^ *(?::|::+ *|/// *)([A-Za-z][\w-]*)(?: .*)?$", re.MULTILINE)
_ALONE_ON_ITS_LINE = r"^[\s>*-]*", r"\s*$"


def add_to(md: Markdown, on_block: OnBlock, report: ReportText) -> None:
    """Teach the parser `md` to recognise blocks and inline cards."""
    _InlineCards.add_to(md, lambda text, why: report(text, why, "", ""))
    # After indented code, so that a page can show a block without running it.
    md.parser.blockprocessors.register(_BlockLines(md, on_block, report), "president", 75)
    # Just before paragraphs, so that other extensions keep their own `:::` and `///`.
    md.parser.blockprocessors.register(_NearMisses(md, report), "president-near", 11)


def block_lines(text: str) -> list[str]:
    """The lines of `text` that are written as a known block."""
    lines = (_BLOCK.match(line.strip()) for line in text.splitlines())
    return [found[0] for found in lines if found and found[1].lower() in BLOCKS]


class _InlineCards(CardsPattern):
    """Draws `:cards[9H 9S]` within a line of a page."""

    def replacement_for(self, cards: Cards) -> str:
        return self.md.htmlStash.store(h("span", row(cards, "inline"), **in_our_language()))


class _BlockLines(BlockProcessor):
    def __init__(self, md: Markdown, on_block: OnBlock, report: ReportText) -> None:
        super().__init__(md.parser)
        self.on_block, self.report = on_block, report

    def test(self, parent: Element, block: str) -> bool:
        return _BLOCK.search(block) is not None

    def run(self, parent: Element, chunks: list[str]) -> None:
        found = _BLOCK.search(chunk := chunks.pop(0))
        assert found
        if before := chunk[: found.start()].strip("\n"):
            self.parser.parseBlocks(parent, [before])
        if after := chunk[found.end() :].strip("\n"):
            chunks.insert(0, after)
        try:
            html = self.on_block(name := found[1].lower(), found[2].replace(",", " ").split())
        except PresidentError as error:
            self.report(found[0].strip(), str(error), *_ALONE_ON_ITS_LINE)
        else:
            SubElement(parent, "p").text = self.parser.md.htmlStash.store(wrapped(name, html))


class _NearMisses(BlockProcessor):
    """Reports a line such as `::: quiz first`, which is about to be printed as text."""

    def __init__(self, md: Markdown, report: ReportText) -> None:
        super().__init__(md.parser)
        self.report = report

    def test(self, parent: Element, block: str) -> bool:
        return _NEAR_MISS.search(block) is not None

    def run(self, parent: Element, chunks: list[str]) -> bool:
        for found in _NEAR_MISS.finditer(chunks[0]):
            for name in get_close_matches(found[1].lower(), BLOCKS, 1, 0.8):
                why = f"Start the line with '::{name}': two colons, and no spaces."
                self.report(found[0].strip(), why, *_ALONE_ON_ITS_LINE)
        return False
