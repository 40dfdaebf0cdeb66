"""Point the language switcher at pages whose address differs from one language to another.

A plugin may name a page after its title, as the blog does. A page's address is known only once
its language is built, so these links are fixed last of all.
"""

import re
from collections.abc import Mapping
from html import unescape
from itertools import permutations
from pathlib import Path
from posixpath import dirname
from urllib.parse import quote, unquote, urljoin, urlsplit

from president_site.pipeline import offline, switcher
from president_site.pipeline.finish import Finish
from president_site.pipeline.output import read_page, shortest, write_page

_ARTICLES = re.compile(r"(?s)<article\b.*</article>")
_LINK = re.compile(r"""<a\b[^>]*?\shref=["']?([^"'\s>]+)""")


class _Edition:
    """The site as built in one language. A page is named by its file's path within `out`."""

    def __init__(self, out: Path, finish: Finish) -> None:
        self.out, self.settings = out, finish.site.settings
        others = tuple(f"{code}/" for code in self.settings.translations)
        found = (file.relative_to(out).as_posix() for file in out.rglob("*.html") if file.is_file())
        self.pages = {page for page in found if not page.startswith(others)}
        made = {source: _page_at(url) for source, url in finish.output.urls.items()}
        self.made_from = {source: page for source, page in made.items() if page in self.pages}
        """Each built page by its source's name in docs/, which is the same in every language."""
        self.sources = {page: source for source, page in self.made_from.items()}

    def listed_on(self, page: str, other: "_Edition") -> frozenset[str]:
        """The sources of the pages that `page` links to, if the `other` language has them too."""
        links = _LINK.findall("".join(_ARTICLES.findall(read_page(self.out / page))))
        paths = (urlsplit(urljoin(quote(page), unescape(each))).path for each in links)
        linked = frozenset(self.sources.get(_page_at(each), "") for each in paths)
        return linked.intersection(other.made_from)


def fix_language_links(built: Mapping[Path, Finish]) -> None:
    """Fix every page's switcher. `built` has each finished language, by its output folder."""
    editions, changed = [_Edition(out, finish) for out, finish in built.items()], set()
    for ours, theirs in permutations(editions, 2):
        same = _counterparts(ours, theirs)
        for page in (page for page in ours.pages if same.get(page) != page):
            address = shortest(quote(same.get(page) or _nearest(page, theirs)))
            html = read_page(ours.out / page)
            fixed = switcher.with_link_changed(
                html, theirs.settings.language, address, is_same=page in same
            )
            if fixed != html:
                write_page(ours.out / page, fixed)
                changed.add(ours.out)
    for out in changed:  # The offline copy lists each page's hash.
        if (options := built[out].options).offline:
            offline.write(out, options.about.name, built[out].site.settings)


def _counterparts(ours: _Edition, theirs: _Edition) -> dict[str, str]:
    """Match our pages to theirs: by source file, or else by address, or else by their links."""
    shared = ours.made_from.keys() & theirs.made_from.keys()
    same = {ours.made_from[source]: theirs.made_from[source] for source in shared}
    unmatched = theirs.pages - {*same.values()}
    same |= {page: page for page in (ours.pages - same.keys()) & unmatched}
    # A blog's category has a translated name and no source file, but lists the same posts.
    by_links = {theirs.listed_on(page, ours): page for page in sorted(unmatched - {*same.values()})}
    for page in ours.pages - same.keys():
        if (listed := ours.listed_on(page, theirs)) and listed in by_links:
            same[page] = by_links[listed]
    return same


def _nearest(page: str, theirs: _Edition) -> str:
    """The index page of the nearest section that `theirs` has, for a page that it lacks."""
    folder = page
    while folder := dirname(folder):
        if f"{folder}/index.html" in theirs.pages:
            return f"{folder}/index.html"
    return "index.html" if "index.html" in theirs.pages else min(theirs.sources, default="")


def _page_at(url: str) -> str:
    path = unquote(url).removeprefix("./")
    return f"{path}index.html" if path.endswith("/") or not path else path
