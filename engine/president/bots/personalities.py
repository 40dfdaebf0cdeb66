"""The `Bot` base class, the bots that play by rules of thumb, and those that use the network."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from president.bots import rules_of_thumb
from president.bots.judgement.choices import likely_gifts, likely_moves
from president.bots.rules_of_thumb import breaks_set, sensible_moves, takes_jump
from president.bots.weighing import weigh
from president.cards.deck import RANK_OF, SLOT, Cards
from president.cards.moves import Jump, Move
from president.game import swap
from president.game.position import View
from president.text.errors import PresidentError


def _check_turn(view: View) -> None:
    if not view.legal_moves():
        raise PresidentError("There is no move to choose: it is not this player's turn.")


class Bot(ABC):
    def __init__(self, seed: int | str | None = None) -> None:
        self.rng = Random(seed)

    @abstractmethod
    def choose(self, view: View) -> Move:
        """A legal move for the player whose turn it is."""

    def give_back(self, view: View, size: int) -> Cards:
        """The cards to return in the swap."""
        if view.position.rules.give_back == "weakest":
            return swap.weakest(view.position.rules, view.hand, size)
        return self.choose_gift(view, size)

    def choose_gift(self, view: View, size: int) -> Cards:
        return rules_of_thumb.weakest_cards(view.position, view.seat, size)

    def jump_in(self, view: View) -> Move | None:
        """A play to make out of turn, if this player can and wants to."""
        wanted = (move for move in view.jumps() if takes_jump(view.position, Jump(view.seat, move)))
        return next(wanted, None)

    def ask(self, view: View, ranks: Sequence[str]) -> str:
        """Which of `ranks` to ask for in the swap: the strongest that another hand may hold."""
        strength = rules_of_thumb.strengths(view.position)
        unseen = {RANK_OF[card] for card in view.unseen}
        return max(ranks, key=lambda rank: (rank in unseen, strength[SLOT[rank]]))


class Steady(Bot):
    """Sheds low whole sets, and breaks a set rather than pass."""

    def choose(self, view: View) -> Move:
        _check_turn(view)
        return rules_of_thumb.steady(view.position)


class Hoarder(Bot):
    """Saves its high cards, and passes if it can rather than split a low set."""

    def choose(self, view: View) -> Move:
        _check_turn(view)
        return rules_of_thumb.hoarding(view.position)


class Rash(Bot):
    """Often plays its strongest cards where a cheap answer would do."""

    RASHNESS = 0.4

    def choose(self, view: View) -> Move:
        _check_turn(view)
        position = view.position
        usual = rules_of_thumb.steady(position)
        if not position.table or usual.size in (0, len(view.hand)):
            return usual
        alike = (move for move in sensible_moves(position) if move.size == usual.size)
        strongest = max(alike, key=lambda move: rules_of_thumb.height(position, move))
        tempted = rules_of_thumb.is_high(position, strongest) and self.rng.random() < self.RASHNESS
        return strongest if tempted else usual


class Easy(Bot):
    """A beginner: avoids splitting sets, and often plays a whole set at random."""

    RANDOM_SHARE = 0.6

    def jump_in(self, view: View) -> Move | None:
        """Miss half of the chances to jump in."""
        move = super().jump_in(view)
        return move if move and self.rng.random() < 0.5 else None

    def choose(self, view: View) -> Move:
        _check_turn(view)
        position = view.position
        usual = rules_of_thumb.steady(position)
        if not usual.size or usual.size == len(view.hand):
            return usual
        moves = sensible_moves(position)
        whole = [move for move in moves if move.size and not breaks_set(position, move)]
        if not whole:
            return self.rng.choice([usual, moves[-1]])
        return self.rng.choice(whole) if self.rng.random() < self.RANDOM_SHARE else usual


class Expert(Bot):
    """Takes the choice with the best place by the network or a proof. It uses no randomness."""

    def choose(self, view: View) -> Move:
        _check_turn(view)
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
    """Splits a set only when it has no other move."""

    def candidates(self, view: View, moves: list[Move]) -> list[Move]:
        return [move for move in moves if not breaks_set(view.position, move)] or moves
