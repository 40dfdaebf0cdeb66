"""An exact solver, with all cards face up: can one player, the hero, force going out next?

The rivals work together, and any chance to jump in comes before the move in turn. After `budget`
positions the solver raises `TooHard`; it never guesses.
"""

from contextlib import suppress
from math import inf

from president.bots import rules_of_thumb
from president.cards.moves import Jump, Move
from president.game.position import Position
from president.text.errors import PresidentError
from president.text.message import Message

BUDGET = 500_000
STYLE_BUDGET = 20_000
"""How many positions `defence` may search to choose between moves with the same outcome."""


class TooHard(PresidentError):
    """The solver ran out of budget, and does not know."""


def winning_moves(position: Position, budget: int = BUDGET) -> list[Move]:
    """The legal moves with which the player to move forces taking the best free place."""
    return Search(position, position.turn, budget).winning_moves(position)


def wins(position: Position, hero: int, budget: int = BUDGET) -> bool:
    """Whether `hero` can force the best free place or, if already out, came first."""
    return Search(position, hero, budget).wins(position)


def interruption(position: Position, hero: int, budget: int = BUDGET) -> Jump | None:
    """A rival's jump-in that stops `hero`, if there is one."""
    search = Search(position, hero, budget)
    jumps = (jump for jump in position.jumps() if jump.seat != hero)
    return next((jump for jump in jumps if not search.wins(position.play(jump))), None)


def defence(position: Position, hero: int, budget: int = BUDGET) -> Move | Jump:
    """A rival's best move: the quickest that stops `hero`, or else the hardest to answer."""
    if jump := interruption(position, hero, budget):
        return jump
    if position.over or position.turn == hero:
        raise PresidentError("There is nothing to defend: it is not a rival's turn.")
    search = Search(position, hero, budget)
    moves = natural_order(position)
    refutations = [move for move in moves if not search.wins(position.play(move))]
    search.budget = STYLE_BUDGET
    with suppress(TooHard):
        if refutations:
            return _quickest(search, position, refutations)
        plays = [move for move in rules_of_thumb.ranked(position) if move.size] or moves
        return max(plays, key=lambda move: _share_of_losing_moves(search, position.play(move)))
    return (refutations or moves)[0]


def natural_order(position: Position) -> list[Move]:
    """Every legal move, starting with those that a sensible player thinks of first."""
    return list(dict.fromkeys(rules_of_thumb.ranked(position) + position.legal_moves()))


class Search:
    """A search for one hero's win, with a cache and a budget that last between calls."""

    def __init__(self, start: Position, hero: int, budget: int = BUDGET) -> None:
        if hero not in range(start.players):
            raise PresidentError(f"The seats here are 0 to {start.players - 1}.")
        self.hero, self.budget = hero, budget
        self._place = 0 if hero in start.places else start.places.index(None)
        self._wins: dict[object, bool] = {}
        self._move_orders: dict[object, list[Move]] = {}

    def is_decided(self, position: Position) -> bool:
        return position.places[self._place] is not None or not position.holder_mask >> self.hero & 1

    def winning_moves(self, position: Position) -> list[Move]:
        return [move for move in position.legal_moves() if self.wins(position.play(move))]

    def wins(self, position: Position, turns: float = inf) -> bool:
        """Whether the hero can force a win. Not having lost after `turns` moves counts as one."""
        if self.is_decided(position):
            return position.places[self._place] == self.hero
        if not turns:
            return True
        key = position.future_key, turns
        if (result := self._wins.get(key)) is None:
            self.budget -= 1
            if self.budget < 0:
                raise TooHard(Message("too-hard"))
            for jump in position.jumps():
                result = self.wins(position.play(jump), turns - 1)
                if result == (jump.seat == self.hero):
                    break
            else:
                result = self._wins_in_turn(position, turns)
            self._wins[key] = result
        return result

    def _wins_in_turn(self, position: Position, turns: float) -> bool:
        hero_moves, decision = position.turn == self.hero, position.decision_key
        orders = self._move_orders if turns == inf else {}
        moves = orders[decision] = orders.get(decision) or natural_order(position)
        for move in moves:
            if self.wins(position.play(move), turns - 1) == hero_moves:
                # Try this move first the next time that this decision comes up.
                orders[decision] = [move, *(other for other in moves if other is not move)]
                return hero_moves
        return not hero_moves


def _quickest(search: Search, position: Position, refutations: list[Move]) -> Move:
    turns = 0
    while len(refutations) > 1:
        for move in refutations:
            if not search.wins(position.play(move), turns):
                return move
        turns += 1
    return refutations[0]


def _share_of_losing_moves(search: Search, position: Position) -> float:
    """The share of the hero's moves that lose, the next time that they have a choice."""
    while not search.is_decided(position):
        moves = natural_order(position)
        if position.turn == search.hero and len(moves) > 1:
            return 1 - len(search.winning_moves(position)) / len(moves)
        position = position.play(moves[0])
    return 0
