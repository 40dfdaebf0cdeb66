"""An interview so far, and what to ask next."""

from collections import defaultdict
from collections.abc import Iterable
from math import log2
from operator import itemgetter
from typing import Any

from president.teach.interview import double_checks
from president.teach.interview.findings import Findings, Response
from president.teach.interview.profile import TRAITS, card_traits, profile_of, special_ranks
from president.teach.interview.question import Key, Picked
from president.teach.interview.stories import noticeable

MOST_FOR_A_PRESET, MOST_QUESTIONS = 12, 25
"""The most questions if the answers match a preset, and otherwise. Double checks are extra."""

WORTH_ASKING, BARELY_WORTH_ASKING = 0.03, 1e-3
"""The least information, in bits, that a question must promise: normally, and on request."""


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
            double_checks.to_repeat(self)
            or (None if is_done else self.most_informative(least=least))
            or double_checks.to_confirm(self)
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
        """The unasked question whose answer is hardest to predict, if it is worth `least` bits."""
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
