"""Estimate how likely each set of rules is, given the answers.

A table is assumed to play some preset with a few changes, and any answer may be wrong. There are
far too many such rule sets to list, so the search climbs from the presets, one change at a time.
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
from president.teach.interview.bank import values_of
from president.teach.interview.profile import (
    CARD_TRAITS,
    DEFAULT_TRAITS,
    FINISH_TRAITS,
    OPTION_TRAITS,
    TRAITS,
    Profile,
    card_traits,
    changed,
    profile_of,
    special_ranks,
)
from president.teach.interview.question import NEVER, Deck, Picked, Probe

MISTAKE_ODDS = 1e-4
"""The odds of a wrong tick. They are so low that an answer is believed unless others clash."""

# The odds that a table differs from its preset:
IN_ONE_OPTION = 0.06
BETWEEN_ROUNDS = 0.012
IN_ONE_FINISH = 0.006
IN_ONE_CARD = 0.02
IN_ONE_POWER = 0.008
WHERE_PRESET_IS_SILENT = 0.2

NEAR = 0.03
"""`near_presets` keeps the presets whose odds are at least this share of the best one's."""

CLIMBERS, MAX_STEPS = 3, 40
"""Search until the top `CLIMBERS` guesses have had every change tried, or for `MAX_STEPS`."""

_MAY_CONTRADICT = (
    *("suit_lock", "runs", "answer_size", "must_play", "leader_may_pass", "one_turn_each"),
    *("after_pass", "owner_may_answer", "must_open_with_card", "first_lead"),
)
_PLAYABLE = Probe(
    Deck(DEFAULT_TRAITS["ranks"], 1, 0), _MAY_CONTRADICT, lambda _: (), {NEVER: NEVER}
)
"""A probe that no contradictory guess passes, which pushes such guesses down the ranking."""


class Guesses:
    """Profiles that may fit the `observed` answers, with their `scores`.

    `certain` holds the traits that are known already. `specials_known` says whether `deck.special`
    came from the visitor.
    """

    def __init__(
        self,
        presets: Sequence[Rules],
        deck: Deck,
        observed: Iterable[tuple[Probe, Picked]],
        certain: Mapping[str, Any],
        specials_known: bool,
    ) -> None:
        self._observed = [*observed, *[(_PLAYABLE, Picked())] * 4]
        self._by_trait = defaultdict[str, list[tuple[Probe, Picked]]](list)
        for each in self._observed:
            for name in each[0].reads:
                self._by_trait[name].append(each)
        self._variable = _variable_traits(presets, deck, certain)
        fixed = {
            name: DEFAULT_TRAITS[name]
            for name in DEFAULT_TRAITS
            if name not in (*self._variable, *OPTION_TRAITS)
        }
        self._presets = [profile_of(preset) for preset in presets]
        self._starts = [changed(each, fixed | dict(certain)) for each in self._presets]
        self._odds = {
            name: [
                _odds(name, preset, specials_known) / max(len(values) - 1, 1) for preset in presets
            ]
            for name, values in self._variable.items()
        }
        self._odds_cache: dict[tuple[str, Any], list[float]] = {}
        self._bases = [
            IN_ONE_CARD ** len(special_ranks(preset) ^ set(deck.special)) if specials_known else 1.0
            for preset in presets
        ]
        self.scores: dict[Profile, float] = {}
        """The logarithm of each guess's odds."""
        self._search()

    def mistakes(self, profile: Profile, trait: str | None = None) -> int:
        """How many ticks are wrong if `profile` is right: in all, or of those on `trait`."""
        observed = self._by_trait[trait] if trait else self._observed
        return sum([len(probe.expected(profile) ^ picked) for probe, picked in observed])

    def changes(self, profile: Profile, trait: str) -> Iterator[Profile]:
        """Copies of `profile`, one for each other value of `trait`."""
        at, values = TRAITS[trait], self._variable.get(trait, ())
        if trait == "suit_order" and values and (profile[at] or self.mistakes(profile, trait)):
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
            fit = log(MISTAKE_ODDS) * self.mistakes(profile)
            self.scores[profile] = log(sum(self._priors(profile))) + fit

    def _priors(self, profile: Profile) -> list[float]:
        """The odds of `profile` as a variant of each preset, before any answer is counted."""
        trait_odds = [self._odds_of(trait, profile[TRAITS[trait]]) for trait in self._variable]
        return [*map(prod, zip(self._bases, *trait_odds, strict=True))]

    def _odds_of(self, trait: str, value: Any) -> list[float]:
        """For each preset, the odds that a variant of it has this value of the trait."""
        if (found := self._odds_cache.get((trait, value))) is None:
            own = zip(self._presets, self._odds[trait], strict=True)
            found = [1 if preset[TRAITS[trait]] == value else odds for preset, odds in own]
            self._odds_cache[trait, value] = found
        return found

    def _try_changes(self, profile: Profile) -> None:
        priors, mistakes = self._priors(profile), self.mistakes(profile)
        for trait in self._variable:
            at, elsewhere = TRAITS[trait], mistakes - self.mistakes(profile, trait)
            rest = [*map(truediv, priors, self._odds_of(trait, profile[at]))]
            for other in self.changes(profile, trait):
                prior = sum(map(mul, rest, self._odds_of(trait, other[at])))
                fit = log(MISTAKE_ODDS) * (elsewhere + self.mistakes(other, trait))
                self.scores[other] = log(prior) + fit

    def _try_other_presets(self, profile: Profile) -> None:
        """Copy the answered traits onto each preset, which single changes would never reach."""
        priors = self._priors(profile)
        nearest = self._starts[priors.index(max(priors))]
        answered = {name: profile[TRAITS[name]] for name in self._variable if self._by_trait[name]}
        novel = {name: value for name, value in answered.items() if value != nearest[TRAITS[name]]}
        for start in self._starts:
            self._add(changed(start, answered))
            self._add(changed(start, novel))


def _variable_traits(
    presets: Sequence[Rules], deck: Deck, certain: Mapping[str, Any]
) -> dict[str, Sequence[Any]]:
    """The traits that may vary, with their values."""
    found: dict[str, Sequence[Any]] = {
        name: values_of(name, deck, presets) for name in OPTION_TRAITS
    }
    found["notes"] = ()
    found |= dict.fromkeys(FINISH_TRAITS, (False, True))
    for rank in deck.special:
        found |= zip(card_traits(rank), CARD_TRAITS.values(), strict=True)
    return {name: each for name, each in found.items() if name not in (*certain, f"{JOKER} suits")}


def _odds(trait: str, preset: Rules, specials_known: bool) -> float:
    """The odds that a table differs from `preset` in `trait`."""
    if trait in FINISH_TRAITS:
        return IN_ONE_FINISH
    if trait not in OPTION_TRAITS:
        is_new = specials_known and trait.split(maxsplit=1)[0] not in special_ranks(preset)
        return WHERE_PRESET_IS_SILENT if is_new else IN_ONE_POWER
    if trait in preset.moot:
        return WHERE_PRESET_IS_SILENT
    is_common = trait in IN_PLAY or OPTIONS[trait].common or trait == "ranks"
    return IN_ONE_OPTION if is_common else BETWEEN_ROUNDS
