"""Does this beat that? The ruling, or the fewest questions that it turns on."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from president.cards.deck import JOKER, RANK_OF, SLOT
from president.cards.moves import Move
from president.game.events import Kind, changes
from president.game.position import Position
from president.game.setup import completions
from president.game.setup.completions import Fact, Facts
from president.game.setup.flaws import Flaw, flaw, too_many
from president.game.setup.what_if import glimpse, holding
from president.rules import judge
from president.rules.ruleset import Rules
from president.rules.ruling_cache import precedents, reversal
from president.rules.topics import Topic
from president.rules.trick import Ruling, Trick
from president.text.message import Message

Deeds = tuple[tuple[Kind, Topic], ...]


class Finding(NamedTuple):
    """The ruling on one way of filling in what was left unsaid."""

    facts: Facts
    trick: Trick
    play: Move
    ruling: Ruling
    deeds: Deeds


class Question(NamedTuple):
    fact: Fact
    answers: dict[str, "Finding | Question"]
    """By the fact's value, the most ordinary first."""
    decides: bool
    """Whether the play's being allowed turns on it, and not only what the play does."""


def deeds(trick: Trick, ruling: Ruling) -> Deeds:
    """What a legal play does, whoever is playing, each with its rule."""
    if ruling.refusal:
        return ()
    effects = ruling.effects
    changed = changes(trick, ruling.after, 0, effects, bool(effects.clears))
    then: Sequence[tuple[Kind, Topic | None]] = (
        [("cleared", effects.clears)]
        if effects.clears
        else [("skipped", effects.skips), ("bound", effects.binds)]
    )
    return (*((each.kind, each.rule) for each in changed), *((k, rule) for k, rule in then if rule))


class Hearing:
    """Plays on one table. Of the table and of each play, only the ranks are taken as stated."""

    def __init__(self, rules: Rules, table: Move, reversed: bool) -> None:
        self.rules, self.table, self.reversed = rules, table, reversed
        self.flaw: Flaw | None = None
        self._histories: dict[Move, list[tuple[Facts, Trick]]] = {}
        self._largest = 0
        # An earlier trick may have left either order, and to search for the cards of one is slow.
        self._any_order = bool(reversal(rules, after_a_play=False))
        self.tables = self._possible_tables()

    def of(self, play: Move) -> Flaw | Finding | Question:
        """It is quickest to ask about the largest first."""
        if self.flaw:
            return self.flaw
        rules = self.rules
        if not (pairings := completions.pairings(rules, self.tables, play)):
            return _short(rules, self.table, play)
        if found := self._too_big(*pairings[0][1:3]):
            return found
        findings = []
        for facts, table, form, lock in pairings:
            shape = form.shape(rules.suited_cards)
            for earlier, unlocked in self._history(table):
                if not self._supplies(table, earlier, form):
                    continue
                trick = unlocked._replace(lock=lock) if lock else unlocked
                ruling = judge.on_play(rules, trick, shape)
                findings.append(Finding(facts | earlier, trick, form, ruling, deeds(trick, ruling)))
        return _decide(findings)

    @cached_property
    def doubt(self) -> Literal["cleared", "reversed"] | None:
        """Why a table that is let stand may not be what the players really have before them."""
        led = precedents(self.rules, Trick()).ruling(self.tables[0])
        if led.effects.clears:
            return "cleared"
        return "reversed" if led.after.reversed and not self.reversed else None

    @cached_property
    def may_cover(self) -> bool:
        return any("beneath" in facts for each in self.tables for facts, _ in self._history(each))

    def _possible_tables(self) -> tuple[Move, ...]:
        rules, lead = self.rules, precedents(self.rules, Trick())
        forms = completions.forms(rules, self.table)
        if not (laid := [each for each in forms if lead.ruling(each).legal]):
            self.flaw = _no_play(rules, forms[0]) if forms else _short(rules, self.table)
            return ()
        # Other suits might have gone on an earlier play, so a flaw is not theirs too.
        possible, sound, flaws = [], set(), []
        for each in laid:
            cards = completions.named(rules, each)
            if cards not in sound and (found := flaw(self._glimpse(each, self._any_order))):
                flaws.append(found)
                if found.part != "reversed" and not rules.powers:
                    break
            else:
                sound.add(cards)
                possible.append(each)
        self.flaw = None if possible else flaws[0]
        return tuple(possible)

    def _history(self, table: Move) -> list[tuple[Facts, Trick]]:
        if table not in self._histories:
            led = precedents(self.rules, Trick()).ruling(table).after
            # The table's jokers say what they are, so its shape is the same in either order.
            trick = Trick(led.top, led.series, self.reversed, self.reversed and self._any_order)
            self._histories[table] = list(completions.histories(self.rules, trick))
        return self._histories[table]

    def _too_big(self, table: Move, play: Move) -> Flaw | None:
        """Whoever can hold a play can hold a smaller one."""
        if play.size <= self._largest:
            return None
        found = flaw(holding(self._glimpse(table, as_led=True), play.cards))
        self._largest = self._largest if found else play.size
        return found

    def _glimpse(self, table: Move, as_led: bool) -> Position:
        led = precedents(self.rules, Trick()).ruling(table).after
        return glimpse(self.rules, table, led.reversed if as_led else self.reversed)

    def _supplies(self, table: Move, earlier: Facts, play: Move) -> bool:
        """Whether the deck has the plays that lie under the table, and the play as well."""
        if rank := earlier.get("beneath"):
            above = sum(each.size for each in (table, play) if each.rank == rank)
            wild = self.rules.jokers * self.rules.jokers_wild
            return table.size + above <= self.rules.supply[SLOT[rank]] + wild
        if not ("series" in earlier or "bound" in earlier):
            return True
        laid = max(int(earlier.get("series", 0)), 2 * table.size)
        most = self.rules.supply[SLOT[str(table.rank)]] + self.rules.jokers
        return laid + play.size * (play.rank == table.rank) <= most


def _no_play(rules: Rules, table: Move) -> Flaw:
    rule = precedents(rules, Trick()).ruling(table).rule
    return Flaw("table", rule, Message("flaw-no-play"))


def _short(rules: Rules, *plays: Move) -> Flaw:
    ranks = tuple(RANK_OF[card] for play in plays for card in play.cards)
    over = (rank for rank, most in zip(SLOT, rules.supply, strict=True) if ranks.count(rank) > most)
    return too_many(next(over, JOKER))


def _decide(findings: list[Finding]) -> Finding | Question:
    if len(findings) == 1 or _settled(findings, []):
        return min(findings, key=lambda each: len(each.facts))
    needed: list[Fact] = [f for f in get_args(Fact) if any(f in each.facts for each in findings)]
    for fact in needed[::-1]:
        if _settled(findings, fewer := [other for other in needed if other != fact]):
            needed = fewer
    branches: dict[str, list[Finding]] = {}
    for each in findings:
        branches.setdefault(each.facts.get(needed[0], ""), []).append(each)
    answers = {value: _decide(branches[value]) for value in sorted(branches, key=bool)}
    return Question(needed[0], answers, len({each.ruling.legal for each in findings}) > 1)


def _settled(findings: list[Finding], facts: list[Fact]) -> bool:
    """Whether knowing these facts is enough to know what happens."""
    known: dict[object, object] = {}
    for each in findings:
        outcome = each.ruling.legal, [kind for kind, _ in each.deeds]
        if known.setdefault(tuple(map(each.facts.get, facts)), outcome) != outcome:
            return False
    return True
