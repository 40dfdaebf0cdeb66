"""What cards and moves are called."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from president.cards.deck import JOKER, RANK_OF, Card
from president.cards.moves import Action
from president.text.message import Message, Words, listed


def rank_name(rank: str, count: int = 1) -> Message:
    return Message("rank" if count == 1 else "rank.plural", rank=rank)


def set_name(rank: str, count: int) -> Message:
    return Message("set", rank=rank, count=count)


def card_name(card: Card) -> Message:
    if card == JOKER:
        return rank_name(JOKER)
    return Message("card", rank=RANK_OF[card], suit=card[-1])


def cards_name(cards: Iterable[Card]) -> Words:
    """As people say it: "two nines", "an ace and a joker"."""
    return listed(set_name(*each) for each in Counter(RANK_OF[card] for card in cards).items())


@lru_cache(maxsize=1 << 12)
def move_name(move: Action) -> Words:
    return cards_name(move.cards) or Message("no-cards-laid")
