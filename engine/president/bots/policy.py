"""Rules of thumb. They read only the hand whose turn it is, so they suit views and playouts."""

from functools import cache

from president.cards import JOKER, JOKER_SLOT, RANK_OF, SLOT, SLOT_OF, Cards, in_order, without
from president.moves import Move
from president.position import Position


@cache
def _strengths(ranks: tuple[str, ...], reversed: bool, trump: str) -> dict[int, int]:
    order = sorted(ranks[:: -1 if reversed else 1], key=trump.__eq__)
    return {SLOT[rank]: index for index, rank in enumerate((*order, JOKER))}


def strengths(position: Position) -> dict[int, int]:
    """How much each slot is worth keeping just now, from 0. A trump always ranks high."""
    return _strengths(position.rules.ranks, position.reversed, position.rules.trump_rank)


def sensible_moves(position: Position) -> list[Move]:
    """The legal moves, less those that head for a forbidden finish if any other does not."""
    moves, banned = position.legal_moves(), position.rules.forbidden_finish
    if not banned:
        return moves
    hand = position.hand(position.turn)
    if all(RANK_OF[card] in banned for card in hand):
        return moves

    def is_safe(move: Move) -> bool:
        last_cards = without(hand, move.cards) or move.cards
        allowed = [RANK_OF[card] not in banned for card in last_cards]
        return all(allowed) if move.size == len(hand) else any(allowed)

    return [move for move in moves if is_safe(move)] or moves


def breaks_set(position: Position, move: Move) -> bool:
    """Whether the move leaves cards of its rank behind. Jokers are no set."""
    slot = move.shape[0]
    held = len(position.groups[position.turn][slot])
    return 0 <= slot < JOKER_SLOT and move.size - move.jokers < held


def steady(position: Position) -> Move:
    """Go out if possible; else the weakest whole set; else break a set; jokers and bombs last."""
    moves = sensible_moves(position)
    if len(moves) == 1:
        return moves[0]
    hand, table, strength = position.groups[position.turn], position.table, strengths(position)
    held = sum(map(len, hand))
    best, lowest = moves[-1], 1000
    for move in moves:
        slot, size = move.shape
        if size == held:
            return move
        if size:
            cost = strength[slot] + 40 * move.jokers
            if size - move.jokers < len(hand[slot]):
                cost += 20
            if table and size != table.size:
                cost += 40
            if cost < lowest:
                best, lowest = move, cost
    return best


def weakest_cards(position: Position, seat: int, size: int) -> Cards:
    """A plain gift for the swap: the lowest cards, keeping any trump."""
    strength = strengths(position)
    return in_order(sorted(position.hand(seat), key=lambda card: strength[SLOT_OF[card]])[:size])
