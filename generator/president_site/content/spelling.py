"""Match names however their accents are encoded: macOS's file names use combining marks."""

import unicodedata
from collections.abc import Collection


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def known_spelling(name: str, known: Collection[str]) -> str:
    """The entry of `known` that equals `name` but for the encoding of accents, or else `name`."""
    if name in known:
        return name
    return next((each for each in known if composed(each) == composed(name)), name)
