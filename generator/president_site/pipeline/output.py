"""The pages and files that a host has made, and the addresses of what is in them."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import unescape
from pathlib import Path
from posixpath import commonpath, dirname
from typing import get_args
from unicodedata import normalize
from urllib.parse import unquote

from president.rules.topics import TOPICS
from president.teach.coach.advice import LessonId
from president_site.content.manifest import Manifest
from president_site.markdown.drawn import without_blocks

_LINKED_TO = {
    *(f"rule-{each}" for each in TOPICS),
    *(f"lesson-{each}" for each in get_args(LessonId)),
}
"""The heading ids that widgets link to. Only these are published, as a page may be protected."""
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_VALUE = r"""\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))"""
_ANCHOR_PATTERNS = [
    re.compile(rf"<{tag}[^<>]*?\s{key}{_VALUE}", re.IGNORECASE)
    for tag, key in ((r"\w", "id"), (r"a\b", "name"))
]


@dataclass(frozen=True)
class Output:
    """What MkDocs or Zensical built, in one common form. A file's name is its path in docs/."""

    site: Manifest
    urls: Mapping[str, str]
    """Every file's address, from the top of the site."""
    contents: Mapping[str, str]
    """The HTML of each rendered page, without the theme round it."""
    find: Callable[[str], str | None]
    """The name of the file that a link to this path leads to, if any."""
    nav_links: Sequence[str] = ()
    """The navigation's entries that are not pages."""
    drafts: Collection[str] = ()
    """Pages that only a preview shows."""

    def named(self, path: str) -> str | None:
        """Like `find`, but an accent matches whether it is stored composed or decomposed."""
        spellings = (path, normalize("NFC", path), normalize("NFD", path))
        return next(filter(None, map(self.find, spellings)), None)

    def published(self, out: Path, name: str) -> Path | None:
        """A page's file in the built site, unless a plugin kept it from being written."""
        path = out / unquote(self.urls[name])
        file = path / "index.html" if path.is_dir() else path
        return file if file.is_file() else None

    @cached_property
    def anchors(self) -> dict[str, set[str]]:
        """The ids in each rendered page, by its name."""
        found = {}
        for name, html in self.contents.items():
            prose = _COMMENT.sub("", without_blocks(html))
            values = (value for each in _ANCHOR_PATTERNS for value in each.findall(prose))
            found[name] = {unescape("".join(value)) for value in values}
            if name in self.site.pages:
                found[name] |= self.site.pages[name].anchors
        return found

    def addresses(self) -> dict[str, str]:
        """The address of each block and linked heading. The first page in the navigation wins."""
        found: dict[str, str] = {}
        for name in filter(self.site.pages.get, reversed([*self.site.listed, *self.urls])):
            url, ids = self.urls[name].removeprefix("./"), self.anchors.get(name, ())
            rules = sorted(each for each in ids if each.partition("--")[0] in _LINKED_TO)
            found |= {anchor: f"{url}#{anchor}" for anchor in rules}
            found |= dict.fromkeys(self.site.pages[name].blocks, url)
        return found

    @cached_property
    def home(self) -> str:
        """The folder that holds every page: empty, or such as `de/` under the i18n plugin."""
        folders = [dirname(f"/{self.urls[name]}") for name in self.contents]
        return f"{commonpath(folders or ['/'])}/".lstrip("/")


def root(url: str) -> str:
    """The relative path from an address back to the top of the site, such as `../../`."""
    return "../" * url.removeprefix("./").count("/") or "./"


def shortest(url: str) -> str:
    """A page's address without any leading `./` or trailing `index.html`."""
    return re.sub(r"(^|/)index\.html$", r"\1", url.removeprefix("./"))


def read_page(file: Path) -> str:
    """Read a built page so that `write_page` restores its bytes, even if it is not UTF-8."""
    return file.read_bytes().decode(errors="surrogateescape")


def write_page(file: Path, html: str) -> None:
    file.write_bytes(html.encode(errors="surrogateescape"))


def write_file(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
