"""Broken links in pages, the navigation and quiz files, as mistakes with a line number."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from president.text.errors import suggestion
from president_site.content.config_file import CONFIG_NAMES
from president_site.content.mistakes import Mistake, Source
from president_site.pipeline.output import Output

_EXTERNAL = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
_AROUND_A_LINK = r"\](?:\(|:)\s*<?", r"(?=[\s)>]|$)"
_AROUND_A_NAV_ENTRY = r"""[:-] +["']?""", r"""(?=["',}\]\s]|$)"""


class Strictness(NamedTuple):
    """Which kinds of link are mistakes. The fields follow MkDocs' `validation` setting."""

    not_found: bool = True
    unrecognized_links: bool = False
    """Links that lead to no file and have no extension, so may be meant for the server."""
    absolute_links: bool = False
    anchors: bool = False
    from_docs: bool = False
    """Whether a link such as `/page.md` starts from docs/, and is checked like a relative one."""


@dataclass(frozen=True)
class Links:
    output: Output

    def in_pages(self, strictness: Strictness) -> list[Mistake]:
        mistakes: list[Mistake] = []
        for name, page in self.output.site.pages.items():
            source = Source(page.path, mistakes, page.lines)
            in_draft = Strictness(False, anchors=strictness.anchors, from_docs=strictness.from_docs)
            strict = in_draft if name in self.output.drafts else strictness
            for link in dict.fromkeys(page.links):
                if problem := self._in_page(link, name, strict):
                    source.report_at(link, problem, *_AROUND_A_LINK)
        return mistakes

    def in_nav(self, config: Path | None, strict: Strictness) -> list[Mistake]:
        source = Source.of(config, []) if config else Source(Path(CONFIG_NAMES[0]), [])
        for link in self.output.nav_links:
            absolute = link.startswith("/") and not strict.from_docs
            is_mistake = strict.absolute_links if absolute else strict.not_found
            if is_mistake and not _EXTERNAL.match(link):
                hint = suggestion(link, self.output.site.pages)
                message = f"There is no page '{link}' in docs/. {hint}"
                source.report_at(link, message, *_AROUND_A_NAV_ENTRY)
        return source.mistakes

    def in_quizzes(self) -> list[Mistake]:
        mistakes: list[Mistake] = []
        for at, link in self.output.site.library.prose.links:
            path, _, fragment = unquote(link).partition("#")
            if target := path and self.output.named(path):
                problem = self._no_anchor(link, target, fragment)
            else:
                problem = self._no_file(link, path, "")
            if problem:
                here = replace(at, source=replace(at.source, mistakes=mistakes))
                here.report(f"{problem} In a quiz file, a path starts from the top of docs/.")
        return mistakes

    def _in_page(self, link: str, page: str, strict: Strictness) -> str | None:
        """Say what is wrong with a link on `page`, if anything."""
        if _EXTERNAL.match(link):
            return None
        parts, absolute = urlsplit(link), link.startswith(("/", "\\"))
        path = unquote(parts.path)
        if absolute and not strict.from_docs:
            is_mistake = strict.absolute_links
        elif target := self.output.find(_resolved(page, path)) if path else page:
            fragment = unquote(parts.fragment)
            return self._no_anchor(link, target, fragment) if strict.anchors else None
        else:
            names_a_file = absolute or posixpath.splitext(path)[1]
            is_mistake = strict.not_found if names_a_file else strict.unrecognized_links
        if not is_mistake:
            return None
        if self.output.named(_resolved(page, path)) and not absolute:
            return (
                f"The link '{link}' is broken: the file's name has its accent stored another way, "
                "as macOS may do. Copy the name into the link, or rename the file."
            )
        return self._no_file(
            link, path, page, self._meant(link, page, absolute and strict.from_docs)
        )

    def _no_file(self, link: str, path: str, page: str, meant: str | None = None) -> str:
        known = (name for name in self.output.urls if not name.startswith(("assets/", "search/")))
        nearby = (_relative(name, page) for name in known)
        hint = f"Did you mean '{meant}'?" if meant else suggestion(path, list(nearby))
        return f"The link '{link}' is broken: there is no such file in docs/. {hint}"

    def _no_anchor(self, link: str, target: str, fragment: str) -> str | None:
        if not fragment or (ids := self.output.anchors.get(target)) is None or fragment in ids:
            return None
        hint = suggestion(fragment, sorted(ids))
        return f"The link '{link}' is broken: {target} has no anchor '#{fragment}'. {hint}"

    def _meant(self, link: str, page: str, from_docs: bool) -> str | None:
        """Guess the link that was meant, as when it gives a page's address in place of its file."""
        parts = urlsplit(link)
        for name in filter(self.output.find, self._guesses(unquote(parts.path), page)):
            path = f"/{name}" if from_docs else _relative(name, page)
            return parts._replace(path="" if parts.fragment and name == page else path).geturl()
        return f"mailto:{link}" if "@" in link and "." in link and "/" not in link else None

    def _guesses(self, path: str, page: str) -> Iterator[str]:
        if posixpath.normpath(path) == ".":
            yield page
        for start in page, self.output.urls[page]:
            stem = _resolved(start, path)
            yield stem
            yield from (posixpath.normpath(f"{stem}/{name}.md") for name in ("index", "README"))
            yield f"{stem.removesuffix('.html')}.md"


def _resolved(page: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), path).lstrip("/"))


def _relative(name: str, page: str) -> str:
    return posixpath.relpath(name, posixpath.dirname(page) or ".")
