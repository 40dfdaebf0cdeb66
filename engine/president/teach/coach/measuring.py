"""Whether one choice is clearly the best of some: by proof, or else by playouts.

The network has no part in either.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from president.bots.judgement.choices import Choice, open_places
from president.bots.playouts import Playouts
from president.bots.proofs import Prover
from president.game.position import View

FIRST_DEALS = 100
SMALLEST_LEAD = 0.1
STANDARD_ERRORS = 3
"""More than the usual two, as the figures are looked at several times while they come in."""


class Measure(NamedTuple):
    places: list[float]
    """Each choice's average, from 1. Empty where proofs have decided."""
    deals: int
    best: int | None
    """The index of the choice that is clearly better than every other, if one is."""
    sure: list[int]
    """The indexes of the choices that are proved to take the best free place."""


def measure(view: View, choices: Sequence[Choice], most_deals: int) -> Measure:
    """The result is always the same. A choice that is sure of the best place loses to no other."""
    prover = Prover()
    proofs = [prover.is_sure(view, each) for each in choices]
    sure = [index for index, proof in enumerate(proofs) if proof]
    if len(sure) > 1 or (sure and None not in proofs):
        return Measure([], 0, None if sure[1:] else sure[0], sure)
    return _played_out(view, choices, most_deals, sure)


def _played_out(view: View, choices: Sequence[Choice], most_deals: int, sure: list[int]) -> Measure:
    """The deals double until there is an answer, or no hope of one."""
    playouts, deals = Playouts(view, Random("measure"), prover=Prover()), FIRST_DEALS
    results: list[list[int]] = []
    while True:
        while len(results) < deals:
            results.append(row := playouts.deal(choices))
            for index in sure:  # Rules of thumb may throw away what is sure.
                row[index], _ = open_places(view.position)
        places = [sum(column) / deals for column in zip(*results, strict=True)]
        best = places.index(min(places))
        losses = [[row[n] - row[best] for row in results] for n in range(len(choices)) if n != best]
        if all(map(is_clear, losses)):
            return Measure(places, deals, best, sure)
        hopeless = min(map(sum, losses)) / deals < SMALLEST_LEAD * (1 - FIRST_DEALS / deals / 2)
        if (deals := 2 * deals) > most_deals or hopeless:
            return Measure(places, len(results), None, sure)


def is_clear(losses: Sequence[int]) -> bool:
    """Whether places lost, deal by deal, add up to more than chance and enough to matter."""
    count, total = len(losses), sum(losses)
    # One place of doubt is added, or a handful of deals that agree would show no error at all.
    spread = sum(loss * loss for loss in losses) - total * total / count + 1
    beyond_chance = total * total * (count - 1) > STANDARD_ERRORS**2 * spread * count
    return beyond_chance and total >= SMALLEST_LEAD * count
