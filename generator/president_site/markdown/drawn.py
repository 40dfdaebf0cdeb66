"""Blocks in rendered HTML. They describe themselves, as a host may move them to any other page."""

import re
from collections import Counter

from president_site.render.markup import in_our_language

START, _END = '<div class="pr-block"', "<!--/block--></div>"
_NAME = re.compile(rf'{START} data-block="([\w-]+)"')
_ID = re.compile(r' id="(?:question|example)-[^"]*"')
_TABLE = re.compile(rf'{START} data-block="table".*?{_END}', re.DOTALL)

# Hosts and plugins rewrite what looks like a link, so a pending one travels under another name.
_PENDING, _DISGUISED = '="@', '-pr-pending="'


def wrapped(name: str, html: str) -> str:
    marks = 'lang="{lang}" dir="{dir}"'.format_map(in_our_language())
    return f'{START} data-block="{name}" {marks}>{html.replace(_PENDING, _DISGUISED)}{_END}'


def names(html: str) -> list[str]:
    return _NAME.findall(html)


def without_blocks(html: str) -> str:
    *closed, rest = html.split(_END)
    return "".join(part.partition(START)[0] for part in closed) + rest


def with_pending_links(html: str) -> str:
    return html.replace(_DISGUISED, _PENDING)


def without_repeats(html: str) -> str:
    """For a page made of others, such as a blog's index: an id or the table is kept just once."""
    for pattern in (_TABLE, _ID) if html.count(START) > 1 else ():
        for repeated, count in Counter(pattern.findall(html)).items():
            if count > 1:
                before, _, after = html.partition(repeated)
                html = before + repeated + after.replace(repeated, "")
    return html
