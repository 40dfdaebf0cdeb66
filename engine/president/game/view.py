"""What one player can see. Bots and the coach get nothing else."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from president.cards.deck import NO_CARDS, Cards, grouped, in_order, without
from president.cards.moves import Move
from president.game.position import Position


class View(NamedTuple):
    seat: int
    position: Position
    """The position with every other hand emptied."""
    counts: tuple[int, ...]
    unseen: Cards
    """The deck, less this player's hand and every card that has been laid."""
    known: tuple[Cards, ...]
    """For each seat, the unseen cards that this player handed it in the swap."""

    @staticmethod
    def of(position: Position, seat: int) -> View:
        hands = position.hands
        others = (card for other, hand in enumerate(hands) if other != seat for card in hand)
        groups = tuple(g if other == seat else NO_CARDS for other, g in enumerate(position.groups))
        mine = position.turn == seat
        return View(
            seat,
            position._replace(groups=groups, hidden=(), opening=position.opening if mine else None),
            tuple(map(len, hands)),
            in_order((*others, *position.hidden)),
            ((),) * position.players,
        )

    @property
    def hand(self) -> Cards:
        return self.position.hand(self.seat)

    def legal_moves(self) -> list[Move]:
        return self.position.legal_moves() if self.position.turn == self.seat else []

    def imagine(self, rng: Random) -> Position:
        """A random position that would look exactly like this one."""
        pool = list(without(self.unseen, sum(self.known, ())) or ())
        rng.shuffle(pool)
        groups = list(self.position.groups)
        for seat, (count, known) in enumerate(zip(self.counts, self.known, strict=True)):
            if seat != self.seat:
                groups[seat] = grouped([*known, *(pool.pop() for _ in range(count - len(known)))])
        return self.position._replace(groups=tuple(groups), hidden=tuple(pool))
