"""From the cards that a player picks to the move that they mean, at the table and in puzzles."""

from collections.abc import Sequence
from itertools import combinations
from typing import TypedDict

from president import Move, Position
from president.cards.deck import JOKER, RANK_OF, in_order
from president_site.render import pickers
from president_site.render.markup import Html


class Unclear(TypedDict):
    """A joker could mean more than one thing."""

    question: Html


def meant(position: Position, picked: list[str], reading: str) -> Move | Unclear:
    """`reading` is the answer to an earlier question, or empty. The move may be an illegal one."""
    readings = position.readings(in_order(picked))
    if len(readings) < 2:
        return readings[0] if readings else Move.of(picked)
    chosen = next((move for move in readings if str(move) == reading), None)
    return chosen or {"question": pickers.readings(position, readings)}


def answering_sets(position: Position) -> dict[str, Sequence[str]]:
    """For each card that is part of one, a set like the table's that may go on it.

    It spends as few jokers as it can. A card that may go alone is left to go alone.
    """
    table, hand = position.table, position.hand(position.turn)
    if not (table and table.rank and table.size > 1):
        return {}
    jokers, found = [card for card in hand if card == JOKER], dict[str, Sequence[str]]()
    for card in set(hand):
        mates = [each for each in hand if RANK_OF[each] == RANK_OF[card] != JOKER] + jokers
        mates.remove(card)
        sets = (in_order([card, *rest]) for rest in combinations(mates, table.size - 1))
        legal = (cards for cards in sets if not position.refusal(Move.of(cards)))
        best = min(legal, key=lambda cards: cards.count(JOKER), default=None)
        if best and position.refusal(Move.of([card])):
            found[card] = best
    return dict(sorted(found.items()))
