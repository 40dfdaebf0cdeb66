"""The rules of the card game President. Standard library only, so it also runs in a browser."""

from president.cards.moves import PASS, Move
from president.game.match import Match
from president.game.position import Position
from president.rules.ruleset import Rules
from president.text.errors import IllegalMove, NotationError, PresidentError, RulesError, SetupError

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
