"""Lists the choices worth considering at a decision, and says where each one leads."""

from itertools import combinations

from president.bots import rules_of_thumb
from president.cards.deck import SLOT_OF, Cards, in_order
from president.cards.moves import PASS, Gift, Move
from president.game import swap
from president.game.position import Position, View

MOST_CHOICES = 40
"""The most moves to consider. If more are legal, `rules_of_thumb.ranked` picks among them."""
MOST_GIFTS = 24

MoveOrGift = Move | Gift
"""What a player can choose. Out of turn, a play is a jump-in and a pass declines to jump in."""


def likely_moves(view: View) -> list[Move]:
    """The viewer's moves to consider: the legal ones in turn, or else jump-ins and a pass."""
    position = view.position
    if position.turn != view.seat:
        return [*view.jumps(), PASS]
    if len(moves := position.legal_moves()) <= MOST_CHOICES:
        return moves
    return list(dict.fromkeys([*rules_of_thumb.ranked(position)[: MOST_CHOICES - 1], moves[-1]]))


def likely_gifts(view: View, size: int) -> list[Gift]:
    """The gifts of `size` cards to consider. Low cards, and all of a rank's cards, come first."""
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


def gift_recipient(view: View) -> int:
    """The seat that gets the viewer's gift. If no swap is due, it is the seat before theirs."""
    exchanges = swap.exchanges(view.position.rules, view.position.last_places)
    last = (view.seat - 1) % len(view.counts)
    return next((each.low for each in exchanges if each.high == view.seat), last)


def after_move(position: Position, seat: int, move: Move) -> Position:
    """The position after `seat` makes a move, in turn or out of it."""
    if position.turn == seat:
        return position.play(move)
    return position.cutting_in(seat).play(move) if move.size else position


def open_places(position: Position) -> tuple[int, int]:
    """The best and the worst places that nobody has taken yet, where 1 is first."""
    best = position.places.index(None) + 1
    return best, best + position.places.count(None) - 1
