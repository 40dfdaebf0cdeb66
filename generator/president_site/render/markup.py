"""Build HTML in which text is always escaped, and links that are resolved later."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from html import escape
from typing import TypeAlias, TypeVarTuple

from president.text.catalogue import Catalogue
from president.text.message import Message, Words, pieces, say, spoken
from president_site.model.languages import direction
from president_site.model.prose import TextIn

Child: TypeAlias = "Words | int | Iterable[Child] | None"
Args = TypeVarTuple("Args")

OR_ELSE = "|@"
"""Stands between the targets of a link that leads to the first one that the site has."""

_VOID = {"input", "br", "img", "circle", "line", "polyline"}
_PENDING_LINK = re.compile(r'<a([^>]*) href="@([^"]*)"([^>]*)>(.*?)</a>', re.DOTALL)


class Html(str):
    """Markup. Any other string is text."""

    __slots__ = ()


def join(*children: Child) -> Html:
    """None and False draw nothing, so `condition and h(...)` works as a child."""
    return Html("".join([_markup(child) for child in children]))


def h(selector: str, *children: Child, **attributes: object) -> Html:
    """An element. "p.say" is `<p class="pr-say">`, and `aria_label` is `aria-label`."""
    tag, opening = _opening(selector)
    for name, value in attributes.items():
        if value is not None and value is not False:
            worded = say(value) if isinstance(value, Message) else str(value)
            opening += _attribute(name, None if value is True else worded)
    if tag in _VOID:
        return Html(f"{opening}/>")
    inside = [child if type(child) is Html else _markup(child) for child in children]
    return Html(f"{opening}>{''.join(inside)}</{tag}>")


def in_language(language: str) -> dict[str, str]:
    """The attributes of an element whose text is in that language."""
    return {"lang": language, "dir": direction(language)}


def in_our_language() -> dict[str, str]:
    """The generator's words may be in another language than the page around them."""
    return in_language(spoken().language)


def remembered(draw: Callable[[*Args], Html]) -> Callable[[*Args], Html]:
    """For markup that is drawn again and again. Each language has its own."""

    @lru_cache(maxsize=1 << 12)
    def worded(_language: Catalogue, *arguments: *Args) -> Html:
        return draw(*arguments)

    return lambda *arguments: worded(spoken(), *arguments)


def button(action: str, *label: Child, style: str = "", **attributes: object) -> Html:
    """Scripts find a button by its action."""
    return h(f"button.button{style}", *label, type="button", data_do=action, **attributes)


def table(head: Iterable[Child], rows: Iterable[Iterable[Child]], caption: Words) -> Html:
    body = (
        h("tr", h("th", first, scope="row"), (h("td", c) for c in rest)) for first, *rest in rows
    )
    columns = h("tr", (h("th", cell, scope="col") for cell in head))
    grid = h("table.facts", h("caption", caption), h("thead", columns), h("tbody", body))
    return h("div.scroll", grid, tabindex=0, role="group", aria_label=caption)


def resolve_links(html: str, addresses: Mapping[str, str], root: str) -> str:
    """Point each `href="@name"` at its page. A site that has no such page drops the link."""

    def resolved(link: re.Match[str]) -> str:
        before, targets, after, text = link.groups()
        for target in targets.split(OR_ELSE):
            name, mark, fragment = target.partition("#")
            if name in addresses:
                return (
                    f'<a{before} href="{root}{addresses[name]}{mark}{fragment}"{after}>{text}</a>'
                )
        return ""

    return _PENDING_LINK.sub(resolved, html).replace(' src="@', f' src="{root}')


def resolve_within(data: object, addresses: Mapping[str, str], root: str) -> object:
    """Make data fit for JSON: its markup has its links resolved, and its messages are said."""
    if isinstance(data, Html):
        return resolve_links(data, addresses, root)
    if isinstance(data, Message):
        return say(data)
    if isinstance(data, dict):
        return {key: resolve_within(item, addresses, root) for key, item in data.items()}
    if isinstance(data, list | tuple):
        return [resolve_within(item, addresses, root) for item in data]
    return data


def _markup(child: Child) -> str:
    if child is None or child is False or child is True:
        return ""
    if isinstance(child, str):
        return _text(child)
    if isinstance(child, Message):
        return "".join(map(_text, pieces(child)))
    return str(child) if isinstance(child, int) else "".join([_markup(each) for each in child])


def _text(text: str) -> str:
    if type(text) is TextIn:
        return h("span", str(text), **in_language(text.language))
    return text if type(text) is Html else _escaped(text)


# A site says the same few things thousands of times.
_escaped = lru_cache(maxsize=1 << 12)(escape)


@lru_cache(maxsize=1 << 12)
def _attribute(name: str, text: str | None) -> str:
    spelled = name.rstrip("_").replace("_", "-")
    return f" {spelled}" if text is None else f' {spelled}="{escape(text)}"'


@cache
def _opening(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    names = " ".join(f"pr-{name}" for name in classes)
    return tag, f'<{tag} class="{names}"' if names else f"<{tag}"
