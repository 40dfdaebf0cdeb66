"""Broken links, as mistakes with a line number."""

import logging
import re
from collections.abc import Mapping
from urllib.parse import unquote

from president.errors import suggestion
from president_site.mistakes import Source
from president_site.pages.site import Site

_IN_PAGE = re.compile(
    r"Doc file '(.+?)' contains (?:an? [a-z ]*link|a link to) '(.+?)'[, ]*(.*)", re.DOTALL
)
_IN_NAV = re.compile(r"An? \w+ (?:path )?to '(.+?)' is included in the 'nav'")


class LinkWarnings(logging.Filter):
    """MkDocs finds the broken links in pages, but only logs them, and with no line."""

    LOGGERS = ("mkdocs.structure.pages", "mkdocs.structure.nav")

    def __init__(self, site: Site, config: Source) -> None:
        super().__init__()
        self.site, self.config = site, config
        for logger in map(logging.getLogger, self.LOGGERS):
            logger.filters = [each for each in logger.filters if not isinstance(each, LinkWarnings)]
            logger.addFilter(self)
            # `mkdocs --quiet` must not switch the check off.
            logger.setLevel(min(logger.getEffectiveLevel(), logging.WARNING))

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        if (found := _IN_PAGE.match(record.getMessage())) and found[1] in self.site.pages:
            why = found[3].removeprefix("but ").replace("it was left as is.", "it is not a page.")
            message = f"The link '{found[2]}' is broken: {why} Mend the address, or add its target."
            self.site.pages[found[1]].source.report_at(found[2], message)
        elif found := _IN_NAV.match(record.getMessage()):
            self.config.report_at(
                found[1], f"There is no page '{found[1]}'. Add it, or remove it here."
            )
        return not found


def check_quiz_links(site: Site, anchors: Mapping[str, set[str] | None]) -> None:
    """`anchors` holds every file of the site, with its ids if it is a page."""
    for at, link in site.library.prose.links:
        path, _, fragment = unquote(link).partition("#")
        if path not in anchors:
            at.report(
                f"The link '{link}' is broken. In a quiz file, write a page's path from the top "
                f"of docs/. {suggestion(path, site.pages)}"
            )
        elif fragment and (ids := anchors[path]) is not None and fragment not in ids:
            at.report(f"'{path}' has no heading '#{fragment}'. {suggestion(fragment, sorted(ids))}")
