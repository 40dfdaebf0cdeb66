"""Read a player's title, such as President, from a quiz file."""

from president.rules.titles import OWN_TITLES, Title, as_own
from president_site.content.checks import stamps
from president_site.content.checks.checking import Check
from president_site.content.validation import one_of

TITLES: dict[str, Title] = {
    "President": "president",
    "Vice President": "vice-president",
    "Citizen": "citizen",
    "Vice Dishwasher": "vice-dishwasher",
    "Dishwasher": "dishwasher",
    "Vice-Scum": "vice-scum",
    "Scum": "scum",
}
"""Quiz files use these spellings in every language. Stamps include them, so they can't change."""


def read_title(check: Check, stated: str, actual: Title | None) -> tuple[str, Title]:
    """Return a title's spelling for stamps, and its code.

    Any built-in title is accepted, since one from other rules makes a fair wrong answer. Custom
    titles take precedence. If several places share one, it means the `actual` place if it can.
    """
    own = () if isinstance(check.rules.titles, str) else check.rules.titles
    word = one_of(check.at, stated, [*TITLES, *own], "title")
    if word not in own:
        return word, as_own(TITLES[word]) if own else TITLES[word]
    codes = [code for code, name in zip(OWN_TITLES, own, strict=True) if name == word]
    code = next((each for each in codes if each == actual), codes[0])
    spellings = [word for word, each in TITLES.items() if as_own(each) == code]
    return spellings[-1 if stamps.usual_titles(check.rules) == "scum" else 0], code
