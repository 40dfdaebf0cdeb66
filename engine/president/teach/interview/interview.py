"""An interview so far, and what to ask next.

Two double checks catch a wrong answer. A rule that the nearest presets lack is shown in words for
the players to confirm. Where two answers disagree, the question is asked again, and the majority
decides.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from math import log2
from operator import itemgetter
from typing import Any

from president.cards.deck import SLOT
from president.teach.interview.findings import Findings, Response
from president.teach.interview.lines import CONFIRM, FINISH, SPECIAL, TRAITS_OF, confirmation_key
from president.teach.interview.profile import (
    TRAITS,
    card_traits,
    changed,
    profile_of,
    special_ranks,
)
from president.teach.interview.question import Key, Picked, noticeable

MOST_FOR_A_PRESET, MOST_QUESTIONS = 12, 25
"""The question limits if the answers match a preset, and if they don't. Double checks are extra."""

WORTH_ASKING, BARELY_WORTH_ASKING = 0.03, 1e-3
"""The least information, in bits, that a question must promise: normally, and on request."""


MOST_CONFIRMATIONS = 2
MOST_TRIES = 3
"""How often a question may be asked: once, again after a clash, and again with other cards."""

_OFTEN_ADDED = ("jokers", SPECIAL, "revolution", FINISH)
"""The first confirmation also covers these rules if they seem absent, in case of a missed tick."""


class Interview(Findings):
    """Chooses questions. The same answers always lead to the same next question."""

    def answered(self, key: Key, picked: Iterable[str] | None) -> "Interview":
        answer = Response(key, None if picked is None else noticeable(picked))
        return Interview((*self.answers, answer), self.presets)

    @property
    def asked(self) -> int:
        return sum(key.kind != "mend" for key, _ in self.answers)

    def next(self, thorough: bool = False) -> Key | None:
        """The question to ask now, or None if it is time for the summary.

        With `thorough`, there is no limit on questions, and any uncertainty is worth one.
        """
        is_done = not thorough and self._has_asked_enough()
        least = BARELY_WORTH_ASKING if thorough else WORTH_ASKING
        return (
            self._to_repeat()
            or (None if is_done else self.most_informative(least=least))
            or self._to_confirm()
        )

    def _has_asked_enough(self) -> bool:
        sure = sum(picked is not None for _, picked in self.latest.values())
        # Questions that only a wrong answer led to don't count towards the limit.
        useful = sum(key[:2] in self.latest for key in (*self.opening_keys, *self.askable_keys))
        return useful >= MOST_QUESTIONS or (
            sure >= MOST_FOR_A_PRESET and self.rules in self.presets
        )

    def most_informative(
        self, among: Iterable[Key] | None = None, least: float = WORTH_ASKING
    ) -> Key | None:
        """The next opening question, or else the least predictable one, if worth `least` bits."""
        asked = {key[:2] for key, _ in self.answers}
        for key in self.opening_keys:
            if key[:2] not in asked:
                return key
        keys = [
            key for key in (self.askable_keys if among is None else among) if key[:2] not in asked
        ]
        # A new special rank's suits come first, as other questions need a card that has the power.
        for key in keys:
            if key.kind == "card_suits" and self._is_new(key.subject):
                return key
        scored = [(self._information(key), key) for key in keys]
        bits, best = max(scored, key=itemgetter(0), default=(0, None))
        return best if bits >= least else None

    def _is_new(self, rank: str) -> bool:
        """Whether special ranks were ticked, and no preset gives `rank` its guessed power."""
        traits = itemgetter(*(TRAITS[name] for name in card_traits(rank)))
        known = (each for each in self.presets if rank in special_ranks(each))
        return bool(self.ticked) and traits(self.best) not in map(traits, map(profile_of, known))

    def _information(self, key: Key) -> float:
        """The entropy of the answer to a question, in bits, over the likely guesses."""
        question = self.question(key)
        traits = itemgetter(*(TRAITS[name] for name in question.reads))
        alike: dict[object, list[Any]] = {}
        for profile, weight in self.likely:
            alike.setdefault(traits(profile), [profile, 0.0])[1] += weight
        answers = defaultdict[Picked, float](float)
        for profile, weight in alike.values():
            answers[question.expected(profile)] += weight
        total = sum(answers.values())
        # Rounded, so that ties break the same way on every platform.
        return round(-sum(each / total * log2(each / total) for each in answers.values()), 6)

    @cached_property
    def unconfirmed(self) -> list[str]:
        """The lines that differ from the nearest presets, and that nobody has confirmed."""
        rules, own = self.rules, profile_of(self.rules)
        is_preset = any(changed(profile_of(each), self.corrections) == own for each in self.presets)
        near = [] if is_preset else self.guesses.near_presets(self.best)
        unusual = {
            line
            for line, traits in TRAITS_OF.items()
            if any(preset[TRAITS[name]] != own[TRAITS[name]] for name in traits for preset in near)
        }
        # A rank that was ticked as special is unusual too, if no power was found for it.
        unusual |= set(self.ticked or ()) - special_ranks(rules)
        for key, probe, picked in self.observations:
            if key.kind == CONFIRM:
                unusual -= picked & probe.expected(own)
        needless = {*self.corrections, *rules.moot, *SLOT.keys() - rules.order()}
        return [line for line in TRAITS_OF if line in unusual - needless]

    def _to_confirm(self) -> Key | None:
        replies = [picked for key, picked in self.answers if key.kind == CONFIRM]
        if None in replies or len(replies) >= MOST_CONFIRMATIONS:
            return None
        rules = self.rules
        absent = [each for each in _OFTEN_ADDED if each == SPECIAL or not rules.uses(each)]
        return self.confirmation_for(also=() if replies else absent)

    def confirmation_for(
        self, among: Collection[str] = TRAITS_OF, also: Sequence[str] = ()
    ) -> Key | None:
        """A question on the unconfirmed lines in `among`, if there are any, plus `also`."""
        if lines := [line for line in self.unconfirmed if line in among]:
            return confirmation_key(self.rules, dict.fromkeys([*lines, *also]), self.deck)
        return None

    def _to_repeat(self) -> Key | None:
        """A question to ask again: its answer was contradicted, or it showed the wrong cards."""
        current = {key[:2]: key for key in (*self.opening_keys, *self.askable_keys)}
        for old in self._contradicted():
            if old[:2] in current and self.times_asked(old) == 1:
                return current[old[:2]]
        for old, picked in self.latest.values():
            key = current.get(old[:2])
            if key and picked is not None and self.times_asked(key) < MOST_TRIES:
                then, now = self.question(old), self.question(key)
                if (then.shown, then.choices) != (now.shown, now.choices):
                    return key
        return None

    def _contradicted(self) -> Iterator[Key]:
        """Questions whose answers clash with the best guess, then those about a rejected line."""
        denied = set[str]()
        for key, probe, picked in self.observations:
            clashes = probe.expected(self.best) != picked
            if key.kind != CONFIRM:
                yield from [key] * clashes
            # A rejected line about a card counts even with no clash: its power may be untested.
            elif clashes or (not picked and probe.ids <= SLOT.keys()):
                denied.update(probe.reads)
        answered = (key for key, picked in self.latest.values() if picked is not None)
        yield from (key for key in answered if denied & self.question(key).reads)
