"""The bots that use the neural network: the expert, and two that each have one bad habit."""

from president.bots.judgement.choices import likely_gifts, likely_moves
from president.bots.rules_of_thumb import breaks_set, sensible_moves
from president.bots.simple import Bot, check_turn
from president.bots.weighing import weigh
from president.cards.deck import Cards
from president.cards.moves import Move
from president.game.position import View


class Expert(Bot):
    """Takes the choice with the best expected place. It uses no randomness."""

    def choose(self, view: View) -> Move:
        check_turn(view)
        return self._best(view, self.candidates(view, likely_moves(view)))

    def jump_in(self, view: View) -> Move | None:
        move = self._best(view, likely_moves(view)) if view.jumps() else None
        return move if move and move.size else None

    def choose_gift(self, view: View, size: int) -> Cards:
        return weigh(view, likely_gifts(view, size))[0].choice.cards

    def candidates(self, view: View, moves: list[Move]) -> list[Move]:
        return moves

    def _best(self, view: View, moves: list[Move]) -> Move:
        best = weigh(view, moves)[0].choice if len(moves) > 1 else moves[0]
        assert isinstance(best, Move)
        return best


class Eager(Expert):
    """Never passes while it has a sensible answer."""

    def candidates(self, view: View, moves: list[Move]) -> list[Move]:
        sensible = sensible_moves(view.position)
        return [move for move in moves if move.size and move in sensible] or moves


class Tidy(Expert):
    """Never splits a set."""

    def candidates(self, view: View, moves: list[Move]) -> list[Move]:
        return [move for move in moves if not breaks_set(view.position, move)] or moves
