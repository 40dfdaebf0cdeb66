"""Look up how a language counts and writes numbers, in Unicode's locale data."""

from contextlib import suppress
from decimal import Decimal
from functools import cache

from babel import Locale, UnknownLocaleError

from president.text.numbers import CATEGORIES, PLURAL_CYCLE, Numbering
from president_site.model.languages import family

_ZEROS = {"arab": 0x660, "arabext": 0x6F0, "beng": 0x9E6, "deva": 0x966, "mymr": 0x1040}
"""The code point of zero in each system of digits. Babel names the systems but lacks the digits."""

_ALIASES = {"sh": "sr-Latn", "ku-IQ": "ckb"}
"""The theme's language codes that the locale data spells differently."""


@cache
def numbering_of(language: str) -> Numbering:
    locale = _locale(language)
    system = (
        locale.default_numbering_system if locale.default_numbering_system in _ZEROS else "latn"
    )
    signs = {**locale.number_symbols["latn"], **locale.number_symbols[system]}
    zero = _ZEROS.get(system, ord("0"))
    symbols = {"-": signs["minusSign"], ",": signs["group"], ".": signs["decimal"]}
    symbols |= {str(digit): chr(zero + digit) for digit in range(10)}
    numbers = range(2 * PLURAL_CYCLE)
    categories = {
        "cardinal": [locale.plural_form(n) for n in numbers],
        "ordinal": [locale.ordinal_form(n) for n in numbers],
        "fraction": [locale.plural_form(Decimal(f"{n}.0")) for n in numbers],
    }
    return {
        "locale": f"{str(locale).replace('_', '-')}-u-nu-{system}",
        "plurals": {
            kind: {str(n): each for n, each in enumerate(listed) if each != "other"}
            for kind, listed in categories.items()
        },
        "symbols": {plain: own for plain, own in symbols.items() if own != plain},
        "groups": list(locale.decimal_formats[None].grouping),
    }


def categories_of(language: str, is_ordinal: bool) -> list[str]:
    """The language's plural categories, such as "one" and "other"."""
    locale = _locale(language)
    tags = (locale.ordinal_form if is_ordinal else locale.plural_form).tags
    return [each for each in CATEGORIES if each in tags or each == "other"]


def _locale(language: str) -> Locale:
    """Babel's locale for a language, or English if Unicode has no data for it."""
    for code in _ALIASES.get(language, language), family(language):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(code, sep="-")
    return Locale("en")
