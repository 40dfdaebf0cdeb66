"""From the cards that a player picks to the move that they mean, at the table and in puzzles."""

from typing import TypedDict

from president import Move, Position
from president.cards.deck import in_order
from president_site.render.html import pickers
from president_site.render.html.markup import Html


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
