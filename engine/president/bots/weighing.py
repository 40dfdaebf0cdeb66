"""Ranks the choices at a decision by expected place: proved where possible, else estimated."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from president.bots import certainty
from president.bots.judgement.choices import MoveOrGift, after_move, gift_recipient, open_places
from president.bots.judgement.features import Features
from president.bots.judgement.network import Network, trained
from president.cards.moves import Gift, Move
from president.game.position import View

WORTH_PROVING = 0.4
"""Try a proof only if the network expects less than this share of the rivals to finish ahead."""

Proof = Literal["", "out", "runs-out", "duel"]


class Weighed(NamedTuple):
    choice: MoveOrGift
    place: float
    """The expected finishing place, where 1 is first."""
    proof: Proof
    """Why the place is certain, if it is: the hand is empty, `runs_out`, or `duel_wins`."""
    features: list[int]
    """The network's inputs. Empty if the choice empties the hand, as the place is then known."""


def estimates(view: View, options: Sequence[MoveOrGift], network: Network) -> list[Weighed]:
    """Score each of `options` by the network alone."""
    encoder, (best, worst), found = Features(view), open_places(view.position), []
    for choice in options:
        if isinstance(choice, Gift):
            features = encoder.after_gift(choice.cards, gift_recipient(view))
        elif view.seat in (after := after_move(view.position, view.seat, choice)).places:
            found.append(Weighed(choice, after.places.index(view.seat) + 1, "out", []))
            continue
        else:
            features = encoder.after(after)
        found.append(Weighed(choice, best + (worst - best) * network(features), "", features))
    return found


def weigh(view: View, options: Sequence[MoveOrGift]) -> list[Weighed]:
    """Score `options`, best first. Ties go to a proved one, then to the network's favourite."""
    wins = certainty.duel_wins(view, [each for each in options if isinstance(each, Move)])
    best, worst = open_places(view.position)

    def proved(each: Weighed) -> Weighed:
        if each.proof or isinstance(each.choice, Gift):
            return each
        hopeful = each.place - best < WORTH_PROVING * (worst - best)
        if hopeful and certainty.runs_out(view, after_move(view.position, view.seat, each.choice)):
            return each._replace(place=best, proof="runs-out")
        return each._replace(place=best, proof="duel") if each.choice in wins else each

    estimated = sorted(estimates(view, options, trained()), key=lambda each: each.place)
    return sorted(map(proved, estimated), key=lambda each: (each.place, not each.proof))
