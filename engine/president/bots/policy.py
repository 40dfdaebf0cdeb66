"""Rules of thumb. They read only the hand whose turn it is, so they suit views and playouts."""

from functools import cache

from president.cards.deck import JOKER, JOKER_SLOT, RANK_OF, SLOT, SLOT_OF, Cards, in_order, without
from president.cards.moves import PASS, Move
from president.game.position import Position
from president.rules.judge import barred_finishes


@cache
def _strengths(ranks: tuple[str, ...], reversed: bool, trump: str) -> dict[int, int]:
    order = sorted(ranks[:: -1 if reversed else 1], key=trump.__eq__)
    return {SLOT[rank]: index for index, rank in enumerate((*order, JOKER))}


def strengths(position: Position) -> dict[int, int]:
    """How much each slot is worth keeping just now, from 0. A trump always ranks high."""
    return _strengths(position.rules.ranks, position.reversed, position.rules.trump_rank)


def sensible_moves(position: Position) -> list[Move]:
    """The legal moves, less those that head for a forbidden finish if any other does not."""
    moves, groups = position.legal_moves(), position.groups[position.turn]
    barred = barred_finishes(position.rules, position.trick) if len(moves) > 1 else ()
    if not (barred and any(groups[SLOT[rank]] for rank in barred)):
        return moves
    safe_ranks = sum(1 for group in groups if group and RANK_OF[group[0]] not in barred)
    # One set takes at most one rank and the jokers, so a third rank always survives it.
    if not safe_ranks or safe_ranks > 2:
        return moves
    hand = position.hand(position.turn)

    def is_safe(move: Move) -> bool:
        if rest := without(hand, move.cards):
            return any(RANK_OF[card] not in barred for card in rest)
        return not position.ruling(move).effects.fouls

    return [move for move in moves if is_safe(move)] or moves


def breaks_set(position: Position, move: Move) -> bool:
    """Whether the move leaves cards of a rank that it lays behind. Jokers are no set."""
    hand = position.groups[position.turn]
    return any(slot != JOKER_SLOT and len(cards) < len(hand[slot]) for slot, cards in move.groups)


def ranked(position: Position) -> list[Move]:
    """Going out; whole sets, weakest first; broken sets; jokers and bombs; and last the pass."""
    moves = sensible_moves(position)
    if len(moves) == 1:
        return moves
    hand, table, strength = position.groups[position.turn], position.table, strengths(position)
    held = sum(map(len, hand))

    def reluctance(move: Move) -> int:
        if not (size := move.size):
            return 1000
        if size == held:
            return -1
        slot = move.groups[0][0]
        broken = size - move.jokers < len(hand[slot])
        bomb = table is not None and table.size < size
        return strength[slot] + 20 * broken + 40 * (move.jokers + bomb)

    return sorted(moves, key=reluctance)


def steady(position: Position) -> Move:
    return ranked(position)[0]


def careful(position: Position) -> Move:
    """As `steady`, but it saves high cards until they can see its low ones home."""
    moves = ranked(position)
    if len(moves) == 1:
        return moves[0]
    hand, strength = position.groups[position.turn], strengths(position)
    high = (len(position.rules.ranks) - 1) * 4 / 5
    low_sets = sum(1 for slot in strength if hand[slot] and strength[slot] < high)
    high_cards = sum(len(hand[slot]) for slot in strength if strength[slot] >= high)
    spends_high = moves[0].size and strength[moves[0].groups[0][0]] >= high
    if position.table and spends_high and low_sets > high_cards + 1:
        return PASS
    return moves[0]


def weakest_cards(position: Position, seat: int, size: int) -> Cards:
    """A plain gift for the swap: the lowest cards, keeping any trump."""
    strength = strengths(position)
    return in_order(sorted(position.hand(seat), key=lambda card: strength[SLOT_OF[card]])[:size])
