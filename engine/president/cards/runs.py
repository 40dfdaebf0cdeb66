"""Runs: which ranks some cards span, and which runs a hand can make."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product

from president.cards.deck import JOKER, RANK_OF, SLOT, Card, Cards
from president.cards.moves import Move, Shape

SHORTEST = 3

Ranks = tuple[str, ...]


def span(order: Ranks, play: Shape) -> Ranks | None:
    """Return a run's ranks, weakest first in `order`, or None if the cards are not consecutive.

    Undeclared jokers fill the gaps first, then the strong end, then the weak end.
    """
    fixed = play.ranks + play.says
    if len(set(fixed).intersection(order)) < len(fixed) or not SHORTEST <= play.size <= len(order):
        return None
    places = [order.index(rank) for rank in fixed]
    if max(places) - min(places) >= play.size:
        return None
    start = min(*places, len(order) - play.size)
    return order[start : start + play.size]


@lru_cache(maxsize=1 << 13)
def runs(order: Ranks, choices: tuple[Cards, ...], jokers: int) -> tuple[Move, ...]:
    """List every run of `choices` (the cards for each rank in `order`), with jokers declared."""
    return tuple(
        Move.of([*cards, *[JOKER] * len(wild)], wild)
        for start, stop in _rank_ranges(choices, jokers)
        for wild, cards in _fillings(order[start:stop], choices[start:stop], jokers)
    )


def sample_runs(order: Ranks, choices: Sequence[Cards], jokers: int) -> Iterator[Move]:
    """Like `runs`, but yield one run for each range of ranks, with jokers only in its gaps."""
    for start, stop in _rank_ranges(choices, jokers):
        stretch = dict(zip(order[start:stop], choices[start:stop], strict=True))
        wild = [rank for rank, cards in stretch.items() if not cards]
        if len(wild) < len(stretch):
            yield Move.of([cards[0] if cards else JOKER for cards in stretch.values()], wild)


def spelled_out(move: Move, ranks: Ranks) -> Move:
    """Declare what each joker stands for in a run that spans `ranks`."""
    natural = {RANK_OF[card] for card in move.cards}
    return Move.of(move.cards, [rank for rank in ranks if rank not in natural])


def in_rank_order(move: Move, order: Ranks = ()) -> list[tuple[str, Card]]:
    """List a move's (rank, card) pairs in `order`. A joker written `JK=7` counts as a 7."""
    plain = move.cards[: move.size - len(move.says)]
    pairs = [
        *((RANK_OF[card], card) for card in plain),
        *((rank, JOKER) for rank in move.says),
    ]
    places = (*order, *SLOT)
    return sorted(pairs, key=lambda each: places.index(each[0]))


def _rank_ranges(choices: Sequence[Cards], jokers: int) -> Iterator[tuple[int, int]]:
    """Yield (start, stop) for each range of ranks that makes a run once jokers fill its gaps."""
    for start in range(len(choices) - SHORTEST + 1):
        gaps = 0
        for stop in range(start + 1, len(choices) + 1):
            gaps += not choices[stop - 1]
            if gaps > jokers:
                break
            if stop - start >= SHORTEST:
                yield start, stop


def _fillings(ranks: Ranks, choices: Sequence[Cards], jokers: int) -> Iterator[tuple[Ranks, Cards]]:
    """Yield (jokers' ranks, other cards) for each way to make a run. A joker may replace a card."""
    held = {rank: cards for rank, cards in zip(ranks, choices, strict=True) if cards}
    spare = jokers - (len(ranks) - len(held))
    for count in range(min(spare + 1, len(held))):
        for kept in combinations(held, len(held) - count):
            wild = tuple(rank for rank in ranks if rank not in kept)
            for cards in product(*(held[rank] for rank in kept)):
                yield wild, cards
