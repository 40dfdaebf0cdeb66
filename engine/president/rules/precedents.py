"""The judge's rulings, remembered by trick, and what follows from them."""

from dataclasses import replace
from functools import cached_property
from operator import itemgetter

from president.cards.deck import JOKER_SLOT, Cards, Hand, grouped
from president.cards.moves import Move, Shape, sets
from president.rules import judge
from president.rules.ruleset import Rules
from president.rules.topics import Topic
from president.rules.trick import Ruling, Trick


class Precedents:
    """Every move on one trick, each judged when first asked about."""

    def __init__(self, rules: Rules, trick: Trick) -> None:
        self.rules, self.trick = rules, trick
        self.marked = judge.marked_cards(rules, trick)
        self.passes = judge.on_pass(rules, trick, False), judge.on_pass(rules, trick, True)
        """The ruling on a pass, by whether its player is the last one in the trick."""
        self.by_cards: dict[Cards, Ruling] = {}
        """Filled by `ruling`, and open to those in too much of a hurry to call it."""
        self._by_shape: dict[Shape, Ruling] = {}
        self._legal_sets: list[dict[Cards, list[Move]]] = [{} for _ in range(rules.jokers + 1)]
        self._in_order = itemgetter(*rules.slots)

    def ruling(self, play: Move) -> Ruling:
        if (found := self.by_cards.get(play.cards)) is None:
            shape = play.shape(self.marked)
            if (found := self._by_shape.get(shape)) is None:
                found = self._by_shape[shape] = self._judged(shape)
            self.by_cards[play.cards] = found
        return found

    def plays(self, hand: Hand) -> list[Move]:
        """A legal play of each shape that a hand holds, weakest first in the normal order."""
        found: list[Move] = []
        known = self._legal_sets[len(hand[JOKER_SLOT])]
        for group in self._in_order(hand):
            if group:
                try:
                    found += known[group]
                except KeyError:
                    held = sets(group, len(hand[JOKER_SLOT]), self.marked)
                    known[group] = [each for each in held if self.ruling(each).legal]
                    found += known[group]
        return found

    def _judged(self, shape: Shape) -> Ruling:
        """Equal tricks are made one object, which a dictionary then finds without comparing."""
        ruling = judge.on_play(self.rules, self.trick, shape)
        after = precedents(self.rules, ruling.after).trick
        return ruling if after is ruling.after else replace(ruling, after=after)

    @cached_property
    def possible(self) -> dict[Move, Ruling]:
        """Each legal play that the whole deck could supply."""
        return {play: self.ruling(play) for play in self.plays(grouped(self.rules.deck))}

    @cached_property
    def reversing(self) -> dict[Move, Ruling]:
        """Those of them that turn the order over."""
        plays = self.possible.items()
        return {play: each for play, each in plays if each.effects.revolts or each.effects.flips}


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
