"""A fixed strong bot to measure the others against. It uses playouts, and not the network.

It assumes that everyone else plays like `steady`. A test pins its moves.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import TypeVar

from president import PASS, Move
from president.bots import Bot, rules_of_thumb
from president.bots.playouts import Playouts
from president.cards.deck import SLOT_OF, Cards, in_order
from president.cards.moves import Gift
from president.game.position import View

C = TypeVar("C", Move, Gift)

BUDGET = 20_000
"""Simulated moves for one decision."""
SLOWDOWN = 3
"""Where suits or runs count, there are more plays to judge, and a move takes this much longer."""
SHORTLIST = 8
MAX_DEALS = 200
HEAD_START = 2
"""The places, summed over all deals, by which a choice must beat the first to displace it."""


class Yardstick(Bot):
    def choose(self, view: View) -> Move:
        moves = rules_of_thumb.ranked(view.position)
        if moves[0].size == len(view.hand) and not view.position.ruling(moves[0]).effects.fouls:
            return moves[0]
        shortlist = [rules_of_thumb.careful(view.position), *moves[: SHORTLIST - 1]]
        shortlist.append(PASS if PASS in moves else moves[:SHORTLIST][-1])
        return self._best(view, list(dict.fromkeys(shortlist)))

    def choose_gift(self, view: View, size: int) -> Cards:
        hand, strength = view.position.groups[view.seat], rules_of_thumb.strengths(view.position)
        gifts: dict[tuple[int, ...], Gift] = {}
        for gift in combinations(view.hand, size):
            gifts.setdefault(tuple(SLOT_OF[card] for card in gift), Gift(in_order(gift)))

        def loss(slots: tuple[int, ...]) -> int:
            emptied = {slot for slot in slots if slots.count(slot) == len(hand[slot])}
            return sum(strength[slot] for slot in slots) - len(strength) // 3 * len(emptied)

        return self._best(view, [gifts[each] for each in sorted(gifts, key=loss)[:SHORTLIST]]).cards

    def _best(self, view: View, choices: Sequence[C]) -> C:
        """Successive halving: each stage drops the worse half. Earlier choices win ties."""
        playouts, rules = Playouts(view, self.rng, [rules_of_thumb.steady]), view.position.rules
        slowdown = SLOWDOWN if rules.suited_cards or rules.runs != "none" else 1
        totals = dict.fromkeys(choices, 0) | {choices[0]: -HEAD_START}
        alive, stages = list(choices), (len(choices) - 1).bit_length()
        for _ in range(stages):
            limit = playouts.spent + BUDGET // stages // slowdown
            for _ in range(MAX_DEALS):
                for choice, place in zip(alive, playouts.deal(alive), strict=True):
                    totals[choice] += place
                if playouts.spent >= limit:
                    break
            alive = sorted(alive, key=totals.__getitem__)[: (len(alive) + 1) // 2]
        return alive[0]
