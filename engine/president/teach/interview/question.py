"""A question, and what any rules would answer to it."""

from collections.abc import Callable, Iterable, Mapping
from operator import itemgetter
from typing import Literal, NamedTuple

from president.cards.deck import JOKER, Cards
from president.cards.moves import Move
from president.rules.ruleset import Rules
from president.teach.interview.profile import PLAIN, TRAITS, Profile, playable
from president.text.message import Message, Words

Picked = frozenset[str]
"""The ids of the choices that hold."""

NEVER = "never"
"""Picked by itself where what is shown can't happen, or no choice fits."""


Form = Literal["one", "some", "plays", "cards", "happens"]
"""Pick one choice; or tick those that hold, the plays allowed, some cards, or what a play does."""


class Deck(NamedTuple):
    """The cards that a question is put with."""

    ranks: tuple[str, ...]
    decks: int
    jokers: int
    special: tuple[str, ...] = ()
    """The ranks to keep out of a position that is not about them."""

    @property
    def order(self) -> tuple[str, ...]:
        return (*self.ranks, *[JOKER] * bool(self.jokers))


class Key(NamedTuple):
    """All that it takes to make a question again."""

    kind: str
    subject: str
    deck: Deck


class Choice(NamedTuple):
    id: str
    words: Words = ""
    cards: Cards = ()


class Probe:
    """One thing to find out about some rules, which decides some of a question's choices.

    `observe` looks at real rules, and `choices` gives the choice for each fact that it may find.
    Only the traits in `reads` bear on it, so guesses that agree on those share one look.
    """

    def __init__(
        self,
        deck: Deck,
        reads: Iterable[str],
        observe: Callable[[Rules], Iterable[str]],
        choices: Mapping[str, str],
    ) -> None:
        self.reads = tuple(dict.fromkeys(reads))
        self.ids = frozenset(choices.values())
        self._observe, self._choices = observe, choices
        self._deck = {"ranks": deck.ranks, "decks": deck.decks, "jokers": deck.jokers}
        self._values = itemgetter(*(TRAITS[name] for name in self.reads))
        self._known: dict[object, Picked] = {}

    def under(self, rules: Rules) -> Picked:
        return frozenset(self._choices[f] for f in self._observe(rules) if f in self._choices)

    def expected(self, profile: Profile) -> Picked:
        values = self._values(profile)
        if (found := self._known.get(values)) is None:
            traits = self._deck | {name: profile[TRAITS[name]] for name in self.reads}
            rules = playable(tuple(each for each in traits.items() if each[1] != PLAIN[each[0]]))
            found = self._known[values] = self.under(rules) if rules else frozenset([NEVER])
        return found


class Question(NamedTuple):
    prompt: Message
    form: Form
    choices: tuple[Choice, ...]
    probes: tuple[Probe, ...]
    shown: tuple[tuple[Words, Move], ...] = ()
    """The moves so far, each with its caption."""
    note: Words = ""

    @property
    def reads(self) -> set[str]:
        return {name for probe in self.probes for name in probe.reads}

    def under(self, rules: Rules) -> Picked:
        """What a table with these rules answers."""
        return frozenset().union(*(probe.under(rules) for probe in self.probes))

    def expected(self, profile: Profile) -> Picked:
        return frozenset().union(*[probe.expected(profile) for probe in self.probes])
