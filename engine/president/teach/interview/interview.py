"""An interview so far, and what to ask next."""

from collections import defaultdict
from collections.abc import Iterable
from math import log2
from operator import itemgetter
from typing import Any

from president.teach.interview import double_checks
from president.teach.interview.findings import Answer, Findings
from president.teach.interview.profile import TRAITS, of_card, profile_of, special_ranks
from president.teach.interview.question import Key, Picked
from president.teach.interview.stories import noticeable

MOST_FOR_A_PRESET, MOST = 12, 25
"""The questions put to a table that answers just as a preset does, and to any other.
Double checks come on top."""

WORTH_ASKING = 0.03
"""In bits."""


class Interview(Findings):
    """The same answers always lead to the same next question."""

    def answered(self, key: Key, picked: Iterable[str] | None) -> "Interview":
        answer = Answer(key, None if picked is None else noticeable(picked))
        return Interview((*self.answers, answer), self.presets)

    @property
    def asked(self) -> int:
        return sum(key.kind != "mend" for key, _ in self.answers)

    def next(self) -> Key | None:
        """The question to ask now, or None if it is time for the summary."""
        return (
            double_checks.to_repeat(self)
            or (None if self._has_heard_enough() else self.most_telling())
            or double_checks.to_confirm(self)
        )

    def _has_heard_enough(self) -> bool:
        sure = sum(picked is not None for _, picked in self.latest.values())
        # Questions that only a slip led to don't use up the allowance.
        useful = sum(key[:2] in self.latest for key in (*self.openers, *self.askable))
        return useful >= MOST or (sure >= MOST_FOR_A_PRESET and self.rules in self.presets)

    def most_telling(
        self, among: Iterable[Key] | None = None, least: float = WORTH_ASKING
    ) -> Key | None:
        """Of the questions not yet asked, the one whose answer is hardest to foresee."""
        asked = {key[:2] for key, _ in self.answers}
        for key in self.openers:
            if key[:2] not in asked:
                return key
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
        return bool(self.ticked) and traits(self.best) not in map(traits, map(profile_of, known))

    def _information(self, key: Key) -> float:
        question = self.question(key)
        traits = itemgetter(*(TRAITS[name] for name in question.reads))
        alike: dict[object, list[Any]] = {}
        for profile, weight in self.likely:
            alike.setdefault(traits(profile), [profile, 0.0])[1] += weight
        answers = defaultdict[Picked, float](float)
        for profile, weight in alike.values():
            answers[question.expected(profile)] += weight
        total = sum(answers.values())
        # Rounded, so that no platform's last digit settles a tie.
        return round(-sum(each / total * log2(each / total) for each in answers.values()), 6)
