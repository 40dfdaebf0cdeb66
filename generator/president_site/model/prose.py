"""Running text as a tuple of spans: an author's formatted words, or the engine's messages."""

from dataclasses import dataclass
from typing import Self, TypeAlias

from president.cards.deck import Cards
from president.text.message import Message

Prose: TypeAlias = tuple["Span", ...]


@dataclass(frozen=True)
class DrawnCards:
    cards: Cards


@dataclass(frozen=True)
class Emphasis:
    content: Prose
    strong: bool = False


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Address:
    target: str
    in_site: bool
    """If so, `target` is a path from the top of docs/. If not, it is a URL."""


@dataclass(frozen=True)
class Link:
    content: Prose
    address: Address
    title: str | None = None


@dataclass(frozen=True)
class Image:
    description: str
    address: Address
    title: str | None = None


@dataclass(frozen=True)
class Break:
    paragraph: bool = False


@dataclass(frozen=True)
class InLanguage:
    """Prose whose language may differ from that of the words around it."""

    content: Prose
    language: str


class TextIn(str):
    """Plain text, such as a title, tagged with its language. `h()` turns the tag into `lang`."""

    language: str

    def __new__(cls, text: str, language: str = "") -> Self:
        marked = super().__new__(cls, text)
        marked.language = language
        return marked


Span = str | Message | DrawnCards | Emphasis | Code | Link | Image | Break | InLanguage
