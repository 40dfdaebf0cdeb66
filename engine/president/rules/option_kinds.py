"""The classes that describe an option, and parse its values as people type them."""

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
"""Words for "not in use". An option that has one of them as a value accepts them all for it."""


class RulesError(PresidentError):
    """An unknown or contradictory rule. `option` is the one to change.

    If its value is a list, `where` is the path to the part at fault, as in `(2, "does")`.
    """

    def __init__(self, words: Words, option: str = "preset", *where: int | str) -> None:
        super().__init__(words)
        self.option, self.where = option, where


@dataclass(frozen=True)
class Option:
    """An option with a fixed list of values. Its wording is in the message `rule-TOPIC`."""

    section: Section
    values: tuple[Any, ...] = ()
    """The allowed values. If omitted, they come from the type of the field in `Options`."""
    common: bool = False
    """Whether tables often differ on this option. The editor shows such options first."""
    house: bool = False
    """Whether this is a house rule: an extra that summaries mention only when it is in use."""
    bends: tuple[Topic, ...] = ()
    """The general rules to which this option is an exception. Their explanations include it."""
    mentions: tuple[str, ...] = ()
    """The other options whose values this option's sentence needs."""
    topic: Topic = ""  # type: ignore[assignment]
    """The option's name with hyphens. It comes from the field in `Options`."""

    def text(self, value: Any) -> str:
        """Write a value as links and quiz files do."""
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
        """Describe a value in a few words, for a table cell or a menu."""
        return Message(f"rule-{self.topic}.brief", **self.arguments(value))

    def arguments(self, value: Any) -> dict[str, Argument]:
        # A Fluent variant cannot be called 2+1.
        summed = isinstance(value, str) and "+" in value
        return {"value": f"sum-{value.replace('+', '-')}" if summed else value}

    def rivals(self, value: Any) -> list[Any]:
        """List the values that other tables might have instead of `value`."""
        return [other for other in self.values if other != value]

    def read(self, name: str, raw: object) -> Any:
        """Parse a value of the option called `name`, or raise RulesError."""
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
    """The rank or card that most tables name."""

    def arguments(self, value: str) -> dict[str, Argument]:
        if value in SLOT:
            return {"value": "named", "rank": rank_name(value)}
        return (
            {"value": "named", "card": card_name(value)} if value in RANK_OF else {"value": value}
        )

    def rivals(self, value: str) -> list[str]:
        return [self.usual if value == self.values[0] else self.values[0]]


def hyphenated(raw: object) -> str:
    """Normalise a typed keyword: "Four or_More" becomes "four-or-more"."""
    return "-".join(str(raw).lower().replace("_", " ").split())


def _spellings(typed: str, raw: str) -> Iterator[str]:
    """Yield what a value may mean, likeliest first: "eights" is the rank 8, "3♣" the card 3C."""
    yield SYNONYMS.get(typed, typed)
    if typed in OFF:
        yield from OFF
    for read in read_cards, read_ranks:
        with suppress(NotationError):
            yield " ".join(read(raw)).lower()
