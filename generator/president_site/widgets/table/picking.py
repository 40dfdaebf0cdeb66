"""Turns the cards that a player picks into a move, at the table and in puzzles."""

from collections.abc import Sequence
from itertools import combinations
from typing import TypedDict

from president import Move, Position
from president.cards.deck import JOKER, RANK_OF, in_order
from president_site.render import pickers
from president_site.render.markup import Html


class Unclear(TypedDict):
    """The reply when a joker could stand for several things, and the player must say which."""

    question: Html


def meant(position: Position, picked: list[str], reading: str) -> Move | Unclear:
    """The move, legal or not, that `picked` makes, or else a question about its jokers.

    `reading` is the move that the player chose in answer to that question, or "".
    """
    readings = position.readings(in_order(picked))
    if len(readings) < 2:
        return readings[0] if readings else Move.of(picked)
    chosen = next((move for move in readings if str(move) == reading), None)
    return chosen or {"question": pickers.joker_choices(position, readings)}


def answering_sets(position: Position) -> dict[str, Sequence[str]]:
    """For each card, the set that one tap on it picks: a legal answer of the table's size.

    Each set uses as few jokers as it can. A card that is a legal play by itself gets no set.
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
