"""Messages: text as an id and arguments, to be put into a language later."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import reduce
from typing import Any

from president.text.capitals import capitalised, is_mark
from president.text.catalogue import Catalogue, Pattern, built_in
from president.text.numbers import formatted

_current = ContextVar[Catalogue | None]("catalogue", default=None)


class Message:
    """An id in the catalogue, and its arguments.

    `say` words it in the current language, and `str` in that of `built_in`, usually English.
    """

    __slots__ = ("arguments", "id")

    def __init__(self, id: str, /, **arguments: Argument) -> None:
        self.id, self.arguments = id, arguments

    def but(self, **forms: Argument) -> Message:
        """Return a copy with arguments added or replaced."""
        return type(self)(self.id, **self.arguments | forms)

    def pieces(self, catalogue: Catalogue) -> list[str]:
        found: list[str] = []
        arguments = dict(self.arguments)
        is_capital = bool(arguments.pop("capital", False))
        _fill(found, catalogue, self.id, catalogue.patterns[self.id], arguments, is_capital)
        return found

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return self.id == other.id and self.arguments == other.arguments

    def __hash__(self) -> int:
        return hash((self.id, frozenset(self.arguments.items())))

    def __str__(self) -> str:
        return "".join(self.pieces(built_in()))

    def __repr__(self) -> str:
        arguments = "".join(f", {key}={value!r}" for key, value in self.arguments.items())
        return f"Message({self.id!r}{arguments})"


Words = Message | str
"""A message, or text that somebody wrote, such as a name."""

Argument = Words | int


def current_catalogue() -> Catalogue:
    return _current.get() or built_in()


@contextmanager
def using_catalogue(catalogue: Catalogue) -> Iterator[None]:
    """Make `say` use `catalogue` inside the `with` block."""
    token = _current.set(catalogue)
    try:
        yield
    finally:
        _current.reset(token)


def say(words: Words) -> str:
    return words if isinstance(words, str) else "".join(pieces(words))


def pieces(message: Message) -> list[str]:
    """Like `say`, but as a list of strings. Each text argument is one item, so HTML stays HTML."""
    return message.pieces(current_catalogue())


def capital(words: Words) -> Words:
    """Make a message start with a capital. Plain text, such as a name, is left as it is."""
    return words if isinstance(words, str) else words.but(capital=True)


def sentences(*parts: Words | None) -> Words:
    """Join whole sentences, leaving out empty ones."""
    return chained("sentences", filter(None, parts))


def series(items: Iterable[Words]) -> Words:
    """Join items as in "Ann, Ben, Cat"."""
    return chained("list-comma", items)


def listed(items: Iterable[Words], last: str = "list-and") -> Words:
    """Join items as in "Ann, Ben and Cat". `last` is the id of the message for the final join."""
    *most, final = [*items] or [""]
    return Message(last, first=series(most), second=final) if most else final


def chained(id: str, items: Iterable[Words]) -> Words:
    """Join items with the message `id`, which takes `first` and `second`."""
    return reduce(lambda first, second: Message(id, first=first, second=second), [*items] or [""])


def _fill(
    found: list[str],
    catalogue: Catalogue,
    id: str,
    pattern: Pattern,
    arguments: dict[str, Argument],
    is_capital: bool,
) -> None:
    """Append a pattern's pieces to `found`. With `is_capital`, capitalise the first word."""
    for part in pattern:
        is_first = is_capital and all(map(is_mark, found))
        if isinstance(part, str):
            found.append(capitalised(part, catalogue.language_of(id)) if is_first else part)
        elif "on" in part:
            value = arguments.get(part["on"])
            case = catalogue.case(id, part, value.id if isinstance(value, Message) else value)
            _fill(found, catalogue, id, case, arguments, is_first)
        elif "ref" in part and "forms" not in part:
            inner = part["ref"]
            _fill(found, catalogue, inner, catalogue.patterns[inner], arguments, is_first)
        else:
            value = (
                Message(part["ref"], **arguments) if "ref" in part else _argument(part, arguments)
            )
            if isinstance(value, Message):
                formed = value.but(**part["forms"]) if "forms" in part else value
                found += (formed.but(capital=True) if is_first else formed).pieces(catalogue)
            elif isinstance(value, str):
                found.append(capitalised(value, catalogue.language_of(id)) if is_first else value)
            elif "number" in part:
                found.append(formatted(value, part["number"], catalogue.numbering(id)))
            else:
                found.append(str(value))


def _argument(part: dict[str, Any], arguments: dict[str, Argument]) -> Argument:
    return arguments.get(part["arg"], part["or"]) if "or" in part else arguments[part["arg"]]
