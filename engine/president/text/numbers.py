"""Fluent's `NUMBER()` and plural categories, for whole numbers. Scripts use `Intl` instead."""

import re
from collections.abc import Mapping
from typing import Any, TypedDict

PLURAL_CYCLE = 100
"""Plural categories are listed for 0 to 199. A larger number behaves like one of 100 to 199."""

CATEGORIES = ("zero", "one", "two", "few", "many", "other")

NumberOptions = Mapping[str, Any]
"""The options of `NUMBER()`, named as in `Intl.NumberFormat` and `Intl.PluralRules`."""


class Numbering(TypedDict):
    """A language's number format and plural rules. The build works them out for the engine."""

    locale: str
    """The language tag that makes `Intl` give the same results in a browser."""
    plurals: dict[str, dict[str, str]]
    """Each number's category, unless `other`, for `cardinal`, `ordinal` and `fraction` (1.0)."""
    symbols: dict[str, str]
    """What the language writes for each of `-,.0123456789`, if it differs."""
    groups: list[int]
    """The size of the last group of digits, and the size of every group before it."""


def plural_category(number: int, options: NumberOptions, numbering: Numbering) -> str:
    size, places = _rounded(number, options)
    kind = "ordinal" if options.get("type") == "ordinal" else "fraction" if places else "cardinal"
    listed = min(size, PLURAL_CYCLE + size % PLURAL_CYCLE)
    return numbering["plurals"][kind].get(str(listed), "other")


def formatted(number: int, options: NumberOptions, numbering: Numbering) -> str:
    size, places = _rounded(number, options)
    digits = str(size).zfill(options.get("minimumIntegerDigits", 1))
    if options.get("useGrouping", True):
        last, earlier = numbering["groups"]
        digits = re.sub(rf"\B(?=(\d{{{earlier}}})*\d{{{last}}}$)", ",", digits)
    plain = "-" * (number < 0) + digits + ("." + "0" * places if places else "")
    return "".join(numbering["symbols"].get(each, each) for each in plain)


def _rounded(number: int, options: NumberOptions) -> tuple[int, int]:
    """Return the rounded absolute value, and how many decimal places to show."""
    size = abs(number)
    if not options.keys() & {"minimumSignificantDigits", "maximumSignificantDigits"}:
        return size, options.get("minimumFractionDigits", 0)
    step = 10 ** max(0, len(str(size)) - options.get("maximumSignificantDigits", 21))
    size = (size + step // 2) // step * step
    return size, max(0, options.get("minimumSignificantDigits", 1) - len(str(size)))
