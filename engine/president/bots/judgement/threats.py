"""How likely each rival is to have an answer to a set, by counting and by what they passed on.

These are estimates, blind to most suits. They feed the network, and are never stated as facts.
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
"""Two decks and four jokers."""

Answer = tuple[int, int]
"""A slot, and how many of its cards it takes."""
Threat = tuple[int, int]
"""The answers that a rival holds on average: by counting, and if they pass only when they must."""


@lru_cache(maxsize=1 << 12)
def answers(rules: Rules, reversed: bool, rank: str, size: int) -> tuple[Answer, ...]:
    """The smallest set of each rank that goes on this one."""
    trick = Trick(_plain(rank, size), size * rules.jump_in, reversed)
    found = []
    for other in rules.order():
        wild = rules.jokers * (rules.jokers_wild and other != JOKER)
        sizes = range(1, rules.supply[SLOT[other]] + wild + 1)
        if least := next((n for n in sizes if judge.allows(rules, trick, _plain(other, n))), 0):
            found.append((SLOT[other], least))
    return tuple(found)


def _plain(rank: str, size: int) -> Shape:
    return Shape((rank,), size, size * (rank == JOKER))


@lru_cache(maxsize=1 << 15)
def _sets_held(held: int, pool: int, size: int) -> tuple[int, ...]:
    """How many sets of a size a hand drawn from the pool holds, by the pool's cards of a rank."""

    def average(alike: int) -> int:
        counts = range(size, min(alike, held) + 1)
        ways = sum(n // size * comb(alike, n) * comb(pool - alike, held - n) for n in counts)
        return -(-ONE * ways // comb(pool, held))

    return tuple(average(min(alike, pool)) for alike in range(MOST_ALIKE + 1))


class Threats:
    def __init__(self, view: View) -> None:
        self._view, self._rules = view, view.position.rules
        self.unseen = self._unseen("")
        self._known: dict[object, list[Threat]] = {}
        self.declined: list[set[Answer]] = [set() for _ in view.counts]
        """By seat, the answers that they would have had to lay, if they never pass by choice."""
        self.bluffs = [0] * len(view.counts)
        """By seat, the times that they have since laid such an answer."""
        self._read_passes()
        self._rivals = [
            (seat, held, self.declined[seat])
            for seat, held in enumerate(view.counts)
            if held and seat != view.seat
        ]

    def to(self, rank: str, size: int, reversed: bool, lock: str = "") -> list[Threat]:
        """By seat."""
        if (found := self._known.get(key := (rank, size, reversed, lock))) is None:
            found = self._known[key] = self._reckon(*key)
        return found

    def in_all(self, rank: str, size: int, reversed: bool) -> Threat:
        counted, believed = map(sum, zip(*self.to(rank, size, reversed), strict=True))
        return counted, believed

    def stronger(self, rank: str, reversed: bool) -> int:
        """The unseen cards that go on one card of a rank."""
        singles = answers(self._rules, reversed, rank, 1)
        return sum([self.unseen[slot] for slot, size in singles if size == 1])

    def _reckon(self, rank: str, size: int, reversed: bool, lock: str) -> list[Threat]:
        view, unseen = self._view, self._unseen(lock) if lock else self.unseen
        wild = unseen[JOKER_SLOT] * self._rules.jokers_wild
        found, pool = [(0, 0)] * len(view.counts), len(view.unseen)
        possible = answers(self._rules, reversed, rank, size)
        for seat, held, declined in self._rivals:
            counted = believed = last = 0
            for answer in possible:
                slot, least = answer
                if alike := unseen[slot]:
                    if least != last:
                        sets, last = _sets_held(held, pool, least), least
                    count = sets[alike + wild if least > 1 and slot != JOKER_SLOT else alike]
                    counted += count
                    if not (declined and (answer in declined or (slot, 1) in declined)):
                        believed += count
            found[seat] = counted, believed
        return found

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
