"""Cards and hands. A card is its notation: "9H", "10S", "JK"."""

from collections.abc import Iterable
from functools import lru_cache

Card = str
Cards = tuple[Card, ...]
Hand = tuple[Cards, ...]
"""The cards of each rank, at the index `SLOT[rank]`, so that finding a set is one look-up."""

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
TWO_LOW = ("2", *RANKS[:-1])
"""The ranks as most other games count them, from the 2 to the ace."""
SUITS = ("C", "D", "H", "S")
JOKER = "JK"

SLOT = {rank: slot for slot, rank in enumerate((*RANKS, JOKER))}
JOKER_SLOT = SLOT[JOKER]
RANK_OF = {rank + suit: rank for rank in RANKS for suit in SUITS} | {JOKER: JOKER}
SLOT_OF = {card: SLOT[rank] for card, rank in RANK_OF.items()}
NO_CARDS: Hand = ((),) * len(SLOT)

_ORDER = {card: index for index, card in enumerate(RANK_OF)}


def in_order(cards: Iterable[Card]) -> Cards:
    """Sort cards into one fixed order, whatever the rules, so that they can be compared."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def same_ranks(one: Iterable[Card], other: Iterable[Card]) -> bool:
    """Whether two collections differ in nothing but their suits."""
    return sorted(RANK_OF[card] for card in one) == sorted(RANK_OF[card] for card in other)


def grouped(cards: Iterable[Card]) -> Hand:
    groups = list(NO_CARDS)
    for card in in_order(cards):
        groups[SLOT_OF[card]] += (card,)
    return tuple(groups)


@lru_cache(maxsize=1 << 14)
def without(cards: Cards, taken: Cards) -> Cards | None:
    """Remove `taken` from `cards`, or return None if any is missing. Duplicates each count."""
    rest = list(cards)
    for card in taken:
        if card not in rest:
            return None
        rest.remove(card)
    return tuple(rest)
