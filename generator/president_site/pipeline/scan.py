"""The first stage: find and check what each page holds, without drawing it.

The site's own Markdown parser does the finding, so the scan sees what the renderer will see.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import unescape
from pathlib import Path
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions.toc import remove_fnrefs, render_inner_html, strip_tags
from markdown.treeprocessors import Treeprocessor
from markdown.util import AMP_SUBSTITUTE, AtomicString

from president import PresidentError
from president_site.content.manifest import Manifest, Page
from president_site.content.mistakes import Mistake, Source
from president_site.markdown import syntax
from president_site.render.markup import Html
from president_site.widgets import registry
from president_site.widgets.declaration import Place

_LINK_ATTRIBUTES = {"a": "href", "img": "src"}
_ONLY_FOR_SHOW = ("toc", "hilite", "indent-highlight", "prettify")
_SHOWN_AS_WRITTEN = re.compile(r"<(pre|code|script|style|textarea)\b.*?</\1>|<!--.*?-->", re.DOTALL)
_IMAGE = re.compile(r'<img\b[^>]*\balt="([^"]*)"[^>]*>')


@dataclass(frozen=True)
class Document:
    """A page as its host has read it."""

    name: str
    path: Path
    written: bytes
    """The whole file, in which mistakes are pointed at."""
    markdown: str
    """What will be rendered."""
    title: str = ""
    titled: bool = False
    """The author gave the title, so an opening heading does not replace it."""
    description: str = ""


def scan(site: Manifest, document: Document, md: Markdown) -> Page:
    """`md` is a new parser with the site's other extensions. The scan uses it up."""
    source = _source(document)
    found = _Blocks(Place(site, document.name))
    syntax.add_to(md, found.add, source.report_at)
    for name in _ONLY_FOR_SHOW:
        md.treeprocessors.deregister(name, strict=False)
    md.treeprocessors.register(_SkipPlainText(md), "president-skip", 21)  # Just before "inline".
    md.treeprocessors.register(outline := _Outline(md), "president-outline", 0)
    md.convert(document.markdown)
    return Page(
        name=document.name,
        path=document.path,
        lines=tuple(source.lines),
        title=document.title if document.titled else outline.heading or document.title,
        description=document.description,
        blocks=tuple(found.names),
        needs_engine=found.needs_engine,
        asked=tuple(found.asked),
        tests=tuple(found.tests),
        solved=tuple(found.solved),
        anchors=frozenset(found.anchors),
        links=outline.links,
        mistakes=tuple(source.mistakes),
        warnings=_blocks_in_raw_html(md, source),
    )


def _blocks_in_raw_html(md: Markdown, source: Source) -> tuple[Mistake, ...]:
    """Markdown leaves what is in a plain <div> alone, so these would be published as text."""
    doubted = Source(source.path, [], source.lines)
    for html in md.htmlStash.rawHtmlBlocks:
        for line in syntax.block_lines(_SHOWN_AS_WRITTEN.sub("", str(html))):
            why = "Warning: Inside HTML this is only text. Add 'markdown' to the tag, as in "
            doubted.report_at(line, f"{why}<div markdown>, and list the md_in_html extension.")
    return tuple(doubted.mistakes)


def _source(document: Document) -> Source:
    source = Source(document.path, [])
    try:
        document.written.decode()
    except UnicodeDecodeError as error:
        line = document.written.count(b"\n", 0, error.start)
        source.report(line, 0, "This page is not UTF-8. Save it as plain UTF-8 text.")
    source.lines = re.split(r"\r\n?|\n", document.written.decode("utf-8-sig", "replace"))
    return source


class _Blocks:
    """Gathers one page's blocks, and refuses those that cannot share it."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self.names: list[str] = []
        self.needs_engine = False
        self.asked: list[str] = []
        self.tests: list[tuple[str, ...]] = []
        self.solved: list[str] = []
        self.anchors: set[str] = set()

    def add(self, name: str, words: Sequence[str]) -> Html:
        if name == "table" and name in self.names:
            raise PresidentError("A page holds one practice table. Remove this one.")
        if name in registry.BLOCKS:
            self.names.append(name)
        block = registry.read(self.place, name, words)
        if block.tested:
            self.tests.append(tuple(block.tested))
        self.solved += block.solved
        if block.example:
            self.anchors.add(f"example-{block.example}")
        for each in block.asked:
            if f"question-{each}" in self.anchors:  # The two would share their radio buttons.
                raise PresidentError(f"This page already asks '{each}'. Ask it once.")
            self.anchors.add(f"question-{each}")
            self.asked.append(each)
        self.needs_engine |= block.needs_engine
        return Html()


class _SkipPlainText(Treeprocessor):
    """Inline patterns are costly, and text with no `[` holds neither a link nor cards."""

    def run(self, root: Element) -> None:
        heading = _opening_heading(root)
        for element in root.iter():
            if element.text and "[" not in element.text and element is not heading:
                element.text = AtomicString(element.text)


class _Outline(Treeprocessor):
    """Takes the links and the heading from the finished tree, and leaves nothing to write."""

    links: tuple[str, ...] = ()
    heading = ""

    def run(self, root: Element) -> Element:
        linking = (each for each in root.iter() if each.tag in _LINK_ATTRIBUTES)
        links = (each.get(_LINK_ATTRIBUTES[each.tag]) for each in linking)
        # Markdown disguises an email address with that mark.
        self.links = tuple(link for link in links if link and AMP_SUBSTITUTE not in link)
        if (heading := _opening_heading(root)) is not None:
            html = render_inner_html(remove_fnrefs(heading), self.md)
            self.heading = unescape(strip_tags(_IMAGE.sub(r"\1", html)))
        return Element(root.tag)


def _opening_heading(root: Element) -> Element | None:
    return root[0] if len(root) and root[0].tag == "h1" else None
