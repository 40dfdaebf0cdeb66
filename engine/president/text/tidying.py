"""Clean a name, title or note that somebody typed or pasted."""

import re
import unicodedata

# Persian, Mongolian and Indic words are spelt with these, and emoji are built with them.
_JOINERS = "\u180e\u200c\u200d\U000e0020-\U000e007f"


def tidy(text: str) -> str:
    """The text on one line, without what can't be seen or would reorder the text round it.

    A joiner stays, unless it has nothing to join. `web/common/names.js` does the same in scripts.
    """
    spaced = " ".join("".join(map(_kept, text)).split())
    joined = re.sub(f"(?<![^ ])[{_JOINERS}]+", "", spaced)
    return unicodedata.normalize("NFC", " ".join(joined.split()))


def _kept(character: str) -> str:
    match unicodedata.category(character):
        case "Cc":
            return " "
        case "Cf" | "Cs" if not re.match(f"[{_JOINERS}]", character):
            return ""
    return character
