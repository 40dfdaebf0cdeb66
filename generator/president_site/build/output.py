"""What a host has made of a site, and where everything in it is."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import unescape
from posixpath import commonpath, dirname
from unicodedata import normalize

from president_site.markdown.drawn import without_blocks
from president_site.markdown.manifest import Manifest

Anchors = Mapping[str, Collection[str] | None]
"""Every file of the site, with its ids if it is a rendered page."""

_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_VALUE = r"""\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))"""
_NAMING = [
    re.compile(rf"<{tag}[^<>]*?\s{key}{_VALUE}", re.IGNORECASE)
    for tag, key in ((r"\w", "id"), (r"a\b", "name"))
]


@dataclass(frozen=True)
class Output:
    """A file goes by its name, which is its path within docs/."""

    urls: Mapping[str, str]
    """Of every file, from the top of the site."""
    contents: Mapping[str, str]
    """The HTML of each rendered page, without the theme round it."""
    find: Callable[[str], str | None]
    """The name of the file that a link to this path leads to, if any."""
    nav_links: Sequence[str] = ()
    """The navigation's entries that are not pages."""
    drafts: Collection[str] = ()
    """Pages that only a preview shows."""

    def named(self, path: str) -> str | None:
        """As `find`, for a path that is ours to follow, so that an accent may take either form."""
        spellings = (path, normalize("NFC", path), normalize("NFD", path))
        return next(filter(None, map(self.find, spellings)), None)

    def urls_of(self, paths: Iterable[str]) -> dict[str, str]:
        return {path: self.urls[name] for path in paths if (name := self.named(path))}


def anchors(site: Manifest, output: Output) -> Anchors:
    found: dict[str, Collection[str] | None] = dict.fromkeys(output.urls)
    for name, html in output.contents.items():
        prose = _COMMENT.sub("", without_blocks(html))
        ids = {unescape("".join(value)) for each in _NAMING for value in each.findall(prose)}
        found[name] = ids | site.pages[name].anchors if name in site.pages else ids
    return found


def addresses(site: Manifest, output: Output, ids: Anchors) -> dict[str, str]:
    """Where each rule, lesson and block is. The first page in the navigation to have one wins."""
    found: dict[str, str] = {}
    in_any_order = (name for name in output.urls if name in site.pages)
    for name in reversed([*(name for name in site.listed if name in site.pages), *in_any_order]):
        url = output.urls[name].removeprefix("./")
        rules = sorted(each for each in ids[name] or () if each.startswith(("rule-", "lesson-")))
        found |= {anchor: f"{url}#{anchor}" for anchor in rules}
        found |= dict.fromkeys(site.pages[name].blocks, url)
    return found


def home(output: Output) -> str:
    """The folder that holds every page, such as `de/` if a host builds each language in turn."""
    folders = [dirname(f"/{output.urls[name]}") for name in output.contents]
    return f"{commonpath(folders or ['/'])}/".lstrip("/")


def root(url: str) -> str:
    """The way from an address back to the top of the site."""
    return "../" * url.removeprefix("./").count("/") or "./"


def shortest(url: str) -> str:
    """One spelling for a page's address."""
    return re.sub(r"(^|/)index\.html$", r"\1", url.removeprefix("./"))
