"""The Markdown extension: a line such as `::quiz answering` becomes its HTML."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor

from president import PresidentError
from president_site.markdown import blocks
from president_site.markdown.inline import InlineCards
from president_site.markdown.site import Page
from president_site.render.html.markup import Html, h

_BLOCK = re.compile(r"^ {0,3}::([A-Za-z][\w-]*):?(.*)$", re.MULTILINE)
_NEAR_MISS = re.compile(r"^ *(?::|::+ *|/// *)([A-Za-z][\w-]*)(?: .*)?$", re.MULTILINE)

_END = "<!--/block-->"
_RENDERED = re.compile(f'<div class="pr-block">.*?{_END}</div>', re.DOTALL)


def without_blocks(html: str) -> str:
    return _RENDERED.sub("", html)


class President(Extension):
    def __init__(self, current_page: Callable[[], Page]) -> None:
        super().__init__()
        self.current_page = current_page

    def extendMarkdown(self, md: Markdown) -> None:
        InlineCards.add_to(md, self._report)
        # After indented code, so that a page can show a block without running it.
        md.parser.blockprocessors.register(_Blocks(md, self.current_page), "president", 75)
        # Just before paragraphs, so that other extensions keep their own `:::` and `///`.
        md.parser.blockprocessors.register(_NearMisses(md, self.current_page), "president-near", 11)

    def _report(self, text: str, why: str) -> None:
        self.current_page().source.report_at(text, why)


class _Processor(BlockProcessor):
    def __init__(self, md: Markdown, current_page: Callable[[], Page]) -> None:
        super().__init__(md.parser)
        self.current_page = current_page

    def report(self, line: re.Match[str], message: str) -> None:
        self.current_page().source.report_at(line[0].strip(), message, r"^[\s>*-]*", r"\s*$")


class _Blocks(_Processor):
    def test(self, parent: Element, block: str) -> bool:
        return _BLOCK.search(block) is not None

    def run(self, parent: Element, chunks: list[str]) -> None:
        found = _BLOCK.search(chunk := chunks.pop(0))
        assert found
        if before := chunk[: found.start()].strip("\n"):
            self.parser.parseBlocks(parent, [before])
        if after := chunk[found.end() :].strip("\n"):
            chunks.insert(0, after)
        words = found[2].replace(",", " ").split()
        try:
            html = blocks.render(self.current_page(), found[1].lower(), words)
        except PresidentError as error:
            self.report(found, str(error))
        else:
            block = h("div.block", html, Html(_END))
            SubElement(parent, "p").text = self.parser.md.htmlStash.store(block)


class _NearMisses(_Processor):
    """Reports a line such as `::: quiz first`, which is about to be printed as text."""

    def test(self, parent: Element, block: str) -> bool:
        return _NEAR_MISS.search(block) is not None

    def run(self, parent: Element, chunks: list[str]) -> bool:
        for found in _NEAR_MISS.finditer(chunks[0]):
            for name in get_close_matches(found[1].lower(), blocks.BLOCKS, 1, 0.8):
                self.report(found, f"Start the line with '::{name}': two colons, and no spaces.")
        return False
