"""Encodes a hand as the network's inputs: its sets and runs, and how easily each is beaten."""

from functools import cache, lru_cache
from itertools import compress
from typing import NamedTuple

from president.bots.judgement import inputs
from president.bots.judgement.inputs import capped
from president.bots.judgement.threats import Threats
from president.cards.deck import JOKER, JOKER_SLOT, RANK_OF, Cards, Hand
from president.cards.moves import Move
from president.game.position import View
from president.rules.ruleset import Rules
from president.rules.ruling_cache import rulings_on
from president.rules.traits import overrides
from president.rules.trick import Effects, Trick

RUNS_WEIGHED = 12


class HeldPlay(NamedTuple):
    risk: int
    """How many answers the rivals are expected to hold if it is led, as an `inputs.risk_band`."""
    believed_risk: int
    size: int
    fouls: bool
    features: list[int]


class HandFeatures:
    """Encodes the hands that one player could be left with after a choice."""

    def __init__(self, view: View, threats: Threats) -> None:
        self._view, self._threats, self._rules = view, threats, view.position.rules
        self._set = cache(self._describe_set)
        self._runs = self._best_runs(view.position.groups[view.seat])

    def features(self, hand: Hand, reversed: bool, stance: int) -> list[int]:
        cards, plays = sum(map(len, hand)), list[HeldPlay]()
        for run in self._runs:
            if (rest := run.taken_from(hand)) and _turns_saved(run, hand) > 0:
                hand = rest
                plays.append(self._run(run, reversed))
        plays += [self._set(group, reversed) for group in hand if group]
        risks = sorted([play.risk for play in plays])
        unsure = len(risks) - risks.count(0)
        found = [feature for play in plays for feature in play.features]
        found += map(list.__getitem__, inputs.SAFEST, risks)
        found += map(list.__getitem__, inputs.RISKIEST, risks[::-1])
        found += (
            capped(inputs.PLAYS_LEFT, len(plays) - 1),
            inputs.CARDS_LEFT[inputs.cards_band(cards)],
            capped(inputs.UNSURE_PLAYS[stance], unsure),
            capped(inputs.BELIEVED_UNSURE_PLAYS, sum([play.believed_risk > 0 for play in plays])),
            capped(inputs.SURE_CARDS, sum([play.size for play in plays if not play.risk])),
        )
        return found + [inputs.ONLY_FOULS_LEFT] * all(play.fouls for play in plays)

    def height(self, rank: str, reversed: bool) -> int:
        """The share of unseen cards that beat `rank`, as an `inputs.percent_band`."""
        pool = len(self._view.unseen)
        return inputs.percent_band(-(-100 * self._threats.stronger(rank, reversed) // pool))

    def run_height(self, run: Move, reversed: bool) -> int:
        ranks = (RANK_OF[card] for card in run.cards if card != JOKER)
        return max(self.height(rank, reversed) for rank in ranks) // 2

    def _describe_set(self, group: Cards, reversed: bool) -> HeldPlay:
        rank, size = RANK_OF[group[0]], len(group)
        effects, traits = _traits(self._rules, group, reversed)
        counted, believed = (0, 0) if effects.clears else self._threats.in_all(rank, size, reversed)
        risk, believed_risk = inputs.risk_band(counted), inputs.rough_risk_band(believed)
        features = [
            capped(inputs.SET_RISK, size - 1)[risk],
            capped(inputs.SET_BELIEVED_RISK, size - 1)[believed_risk],
            capped(inputs.SET_HEIGHT, size - 1)[self.height(rank, reversed)],
            *traits,
        ]
        return HeldPlay(risk, believed_risk, size, bool(effects.fouls), features)

    def _run(self, run: Move, reversed: bool) -> HeldPlay:
        height = self.run_height(run, reversed)
        risk = min(height, 2 if run.size == 3 else 1)
        return HeldPlay(risk, risk, run.size, False, [inputs.RUN_HEIGHT[run.size > 3][height]])

    def _best_runs(self, hand: Hand) -> list[Move]:
        if self._rules.runs == "none":
            return []
        natural = (*hand[:JOKER_SLOT], ())
        runs = [play for play in rulings_on(self._rules, Trick()).plays(natural) if not play.rank]
        return sorted(runs, key=lambda run: (-_turns_saved(run, hand), run.size))[:RUNS_WEIGHED]


def _turns_saved(run: Move, hand: Hand) -> int:
    return sum(len(hand[slot]) == 1 for slot, _ in run.groups) - 1


@lru_cache(maxsize=1 << 13)
def _traits(rules: Rules, group: Cards, reversed: bool) -> tuple[Effects, list[int]]:
    """The effects of leading the set `group`, and the features for its special powers."""
    whole, one = Move.of(group), Move.of(group[-1:])
    effects = rulings_on(rules, Trick(None, 0, reversed, reversed)).ruling(whole).effects
    tops = [Trick(Move.of([card]).shape()) for card in (JOKER, rules.ranks[-1] + "C")]
    plays = [each.shape(rules.suited_cards) for each in (whole, one)]
    traits = (
        effects.clears, effects.fouls, effects.revolts, effects.flips, effects.skips, whole.jokers,
        any(overrides(rules, top, play) for top in tops for play in plays),
    )  # fmt: skip
    return effects, list(compress(inputs.SET_TRAIT[whole.size > 1], traits))
