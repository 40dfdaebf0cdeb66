"""The choices worth weighing at a decision, and the network's word on each."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from president.bots import rules_of_thumb
from president.bots.judgement.features import Outlook
from president.bots.judgement.network import Network
from president.cards.deck import SLOT_OF, Cards, in_order
from president.cards.moves import PASS, Gift, Move
from president.game import swap
from president.game.position import Position, View

MOST_CHOICES = 40
"""Only runs, jokers and two decks together make more. The least likely are then left out."""
MOST_GIFTS = 24

Choice = Move | Gift
"""Out of turn a play is a jump-in, and a pass lets the chance go."""


class Estimate(NamedTuple):
    place: float
    """The place to expect, from 1."""
    features: list[int]
    """Empty where the choice settles the place."""


def likely_moves(view: View) -> list[Move]:
    """In turn, or with a chance to jump in."""
    position = view.position
    if position.turn != view.seat:
        return [*view.jumps(), PASS]
    if len(moves := position.legal_moves()) <= MOST_CHOICES:
        return moves
    return list(dict.fromkeys([*rules_of_thumb.ranked(position)[: MOST_CHOICES - 1], moves[-1]]))


def likely_gifts(view: View, size: int) -> list[Gift]:
    """Low cards, best first: giving away a whole rank saves a turn."""
    position = view.position
    hand, strength = position.groups[view.seat], rules_of_thumb.strengths(position)
    gifts: dict[tuple[int, ...], Cards] = {}
    for gift in combinations(rules_of_thumb.least_wanted(position, view.seat), size):
        gifts.setdefault(tuple(sorted(SLOT_OF[card] for card in gift)), in_order(gift))

    def loss(slots: tuple[int, ...]) -> tuple[int, list[int]]:
        emptied = {slot for slot in slots if slots.count(slot) == len(hand[slot])}
        strengths = sorted(strength[slot] for slot in slots)
        return sum(strengths) - len(strength) // 3 * len(emptied), strengths

    return [Gift(gifts[slots]) for slots in sorted(gifts, key=loss)[:MOST_GIFTS]]


def taker(view: View) -> int:
    """Who gets this player's gift. With no swap due, the player before them."""
    exchanges = swap.exchanges(view.position.rules, view.position.last_places)
    last = (view.seat - 1) % len(view.counts)
    return next((each.low for each in exchanges if each.high == view.seat), last)


def made(position: Position, seat: int, move: Move) -> Position:
    """The position after a seat's move, in turn or not."""
    if position.turn == seat:
        return position.play(move)
    return position.cutting_in(seat).play(move) if move.size else position


def open_places(position: Position) -> tuple[int, int]:
    """The best and the worst that are still to be had, from 1."""
    best = position.places.index(None) + 1
    return best, best + position.places.count(None) - 1


def estimates(view: View, choices: Sequence[Choice], network: Network) -> list[Estimate]:
    outlook, (best, worst), found = Outlook(view), open_places(view.position), []
    for choice in choices:
        if isinstance(choice, Gift):
            features = outlook.after_gift(choice.cards, taker(view))
        elif view.seat in (after := made(view.position, view.seat, choice)).places:
            found.append(Estimate(after.places.index(view.seat) + 1, []))
            continue
        else:
            features = outlook.after(after)
        found.append(Estimate(best + (worst - best) * network(features), features))
    return found
