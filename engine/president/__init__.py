"""The rules of the card game President. Standard library only, so it also runs in a browser."""

from president.cards.moves import PASS, Move
from president.cards.notation import NotationError
from president.game.errors import IllegalMove, SetupError
from president.game.match import Match
from president.game.position import Position
from president.rules.option_kinds import RulesError
from president.rules.ruleset import Rules
from president.text.errors import PresidentError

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
