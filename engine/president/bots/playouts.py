"""Measures choices by dealing the hidden hands at random and playing the round to its end.

It is a check on the network, which it doesn't use. Effort is counted in simulated moves,
never in time, so a seed gives the same result on any machine.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from random import Random

from president.bots import rules_of_thumb
from president.bots.judgement.choices import MoveOrGift, gift_recipient, open_places
from president.bots.proofs import Prover
from president.cards.deck import Hand, grouped
from president.cards.moves import Gift, Jump, Move
from president.game import swap
from president.game.position import Position, View
from president.rules.ruling_cache import rulings_on
from president.rules.trick import Trick

Style = Callable[[Position], Move]

MIXED: tuple[Style, ...] = (rules_of_thumb.steady, rules_of_thumb.careful, rules_of_thumb.hoarding)
CLOSING_RANKS = 4
"""With more ranks than this in hand, a guaranteed way out is too rare to look for."""
ENDGAME_CARDS = 12
"""With at most this many cards in all hands, a proof is cheap enough to try at every turn."""


class Playouts:
    """Simulates the rest of a round from one player's view. `spent` counts the effort so far.

    The viewer plays as `rules_of_thumb.careful`, and takes any guaranteed way out. In each deal,
    each rival plays in one of the `styles`. With a `prover`, the viewer also wins every provably
    won endgame.
    """

    def __init__(
        self, view: View, rng: Random, styles: Sequence[Style] = MIXED, prover: Prover | None = None
    ) -> None:
        self._view, self._rng, self._styles, self._prover = view, rng, styles, prover
        self._replies: dict[Style, dict[object, Move]] = {each: {} for each in styles}
        self._own: dict[object, Move] = {}
        self.spent = 0

    def deal(self, choices: Sequence[MoveOrGift]) -> list[int]:
        """Deal once, and return each choice's finishing place. One deal makes a fair comparison."""
        view, styles = self._view, self._styles
        deal = view.imagine(self._rng)
        seated = [self._rng.choice(styles) if styles[1:] else styles[0] for _ in view.counts]
        self.spent += len(view.unseen) // 4 + 2  # dealing takes time too
        return [self._play_out(self._after_choice(deal, choice), seated) for choice in choices]

    def _after_choice(self, deal: Position, choice: MoveOrGift) -> Position:
        seat = self._view.seat
        if isinstance(choice, Gift):
            return swap.round_start(
                swap.hand_over(deal, seat, gift_recipient(self._view), choice.cards)
            )
        if deal.turn == seat or choice.size:
            return deal.play(Jump(seat, choice))
        # The viewer declined to jump in. Play past the chance, or the playout would take it.
        while any(jump.seat == seat for jump in deal.jumps()):
            deal = deal.play(rules_of_thumb.steady(deal))
        return deal

    def _play_out(self, position: Position, seated: Sequence[Style]) -> int:
        seat = self._view.seat
        while position.holder_mask >> seat & 1:
            if position.rules.jump_in and (jump := _jump(position)):
                position = position.play(jump)
                continue
            turn, decision = position.turn, position.decision_key
            if turn == seat and self._is_won(position):
                return open_places(position)[0]
            replies = self._own if turn == seat else self._replies[seated[turn]]
            if not (move := replies.get(decision)):
                move = (rules_of_thumb.careful if turn == seat else seated[turn])(position)
                replies[decision] = move
                self.spent += 1  # a fresh decision costs about as much as the move itself
            if turn == seat and move.size and nearly_out(position.groups[turn]):
                move = closing_move(position) or move
                self.spent += 5
            position = position.play(move)
            self.spent += 1
        return position.places.index(seat) + 1

    def _is_won(self, position: Position) -> bool:
        if not self._prover or sum(map(len, chain(*position.groups))) > ENDGAME_CARDS:
            return False
        view = position.view(position.turn)
        return any(self._prover.is_sure(view, move) for move in view.legal_moves())


def _jump(position: Position) -> Jump | None:
    wanted = (jump for jump in position.jumps() if rules_of_thumb.takes_jump(position, jump))
    return next(wanted, None)


def nearly_out(hand: Hand) -> bool:
    return 1 < len(hand) - hand.count(()) <= CLOSING_RANKS


def closing_move(position: Position) -> Move | None:
    """A move that starts a guaranteed way out, if at most one set in the hand can be beaten.

    The other hands are pooled, so this uses only what a player who counts cards would know.
    """
    rules, turn, groups = position.rules, position.turn, position.groups
    rivals = groups[:turn] + groups[turn + 1 :]
    most = max(sum(map(len, hand)) for hand in rivals)
    unseen = grouped(
        [*position.hidden, *(card for hand in rivals for group in hand for card in group)]
    )
    marked, reversed = rulings_on(rules, position.trick).marked, position.reversed

    def is_sure(move: Move) -> bool:
        alone = Trick(move.shape(marked), move.size * rules.jump_in, reversed)
        return all(answer.size > most for answer in rulings_on(rules, alone).plays(unseen))

    sets = [Move.of(group) for group in groups[turn] if group]
    sure = [move for move in sets if is_sure(move)]
    if len(sets) - len(sure) > 1:
        return None
    moves = rules_of_thumb.ranked(position)
    if moves[0].size == sum(move.size for move in sets):  # with a joker, two ranks are one play
        return moves[0]
    return next((move for move in moves if move in sure), None)
