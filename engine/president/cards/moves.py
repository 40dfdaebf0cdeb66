"""A move: some cards, or a pass."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from president.cards.deck import JOKER, RANK_OF, SLOT, Card, Cards, in_order
from president.cards.notation import Text, choose_suits, is_pass, read_cards
from president.text.errors import NotationError

Shape = tuple[int, int]
"""All that judges a play: the slot of its rank, and its size."""


@dataclass(frozen=True, slots=True)
class Move:
    """Make one with `Move.of` or `Move.parse`. `str(move)` is its notation."""

    cards: Cards
    rank: str | None = field(compare=False)
    """None for a pass or a mixture. Jokers take the rank of the cards beside them."""
    size: int = field(compare=False)
    jokers: int = field(compare=False)
    shape: Shape = field(compare=False)

    @staticmethod
    def of(cards: Iterable[Card]) -> "Move":
        return _move(in_order(cards))

    @staticmethod
    def parse(text: Text, pool: Iterable[Card] = ()) -> "Move":
        """Read a move. Suits that the text leaves open are chosen from `pool`."""
        if is_pass(text):
            return PASS
        if not (wanted := read_cards(text)):
            raise NotationError("Write some cards, like 9H 9S, or 'pass'.")
        return Move.of(choose_suits(wanted, pool))

    def __str__(self) -> str:
        return " ".join(self.cards) or "pass"

    def __repr__(self) -> str:
        return f"<Move {self}>"


@lru_cache(maxsize=1 << 14)
def _move(cards: Cards) -> Move:
    ranks = {RANK_OF[card] for card in cards}
    ranks = ranks - {JOKER} or ranks
    rank = ranks.pop() if len(ranks) == 1 else None
    shape = (SLOT[rank] if rank else -1, len(cards))
    return Move(cards, rank, len(cards), cards.count(JOKER), shape)


PASS = Move.of(())


@lru_cache(maxsize=1 << 14)
def sets_of_size(group: Cards, jokers: int, size: int) -> tuple[Move, ...]:
    """The ways to lay `size` cards from one rank's group: one per number of jokers used."""
    spare = 0 if JOKER in group else min(jokers, size - 1)
    return tuple(
        Move.of(group[: size - wild] + (JOKER,) * wild)
        for wild in range(max(0, size - len(group)), spare + 1)
    )


@lru_cache(maxsize=1 << 14)
def sets_of_any_size(group: Cards, jokers: int) -> tuple[Move, ...]:
    sizes = range(1, len(group) + jokers + 1)
    return tuple(move for size in sizes for move in sets_of_size(group, jokers, size))
