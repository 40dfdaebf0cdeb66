"""Whether one choice is clearly the best of some, by playouts in which the network has no part."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from president.bots.judgement.choices import Choice
from president.bots.playouts import Playouts
from president.game.position import View

FIRST_DEALS = 100
SMALLEST_LEAD = 0.1
STANDARD_ERRORS = 3
"""More than the usual two, as the figures are looked at several times while they come in."""


class Measure(NamedTuple):
    places: list[float]
    """Each choice's average, from 1."""
    deals: int
    best: int | None
    """The index of the choice that is clearly better than every other, if one is."""


def measure(view: View, choices: Sequence[Choice], most_deals: int) -> Measure:
    """The deals double until there is an answer, or no hope of one. It is always the same."""
    playouts, deals = Playouts(view, Random("measure")), FIRST_DEALS
    results: list[list[int]] = []
    while True:
        results += [playouts.deal(choices) for _ in range(deals - len(results))]
        places = [sum(column) / deals for column in zip(*results, strict=True)]
        best = places.index(min(places))
        losses = [[row[n] - row[best] for row in results] for n in range(len(choices)) if n != best]
        if all(map(is_clear, losses)):
            return Measure(places, deals, best)
        hopeless = min(map(sum, losses)) / deals < SMALLEST_LEAD * (1 - FIRST_DEALS / deals / 2)
        if (deals := 2 * deals) > most_deals or hopeless:
            return Measure(places, len(results), None)


def is_clear(losses: Sequence[int]) -> bool:
    """Whether places lost, deal by deal, add up to more than chance and enough to matter."""
    count, total = len(losses), sum(losses)
    # One place of doubt is added, or a handful of deals that agree would show no error at all.
    spread = sum(loss * loss for loss in losses) - total * total / count + 1
    beyond_chance = total * total * (count - 1) > STANDARD_ERRORS**2 * spread * count
    return beyond_chance and total >= SMALLEST_LEAD * count
