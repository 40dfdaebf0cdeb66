"""What the answers to an interview add up to."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import exp
from operator import itemgetter
from typing import Any, NamedTuple

from president.cards.deck import RANK_OF, SLOT
from president.rules.options import DEFAULTS, OPTIONS
from president.rules.presets import PRESETS
from president.rules.ruleset import Rules
from president.teach.interview import bank
from president.teach.interview.guessing import Guesses
from president.teach.interview.lines import CONFIRM
from president.teach.interview.profile import (
    TRAITS,
    Profile,
    changed,
    playable,
    profile_of,
    rules_of,
    special_ranks,
)
from president.teach.interview.question import NEVER, Deck, Key, Picked, Probe, Question

NEGLIGIBLE = 1e-4
"""A guess's weight, as a share of the best one's."""

_VAGUE = ("special", "card_suits")


class Answer(NamedTuple):
    key: Key
    picked: Picked | None
    """None is "not sure"."""


class Evidence(NamedTuple):
    """The part of an answer that one probe decides."""

    key: Key
    probe: Probe
    picked: Picked


class Findings:
    """Immutable. The same answers always lead to the same rules."""

    def __init__(self, answers: Iterable[Answer] = (), presets: Iterable[Rules] = ()) -> None:
        self.answers = tuple(answers)
        self.presets = tuple(dict.fromkeys(presets or map(Rules.preset, PRESETS)))

    def question(self, key: Key) -> Question:
        if not (found := bank.question(key, self.presets)):
            raise LookupError(key)
        return found

    def times_asked(self, key: Key) -> int:
        return sum(each[:2] == key[:2] for each, _ in self.answers)

    @cached_property
    def latest(self) -> dict[tuple[str, str], Answer]:
        """The last answer to each question, by its kind and subject. Confirmations are left out."""
        return {each.key[:2]: each for each in self.answers if each.key.kind != CONFIRM}

    @cached_property
    def evidence(self) -> list[Evidence]:
        """A second answer to a question overrules the first. If the two agree, both count."""
        told = [
            (key, picked)
            for key, picked in self.answers
            if picked is not None and (key.kind == CONFIRM or picked == self.latest[key[:2]].picked)
        ]
        # A rank may be ticked only for being high. Once it has been tried out, that decides.
        does, goes = (
            {RANK_OF.get(key.subject) for key, _ in told if key.kind == kind}
            for kind in ("card_does", "card_goes_on")
        )
        tried = does & goes
        return [
            Evidence(key, probe, picked & probe.ids)
            for key, picked in told
            for probe in self.question(key).probes
            if key.kind != "mend" and not (key.kind in _VAGUE and tried & {key.subject, *probe.ids})
        ]

    @cached_property
    def openers(self) -> list[Key]:
        return [Key(*each, self.deck._replace(special=())) for each in bank.OPENING]

    @cached_property
    def askable(self) -> list[Key]:
        keys = (Key(*each, self.deck) for each in bank.candidates(self.deck, self.best, self.rules))
        return [key for key in keys if bank.question(key, self.presets)]

    @cached_property
    def likely(self) -> list[tuple[Profile, float]]:
        ranked = sorted(self.guesses.scores.items(), key=itemgetter(1), reverse=True)
        weighed = ((profile, exp(score - ranked[0][1])) for profile, score in ranked)
        return [each for each in weighed if each[1] >= NEGLIGIBLE]

    @cached_property
    def mends(self) -> dict[str, Any]:
        """The options that were set outright, in the summary."""
        return {
            key.subject: OPTIONS[key.subject].read(key.subject, text)
            for key, picked in self.answers
            if key.kind == "mend"
            for text in (picked or Picked()) - {NEVER}
        }

    @cached_property
    def guesses(self) -> Guesses:
        heard = ((probe, picked) for _, probe, picked in self.evidence)
        dealt = self.answers[-1].key.deck if self.answers else Deck(DEFAULTS["ranks"], 1, 0)
        deck = dealt._replace(special=self._special)
        suits = {
            f"{key.subject} suits": "".join(sorted(picked))
            for key, picked in self.answers
            if key.kind == "card_suits" and picked
        }
        return Guesses(self.presets, deck, heard, suits | self.mends, self.ticked is not None)

    @cached_property
    def ticked(self) -> Picked | None:
        """The ranks that were said to be special."""
        answer = self.latest.get(("special", ""))
        return answer.picked if answer else None

    @cached_property
    def _special(self) -> tuple[str, ...]:
        """The ranks that may have powers: those ticked, or else those of any preset."""
        ranks = set[str]().union(*map(special_ranks, self.presets))
        return tuple(filter((ranks if self.ticked is None else self.ticked).__contains__, SLOT))

    @cached_property
    def best(self) -> Profile:
        """RulesError if the last answer mended a line so that it contradicts another."""
        if self.answers and self.answers[-1].key.kind == "mend":
            # Mending one line must not move the guesses behind the others.
            return changed(Findings(self.answers[:-1], self.presets).best, self.mends)
        return next(
            each for each in self._ranked() if playable(tuple(zip(TRAITS, each, strict=True)))
        )

    def _ranked(self) -> Iterator[Profile]:
        yield from (profile for profile, _ in self.likely)
        yield from map(profile_of, self.presets)

    @cached_property
    def rules(self) -> Rules:
        """The likeliest rules."""
        for preset in self.presets:
            if profile_of(preset) == self.best:
                return preset
        rules = rules_of(zip(TRAITS, self.best, strict=True))
        return rules.but(**{name: DEFAULTS[name] for name in rules.idle})

    @cached_property
    def deck(self) -> Deck:
        rules = self.rules
        special = tuple(rank for rank in self._special if rank in rules.order())
        return Deck(rules.ranks, rules.decks, rules.jokers, special)
