"""A newcomer's first round: a short deal, and each rule told at the turn where it comes up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from president.cards.names import move_name
from president.game.events import TRICK_ENDS
from president.game.narration import place_name
from president.game.position import Position
from president.game.steps import Step
from president.rules.ruleset import Rules
from president.text.message import Message, Words

RULES = Rules.preset("two-deck")
"""The tips are true of these rules alone."""

HANDS = (
    "7C 7H 8D 10S JD JS KH KS AD 2C",
    "7D 8C 8S 9C 10H QC QH KD AS 2H",
    "7S 8H 9D 10C 10D 10H JC QS AH 2D",
    "7D 7S 8C 9H 9S 10C JH QD KC AC",
)
LEADER, LEAD = 3, "9H 9S"
"""The newcomer, in seat 0, answers this. Nobody can beat their kings."""


class Tip(NamedTuple):
    title: Message
    words: Message


def tip(steps: Sequence[Step], position: Position, you: int, names: Sequence[Words]) -> Tip | None:
    """For your turn, or once you are out. At a turn it is the first that has not been told yet."""
    if position.over or you in position.places:
        title = place_name(position, position.places.index(you))
        return _tip("guide-over" if position.over else "guide-out", title=title)
    told: list[str] = []
    turns = [(steps[:n], step.before) for n, step in enumerate(steps) if step.before.turn == you]
    for earlier, moment in (*turns, (steps, position)):
        found = next((t for t in _due(earlier, moment, names) if t.title.id not in told), None)
        told += [found.title.id] if found else []
    return found


def on_swap() -> Tip:
    return _tip("guide-swap")


def _due(steps: Sequence[Step], position: Position, names: Sequence[Words]) -> Iterator[Tip]:
    """All that is true of this turn, the most pressing first."""
    you, table = position.turn, position.table
    plays = [move for move in position.legal_moves() if move.size]
    if any(move.size == len(position.hand(you)) for move in plays):
        yield _tip("guide-last")
    if not table:
        won = steps and (end := steps[-1].event(*TRICK_ENDS)) and end.seat == you
        if steps:
            yield _tip("guide-lead" if won else "guide-inherit")
        yield _tip("guide-low-first")
        return
    cards = move_name(table)
    begun = max((n for n, step in enumerate(steps) if not step.before.table), default=0)
    if not plays:
        yield _tip("guide-stuck", cards=cards)
    else:
        yield _tip("guide-answer", cards=cards, count=table.size)
        if any(step.before.turn == you for step in steps[begun:]):
            yield _tip("guide-again", cards=cards)
        if any(move.rank == "2" for move in plays):
            yield _tip("guide-two")
    if (first := position.places[0]) is not None:
        yield _tip("guide-rival-out", player=names[first])
    if any(step.before.turn == you and not step.move.size for step in steps[:begun]):
        yield _tip("guide-back-in", player=names[steps[begun].before.turn])
    if plays:
        yield _tip("guide-may-pass")


def _tip(id: str, **facts: Words | int) -> Tip:
    return Tip(Message(id, **facts), Message(f"{id}.words", **facts))
