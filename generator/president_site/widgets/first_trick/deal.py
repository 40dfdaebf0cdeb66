"""The guided round's deal, as a game and as a link to the practice table."""

from president.game.players import DEFAULT_NAMES, YOU
from president.teach.course import guided_round
from president_site.model.links import pack
from president_site.model.saved_game import Start
from president_site.widgets.table.game import Game

_START = Start(
    guided_round.RULES, (YOU, *DEFAULT_NAMES[1:4]), guided_round.HANDS, guided_round.LEADER
)


def link_data(moves: list[str]) -> dict[str, object]:
    return {"start": _START.to_json(), "moves": moves, "you": 0, "guided": True}


def link(moves: list[str]) -> str:
    """A packed link that continues the guided round at the practice table, after `moves`."""
    return pack(link_data(moves))


def opening() -> Game:
    return Game.from_json(link_data([guided_round.LEAD]) | {"seed": 0})
