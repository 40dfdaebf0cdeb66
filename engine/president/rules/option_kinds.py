"""What it takes to describe a rule option: its values, and the words for each."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from president.cards.deck import RANK_OF, RANKS, SLOT
from president.cards.names import card_name, rank_name
from president.cards.notation import read_cards, read_ranks
from president.text.errors import NotationError, RulesError, suggestion

SYNONYMS = {"yes": "true", "on": "true", "one": "1"}
OFF = ("none", "false", "no", "off", "never", "forbidden", "0")
"""Each option has its own word for "not in use", and any of them will do."""


class Wording(NamedTuple):
    brief: str
    """A few words, for a table cell or a menu."""
    sentence: str
    """The rule in full, for a rulebook."""


@dataclass(frozen=True)
class Option:
    """An option with a fixed list of values."""

    label: str
    section: str
    values: Mapping[Any, Wording]
    common: bool = False
    """Tables often differ on it, so the editor shows it first."""
    house: bool = False
    """Off in the traditional games, so summaries mention it only when it is on."""

    @staticmethod
    def text(value: object) -> str:
        """A value as a quiz file or a link spells it."""
        if isinstance(value, tuple):
            return " ".join(value) or "none"
        return str(value).lower() if isinstance(value, bool) else str(value)

    def wording(self, value: Any) -> Wording:
        return self.values[value]

    def read(self, name: str, raw: object) -> Any:
        known = {self.text(value).lower(): value for value in self.values}
        typed = "-".join(str(raw).lower().replace("_", " ").split()).replace("-+-", "+")
        for spelling in _spellings(typed, str(raw)):
            if spelling in known:
                return known[spelling]
        hint = suggestion(typed, map(self.text, self.values))
        raise RulesError(f"'{str(raw)[:40]}' is not a value of {name}. {hint}", name)


@dataclass(frozen=True)
class RankListOption(Option):
    """An option whose value is several ranks. `values` holds a few typical ones."""

    template: Wording = Wording("", "")  # noqa: RUF009 - a tuple, so safe to share
    ordered: bool = False

    def wording(self, value: Any) -> Wording:
        if not value:
            return self.values[()]
        names = " or ".join(rank_name(rank) for rank in value)
        return Wording(*(part.format(ranks=" ".join(value), names=names) for part in self.template))

    def read(self, name: str, raw: object) -> Any:
        if str(raw).strip().lower() in OFF:
            return ()
        try:
            ranks = read_ranks(raw if isinstance(raw, list | tuple) else str(raw))
        except NotationError as error:
            raise RulesError(str(error), name) from None
        if len(set(ranks)) < len(ranks):
            raise RulesError("A rank is listed twice. List each once.", name)
        return ranks if self.ordered else tuple(sorted(ranks, key=SLOT.__getitem__))


def per_rank(none: Wording, brief: str, sentence: str) -> dict[str, Wording]:
    return {"none": none} | {
        rank: Wording(brief.format(rank_name(rank)), sentence.format(rank_name(rank)))
        for rank in RANKS
    }


def per_card(brief: str, sentence: str) -> dict[str, Wording]:
    return {
        card: Wording(brief.format(card_name(card)), sentence.format(card_name(card)))
        for card, rank in RANK_OF.items()
        if rank in RANKS
    }


def _spellings(typed: str, raw: str) -> Iterator[str]:
    """What a value may mean, likeliest first: "eights" is the rank 8, and "3♣" the card 3C."""
    yield SYNONYMS.get(typed, typed)
    if typed in OFF:
        yield from OFF
    for read in read_cards, read_ranks:
        with suppress(NotationError):
            yield " ".join(read(raw)).lower()
