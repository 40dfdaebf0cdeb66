"""Every choice at a decision with the place to expect from it: proved if possible, or judged."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from president.bots import certainty
from president.bots.judgement import choices, network
from president.bots.judgement.choices import Choice
from president.cards.moves import Move
from president.game.position import View

WORTH_PROVING = 0.4
"""A sure way out is looked for where the network expects to lose less than this share of rivals."""

Proof = Literal["", "out", "runs-out", "duel"]


class Weighed(NamedTuple):
    choice: Choice
    place: float
    """The place to expect, from 1."""
    proof: Proof
    """Why that place is certain, if it is: taken at once, by unbeatable leads, or by the solver."""
    features: list[int]


def weigh(view: View, options: Sequence[Choice]) -> list[Weighed]:
    """Best first. Of equal places the network's favourite comes first, and then the earlier."""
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
            if hopeful and certainty.runs_out(view, choices.made(view.position, view.seat, choice)):
                proof = "runs-out"
            elif choice in wins:
                proof = "duel"
        found.append(Weighed(choice, best if features and proof else place, proof, features))
    return sorted(found, key=lambda each: (each.place, not each.proof))
