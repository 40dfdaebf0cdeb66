"""The rules of the card game President. Standard library only, so it also runs in a browser."""

from president.errors import IllegalMove, NotationError, PresidentError, RulesError, SetupError
from president.match import Match
from president.moves import PASS, Move
from president.position import Position
from president.rules import Rules

__all__ = [
    "PASS",
    "IllegalMove",
    "Match",
    "Move",
    "NotationError",
    "Position",
    "PresidentError",
    "Rules",
    "RulesError",
    "SetupError",
]
