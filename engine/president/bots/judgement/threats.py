"""Estimates how many answers each rival holds to a set, from the unseen cards and their passes.

The estimates ignore most suits. They feed the network, and are never shown to a player as facts.
"""

from functools import lru_cache
from math import comb

from president.cards.deck import JOKER, JOKER_SLOT, SLOT, SLOT_OF
from president.cards.moves import Shape
from president.game.position import View
from president.rules import judge
from president.rules.ruleset import Rules
from president.rules.trick import Trick

ONE = 1000
"""Answers are counted in thousandths."""
MOST_ALIKE = 12
"""The most cards that can count as one rank: eight from two decks, and four jokers."""

RankAndSize = tuple[int, int]
"""A set, as its rank's slot in a grouped hand and its number of cards."""
Threat = tuple[int, int]
"""A rival's expected answers: from all unseen cards, and without the sets that they passed up."""


@lru_cache(maxsize=1 << 12)
def answers(rules: Rules, reversed: bool, rank: str, size: int) -> tuple[RankAndSize, ...]:
    """The smallest set of each rank that may be played on `size` cards of `rank`."""
    trick = Trick(_set_shape(rank, size), size * rules.jump_in, reversed)
    found = []
    for other in rules.order():
        wild = rules.jokers * (rules.jokers_wild and other != JOKER)
        sizes = range(1, rules.supply[SLOT[other]] + wild + 1)
        if least := next((n for n in sizes if judge.allows(rules, trick, _set_shape(other, n))), 0):
            found.append((SLOT[other], least))
    return tuple(found)


def _set_shape(rank: str, size: int) -> Shape:
    return Shape((rank,), size, size * (rank == JOKER))


@lru_cache(maxsize=1 << 15)
def _sets_held(held: int, pool: int, size: int) -> tuple[int, ...]:
    """The expected sets of `size` in `held` cards drawn from `pool`, in thousandths.

    The result is indexed by how many cards of the rank are in the pool.
    """

    def average(alike: int) -> int:
        counts = range(size, min(alike, held) + 1)
        ways = sum(n // size * comb(alike, n) * comb(pool - alike, held - n) for n in counts)
        return -(-ONE * ways // comb(pool, held))

    return tuple(average(min(alike, pool)) for alike in range(MOST_ALIKE + 1))


class Threats:
    def __init__(self, view: View) -> None:
        self._view, self._rules = view, view.position.rules
        self.unseen = self._unseen("")
        self.declined: list[set[RankAndSize]] = [set() for _ in view.counts]
        """For each seat, the sets that it lacks, assuming that it passed only when it had to."""
        self.bluffs = [0] * len(view.counts)
        """For each seat, how often it played a set that its earlier passes suggested it lacked."""
        self._read_passes()

    def to(self, rank: str, size: int, reversed: bool, lock: str = "") -> list[Threat]:
        """Each seat's threat to a set of `size` cards of `rank`. `lock` is any suit lock."""
        view, unseen = self._view, self._unseen(lock) if lock else self.unseen
        wild = unseen[JOKER_SLOT] * self._rules.jokers_wild
        found, pool = [(0, 0)] * len(view.counts), len(view.unseen)
        possible = answers(self._rules, reversed, rank, size)
        for seat, (held, declined) in enumerate(zip(view.counts, self.declined, strict=True)):
            if not held or seat == view.seat:
                continue
            counted = believed = 0
            for slot, least in possible:
                if alike := unseen[slot]:
                    sets = _sets_held(held, pool, least)
                    count = sets[alike + wild if least > 1 and slot != JOKER_SLOT else alike]
                    counted += count
                    if not (declined and ((slot, least) in declined or (slot, 1) in declined)):
                        believed += count
            found[seat] = counted, believed
        return found

    def in_all(self, rank: str, size: int, reversed: bool) -> Threat:
        counted, believed = map(sum, zip(*self.to(rank, size, reversed), strict=True))
        return counted, believed

    def stronger(self, rank: str, reversed: bool) -> int:
        """The number of unseen cards that may be played on a single card of `rank`."""
        singles = answers(self._rules, reversed, rank, 1)
        return sum([self.unseen[slot] for slot, size in singles if size == 1])

    def _unseen(self, suits: str) -> list[int]:
        counts = [0] * len(SLOT)
        for card in self._view.unseen:
            if not suits or card == JOKER or card[-1] in suits:
                counts[SLOT_OF[card]] += 1
        return counts

    def _read_passes(self) -> None:
        view, top = self._view, None
        for seat, move in view.history:
            if move.size:
                top, declined = move, self.declined[seat]
                if declined and move.rank:
                    slot = SLOT[move.rank]
                    if any((slot, size + 1) in declined for size in range(move.size)):
                        self.bluffs[seat] += 1
                        declined.clear()
            elif top and top.rank and seat != view.seat:
                passed_on = answers(self._rules, view.position.trick.revolution, top.rank, top.size)
                self.declined[seat].update(passed_on)
