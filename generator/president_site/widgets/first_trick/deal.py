"""The guided round's deal, as a game and as a link to the practice table."""

from president.game.players import STAND_INS, YOU
from president.teach.course import guided_round
from president_site.model.links import pack
from president_site.model.saved_game import Start
from president_site.widgets.table.game import Game

_START = Start(guided_round.RULES, (YOU, *STAND_INS[1:4]), guided_round.HANDS, guided_round.LEADER)


def stated(moves: list[str]) -> dict[str, object]:
    return {"start": _START.to_json(), "moves": moves, "you": 0, "guided": True}


def link(moves: list[str]) -> str:
    """Packed. It carries on at the practice table after these moves."""
    return pack(stated(moves))


def opening() -> Game:
    return Game.from_json(stated([guided_round.LEAD]) | {"seed": 0})
