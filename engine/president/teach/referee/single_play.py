"""Does this beat that? Give the ruling, or the fewest follow-up questions that it depends on."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Literal, NamedTuple, get_args

from president.cards.deck import JOKER, RANK_OF, SLOT
from president.cards.moves import Move
from president.game.events import EventKind, change_events
from president.game.position import Position
from president.game.setup import completions
from president.game.setup.completions import TrickFact, TrickFacts
from president.game.setup.flaws import Flaw, flaw, too_many
from president.game.setup.what_if import holding, partial_position
from president.rules import judge
from president.rules.ruleset import Rules
from president.rules.ruling_cache import reversal_rule, rulings_on
from president.rules.topics import Topic
from president.rules.trick import Ruling, Trick
from president.text.message import Message

CitedEffects = tuple[tuple[EventKind, Topic], ...]


class PlayOutcome(NamedTuple):
    """The ruling for one choice of the details that were not stated, which `facts` describes."""

    facts: TrickFacts
    trick: Trick
    play: Move
    ruling: Ruling
    does: CitedEffects


class FollowUp(NamedTuple):
    """A question about one unstated fact that the outcome depends on."""

    fact: TrickFact
    answers: dict[str, "PlayOutcome | FollowUp"]
    """What follows from each value of the fact, the most ordinary value first."""
    decides: bool
    """Whether the answers differ on the play being legal, and not only on what it does."""


def effects_of(trick: Trick, ruling: Ruling) -> CitedEffects:
    """What a play does, whoever makes it, each effect with its rule. Empty if it is refused."""
    if ruling.refusal:
        return ()
    effects = ruling.effects
    changed = change_events(trick, ruling.after, 0, effects, bool(effects.clears))
    then: Sequence[tuple[EventKind, Topic | None]] = (
        [("cleared", effects.clears)]
        if effects.clears
        else [("skipped", effects.skips), ("bound", effects.binds)]
    )
    return (*((each.kind, each.rule) for each in changed), *((k, rule) for k, rule in then if rule))


class SinglePlayReferee:
    """Rules on plays against one play on the table.

    Only the ranks and sizes count as stated. Every possible choice of suits, jokers and earlier
    plays is tried.
    """

    def __init__(self, rules: Rules, table: Move, reversed: bool) -> None:
        self.rules, self.table, self.reversed = rules, table, reversed
        self.flaw: Flaw | None = None
        self._lead = rulings_on(rules, Trick())
        self._history = cache(self._find_history)
        self._largest = 0
        # If an earlier trick could have reversed the order, skip the slow check of how it did.
        self._any_order = bool(reversal_rule(rules, after_a_play=False))
        self.tables = self._possible_tables()

    def rule_on(self, play: Move) -> Flaw | PlayOutcome | FollowUp:
        """Rule on `play`, or say why it can't happen. For speed, ask about large plays first."""
        if self.flaw:
            return self.flaw
        rules = self.rules
        if not (pairings := completions.pairings(rules, self.tables, play)):
            return _deck_too_small(rules, self.table, play)
        if play.size > self._largest:  # If a hand can hold one size, it can hold any smaller.
            _, table, form, _ = pairings[0]
            if found := flaw(holding(self._position_with(table, as_led=True), form.cards)):
                return found
            self._largest = play.size
        outcomes = []
        for facts, table, form, lock in pairings:
            shape = form.shape(rules.suited_cards)
            for earlier, unlocked in self._history(table):
                if not self._deck_has(table, earlier, form):
                    continue
                trick = unlocked._replace(lock=lock) if lock else unlocked
                ruling = judge.on_play(rules, trick, shape)
                outcomes.append(
                    PlayOutcome(facts | earlier, trick, form, ruling, effects_of(trick, ruling))
                )
        return _outcome_or_follow_up(outcomes)

    @cached_property
    def caveat(self) -> Literal["cleared", "reversed"] | None:
        """Why the stated table is suspect: its play would have cleared it or reversed the order."""
        led = self._lead.ruling(self.tables[0])
        if led.effects.clears:
            return "cleared"
        return "reversed" if led.after.reversed and not self.reversed else None

    @cached_property
    def may_cover(self) -> bool:
        return any("beneath" in facts for each in self.tables for facts, _ in self._history(each))

    def _possible_tables(self) -> tuple[Move, ...]:
        rules = self.rules
        if not (forms := completions.play_variants(rules, self.table)):
            self.flaw = _deck_too_small(rules, self.table)
            return ()
        if not (laid := [each for each in forms if self._lead.ruling(each).legal]):
            self.flaw = Flaw("table", self._lead.ruling(forms[0]).rule, Message("flaw-no-play"))
            return ()
        # Each form is checked, as one choice of suits may be impossible while another is not.
        possible, sound, flaws = [], set(), []
        for each in laid:
            cards = completions.cards_with_power(rules, each)
            if cards not in sound and (found := flaw(self._position_with(each, self._any_order))):
                flaws.append(found)
                if found.part != "reversed" and not rules.powers:
                    break
            else:
                sound.add(cards)
                possible.append(each)
        self.flaw = None if possible else flaws[0]
        return tuple(possible)

    def _find_history(self, table: Move) -> list[tuple[TrickFacts, Trick]]:
        """Each way that the trick could have reached `table`, with the facts that describe it."""
        led = self._lead.ruling(table).after
        # The jokers in `table` name their ranks, so reversing the order doesn't change its shape.
        trick = Trick(led.top, led.series, self.reversed, self.reversed and self._any_order)
        return list(completions.histories(self.rules, trick))

    def _position_with(self, table: Move, as_led: bool) -> Position:
        led = self._lead.ruling(table).after
        return partial_position(self.rules, table, led.reversed if as_led else self.reversed)

    def _deck_has(self, table: Move, earlier: TrickFacts, play: Move) -> bool:
        """Whether the deck has enough cards for the earlier plays, the table and `play`."""
        if rank := earlier.get("beneath"):
            above = sum(each.size for each in (table, play) if each.rank == rank)
            wild = self.rules.jokers * self.rules.jokers_wild
            return table.size + above <= self.rules.supply[SLOT[rank]] + wild
        if not ("series" in earlier or "bound" in earlier):
            return True
        laid = max(int(earlier.get("series", 0)), 2 * table.size)
        most = self.rules.supply[SLOT[str(table.rank)]] + self.rules.jokers
        return laid + play.size * (play.rank == table.rank) <= most


def _deck_too_small(rules: Rules, *plays: Move) -> Flaw:
    ranks = tuple(RANK_OF[card] for play in plays for card in play.cards)
    over = (rank for rank, most in zip(SLOT, rules.supply, strict=True) if ranks.count(rank) > most)
    return too_many(next(over, JOKER))


def _outcome_or_follow_up(outcomes: list[PlayOutcome]) -> PlayOutcome | FollowUp:
    if len(outcomes) == 1 or _is_enough(outcomes, []):
        return min(outcomes, key=lambda each: len(each.facts))
    needed: list[TrickFact] = [
        f for f in get_args(TrickFact) if any(f in each.facts for each in outcomes)
    ]
    for fact in needed[::-1]:
        if _is_enough(outcomes, fewer := [other for other in needed if other != fact]):
            needed = fewer
    branches: dict[str, list[PlayOutcome]] = {}
    for each in outcomes:
        branches.setdefault(each.facts.get(needed[0], ""), []).append(each)
    answers = {
        value: _outcome_or_follow_up(branches[value]) for value in sorted(branches, key=bool)
    }
    return FollowUp(needed[0], answers, len({each.ruling.legal for each in outcomes}) > 1)


def _is_enough(outcomes: list[PlayOutcome], facts: list[TrickFact]) -> bool:
    """Whether knowing these facts is enough to know what happens."""
    known: dict[object, object] = {}
    for each in outcomes:
        result = each.ruling.legal, [kind for kind, _ in each.does]
        if known.setdefault(tuple(map(each.facts.get, facts)), result) != result:
            return False
    return True
