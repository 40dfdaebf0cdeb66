"""Running text, whether an author wrote it or the engine says it."""

from dataclasses import dataclass
from typing import TypeAlias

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


Span = str | Message | DrawnCards | Emphasis | Code | Link | Image | Break
