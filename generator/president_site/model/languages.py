"""What a language's code says: its family, and which way it is written."""

from typing import Literal

_LANGUAGES = {"ar", "arc", "ckb", "dv", "fa", "he", "ks", "ps", "sd", "syr", "ug", "ur", "yi"}
_SCRIPTS = {"adlm", "arab", "hebr", "nkoo", "rohg", "syrc", "thaa"}


def family(language: str) -> str:
    """As `de` is for `de-CH`."""
    return _parts(language)[0]


def direction(language: str) -> Literal["ltr", "rtl"]:
    """A script that the tag names, as in `pa-Arab`, outweighs the language's usual one."""
    code, *rest = _parts(language)
    usually = code in _LANGUAGES or [code, *rest] == ["ku", "iq"]  # The theme's code for Sorani.
    from_right = rest[0] in _SCRIPTS if rest and len(rest[0]) == 4 else usually
    return "rtl" if from_right else "ltr"


def _parts(language: str) -> list[str]:
    return language.lower().replace("_", "-").split("-")
