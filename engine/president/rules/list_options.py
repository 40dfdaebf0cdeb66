"""Options whose value is a list: of ranks, suits, powers, titles, points or notes.

For these, `Option.values` holds only a few typical values.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from president.cards.deck import SLOT, SUITS
from president.cards.names import rank_letters, rank_name, suit_name
from president.cards.notation import NotationError, read_order, read_ranks, read_suits
from president.rules.option_kinds import OFF, Option, RulesError
from president.rules.powers import Power, read_power
from president.rules.presets import own_titles
from president.text.errors import suggestion
from president.text.message import Argument, Message, listed, sentences, series
from president.text.tidying import tidy

STRONGEST = "strongest"
"""In `forbidden_finish`, this stands for whichever natural rank is the strongest at the time."""

MAX_POWERS = 12
TITLES, MAX_TITLE = 5, 24
MAX_NOTES, MAX_NOTE = 10, 200
MAX_PLACES, MAX_POINTS = 8, 1000


@dataclass(frozen=True)
class RankListOption(Option):
    ordered: bool = False

    def arguments(self, value: tuple[str, ...]) -> dict[str, Argument]:
        ranks = [rank for rank in value if rank != STRONGEST]
        return {
            "value": "named" if ranks else STRONGEST if value else "none",
            "strongest": STRONGEST in value,
            "ranks": rank_letters(ranks),
            "names": listed(map(rank_name, ranks), last="list-or"),
        }

    def read(self, name: str, raw: object) -> Any:
        if _is_off(raw):
            return ()
        text, strongest = _joined(raw), 0
        if not self.ordered:
            text, strongest = re.subn(rf"\b{STRONGEST}\b", "", text, flags=re.IGNORECASE)
        try:
            ranks = read_order(text, read_ranks) if self.ordered else read_ranks(text)
        except NotationError as error:
            advice = None if self.ordered else Message("or-strongest")
            raise RulesError(sentences(error.words, advice), name) from None
        if len(set(ranks)) < len(ranks) or strongest > 1:
            raise RulesError(Message("rank-listed-twice"), name)
        listed_ranks = ranks if self.ordered else sorted(ranks, key=SLOT.__getitem__)
        return (*listed_ranks, *[STRONGEST] * strongest)


class SuitOrderOption(Option):
    def arguments(self, value: tuple[str, ...]) -> dict[str, Argument]:
        return {"value": "named" if value else "none", "suits": series(map(suit_name, value))}

    def read(self, name: str, raw: object) -> Any:
        if _is_off(raw):
            return ()
        try:
            suits = read_order(_joined(raw), read_suits)
        except NotationError as error:
            raise RulesError(sentences(error.words, Message("not-a-suit-order")), name) from None
        if sorted(suits) != list(SUITS):
            raise RulesError(Message("not-a-suit-order"), name)
        return suits


class PowersOption(Option):
    def text(self, value: tuple[Power, ...]) -> str:
        return "; ".join(map(str, value)) or "none"

    def arguments(self, value: tuple[Power, ...]) -> dict[str, Argument]:
        return {
            "value": "named" if value else "none",
            "cards": series(dict.fromkeys(power.cards_name for power in value)),
        }

    def read(self, name: str, raw: object) -> Any:
        if _is_off(raw):
            return ()
        items = [raw] if isinstance(raw, Mapping | Power) else _items(raw, ";")
        if len(items) > MAX_POWERS:
            raise RulesError(Message("too-many-powers", most=MAX_POWERS), name, MAX_POWERS)
        # Sorted, so that rules that list the same powers in another order compare equal.
        return tuple(sorted({read_power(item, index) for index, item in enumerate(items)}))


class TitlesOption(Option):
    """The titles: `dishwasher`, `scum`, or five names. As text, each name has its own line."""

    def text(self, value: str | tuple[str, ...]) -> str:
        return value if isinstance(value, str) else "\n".join(value)

    def arguments(self, value: str | tuple[str, ...]) -> dict[str, Argument]:
        if isinstance(value, str):
            return {"value": value}
        places = "first", "second", "middle", "penultimate", "last"
        names = own_titles(value)
        return {"value": "own", "names": series(names), **dict(zip(places, names, strict=True))}

    def read(self, name: str, raw: object) -> Any:
        items = _items(raw, "\n" if "\n" in str(raw) else ",")
        if isinstance(raw, str) and len(items) == 1:
            ours = [value for value in self.values if isinstance(value, str)]
            if (typed := raw.strip().lower()) in ours:
                return typed
            unknown = Message("no-such-value", value=raw[:40], option=name)
            raise RulesError(
                sentences(unknown, suggestion(typed, ours), Message("five-titles")), name
            )
        if len(items) != TITLES:
            raise RulesError(Message("five-titles"), name)
        return _read_lines(items, name, MAX_TITLE)


class PointsOption(Option):
    def arguments(self, value: tuple[int, ...]) -> dict[str, Argument]:
        return {"value": "named" if value else "none", "numbers": series(map(str, value))}

    def read(self, name: str, raw: object) -> Any:
        if _is_off(raw):
            return ()
        text = _joined(raw).strip()
        # Accept "3 2 1", "3, 2, 1" and "3/2/1", but refuse "1/2 1", "2,5 1" and "1,000".
        words = re.split(r"\s+[,/]\s*|[,/]?\s+" if " " in text else "[,/\\s]", text.strip(",/"))
        numbers = [int(word) for word in words if re.fullmatch("0|[1-9][0-9]{0,3}", word)]
        if not 0 < len(numbers) == len(words) <= MAX_PLACES or not 0 < max(numbers) <= MAX_POINTS:
            raise RulesError(Message("not-points", places=MAX_PLACES, most=MAX_POINTS), name)
        while not numbers[-1]:  # Later places get nothing anyway.
            numbers.pop()
        return tuple(numbers)


class NotesOption(Option):
    """A table's free-text notes. As text, each note has its own line."""

    def text(self, value: tuple[str, ...]) -> str:
        return "\n".join(value)

    def arguments(self, value: tuple[str, ...]) -> dict[str, Argument]:
        return {"value": "named" if value else "none", "notes": sentences(*value)}

    def read(self, name: str, raw: object) -> Any:
        items = [item for item in _items(raw or (), "\n") if str(item or "").strip()]
        if len(items) > MAX_NOTES:
            raise RulesError(Message("too-many-notes", most=MAX_NOTES), name, MAX_NOTES)
        return _read_lines(items, name, MAX_NOTE)


def _is_off(raw: object) -> bool:
    return not raw or str(raw).strip().lower() in OFF


def _joined(raw: object) -> str:
    return ", ".join(map(str, raw)) if isinstance(raw, list | tuple) else str(raw)


def _items(raw: object, separator: str) -> Sequence[object]:
    if isinstance(raw, list | tuple):
        return raw
    return raw.strip(" " + separator).split(separator) if isinstance(raw, str) else [raw]


def _read_lines(items: Sequence[object], name: str, longest: int) -> tuple[str, ...]:
    for index, item in enumerate(items):
        if not isinstance(item, str | int | float):
            raise RulesError(Message("not-text"), name, index)
        if not 0 < len(tidy(str(item))) <= longest:
            raise RulesError(Message("wrong-text-length", option=name, most=longest), name, index)
    return tuple(tidy(str(item)) for item in items)
