"""An interview question, and how to work out the answer that given rules would lead to."""

from collections.abc import Callable, Iterable, Mapping
from operator import itemgetter
from typing import Literal, NamedTuple

from president.cards.deck import JOKER, Cards
from president.cards.moves import Move
from president.rules.ruleset import Rules
from president.teach.interview.profile import DEFAULT_TRAITS, TRAITS, Profile, playable
from president.text.message import Message, Words

Picked = frozenset[str]
"""The ids of the choices that are ticked."""

NEVER = "never"
"""The whole answer if the position shown can't happen, or if no choice fits."""


AnswerStyle = Literal["one", "some", "plays", "cards", "happens"]
"""How to answer: pick "one", or tick "some" statements, "plays", "cards" or what "happens"."""


class Deck(NamedTuple):
    """The deck that a question takes its cards from."""

    ranks: tuple[str, ...]
    decks: int
    jokers: int
    special: tuple[str, ...] = ()
    """The ranks that may have powers. Questions that are not about them avoid them."""

    @property
    def order(self) -> tuple[str, ...]:
        return (*self.ranks, *[JOKER] * bool(self.jokers))


class Key(NamedTuple):
    """What `bank.question` builds a question from. The kind "mend" sets an option directly."""

    kind: str
    subject: str
    deck: Deck


class Alternative(NamedTuple):
    id: str
    words: Words = ""
    cards: Cards = ()


class Probe:
    """An experiment on a set of rules, whose result decides some of a question's choices.

    `observe` runs it and returns facts, and `choices` maps each fact to the choice that it ticks.
    Only the traits in `reads` affect it, so guesses that agree on those share one cached run.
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
            rules = playable(
                tuple(each for each in traits.items() if each[1] != DEFAULT_TRAITS[each[0]])
            )
            found = self._known[values] = self.under(rules) if rules else frozenset([NEVER])
        return found


class InterviewQuestion(NamedTuple):
    prompt: Message
    form: AnswerStyle
    choices: tuple[Alternative, ...]
    probes: tuple[Probe, ...]
    shown: tuple[tuple[Words, Move], ...] = ()
    """The moves so far, each with its caption."""
    note: Words = ""

    @property
    def reads(self) -> set[str]:
        return {name for probe in self.probes for name in probe.reads}

    def under(self, rules: Rules) -> Picked:
        """The answer that a table with these rules would give."""
        return frozenset().union(*(probe.under(rules) for probe in self.probes))

    def expected(self, profile: Profile) -> Picked:
        return frozenset().union(*[probe.expected(profile) for probe in self.probes])


def noticeable(happenings: Iterable[str]) -> Picked:
    """If the table was cleared, drop the effects that would have lasted only for that trick."""
    found = Picked(happenings)
    until_trick_ends = {"flipped", "skipped", "covered", "bound", "kept"}
    return found - until_trick_ends if "cleared" in found else found
