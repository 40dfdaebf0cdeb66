"""Rule-of-thumb rivals for training, each with habits drawn at random.

Each makes some random moves, so none is exactly a bot that the benchmarks measure against.
"""

from random import Random

from president import PASS, Move, Position
from president.bots import rules_of_thumb
from president.bots.playouts import closing_move, nearly_out


class Sparring:
    def __init__(self, rng: Random) -> None:
        def perhaps(chance: float, low: float, high: float) -> float | None:
            return rng.uniform(low, high) if rng.random() < chance else None

        self._rng = rng
        self._random_share = perhaps(0.15, 0.05, 0.6) or rng.uniform(0.005, 0.04)
        self._saves_from = perhaps(0.5, 0.65, 0.95)
        """Cards at least this far up the ranks (0 to 1) are saved for later. None saves none."""
        self._patience = rng.randint(0, 2)
        self._splits_from = perhaps(0.4, 0.5, 1) or 0
        self._closes = rng.random() < 0.25

    def choose(self, position: Position) -> Move:
        moves = rules_of_thumb.ranked(position)
        move, hand = moves[0], position.groups[position.turn]
        if len(moves) == 1 or move.size == sum(map(len, hand)):
            return move
        if self._rng.random() < self._random_share:
            return self._rng.choice(moves[:5])
        if self._closes and nearly_out(hand) and (closing := closing_move(position)):
            return closing
        return PASS if position.table and PASS in moves and self._declines(position, move) else move

    def _declines(self, position: Position, move: Move) -> bool:
        if not move.size:
            return True
        top = len(position.rules.ranks) - 1
        height = rules_of_thumb.strengths(position)[move.groups[0][0]]
        if height < self._splits_from * top and rules_of_thumb.breaks_set(position, move):
            return True
        if not self._saves_from:
            return False
        return rules_of_thumb.is_too_early(position, move, self._saves_from * top, self._patience)
