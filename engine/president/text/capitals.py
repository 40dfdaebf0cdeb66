"""Capitalise the first letter of a text, by the rules of its language."""

_OWN_CAPITALS = {"tr": ("i", "İ"), "az": ("i", "İ"), "nl": ("ij", "IJ")}


def is_mark(piece: object) -> bool:
    """Whether a piece of a message is only a Unicode direction mark, and so takes no capital."""
    return piece in ("\u202a", "\u202b", "\u2068")


def capitalised(text: str, language: str) -> str:
    small, capital = _OWN_CAPITALS.get(language.partition("-")[0], ("", ""))
    if small and text.startswith(small):
        return capital + text.removeprefix(small)
    # Not upper(), which would change Georgian, where no sentence starts with a capital.
    return text[0].title() + text[1:] if text[:1].islower() else text
