"""The Markdown extension: a line such as `::quiz answering` becomes its HTML."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor

from president import PresidentError
from president_site.pages import blocks
from president_site.pages.inline import InlineCards
from president_site.pages.site import Page
from president_site.views.html import h

_LINE = re.compile(r"^ {0,3}(::(?=\w)|:+ ?|/// ?)([A-Za-z][\w-]*)(?=:?\s|:?$):?(.*)$", re.MULTILINE)


class President(Extension):
    def __init__(self, current_page: Callable[[], Page]) -> None:
        super().__init__()
        self.current_page = current_page

    def extendMarkdown(self, md: Markdown) -> None:
        InlineCards.add_to(md, self._report)
        processor = _Blocks(md.parser)
        processor.current_page = self.current_page
        # After indented code, so that a page can show a block without running it.
        md.parser.blockprocessors.register(processor, "president", 75)

    def _report(self, text: str, why: str) -> None:
        self.current_page().source.report_at(text, why)


class _Blocks(BlockProcessor):
    current_page: Callable[[], Page]

    def test(self, parent: Element, block: str) -> bool:
        return _find(block) is not None

    def run(self, parent: Element, chunks: list[str]) -> None:
        chunk, page = chunks.pop(0), self.current_page()
        found = _find(chunk)
        assert found
        if before := chunk[: found.start()].strip("\n"):
            self.parser.parseBlocks(parent, [before])
        if after := chunk[found.end() :].strip("\n"):
            chunks.insert(0, after)
        try:
            if found[1] != "::":
                name = get_close_matches(found[2].lower(), blocks.BLOCKS, 1)[0]
                raise PresidentError(f"A block starts with two colons and no space: '::{name}'.")
            html = blocks.render(page, found[2].lower(), found[3].replace(",", " ").split())
        except PresidentError as error:
            page.source.report_at(found[0].strip(), str(error))
        else:
            SubElement(parent, "p").text = self.parser.md.htmlStash.store(h("div.block", html))


def _find(chunk: str) -> re.Match[str] | None:
    """A block, or a near miss. Other extensions use `:::`, `///` and `: ` for their own ends."""
    for found in _LINE.finditer(chunk):
        near = found[1] != ": " and get_close_matches(
            found[2], ("quiz", "question", "example"), 1, 0.75
        )
        own_name = (
            found[1].strip() in (":", "::") and found[1] != ": " and found[2] in blocks.BLOCKS
        )
        # `/// example` is an admonition in pymdownx.blocks.
        theirs = found[1].startswith("/") and found[2] in ("example", "question")
        if found[1] in ("::", ":: ") or own_name or (near and not theirs):
            return found
    return None
