"""Goals for "make the move": which legal moves meet one, and what the others lack."""

from president.cards.deck import SLOT
from president.cards.moves import Move
from president.game.position import Position
from president.game.what_if import Step, attempt

GOALS = ("play", "lowest", "most", "keep-sets", "clear", "skip", "reverse", "go-out")

BY_EVENT = {
    "clear": {"cleared"},
    "skip": {"skipped"},
    "reverse": {"revolution", "flipped"},
    "go-out": {"went-out"},
}


def meets(goal: str, step: Step) -> bool:
    position, move = step.before, step.move
    if step.refusal:
        return False
    if goal in BY_EVENT:
        return any(event.kind in BY_EVENT[goal] for event in step.events)
    plays = [play for play in position.legal_moves() if play.size]
    if not move.rank:
        return not plays
    strength = position.rules.order(position.reversed).index
    return {
        "play": True,
        "lowest": strength(move.rank) == min(strength(str(play.rank)) for play in plays),
        "most": move.size == max(play.size for play in plays),
        "keep-sets": not step.after.groups[position.turn][SLOT[move.rank]],
    }[goal]


def solutions(goal: str, position: Position) -> list[Move]:
    return [move for move in position.legal_moves() if meets(goal, attempt(position, move))]
