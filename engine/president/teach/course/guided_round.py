"""A newcomer's first round: a short fixed deal, with a tip for each rule as it comes up."""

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
"""The tips are true only under these rules."""

HANDS = (
    "7C 7H 10S JD JS QD KH KS AD 2C",
    "7C 8C 9C 10C JD JS QC QH AS 2C",
    "7D 8C 8S 9D 10D 10H JC JH QC KD",
    "7H 8D 9D 9H 9S 9S 10H QD QS AD",
)
LEADER, LEAD = 3, "9H 9S"
"""The newcomer, in seat 0, answers this lead. Kings win the trick, and simple play the round."""


class Tip(NamedTuple):
    title: Message
    words: Message


def tip(steps: Sequence[Step], position: Position, you: int, names: Sequence[Words]) -> Tip | None:
    """The tip for seat `you`, on their turn or once they are out. No turn repeats a tip."""
    if position.over or you in position.places:
        title = place_name(position, position.places.index(you))
        return _tip("over" if position.over else "out", title=title)
    shown: list[str] = []
    turns = [(steps[:n], step.before) for n, step in enumerate(steps) if step.before.turn == you]
    for earlier, moment in (*turns, (steps, position)):
        due = _tips_due(earlier, moment, names)
        found = next((each for each in due if each.title.id not in shown), None)
        shown += [found.title.id] if found else []
    return found


def on_swap() -> Tip:
    return _tip("swap")


def _tips_due(steps: Sequence[Step], position: Position, names: Sequence[Words]) -> Iterator[Tip]:
    """Every tip that applies to this turn, the most urgent first."""
    you, table = position.turn, position.table
    plays = [move for move in position.legal_moves() if move.size]
    if any(move.size == len(position.hand(you)) for move in plays):
        yield _tip("last")
    if not table:
        won = steps and (end := steps[-1].event(*TRICK_ENDS)) and end.seat == you
        if steps:
            yield _tip("lead" if won else "inherit")
        yield _tip("low-first")
        return
    cards = move_name(table)
    begun = max((n for n, step in enumerate(steps) if not step.before.table), default=0)
    passes = [n for n, step in enumerate(steps) if step.before.turn == you and not step.move.size]
    if not plays:
        yield _tip("stuck", cards=cards)
    if passes and passes[0] < begun:
        yield _tip("back-in", player=names[steps[begun].before.turn])
    if plays:
        yield _tip("answer", cards=cards, count=table.size)
        if any(step.before.turn == you for step in steps[begun:]):
            yield _tip("again", cards=cards)
        if any(move.rank == "2" for move in plays):
            yield _tip("two")
    if (first := position.places[0]) is not None:
        yield _tip("rival-out", player=names[first])
    if plays and not passes:
        yield _tip("may-pass")


def _tip(topic: str, **facts: Words | int) -> Tip:
    return Tip(Message(f"guide-{topic}", **facts), Message(f"guide-{topic}.words", **facts))
