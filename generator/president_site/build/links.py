"""Broken links, as mistakes with a line number."""

import logging
import posixpath
import re
from collections.abc import Mapping
from urllib.parse import unquote

from president.text.errors import suggestion
from president_site.content.mistakes import Source
from president_site.markdown.site import Site

Files = Mapping[str, set[str] | None]
"""Every file of the site, with its anchors if it is a page."""

_IN_PAGE = re.compile(
    r"Doc file '(.+?)' contains (?:an? [a-z ]*link|a link to) '(.+?)'[, ]*(.*)", re.DOTALL
)
_IN_NAV = re.compile(r"An? \w+ (?:path )?to '(.+?)' is included in the 'nav'")


class Links(logging.Filter):
    """MkDocs finds the broken links in pages and the nav, but only logs them, and with no line."""

    def __init__(self, site: Site, config: Source) -> None:
        super().__init__()
        self.site, self.config = site, config
        self.in_pages: list[tuple[str, str, str]] = []
        self.in_nav: list[str] = []
        for logger in map(logging.getLogger, ("mkdocs.structure.pages", "mkdocs.structure.nav")):
            logger.filters = [each for each in logger.filters if not isinstance(each, Links)]
            logger.addFilter(self)
            # Otherwise `--quiet` switches the check off, and `--verbose` that of anchors.
            logger.setLevel(logging.INFO)

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING:
            if (found := _IN_PAGE.match(record.getMessage())) and found[1] in self.site.pages:
                self.in_pages.append((found[1], found[2], found[3]))
                return False
            if found := _IN_NAV.match(record.getMessage()):
                self.in_nav.append(found[1])
                return False
        return logging.getLogger("mkdocs").isEnabledFor(record.levelno)

    def report(self, files: Files) -> None:
        """Report the broken links found since the last call."""
        for name, link, remark in self.in_pages:
            mend = re.search("Did you mean .*", remark)
            problem = _problem(link, name, files, mend[0] if mend else "")
            self.site.pages[name].source.report_at(
                link,
                problem or f"The link '{link}' is broken: {remark}",
                r"\](?:\(|:)\s*<?",
                r"(?=[\s)>]|$)",
            )
        for link in self.in_nav:
            hint = suggestion(link, self.site.pages)
            message = f"There is no page '{link}' in docs/. {hint}"
            self.config.report_at(link, message, r"""[:-] +["']?""", r"""(?=["',}\]\s]|$)""")
        for at, link in self.site.library.prose.links:
            if problem := _problem(link, "", files):
                at.report(f"{problem} In a quiz file, a path starts from the top of docs/.")
        self.in_pages, self.in_nav, self.site.library.prose.links = [], [], []


def _problem(link: str, page: str, files: Files, mend: str = "") -> str | None:
    """What is wrong with a link that is written on `page`."""
    address, _, fragment = unquote(link).partition("#")
    folder = posixpath.dirname(page)
    path = posixpath.join(folder, address) if address else page
    if page:  # MkDocs follows `..` in a page's links.
        path = posixpath.normpath(path)
    if path not in files:
        known = (name for name in files if not name.startswith(("assets/", "search/")))
        nearby = [posixpath.relpath(name, folder or ".") for name in known]
        hint = mend or suggestion(address, nearby)
        return f"The link '{link}' is broken: there is no such file in docs/. {hint}"
    if fragment and (ids := files[path]) is not None and fragment not in ids:
        hint = suggestion(fragment, sorted(ids))
        return f"The link '{link}' is broken: {path} has no anchor '#{fragment}'. {hint}"
    return None
