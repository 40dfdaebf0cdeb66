"""Fluent's `NUMBER()` and plural categories, for whole numbers. Scripts use `Intl` instead."""

import re
from collections.abc import Mapping
from typing import Any, TypedDict

PLURAL_CYCLE = 100
"""Plural rules are listed for two of these. Larger numbers go as the second hundred does."""

CATEGORIES = ("zero", "one", "two", "few", "many", "other")

Options = Mapping[str, Any]
"""As `Intl.NumberFormat` and `Intl.PluralRules` name them."""


class Numbering(TypedDict):
    """How a language counts. The build looks this up, as the engine has no locale data."""

    locale: str
    """The tag that has a browser count in the same way."""
    plurals: dict[str, dict[str, str]]
    """For `cardinal`, `ordinal` and `fraction` (as in 1.0), each category that is not `other`."""
    symbols: dict[str, str]
    """What the language writes for each of `-,.0123456789`, if it differs."""
    groups: list[int]
    """The size of the last group of digits, and of each before it."""


def plural_category(number: int, options: Options, numbering: Numbering) -> str:
    size, places = _rounded(number, options)
    kind = "ordinal" if options.get("type") == "ordinal" else "fraction" if places else "cardinal"
    listed = min(size, PLURAL_CYCLE + size % PLURAL_CYCLE)
    return numbering["plurals"][kind].get(str(listed), "other")


def formatted(number: int, options: Options, numbering: Numbering) -> str:
    size, places = _rounded(number, options)
    digits = str(size).zfill(options.get("minimumIntegerDigits", 1))
    if options.get("useGrouping", True):
        last, earlier = numbering["groups"]
        digits = re.sub(rf"\B(?=(\d{{{earlier}}})*\d{{{last}}}$)", ",", digits)
    plain = "-" * (number < 0) + digits + ("." + "0" * places if places else "")
    return "".join(numbering["symbols"].get(each, each) for each in plain)


def _rounded(number: int, options: Options) -> tuple[int, int]:
    """The number without its sign, and how many decimal places it shows."""
    size = abs(number)
    if not options.keys() & {"minimumSignificantDigits", "maximumSignificantDigits"}:
        return size, options.get("minimumFractionDigits", 0)
    step = 10 ** max(0, len(str(size)) - options.get("maximumSignificantDigits", 21))
    size = (size + step // 2) // step * step
    return size, max(0, options.get("minimumSignificantDigits", 1) - len(str(size)))
