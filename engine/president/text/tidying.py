"""Clean a name, title or note that somebody typed or pasted."""

import re
import unicodedata

# Invisible characters that Persian, Mongolian and Indic words need, and some emoji too.
_JOINERS = "\u180e\u200c\u200d\U000e0020-\U000e007f"


def tidy(text: str) -> str:
    """Put text on one line, and remove invisible characters and direction controls.

    `_JOINERS` are kept, except at the start of a word. `web/common/names.js` does the same.
    """
    spaced = " ".join("".join(map(_cleaned, text)).split())
    joined = re.sub(f"(?<![^ ])[{_JOINERS}]+", "", spaced)
    return unicodedata.normalize("NFC", " ".join(joined.split()))


def _cleaned(character: str) -> str:
    match unicodedata.category(character):
        case "Cc":
            return " "
        case "Cf" | "Cs" if not re.match(f"[{_JOINERS}]", character):
            return ""
    return character
