"""The bot that looks ahead."""

from itertools import combinations
from random import Random

from president.bots import policy
from president.bots.playouts import Playouts
from president.bots.simple import Bot, check_turn
from president.cards.deck import SLOT_OF, Cards, in_order
from president.cards.moves import PASS, Gift, Jump, Move
from president.game import swap
from president.game.position import Position, View

BUDGET = 20_000
"""Simulated moves for one decision."""
SHORTLIST = 8


class Expert(Bot):
    """Tries each likely move on many deals that fit what it has seen."""

    def choose(self, view: View) -> Move:
        return best_move(view, self.rng)

    def choose_gift(self, view: View, size: int) -> Cards:
        return best_gift(view, size, self.rng)


def best_move(view: View, rng: Random) -> Move:
    check_turn(view)
    moves = policy.ranked(view.position)
    if moves[0].size == len(view.hand) and not view.position.ruling(moves[0]).effects.fouls:
        return moves[0]
    shortlist = [policy.careful(view.position), *moves[: SHORTLIST - 1]]
    shortlist.append(PASS if PASS in moves else moves[:SHORTLIST][-1])
    return move_playouts(view, rng).best(list(dict.fromkeys(shortlist)), BUDGET)


def best_jump(view: View, rng: Random) -> Move:
    """A jump-in out of turn, or a pass for letting the chance go."""
    jump = view.jumps()[0]
    sound = policy.takes_jump(view.position.cutting_in(view.seat), jump)
    return jump_playouts(view, rng).best([jump, PASS] if sound else [PASS, jump], BUDGET)


def best_gift(view: View, size: int, rng: Random) -> Cards:
    gifts, playouts = _likely_gifts(view, size), gift_playouts(view, rng)
    return playouts.best([Gift(gift) for gift in gifts], BUDGET).cards if playouts else gifts[0]


def move_playouts(view: View, rng: Random) -> Playouts[Move]:
    return Playouts(view, rng, Position.play)


def jump_playouts(view: View, rng: Random) -> Playouts[Move]:
    def make(deal: Position, move: Move) -> Position:
        if move.size:
            return deal.play(Jump(view.seat, move))
        # Past the chance, or the playout would take it after all.
        while any(jump.seat == view.seat for jump in deal.jumps()):
            deal = deal.play(policy.steady(deal))
        return deal

    return Playouts(view, rng, make)


def gift_playouts(view: View, rng: Random) -> Playouts[Gift] | None:
    """Playouts that start with the viewer's gift, or None where no round could be played yet."""
    position = view.position
    exchanges = swap.exchanges(position.rules, position.last_places)
    taker = next((each.low for each in exchanges if each.high == view.seat), None)
    # In the smallest deck, a player who still waits for their own gift may hold nothing.
    if taker is None or not all(held for seat, held in enumerate(view.counts) if seat != taker):
        return None
    return Playouts(
        view,
        rng,
        lambda deal, gift: swap.settled(swap.hand_over(deal, view.seat, taker, gift.cards)),
    )


def _likely_gifts(view: View, size: int) -> list[Cards]:
    """Low cards, best first: giving away a whole rank saves a turn."""
    hand, strength = view.position.groups[view.seat], policy.strengths(view.position)
    gifts: dict[tuple[int, ...], Cards] = {}
    for gift in combinations(view.hand, size):
        gifts.setdefault(tuple(SLOT_OF[card] for card in gift), in_order(gift))

    def loss(slots: tuple[int, ...]) -> int:
        emptied = {slot for slot in slots if slots.count(slot) == len(hand[slot])}
        return sum(strength[slot] for slot in slots) - len(strength) // 3 * len(emptied)

    return [gifts[slots] for slots in sorted(gifts, key=loss)[:SHORTLIST]]
