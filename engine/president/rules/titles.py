"""Titles such as President. In code a title is a fixed id, whatever a table calls it."""

import re
from typing import Literal

from president.rules.presets import own_titles
from president.rules.ruleset import Rules
from president.text.catalogue import Catalogue
from president.text.message import Message, Words
from president.text.tidying import tidy

Title = Literal[
    "president", "vice-president", "citizen", "vice-dishwasher", "dishwasher", "vice-scum", "scum"
]

OWN_TITLES: tuple[Title, ...] = ("president", "vice-president", "citizen", "vice-scum", "scum")
"""The titles that a table's five custom names replace, in order."""


def as_own(title: Title) -> Title:
    """Map a title into `OWN_TITLES`: `dishwasher` becomes `scum`, and likewise its vice."""
    same: dict[Title, Title] = {"vice-dishwasher": "vice-scum", "dishwasher": "scum"}
    return same.get(title, title)


def title_name(rules: Rules, title: Title, form: Literal["short", "one"] | None = None) -> Words:
    if isinstance(rules.titles, str):
        return Message(f"title.{form}" if form else "title", title=title)
    return own_titles(rules.titles)[OWN_TITLES.index(as_own(title))]


def bare_title(rules: Rules, title: Title) -> Words:
    """Name a title without a leading article, so that no sentence says "the The Boss"."""
    name = title_name(rules, title)
    return _BareTitle("bare-title", name=name) if isinstance(name, str) else name


class _BareTitle(Message):
    """A custom title that drops its article when it is worded, once the language is known."""

    def pieces(self, catalogue: Catalogue) -> list[str]:
        articles = tidy("".join(Message("title-articles").pieces(catalogue))).split()
        # An elided article, as in "l'Empereur", has no space after it.
        start = rf"(?i)^({'|'.join(map(re.escape, articles))})( |(?<=['’]))(?=.)"
        return [re.sub(start, "", str(self.arguments["name"]))]
