"""Tests whether one choice is clearly the best, by proof or playouts, without the network."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from president.bots import solver
from president.bots.judgement.choices import MoveOrGift, open_places
from president.bots.playouts import ENDGAME_CARDS, Playouts
from president.bots.proofs import BUDGET, Prover
from president.cards.moves import Move
from president.game.position import View

FIRST_DEALS = 100
SMALLEST_LEAD = 0.1
STANDARD_ERRORS = 3
"""How far ahead a choice must be. Two is usual, but this test is repeated as deals are added."""


class Measure(NamedTuple):
    places: list[float]
    """Each choice's average place in the playouts. Empty if proofs made playouts needless."""
    deals: int
    best: int | None
    """The index of the choice that is clearly better than every other, if one is."""
    sure: list[int]
    """The indexes of the choices that are proved to take the best free place."""
    face_up_winner: int | None = None
    """A choice that wins with the cards face up, when the playouts' favourite does not."""


def measure(view: View, choices: Sequence[MoveOrGift], most_deals: int) -> Measure:
    """Compare `choices` over at most `most_deals` deals. The result is deterministic."""
    prover = Prover()
    proofs = [prover.is_sure(view, each) for each in choices]
    sure = [index for index, proof in enumerate(proofs) if proof]
    if len(sure) > 1 or (sure and None not in proofs):
        return Measure([], 0, None if sure[1:] else sure[0], sure)
    found = _played_out(view, choices, most_deals, sure)
    if found.best is not None and not sure:
        face_up = _wins_face_up(view, choices)
        if face_up and found.best not in face_up:
            return found._replace(best=None, face_up_winner=face_up[0])
    return found


def _wins_face_up(view: View, choices: Sequence[MoveOrGift]) -> list[int]:
    """The indexes of the endgame moves that win every sampled deal with all cards face up.

    With the hands hidden such a move needs a right guess later, which playouts are poor at.
    """
    if sum(view.counts) > ENDGAME_CARDS:
        return []
    rng, search = Random("face up"), solver.Search(view.position, view.seat, BUDGET)
    deals = [view.imagine(rng) for _ in range(FIRST_DEALS)]
    try:
        return [
            index
            for index, each in enumerate(choices)
            if isinstance(each, Move) and all(search.wins(deal.play(each)) for deal in deals)
        ]
    except solver.TooHard:
        return []


def _played_out(
    view: View, choices: Sequence[MoveOrGift], most_deals: int, sure: list[int]
) -> Measure:
    """Run playouts, doubling the deals until one choice is clearly best or none is likely to be."""
    playouts, deals = Playouts(view, Random("measure"), prover=Prover()), FIRST_DEALS
    results: list[list[int]] = []
    while True:
        while len(results) < deals:
            results.append(row := playouts.deal(choices))
            for index in sure:  # Count a proved win as won, even if the simple bot lost it.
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
    """Whether the places lost in each deal add up to more than chance, and to enough to matter."""
    count, total = len(losses), sum(losses)
    # Without the added 1, a handful of deals that agree would show no error at all.
    spread = sum(loss * loss for loss in losses) - total * total / count + 1
    beyond_chance = total * total * (count - 1) > STANDARD_ERRORS**2 * spread * count
    return beyond_chance and total >= SMALLEST_LEAD * count
