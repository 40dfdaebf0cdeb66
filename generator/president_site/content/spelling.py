"""An accent may be one character with its letter, or follow it, as in macOS's file names."""

import unicodedata
from collections.abc import Collection


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def as_known(name: str, known: Collection[str]) -> str:
    """`name` as `known` spells it. An id is never respelt itself, as progress is stored by it."""
    if name in known:
        return name
    return next((each for each in known if composed(each) == composed(name)), name)
