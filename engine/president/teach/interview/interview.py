"""An interview so far: what to ask next, and what the answers add up to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from math import exp, log2
from operator import itemgetter
from typing import Any, NamedTuple

from president.cards.deck import RANK_OF, SLOT
from president.rules.options import DEFAULTS, OPTIONS
from president.rules.presets import PRESETS
from president.rules.ruleset import Rules
from president.teach.interview import bank
from president.teach.interview.guessing import Guesses
from president.teach.interview.profile import (
    TRAITS,
    Profile,
    changed,
    of_card,
    playable,
    profile_of,
    rules_of,
    special_ranks,
)
from president.teach.interview.question import NEVER, Deck, Key, Picked, Question
from president.teach.interview.stories import noticeable

MOST_FOR_A_PRESET, MOST = 12, 25
"""The questions put to a table that answers just as a preset does, and to any other."""

WORTH_ASKING = 0.03
"""In bits."""
NEGLIGIBLE = 1e-4
"""A guess's weight, as a share of the best one's."""

_VAGUE = ("special", "card_suits")


class Answer(NamedTuple):
    key: Key
    picked: Picked | None
    """None is "not sure"."""


class Interview:
    """Immutable. The same answers always lead to the same question and the same rules."""

    def __init__(self, answers: Iterable[Answer] = (), presets: Iterable[Rules] = ()) -> None:
        self.answers = tuple(answers)
        self.presets = tuple(dict.fromkeys(presets or map(Rules.preset, PRESETS)))

    def answered(self, key: Key, picked: Iterable[str] | None) -> "Interview":
        answer = Answer(key, None if picked is None else noticeable(picked))
        return Interview((*self.answers, answer), self.presets)

    def question(self, key: Key) -> Question:
        if not (found := bank.question(key, self.presets)):
            raise LookupError(key)
        return found

    @property
    def asked(self) -> int:
        return sum(key.kind != "mend" for key, _ in self.answers)

    def next(self) -> Key | None:
        """The question to ask now, or None if it is time for the summary."""
        sure = sum(picked is not None for _, picked in self.answers)
        if self.asked >= MOST or (sure >= MOST_FOR_A_PRESET and self.rules in self.presets):
            return None
        return self.most_telling()

    def most_telling(
        self, among: Iterable[Key] | None = None, least: float = WORTH_ASKING
    ) -> Key | None:
        """Of the questions not yet asked, the one whose answer is hardest to foresee."""
        asked = {key[:2] for key, _ in self.answers}
        for kind, subject in bank.OPENING:
            if (kind, subject) not in asked:
                return Key(kind, subject, self.deck._replace(special=()))
        keys = [key for key in (self.askable if among is None else among) if key[:2] not in asked]
        # Until it is known which suits of a new special rank count, no card can stand for it.
        for key in keys:
            if key.kind == "card_suits" and self._is_new(key.subject):
                return key
        scored = [(self._information(key), key) for key in keys]
        bits, best = max(scored, key=itemgetter(0), default=(0, None))
        return best if bits >= least else None

    def _is_new(self, rank: str) -> bool:
        traits = itemgetter(*(TRAITS[name] for name in of_card(rank)))
        known = (each for each in self.presets if rank in special_ranks(each))
        return bool(self._ticked) and traits(self.best) not in map(traits, map(profile_of, known))

    @cached_property
    def askable(self) -> list[Key]:
        keys = (Key(*each, self.deck) for each in bank.candidates(self.deck, self.best, self.rules))
        return [key for key in keys if bank.question(key, self.presets)]

    def _information(self, key: Key) -> float:
        question = self.question(key)
        traits = itemgetter(*(TRAITS[name] for name in question.reads))
        alike: dict[object, list[Any]] = {}
        for profile, weight in self._likely:
            alike.setdefault(traits(profile), [profile, 0.0])[1] += weight
        answers = defaultdict[Picked, float](float)
        for profile, weight in alike.values():
            answers[question.expected(profile)] += weight
        total = sum(answers.values())
        # Rounded, so that no platform's last digit settles a tie.
        return round(-sum(each / total * log2(each / total) for each in answers.values()), 6)

    @cached_property
    def _likely(self) -> list[tuple[Profile, float]]:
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
        told = [(key, picked) for key, picked in self.answers if picked is not None]
        # A rank may be ticked only for being high. Once it has been tried out, that decides.
        does, goes = (
            {RANK_OF.get(key.subject) for key, _ in told if key.kind == kind}
            for kind in ("card_does", "card_goes_on")
        )
        tried = does & goes
        heard = (
            (probe, picked & probe.ids)
            for key, picked in told
            for probe in self.question(key).probes
            if key.kind != "mend" and not (key.kind in _VAGUE and tried & {key.subject, *probe.ids})
        )
        latest = self.answers[-1].key.deck if self.answers else Deck(DEFAULTS["ranks"], 1, 0)
        deck = latest._replace(special=self._special)
        suits = {
            f"{key.subject} suits": "".join(sorted(picked))
            for key, picked in self.answers
            if key.kind == "card_suits" and picked
        }
        return Guesses(self.presets, deck, heard, suits | self.mends, self._ticked is not None)

    @cached_property
    def _ticked(self) -> Picked | None:
        return next((picked for key, picked in self.answers if key.kind == "special"), None)

    @cached_property
    def _special(self) -> tuple[str, ...]:
        """The ranks that may have powers: those ticked, or else those of any preset."""
        ranks = set[str]().union(*map(special_ranks, self.presets))
        return tuple(filter((ranks if self._ticked is None else self._ticked).__contains__, SLOT))

    @cached_property
    def best(self) -> Profile:
        """RulesError if the last answer mended a line so that it contradicts another."""
        if self.answers and self.answers[-1].key.kind == "mend":
            # Mending one line must not move the guesses behind the others.
            return changed(Interview(self.answers[:-1], self.presets).best, self.mends)
        return next(
            each for each in self._ranked() if playable(tuple(zip(TRAITS, each, strict=True)))
        )

    def _ranked(self) -> Iterator[Profile]:
        yield from (profile for profile, _ in self._likely)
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
