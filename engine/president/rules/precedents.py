"""The judge's rulings, remembered by trick, and what follows from them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, lru_cache
from operator import itemgetter

from president.cards.deck import JOKER_SLOT, SUITS, Cards, Hand, grouped
from president.cards.moves import Move, Shape, sets
from president.cards.runs import runs
from president.rules import judge
from president.rules.ruleset import Rules
from president.rules.topics import Topic
from president.rules.trick import Ruling, Trick

EVERY_SUIT_UP_TO = 12
"""A larger hand has too many runs of mixed suits to list, so each rank gives its cheapest card."""


class Precedents:
    """Every move on one trick, each judged when first asked about."""

    def __init__(self, rules: Rules, trick: Trick) -> None:
        self.rules, self.trick = rules, trick
        self.marked = judge.marked_cards(rules, trick)
        self.passes = judge.on_pass(rules, trick, False), judge.on_pass(rules, trick, True)
        """The ruling on a pass, by whether its player is pressed."""
        self.forces_answers = self.passes[True].refusal == "must-play"
        self.by_cards: dict[Cards, Ruling] = {}
        """Filled by `ruling`, and open to those in too much of a hurry to call it."""
        self._by_shape: dict[Shape, Ruling] = {}
        self._legal_sets: list[dict[Cards, list[Move]]] = [{} for _ in range(rules.jokers + 1)]
        self._in_order = itemgetter(*rules.slots)
        self._takes_runs = rules.runs != "none" and not (trick.top and trick.top.rank)

    def ruling(self, play: Move) -> Ruling:
        if (found := self.by_cards.get(play.written)) is None:
            shape = play.shape(self.marked)
            if (found := self._by_shape.get(shape)) is None:
                found = self._by_shape[shape] = self._judged(shape)
            self.by_cards[play.written] = found
        return found

    def plays(self, hand: Hand) -> list[Move]:
        """A legal play of each shape that a hand holds: sets, weakest first, and then runs."""
        found: list[Move] = []
        known = self._legal_sets[len(hand[JOKER_SLOT])]
        for group in self._in_order(hand):
            if group:
                try:
                    found += known[group]
                except KeyError:
                    known[group] = self._legal(sets(group, len(hand[JOKER_SLOT]), self.marked))
                    found += known[group]
        if self._takes_runs:
            found += self._legal(_runs_in(self.rules, hand, self.marked))
        return found

    def _legal(self, plays: Iterable[Move]) -> list[Move]:
        rules, trick, marked = self.rules, self.trick, self.marked
        return [play for play in plays if judge.allows(rules, trick, play.shape(marked))]

    def _judged(self, shape: Shape) -> Ruling:
        """Equal tricks are made one object, which a dictionary then finds without comparing."""
        ruling = judge.on_play(self.rules, self.trick, shape)
        after = precedents(self.rules, ruling.after).trick
        return ruling if after is ruling.after else replace(ruling, after=after)

    @cached_property
    def possible(self) -> dict[Move, Ruling]:
        """Each legal set that the whole deck could supply, and each run of one suit's own cards."""
        rules = self.rules
        groups = self._in_order(grouped(rules.deck))
        plays = [each for group in groups for each in sets(group, rules.jokers, self.marked)]
        for suit in SUITS if self._takes_runs else ():
            plays += runs(rules.ranks, _of_suit(rules.ranks, suit), 0)
        return {play: self.ruling(play) for play in self._legal(plays)}

    @cached_property
    def reversing(self) -> dict[Move, Ruling]:
        """Those of them that turn the order over."""
        plays = self.possible.items()
        return {play: each for play, each in plays if each.effects.revolts or each.effects.flips}


@lru_cache(maxsize=1 << 12)
def _runs_in(rules: Rules, hand: Hand, marked: Cards) -> tuple[Move, ...]:
    jokers = len(hand[JOKER_SLOT]) * rules.jokers_wild
    groups = [hand[slot] for slot in rules.slots[: len(rules.ranks)]]
    if rules.runs == "any-suits":
        few = sum(map(len, hand)) <= EVERY_SUIT_UP_TO
        return runs(rules.ranks, tuple(_choices(rules, g, marked, few) for g in groups), jokers)
    found: tuple[Move, ...] = ()
    for suit in SUITS:
        suited = zip(_of_suit(rules.ranks, suit), groups, strict=True)
        held = [card if card[0] in group else () for card, group in suited]
        found += runs(rules.ranks, tuple(held), jokers)
    return found


@lru_cache(maxsize=1 << 8)
def _of_suit(ranks: tuple[str, ...], suit: str) -> tuple[Cards, ...]:
    return tuple((rank + suit,) for rank in ranks)


def _choices(rules: Rules, group: Cards, marked: Cards, every: bool) -> Cards:
    """The cards of one rank that it makes a difference to put in a run."""
    plain = [card for card in group if card not in marked]
    distinct = tuple(dict.fromkeys((*plain[:1], *(card for card in group if card in marked))))
    if every or not (rules.suit_order and group):
        return distinct
    cheapest = min(group, key=lambda card: rules.suit_order.index(card[-1]))
    return tuple(card for card in distinct if card in (cheapest, rules.starting_card))


def precedents(rules: Rules, trick: Trick) -> Precedents:
    try:
        found: Precedents = rules.precedents[trick]
    except KeyError:
        found = rules.precedents[trick] = Precedents(rules, trick)
    return found


def reversal(rules: Rules, after_a_play: bool = True) -> Topic | None:
    """The rule by which the order can be reversed: within a trick, or else at its start."""
    effects = [ruling.effects for ruling in precedents(rules, Trick()).reversing.values()]
    causes = [each.revolts for each in effects] + [each.flips for each in effects if after_a_play]
    return next(filter(None, causes), None)
