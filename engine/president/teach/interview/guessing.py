"""Weigh the rules that a table may have, given its answers.

A table is taken to be some preset with a few changes, and any answer may be a slip. There are far
too many such tables to list, so the search climbs from the presets, one change at a time.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import nlargest
from itertools import permutations
from math import log, prod
from operator import mul, truediv
from typing import Any

from president.cards.deck import JOKER, SUITS
from president.rules.options import IN_PLAY, OPTIONS
from president.rules.ruleset import Rules
from president.teach.interview.plain import values_of
from president.teach.interview.profile import (
    BARRED,
    OF_A_CARD,
    PLAIN,
    TRAITS,
    WHOLE,
    Profile,
    changed,
    of_card,
    profile_of,
    special_ranks,
)
from president.teach.interview.question import NEVER, Deck, Picked, Probe

SLIP = 1e-4
"""The odds of one wrong tick. Any one change is likelier, so an answer is believed until others
outvote it."""

# The odds that a table differs from its preset:
IN_ONE_OPTION = 0.06
BETWEEN_ROUNDS = 0.012
IN_ONE_FINISH = 0.006
IN_ONE_CARD = 0.02
IN_ONE_POWER = 0.008
WHERE_PRESET_IS_SILENT = 0.2

NEAR = 0.03
"""A preset is near a guess if it explains it at least this well, as a share of the best."""

CLIMBERS, MAX_STEPS = 3, 40
"""The search ends once so many of the best guesses, or so many in all, have had changes tried."""

_CLASHING = (
    *("suit_lock", "runs", "answer_size", "must_play", "leader_may_pass", "one_turn_each"),
    *("after_pass", "owner_may_answer", "must_open_with_card", "first_lead"),
)
_PLAYABLE = Probe(Deck(PLAIN["ranks"], 1, 0), _CLASHING, lambda _: (), {NEVER: NEVER})


class Guesses:
    """`facts` are traits beyond doubt, and `ticked` the ranks said to be special, if any were."""

    def __init__(
        self,
        presets: Sequence[Rules],
        deck: Deck,
        heard: Iterable[tuple[Probe, Picked]],
        facts: Mapping[str, Any],
        ticked: bool,
    ) -> None:
        self._heard = [*heard, *[(_PLAYABLE, Picked())] * 4]
        self._reading = defaultdict[str, list[tuple[Probe, Picked]]](list)
        for each in self._heard:
            for name in each[0].reads:
                self._reading[name].append(each)
        self._open = _open_traits(presets, deck, facts)
        closed = {name: PLAIN[name] for name in PLAIN if name not in (*self._open, *WHOLE)}
        self._presets = [profile_of(preset) for preset in presets]
        self._starts = [changed(each, closed | dict(facts)) for each in self._presets]
        self._odds = {
            name: [_odds(name, preset, ticked) / max(len(values) - 1, 1) for preset in presets]
            for name, values in self._open.items()
        }
        self._costs: dict[tuple[str, Any], list[float]] = {}
        self._bases = [
            IN_ONE_CARD ** len(special_ranks(preset) ^ set(deck.special)) if ticked else 1.0
            for preset in presets
        ]
        self.scores: dict[Profile, float] = {}
        """The logarithm of each guess's odds."""
        self._search()

    def slips(self, profile: Profile, trait: str | None = None) -> int:
        """How many ticks would have to be wrong: in all, or of those that a trait bears on."""
        heard = self._reading[trait] if trait else self._heard
        return sum([len(probe.expected(profile) ^ picked) for probe, picked in heard])

    def changes(self, profile: Profile, trait: str) -> Iterator[Profile]:
        """The profile with each other value of a trait."""
        at, values = TRAITS[trait], self._open.get(trait, ())
        if trait == "suit_order" and values and (profile[at] or self.slips(profile, trait)):
            values = [(), *permutations(SUITS)]
        if "on-joker" in values and not profile[TRAITS[f"{trait.split(maxsplit=1)[0]} joker"]]:
            values = values[:-1]
        before, after = profile[:at], profile[at + 1 :]
        return ((*before, value, *after) for value in values if value != profile[at])

    def near_presets(self, profile: Profile) -> list[Profile]:
        """The presets that a profile is most likely to be a variant of."""
        priors = self._priors(profile)
        pairs = zip(self._presets, priors, strict=True)
        return [preset for preset, prior in pairs if prior >= NEAR * max(priors)]

    def _search(self) -> None:
        scores, tried = self.scores, set[Profile]()
        for start in self._starts:
            self._add(start)
        for _ in range(MAX_STEPS):
            best = nlargest(CLIMBERS, scores, scores.__getitem__)
            if (profile := next((each for each in best if each not in tried), None)) is None:
                break
            tried.add(profile)
            self._try_changes(profile)
            if profile is best[0]:
                self._try_other_presets(profile)

    def _add(self, profile: Profile) -> None:
        if profile not in self.scores:
            self.scores[profile] = log(sum(self._priors(profile))) + log(SLIP) * self.slips(profile)

    def _priors(self, profile: Profile) -> list[float]:
        """Its odds as a variant of each preset."""
        costs = [self._cost(trait, profile[TRAITS[trait]]) for trait in self._open]
        return [*map(prod, zip(self._bases, *costs, strict=True))]

    def _cost(self, trait: str, value: Any) -> list[float]:
        """The odds of a trait's value, by preset."""
        if (found := self._costs.get((trait, value))) is None:
            own = zip(self._presets, self._odds[trait], strict=True)
            found = [1 if preset[TRAITS[trait]] == value else odds for preset, odds in own]
            self._costs[trait, value] = found
        return found

    def _try_changes(self, profile: Profile) -> None:
        priors, slips = self._priors(profile), self.slips(profile)
        for trait in self._open:
            at, elsewhere = TRAITS[trait], slips - self.slips(profile, trait)
            rest = [*map(truediv, priors, self._cost(trait, profile[at]))]
            for other in self.changes(profile, trait):
                prior = sum(map(mul, rest, self._cost(trait, other[at])))
                fit = log(SLIP) * (elsewhere + self.slips(other, trait))
                self.scores[other] = log(prior) + fit

    def _try_other_presets(self, profile: Profile) -> None:
        """One change at a time would never cross from one preset to another."""
        priors = self._priors(profile)
        nearest = self._starts[priors.index(max(priors))]
        told = {name: profile[TRAITS[name]] for name in self._open if self._reading[name]}
        novel = {name: value for name, value in told.items() if value != nearest[TRAITS[name]]}
        for start in self._starts:
            self._add(changed(start, told))
            self._add(changed(start, novel))


def _open_traits(
    presets: Sequence[Rules], deck: Deck, facts: Mapping[str, Any]
) -> dict[str, Sequence[Any]]:
    """The traits that may vary, with their values."""
    found: dict[str, Sequence[Any]] = {name: values_of(name, deck, presets) for name in WHOLE}
    found["notes"] = ()
    found |= dict.fromkeys(BARRED, (False, True))
    for rank in deck.special:
        found |= zip(of_card(rank), OF_A_CARD.values(), strict=True)
    return {name: each for name, each in found.items() if name not in (*facts, f"{JOKER} suits")}


def _odds(trait: str, preset: Rules, ticked: bool) -> float:
    if trait in BARRED:
        return IN_ONE_FINISH
    if trait not in WHOLE:
        is_new = ticked and trait.split(maxsplit=1)[0] not in special_ranks(preset)
        return WHERE_PRESET_IS_SILENT if is_new else IN_ONE_POWER
    if trait in preset.moot:
        return WHERE_PRESET_IS_SILENT
    is_common = trait in IN_PLAY or OPTIONS[trait].common or trait == "ranks"
    return IN_ONE_OPTION if is_common else BETWEEN_ROUNDS
