"""Judge choices by imagining the hidden hands and playing the round out.

Effort is counted in simulated moves, never in time, so a seed repeats on any machine.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic, TypeVar

from president.bots import policy
from president.cards.deck import Hand, grouped
from president.cards.moves import Gift, Jump, Move
from president.game.position import Position, View
from president.rules.precedents import precedents
from president.rules.trick import Trick

A = TypeVar("A", bound=Move | Gift)

MAX_DEALS = 200
"""Short endgames would otherwise spend the whole budget on a settled question."""
HEAD_START = 2
"""Places, over all deals, by which a choice must beat the first one to displace it."""
DEARER = 3
"""Where suits or runs count, there are more plays to judge, and a move takes this much longer."""
CLOSING_RANKS = 4
"""With more ranks than this in hand, a sure way out is too rare to look for."""


class Playouts(Generic[A]):
    """After the choice, the viewer plays as `policy.careful` and takes any sure way out.

    Everyone else plays as `policy.steady`.
    """

    def __init__(self, view: View, rng: Random, make: Callable[[Position, A], Position]) -> None:
        self._view, self._rng, self._make = view, rng, make
        self.rules, self._spent = view.position.rules, 0
        self._replies: dict[object, Move] = {}

    def sample(self, choices: Sequence[A], budget: int) -> list[list[int]]:
        """Each choice's places, from 1. All meet the same deals, so luck mostly cancels."""
        places: list[list[int]] = [[] for _ in choices]
        dear = self.rules.suited_cards or self.rules.runs != "none"
        limit = self._spent + budget // (DEARER if dear else 1)
        while self._spent < limit and len(places[0]) < MAX_DEALS:
            deal = self._view.imagine(self._rng)
            self._spent += len(self._view.unseen) // 4 + 2  # dealing takes time too
            for choice, results in zip(choices, places, strict=True):
                results.append(self._play_out(self._make(deal, choice)))
        return places

    def best(self, choices: Sequence[A], budget: int) -> A:
        """Successive halving: each stage drops the worse half. Earlier choices win ties."""
        totals = dict.fromkeys(choices, 0) | {choices[0]: -HEAD_START}
        alive, stages = list(choices), (len(choices) - 1).bit_length()
        for _ in range(stages):
            for choice, places in zip(alive, self.sample(alive, budget // stages), strict=True):
                totals[choice] += sum(places)
            alive = sorted(alive, key=totals.__getitem__)[: (len(alive) + 1) // 2]
        return alive[0]

    def _play_out(self, position: Position) -> int:
        seat, replies = self._view.seat, self._replies
        while position.holder_mask >> seat & 1:
            if position.rules.jump_in and (jump := _jump(position)):
                position = position.play(jump)
                continue
            turn, decision = position.turn, position.decision
            if not (move := replies.get(decision)):
                move = (policy.careful if turn == seat else policy.steady)(position)
                replies[decision] = move
                self._spent += 1  # a fresh decision costs about as much as the move itself
            if turn == seat and move.size and _nearly_out(position.groups[turn]):
                move = _closing_move(position) or move
                self._spent += 5
            position = position.play(move)
            self._spent += 1
        return position.places.index(seat) + 1


def _jump(position: Position) -> Jump | None:
    jumps = position.jumps()
    return next((j for j in jumps if policy.takes_jump(position.cutting_in(j.seat), j.move)), None)


def _nearly_out(hand: Hand) -> bool:
    return 1 < len(hand) - hand.count(()) <= CLOSING_RANKS


def _closing_move(position: Position) -> Move | None:
    """A set that nobody can answer, if such sets see the whole hand home.

    It pools the other hands, so it knows only what a player who counts cards would.
    """
    rules, turn, groups = position.rules, position.turn, position.groups
    rivals = groups[:turn] + groups[turn + 1 :]
    most = max(sum(map(len, hand)) for hand in rivals)
    unseen = grouped(
        [*position.hidden, *(card for hand in rivals for group in hand for card in group)]
    )
    marked, reversed = precedents(rules, position.trick).marked, position.reversed

    def is_sure(move: Move) -> bool:
        alone = Trick(move.shape(marked), move.size * rules.jump_in, reversed)
        return all(answer.size > most for answer in precedents(rules, alone).plays(unseen))

    sets = [Move.of(group) for group in groups[turn] if group]
    sure = [move for move in sets if is_sure(move)]
    if len(sets) - len(sure) > 1:
        return None
    moves = policy.ranked(position)
    if moves[0].size == sum(move.size for move in sets):  # with a joker, two ranks are one play
        return moves[0]
    return next((move for move in moves if move in sure), None)
