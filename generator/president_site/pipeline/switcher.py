"""The language switcher and the "not translated" note, both in Material's markup."""

import re
from functools import cache

from babel import Locale, UnknownLocaleError

from president.text.capitals import capitalised
from president.text.message import Message, current_catalogue
from president_site.content.settings import Settings
from president_site.render.markup import Html, h, in_language

_IN_THE_HEADER = re.compile(
    r'(?s)class="md-header__inner.*?(?=<form class="md-header__option|<[^<]*for="__search"|</nav>)'
)
# Another plugin may have minified the page, so quotes are optional.
_LINK = re.compile(r"""<a\b[^>]*\sdata-pr-to=["']?([^"'\s>]+)[^>]*>""")
_HREF = re.compile(r"""(?<=\s)href=("[^"]*"|'[^']*'|[^\s>]+)""")
_BODY = re.compile(r"<body\b[^>]*>")
_ARTICLE = re.compile(r"(<article\b[^>]*)>")
_GLOBE = Html(
    '<svg viewBox="0 0 24 24" aria-hidden="true"><g fill="none" stroke="currentColor" '
    'stroke-width="1.8"><circle cx="12" cy="12" r="9.1"/><ellipse cx="12" cy="12" rx="4" ry="9.1"/>'
    '<path d="M3.5 9h17M3.5 15h17"/></g></svg>'
)


def with_switcher(page: str, settings: Settings, root: str, url: str) -> str:
    """Add a language menu to the page's header.

    Material's own menu would fetch each language's sitemap, and drop all that follows a `#`.
    """
    links = []
    for code in settings.original_language, *settings.translations:
        theirs = f"{root}{settings.path_to_original}{f'{code}/' * (code in settings.translations)}"
        name = _language_name(code, code)
        link = h(
            "a",
            capitalised(name, code),
            href=theirs + url,
            hreflang=code,
            aria_current=code == settings.language and "true",
            data_pr_from=root,
            data_pr_to=theirs,
            data_pr_unreachable=Message("pages-language-unreachable"),
            **in_language(code),
            class_="md-select__link",
        )
        links.append(h("li", link, class_="md-select__item"))
    label = Message("pages-language")
    globe = h("button", _GLOBE, class_="md-header__button md-icon", type="button", aria_label=label)
    listed = h("div", h("ul", links, class_="md-select__list"), class_="md-select__inner")
    menu = h("div", globe, listed, class_="md-select")
    switcher = h("div", menu, class_="md-header__option pr-languages")
    place = _IN_THE_HEADER.search(page) or _BODY.search(page)
    return f"{page[: place.end()]}{switcher}{page[place.end() :]}" if place else page


def with_link_changed(page: str, language: str, address: str, is_same: bool) -> str:
    """Point the switcher's `language` link at `address`: this page if `is_same`, or a near one."""
    for link in _LINK.finditer(page):
        if re.search(rf"""\shreflang=["']?{language}["'\s>]""", link[0]):
            changed = _HREF.sub(f'href="{link[1]}{address}"', link[0], count=1)
            # switching.js reads this tag, as instant navigation updates <head> but not the menu.
            name = f"pr-{'same' if is_same else 'nearest'}-page-{language}"
            note = f'<meta name="{name}" content="{address}">'
            return page.replace(link[0], changed).replace("<title", f"{note}<title", 1)
    return page


def as_untranslated(page: str, settings: Settings) -> str:
    """Mark the page's article as being in the original language, and add a note that says so."""
    original, words = settings.original_language, current_catalogue().language
    note = Message("pages-untranslated", language=_language_name(original, words))
    marks = "".join(f' {key}="{value}"' for key, value in in_language(original).items())
    said = h("div", h("p", note), class_="admonition info", **in_language(words))
    return _ARTICLE.sub(lambda tag: f"{tag[1]}{marks}>{said}", page, count=1)


@cache
def _language_name(language: str, said_in: str) -> str:
    try:
        named, speaker = (Locale.parse(code, sep="-") for code in (language, said_in))
    except (UnknownLocaleError, ValueError):
        return language
    return named.get_display_name(speaker) or language
