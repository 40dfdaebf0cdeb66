"""Prose as inline HTML."""

from collections.abc import Callable

from president.text.message import Message
from president_site.model.prose import (
    Address,
    Break,
    Code,
    DrawnCards,
    Emphasis,
    Image,
    InLanguage,
    Link,
    Prose,
    Span,
)
from president_site.render.cards import row
from president_site.render.markup import Child, Html, h, in_language, join


def render(prose: Prose) -> Html:
    return join(*map(render_span, prose))


def render_span(span: Span, render: Callable[[Prose], Html] = render) -> Child:
    """Draw one span. `render` draws any prose within it."""
    match span:
        case str() | Message():
            return span
        case DrawnCards(cards):
            return row(cards, "inline")
        case Emphasis(content, strong):
            return h("strong" if strong else "em", render(content))
        case Code(text):
            return h("code", text)
        case Link(content, address, title):
            return h("a", render(content), href=_address(address), title=title)
        case Image(description, address, title):
            return h("img", alt=description, src=_address(address), title=title)
        case InLanguage(content, language):
            return h("span", render(content), **in_language(language))
        case Break(paragraph):
            return [h("br")] * (2 if paragraph else 1)


def _address(address: Address) -> str:
    """An address within the site becomes a pending link, for `resolve_links` to finish."""
    return f"@{address.target}" if address.in_site else address.target
