"""Proves whether a player can force the best free place, without seeing the other hands.

The search lets a rival play any unseen cards that their hand has room for. That covers every
possible deal at once, while the player's own moves depend only on what they have seen.
"""

from collections.abc import Iterator

from president.bots.judgement.choices import MoveOrGift, gift_recipient
from president.bots.solver import TooHard
from president.cards.deck import in_order, without
from president.cards.moves import PASS, Gift, Move
from president.game.dealing import uses_first_lead
from president.game.position import Position, View
from president.game.setup.what_if import holding
from president.text.message import Message

BUDGET = 20_000


class Prover:
    """Runs proofs for one player in one round. They share a cache and a budget of positions."""

    def __init__(self, budget: int = BUDGET) -> None:
        self._budget = budget
        self._results: dict[object, bool] = {}

    def is_sure(self, view: View, choice: MoveOrGift) -> bool | None:
        """Whether `choice`, followed by perfect play, wins the best free place. None if unknown."""
        position = view.position
        try:
            if isinstance(choice, Gift):
                # The search forgets who got the cards, so failing to find a win proves nothing.
                leader_is_known = not uses_first_lead(position.rules, position.last_places)
                return (leader_is_known and self._wins(_after_gift(view, choice))) or None
            # Under `must_play`, a failure proves nothing either: the search lets any rival pass.
            is_exact = not position.rules.must_play or _one_rival_holds_all(view)
            return self._wins_after(view, position, choice) or (False if is_exact else None)
        except TooHard:
            return None

    def _wins_after(self, view: View, before: Position, move: Move) -> bool:
        seat, after = before.turn, before.play(move)
        winner = after.places[before.places.index(None)]
        if winner is not None or view.seat in after.places:
            return winner == view.seat
        unseen = view.unseen
        if seat != view.seat:
            after, unseen = holding(after, (), seat), without(unseen, move.cards) or ()
        return self._wins(View(view.seat, after, _counts(view, seat, -move.size), unseen, ()))

    def _wins(self, view: View) -> bool:
        key = view.position.future_key, view.position.places, view.counts, view.unseen
        if (result := self._results.get(key)) is None:
            if (budget := self._budget - 1) < 0:
                raise TooHard(Message("too-hard"))
            self._budget = budget
            result = self._results[key] = self._search(view)
        return result

    def _search(self, view: View) -> bool:
        """Whether the viewer wins. As in the solver, jump-ins are tried before the move in turn."""
        position = view.position
        jumpers = position.seats_after(position.turn) if position.open_to_jumps else []
        for seat in (*jumpers, position.turn):
            is_own = seat == view.seat
            for before, move in _moves(view, position.cutting_in(seat)):
                if self._wins_after(view, before, move) == is_own:
                    return is_own
        return position.turn != view.seat


def _moves(view: View, position: Position) -> Iterator[tuple[Position, Move]]:
    """Yield (position, move) for each possible move. A rival is given the cards to make it."""
    if position.turn == view.seat:
        yield from ((position, move) for move in position.legal_moves())
        return
    held, pooled = view.counts[position.turn], holding(position, view.unseen)
    plays = [move for move in pooled.legal_moves() if 0 < move.size <= held]
    for play in sorted(plays, key=lambda move: move.size)[::-1]:  # The likeliest to win first.
        spare_card = view.unseen[:1] if held > play.size else ()  # It keeps them in the round.
        yield holding(position, play.cards + spare_card), play
    passer = pooled if _one_rival_holds_all(view) else position
    if not passer.refusal(PASS):
        yield passer, PASS


def _one_rival_holds_all(view: View) -> bool:
    return any(n == len(view.unseen) for seat, n in enumerate(view.counts) if seat != view.seat)


def _after_gift(view: View, gift: Gift) -> View:
    kept = holding(view.position, without(view.hand, gift.cards) or (), view.seat)
    size = len(gift.cards)
    view = view._replace(counts=_counts(view, view.seat, -size))
    unseen = in_order(view.unseen + gift.cards)
    return View(view.seat, kept, _counts(view, gift_recipient(view), size), unseen, ())


def _counts(view: View, seat: int, change: int) -> tuple[int, ...]:
    return (*view.counts[:seat], view.counts[seat] + change, *view.counts[seat + 1 :])
