"""The names of cards and moves, as messages."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from president.cards.deck import JOKER, RANK_OF, Card
from president.cards.moves import Gift, Move, Run
from president.text.message import Message, Words, chained, listed


def rank_name(rank: str, count: int = 1) -> Message:
    return Message("rank" if count == 1 else "rank.plural", rank=rank)


def rank_letter(rank: str) -> Message:
    """The letter printed on a card in the site's language. Notation is always J, Q, K and A."""
    return Message("rank-letter", rank=rank)


def rank_letters(ranks: Iterable[str]) -> Words:
    return chained("rank-letters", map(rank_letter, ranks))


def set_name(rank: str, count: int) -> Message:
    return Message("set", rank=rank, count=count)


def card_name(card: Card) -> Message:
    if card == JOKER:
        return rank_name(JOKER)
    return Message("card", rank=RANK_OF[card], suit=card[-1])


def cards_name(cards: Iterable[Card]) -> Words:
    """Name cards without their suits: "two nines", "an ace and a joker"."""
    return listed(_by_rank(cards))


def suit_name(suit: str) -> Message:
    return Message("suit", suit=suit)


def suits_name(suits: str) -> Words:
    """Name each suit once: "hearts and spades"."""
    return listed(map(suit_name, dict.fromkeys(suits)))


@lru_cache(maxsize=1 << 12)
def move_name(move: Move | Gift, with_suits: bool = False) -> Words:
    natural = [card for card in move.cards if card != JOKER]
    says = move.says if isinstance(move, Move) else ()
    if not (says or (with_suits and natural)):
        return cards_name(move.cards) or Message("no-cards-laid")
    undeclared = len(move.cards) - len(natural) - len(says)
    return listed([
        *(_with_suits(natural, isinstance(move, Run)) if with_suits else _by_rank(natural)),
        *(Message("joker-as", rank=rank) for rank in says),
        *_by_rank([JOKER] * undeclared),
    ])  # fmt: skip


def _by_rank(cards: Iterable[Card]) -> list[Message]:
    return [set_name(*each) for each in Counter(RANK_OF[card] for card in cards).items()]


def _with_suits(cards: Sequence[Card], in_a_run: bool) -> list[Message]:
    """Name cards with their suits, as briefly as possible: "the nines of hearts and spades"."""
    ranks, suits = [RANK_OF[card] for card in cards], "".join(card[-1] for card in cards)
    if len(set(cards)) == len(cards) > 1 and len(set(ranks)) == 1:
        return [Message("set-in-suits", rank=ranks[0], suits=suits_name(suits))]
    if len(set(cards)) == len(cards) > 1 and len(set(suits)) == 1 and in_a_run:
        return [Message("run-in-suit", ranks=listed(map(rank_name, ranks)), suit=suits[0])]
    return [Message("the-card", card=card_name(card)) for card in cards]
