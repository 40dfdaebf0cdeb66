"""What a language's code says: its family, and which way it is written."""

from typing import Literal

_RTL_LANGUAGES = {"ar", "arc", "ckb", "dv", "fa", "he", "ks", "ps", "sd", "syr", "ug", "ur", "yi"}
_RTL_SCRIPTS = {"adlm", "arab", "hebr", "nkoo", "rohg", "syrc", "thaa"}


def family(language: str) -> str:
    """The language without its region or script: `de` for `de-CH`."""
    return _parts(language)[0]


def direction(language: str) -> Literal["ltr", "rtl"]:
    """Which way a language is written. A script in the code, as in `pa-Arab`, decides if given."""
    code, *rest = _parts(language)
    is_sorani = [code, *rest] == ["ku", "iq"]  # Material's code for Sorani Kurdish.
    usually = code in _RTL_LANGUAGES or is_sorani
    from_right = rest[0] in _RTL_SCRIPTS if rest and len(rest[0]) == 4 else usually
    return "rtl" if from_right else "ltr"


def _parts(language: str) -> list[str]:
    return language.lower().replace("_", "-").split("-")
