"""Lead the language switcher to pages whose address differs from one language to another.

A plugin may name a page after its title, as the blog does. Where a page ends up is known only once
its language is built, so the links are mended last of all.
"""

import re
from collections.abc import Mapping
from functools import cached_property
from html import unescape
from itertools import permutations
from pathlib import Path
from posixpath import dirname
from urllib.parse import quote, unquote, urljoin, urlsplit

from president_site.pipeline import offline, switcher
from president_site.pipeline.finish import Finish
from president_site.pipeline.output import shortest

_ARTICLES = re.compile(r"(?s)<article\b.*</article>")
_LINK = re.compile(r"""<a\b[^>]*?\shref=["']?([^"'\s>]+)""")


class _Edition:
    """The site as it was built in one language. A page goes by its file there."""

    def __init__(self, out: Path, finish: Finish) -> None:
        self.out, self.settings = out, finish.site.settings
        others = tuple(f"{code}/" for code in self.settings.translations)
        found = (file.relative_to(out).as_posix() for file in out.rglob("*.html") if file.is_file())
        self.pages = {page for page in found if not page.startswith(others)}
        made = {source: _page_at(url) for source, url in finish.output.urls.items()}
        self.made_from = {source: page for source, page in made.items() if page in self.pages}
        """By the name in docs/, which a page keeps wherever a plugin moves it."""

    @cached_property
    def sources(self) -> dict[str, str]:
        return {page: source for source, page in self.made_from.items()}

    def read(self, page: str) -> str:
        return (self.out / page).read_bytes().decode(errors="surrogateescape")

    def listed_on(self, page: str, other: "_Edition") -> frozenset[str]:
        """The sources of the pages that it links to, of those that both languages have."""
        links = _LINK.findall("".join(_ARTICLES.findall(self.read(page))))
        paths = (urlsplit(urljoin(quote(page), unescape(each))).path for each in links)
        return frozenset(self.sources.get(_page_at(each), "") for each in paths) & {
            *other.made_from
        }


def link_up(built: Mapping[Path, Finish]) -> None:
    """Call this when every language is sealed. Each is given by the folder that it is in."""
    editions, changed = [_Edition(out, finish) for out, finish in built.items()], set()
    for ours, theirs in permutations(editions, 2):
        same = _counterparts(ours, theirs)
        for page in (page for page in ours.pages if same.get(page) != page):
            address = shortest(quote(same.get(page) or _nearest(page, theirs)))
            html = ours.read(page)
            led = switcher.led_to(html, theirs.settings.language, address, is_same=page in same)
            if led != html:
                (ours.out / page).write_bytes(led.encode(errors="surrogateescape"))
                changed.add(ours.out)
    for out in changed:
        if (name := built[out].options.offline_name) is not None:
            offline.write(out, name, built[out].site.settings)


def _counterparts(ours: _Edition, theirs: _Edition) -> dict[str, str]:
    """Each page's own in the other language: by its source, its address, or what it lists."""
    shared = ours.made_from.keys() & theirs.made_from.keys()
    same = {ours.made_from[source]: theirs.made_from[source] for source in shared}
    left = theirs.pages - {*same.values()}
    same |= {page: page for page in (ours.pages - same.keys()) & left}
    # A blog's category has a translated name and no source file, but lists the same posts.
    lists = {theirs.listed_on(page, ours): page for page in sorted(left - {*same.values()})}
    for page in ours.pages - same.keys():
        if (listed := ours.listed_on(page, theirs)) and listed in lists:
            same[page] = lists[listed]
    return same


def _nearest(page: str, theirs: _Edition) -> str:
    """For a page that the other language lacks: the front page of the section that it is in."""
    folder = page
    while folder := dirname(folder):
        if f"{folder}/index.html" in theirs.pages:
            return f"{folder}/index.html"
    return "index.html" if "index.html" in theirs.pages else min(theirs.sources, default="")


def _page_at(url: str) -> str:
    path = unquote(url).removeprefix("./")
    return f"{path}index.html" if path.endswith("/") or not path else path
