"""Read the Markdown in prompts, hints and explanations."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from html import unescape
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.serializers import RE_AMP
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from president import NotationError
from president.cards.deck import Cards
from president_site.content.prose.inline_cards import CardsPattern
from president_site.content.prose.own_cards import OWN_NAME, OwnCards
from president_site.content.yaml.node import YamlNode
from president_site.model.prose import (
    Address,
    Break,
    Code,
    DrawnCards,
    Emphasis,
    Image,
    Link,
    Prose,
    Span,
)

_MARKUP = re.compile(r"[*_`\[\\&<]|\n\n")
_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)

SCHEMES = frozenset({
    "http", "https", "ftp", "ftps", "sftp", "mailto", "tel", "sms", "geo", "maps", "webcal",
    "irc", "ircs", "matrix", "xmpp", "facetime", "skype", "whatsapp", "tg", "sgnl", "discord",
    "slack", "msteams", "zoommtg",
})  # fmt: skip
"""The allowed URL schemes. Each fetches a page or opens an app, and none runs a script."""

# Browsers skip tabs and line ends anywhere, and spaces and control characters at the start.
_SKIPPED = re.compile(r"^[\x00-\x20]+|[\t\n\r]")
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):")


@dataclass
class ProseReader:
    links: list[tuple[YamlNode, str]] = field(default_factory=list)
    """Each link into the site, as a path within docs/. They are checked once the pages exist."""
    has_own_cards: bool = False
    """Whether any prose so far asks for its item's cards, as `:cards[table]` does."""

    def __call__(self, at: YamlNode, text: str) -> Prose:
        """Parse the `text` written at `at`. Only inline Markdown counts, and HTML stays text."""
        if re.match(r" #\d", at.rest_of_line()) and not getattr(at.node, "style", None):
            at.report("YAML drops everything from the '#' on. Put the whole text in quotes.")
        if not _MARKUP.search(text):
            return (text,)
        self._at = at
        spans: list[Span] = []
        for paragraph in self._parser.paragraphs(text):
            spans += [Break(paragraph=True)] * bool(spans)
            spans += self._within(paragraph)
        return tuple(spans)

    def _within(self, parent: Element) -> Iterator[Span]:
        if parent.text:
            yield _text(parent.text)
        for child in parent:
            yield self._span(child)
            if child.tail:
                yield _text(child.tail)

    def _span(self, element: Element) -> Span:
        stated = {key: _text(value) for key, value in element.items()}
        match element.tag:
            case "cards":
                return DrawnCards(tuple(str(element.text).split()))
            case "own-cards":
                self.has_own_cards = True
                return OwnCards((), stated["name"], self._at)
            case "code":
                return Code(unescape(element.text or ""))
            case "br":
                return Break()
            case "img":
                address = self._address(stated["src"], image=True)
                return Image(stated["alt"], address, stated.get("title"))
            case "a":
                address = self._address(stated["href"])
                return Link(tuple(self._within(element)), address, stated.get("title"))
        return Emphasis(tuple(self._within(element)), strong=element.tag == "strong")

    def _address(self, written: str, image: bool = False) -> Address:
        if refusal := address_problem(written, image):
            self._at.report(refusal)
            return Address("", in_site=False)
        if _ELSEWHERE.match(written):
            return Address(written, in_site=False)
        path = unquote(re.sub(r"^\.?/", "", written))
        self.links.append((self._at, path))
        return Address(path, in_site=True)

    @cached_property
    def _parser(self) -> "_Parser":
        parser = _Parser(Markdown())
        _CardsElement.add_to(parser.md, lambda _, message: self._at.report(message))
        return parser


class _Parser(Treeprocessor):
    """Captures Python-Markdown's element tree, since its API returns only HTML."""

    def __init__(self, md: Markdown) -> None:
        super().__init__(md)
        md.preprocessors.deregister("html_block")
        for name in ("html", "automail", "entity"):
            md.inlinePatterns.deregister(name)
        for name in ("hashheader", "setextheader", "olist", "ulist", "quote", "hr", "code"):
            md.parser.blockprocessors.deregister(name)
        md.treeprocessors.register(self, "president-prose", -1)

    def paragraphs(self, text: str) -> list[Element]:
        self._found: list[Element] = []
        self.md.reset().convert(text)
        return self._found

    def run(self, root: Element) -> Element:
        self._found = list(root)
        return Element(root.tag)


class _CardsElement(CardsPattern):
    def read(self, text: str) -> Element | str:
        if OWN_NAME.fullmatch(name := " ".join(text.split())):
            return Element("own-cards", name=name)
        if re.search("hand|table|play", name, re.IGNORECASE):
            raise NotationError("For the item's own cards, write table, play, hand or hand of Ann.")
        return super().read(text)

    def replacement_for(self, cards: Cards) -> Element:
        element = Element("cards")
        element.text = AtomicString(" ".join(cards))
        return element


def address_problem(written: str, image: bool = False) -> str | None:
    """Why an `href` or `src` is not allowed, or None if it is. `written` may hold HTML entities."""
    address = _SKIPPED.sub("", unescape(written)).lower()
    found = _SCHEME.match(address)
    if not found or found[1] in SCHEMES or (image and address.startswith("data:image/")):
        return None
    return (
        f"An address can't start with '{found[1][:40]}:'. "
        "Use https:, mailto: or tel:, or the path of a file in docs/."
    )


def _text(written: str) -> str:
    """Decode complete HTML entities only, so that `?a=1&copy=2` keeps its `&copy`."""
    return unescape(RE_AMP.sub("&amp;", written))
