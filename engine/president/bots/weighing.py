"""Ranks the choices at a decision by expected place: proved where possible, else estimated."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from president.bots import certainty
from president.bots.judgement import choices, network
from president.bots.judgement.choices import MoveOrGift, after_move
from president.cards.moves import Move
from president.game.position import View

WORTH_PROVING = 0.4
"""Try a proof only if the network expects less than this share of the rivals to finish ahead."""

Proof = Literal["", "out", "runs-out", "duel"]


class Weighed(NamedTuple):
    choice: MoveOrGift
    place: float
    """The expected finishing place, where 1 is first."""
    proof: Proof
    """Why the place is certain, if it is: going out now, unbeatable leads, or a solved duel."""
    features: list[int]


def weigh(view: View, options: Sequence[MoveOrGift]) -> list[Weighed]:
    """Score `options`, best first. Ties go to a proved one, then to the network's favourite."""
    estimates = choices.estimates(view, options, network.trained())
    moves = [each for each in options if isinstance(each, Move)]
    wins = certainty.duel_wins(view, moves)
    best, worst = choices.open_places(view.position)
    found = []
    for choice, (place, features) in sorted(
        zip(options, estimates, strict=True), key=lambda each: each[1].place
    ):
        proof: Proof = "" if features else "out"
        if features and isinstance(choice, Move):
            hopeful = place - best < WORTH_PROVING * (worst - best)
            if hopeful and certainty.runs_out(view, after_move(view.position, view.seat, choice)):
                proof = "runs-out"
            elif choice in wins:
                proof = "duel"
        found.append(Weighed(choice, best if features and proof else place, proof, features))
    return sorted(found, key=lambda each: (each.place, not each.proof))
