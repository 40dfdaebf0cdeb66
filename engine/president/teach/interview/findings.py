"""The rules that an interview's answers point to."""

from collections.abc import Iterable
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
    Profile,
    changed,
    playable,
    profile_of,
    rules_of,
    special_ranks,
    traits_of,
)
from president.teach.interview.question import NEVER, Deck, InterviewQuestion, Key, Picked, Probe

NEGLIGIBLE = 1e-4
"""A guess is dropped if it is less likely than this share of the best one."""

_ROUGH_KINDS = ("special", "card_suits")


class Response(NamedTuple):
    key: Key
    picked: Picked | None
    """The ticked choices, or None for "not sure"."""


class Findings:
    """Answers so far, and what follows from them. Immutable, so each result is cached."""

    def __init__(self, answers: Iterable[Response] = (), presets: Iterable[Rules] = ()) -> None:
        self.answers = tuple(answers)
        self.presets = tuple(dict.fromkeys(presets or map(Rules.preset, PRESETS)))

    def question(self, key: Key) -> InterviewQuestion:
        if not (found := bank.question(key, self.presets)):
            raise LookupError(key)
        return found

    def times_asked(self, key: Key) -> int:
        return sum(each[:2] == key[:2] for each, _ in self.answers)

    @cached_property
    def latest(self) -> dict[tuple[str, str], Response]:
        """The last answer to each question, by its kind and subject. Confirmations are left out."""
        return {each.key[:2]: each for each in self.answers if each.key.kind != CONFIRM}

    @cached_property
    def observations(self) -> list[tuple[Key, Probe, Picked]]:
        """The answers that count, split by probe. A later answer overrules one that differs."""
        counted = [
            (key, picked)
            for key, picked in self.answers
            if picked is not None and (key.kind == CONFIRM or picked == self.latest[key[:2]].picked)
        ]
        # A visitor may tick a rank as special just for being high. Detailed answers override that.
        does, goes = (
            {RANK_OF.get(key.subject) for key, _ in counted if key.kind == kind}
            for kind in ("card_does", "card_goes_on")
        )
        tried = does & goes
        return [
            (key, probe, picked & probe.ids)
            for key, picked in counted
            for probe in self.question(key).probes
            if key.kind != "mend"
            and not (key.kind in _ROUGH_KINDS and tried & {key.subject, *probe.ids})
        ]

    @cached_property
    def opening_keys(self) -> list[Key]:
        return [Key(*each, self.deck._replace(special=())) for each in bank.OPENING]

    @cached_property
    def askable_keys(self) -> list[Key]:
        keys = (Key(*each, self.deck) for each in bank.candidates(self.deck, self.best, self.rules))
        return [key for key in keys if bank.question(key, self.presets)]

    @cached_property
    def likely(self) -> list[tuple[Profile, float]]:
        """The guesses worth considering, best first, each with its weight relative to the best."""
        ranked = sorted(self.guesses.scores.items(), key=itemgetter(1), reverse=True)
        weighed = ((profile, exp(score - ranked[0][1])) for profile, score in ranked)
        return [each for each in weighed if each[1] >= NEGLIGIBLE]

    @cached_property
    def corrections(self) -> dict[str, Any]:
        """The options that the visitor set directly from the summary, with their values."""
        return {
            key.subject: OPTIONS[key.subject].read(key.subject, text)
            for key, picked in self.answers
            if key.kind == "mend"
            for text in (picked or Picked()) - {NEVER}
        }

    @cached_property
    def guesses(self) -> Guesses:
        observed = ((probe, picked) for _, probe, picked in self.observations)
        dealt = self.answers[-1].key.deck if self.answers else Deck(DEFAULTS["ranks"], 1, 0)
        deck = dealt._replace(special=self._special)
        suits = {
            f"{key.subject} suits": "".join(sorted(picked))
            for key, picked in self.answers
            if key.kind == "card_suits" and picked
        }
        return Guesses(
            self.presets, deck, observed, suits | self.corrections, self.ticked is not None
        )

    @cached_property
    def ticked(self) -> Picked | None:
        """The ranks that the visitor ticked as special, or None if that is not known."""
        answer = self.latest.get(("special", ""))
        return answer.picked if answer else None

    @cached_property
    def _special(self) -> tuple[str, ...]:
        """The ranks that may have powers: those ticked, or else those of any preset."""
        ranks = set[str]().union(*map(special_ranks, self.presets))
        return tuple(filter((ranks if self.ticked is None else self.ticked).__contains__, SLOT))

    @cached_property
    def best(self) -> Profile:
        """The likeliest valid guess. A correction may make it invalid, and then `rules` raises."""
        if self.answers and self.answers[-1].key.kind == "mend":
            # Correcting one line must not change the guesses for the others.
            return changed(Findings(self.answers[:-1], self.presets).best, self.corrections)
        ranked = (*(profile for profile, _ in self.likely), *map(profile_of, self.presets))
        return next(each for each in ranked if playable(traits_of(each)))

    @cached_property
    def rules(self) -> Rules:
        """The best guess as `Rules`: one of the presets, if it matches."""
        for preset in self.presets:
            if profile_of(preset) == self.best:
                return preset
        rules = rules_of(traits_of(self.best))
        return rules.but(**{name: DEFAULTS[name] for name in rules.idle})

    @cached_property
    def deck(self) -> Deck:
        rules = self.rules
        special = tuple(rank for rank in self._special if rank in rules.order())
        return Deck(rules.ranks, rules.decks, rules.jokers, special)
