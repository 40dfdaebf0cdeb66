"""Decimal numbers, such as an average place, as messages that each language can punctuate."""

from president.text.message import Message


def decimal(number: float, digits: int = 1) -> Message:
    whole, fraction = f"{abs(number):.{digits}f}".split(".")
    return Message("decimal", whole=whole, fraction=fraction)


def signed(change: float) -> Message:
    rounded = round(change, 1)
    sign = "up" if rounded > 0 else "down" if rounded else "none"
    return Message("signed", sign=sign, number=decimal(rounded))
