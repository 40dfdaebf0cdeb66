"""What it takes to describe an option, and to read its values as people type them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from president.cards.deck import RANK_OF, SLOT
from president.cards.names import card_name, rank_name
from president.cards.notation import NotationError, read_cards, read_ranks
from president.rules.topics import Topic
from president.text.errors import PresidentError, suggestion
from president.text.message import Argument, Message, Words, sentences

Section = Literal["cards", "trick", "special", "runs", "finish", "start", "next", "score", "notes"]

SYNONYMS = {"yes": "true", "on": "true", "one": "1"}
OFF = ("none", "false", "no", "off", "never", "forbidden", "0")
"""Each option has its own word for "not in use", and any of them will do."""


class RulesError(PresidentError):
    """An unknown or contradictory rule. `option` is the one to change.

    In a value that is a list, `where` leads to the part at fault, as in `(2, "does")`.
    """

    def __init__(self, words: Words, option: str = "preset", *where: int | str) -> None:
        super().__init__(words)
        self.option, self.where = option, where


@dataclass(frozen=True)
class Option:
    """An option with a fixed list of values. Its words are the message `rule-` and its topic."""

    topic: Topic
    section: Section
    values: tuple[Any, ...] = ()
    """Left out, they are those of the field's type."""
    common: bool = False
    """Tables often differ on it, so the editor shows it first."""
    house: bool = False
    """Off in the traditional games, so summaries mention it only when it is on."""
    bends: tuple[Topic, ...] = ()
    """The general rules to which it is an exception, and with which it must be told."""
    mentions: tuple[str, ...] = ()
    """Other options whose values its sentence needs."""

    def text(self, value: Any) -> str:
        """A value as a link spells it. A quiz file may spell it so too."""
        if isinstance(value, tuple):
            return " ".join(map(str, value)) or "none"
        return str(value).lower() if isinstance(value, bool) else str(value)

    @cached_property
    def _known(self) -> dict[str, Any]:
        return {self.text(value).lower(): value for value in self.values}

    @property
    def label(self) -> Message:
        return Message(f"rule-{self.topic}")

    def brief(self, value: Any) -> Message:
        """A few words, for a table cell or a menu."""
        return Message(f"rule-{self.topic}.brief", **self.arguments(value))

    def arguments(self, value: Any) -> dict[str, Argument]:
        # A Fluent variant cannot be called 2+1.
        summed = isinstance(value, str) and "+" in value
        return {"value": f"sum-{value.replace('+', '-')}" if summed else value}

    def rivals(self, value: Any) -> list[Any]:
        """What other tables might have instead."""
        return [other for other in self.values if other != value]

    def read(self, name: str, raw: object) -> Any:
        if (exact := self._known.get(str(raw).lower())) is not None:
            return exact
        typed = hyphenated(raw).replace("-+-", "+")
        for spelling in _spellings(typed, str(raw)):
            if spelling in self._known:
                return self._known[spelling]
        unknown = Message("no-such-value", value=str(raw)[:40], option=name)
        raise RulesError(sentences(unknown, suggestion(typed, map(self.text, self.values))), name)


@dataclass(frozen=True)
class NamingOption(Option):
    """An option that can name a rank or a card."""

    usual: str = "none"
    """The one that most tables name."""

    def arguments(self, value: str) -> dict[str, Argument]:
        if value in SLOT:
            return {"value": "named", "rank": rank_name(value)}
        return (
            {"value": "named", "card": card_name(value)} if value in RANK_OF else {"value": value}
        )

    def rivals(self, value: str) -> list[str]:
        return [self.usual if value == self.values[0] else self.values[0]]


def hyphenated(raw: object) -> str:
    """A fixed word as we spell it, however it was typed."""
    return "-".join(str(raw).lower().replace("_", " ").split())


def _spellings(typed: str, raw: str) -> Iterator[str]:
    """What a value may mean, likeliest first: "eights" is the rank 8, and "3♣" the card 3C."""
    yield SYNONYMS.get(typed, typed)
    if typed in OFF:
        yield from OFF
    for read in read_cards, read_ranks:
        with suppress(NotationError):
            yield " ".join(read(raw)).lower()
