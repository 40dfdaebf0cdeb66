"""The guided round's deal, and its first trick as a page shows it."""

from president.game.players import STAND_INS, YOU
from president.teach import guide
from president_site.live.game import Game
from president_site.live.scene import scene
from president_site.model.links import pack
from president_site.model.record import Start
from president_site.render.html import table_shell
from president_site.render.html.markup import Html

_START = Start(guide.RULES, (YOU, *STAND_INS[1:4]), guide.HANDS, guide.LEADER)


def stated(moves: list[str]) -> dict[str, object]:
    return {"start": _START.to_json(), "moves": moves, "you": 0, "guided": True}


def link(moves: list[str]) -> str:
    """Packed. It carries on at the practice table after these moves."""
    return pack(stated(moves))


def opening() -> Game:
    return Game.from_json(stated([guide.LEAD]) | {"seed": 0})


def block() -> Html:
    drawn = scene(opening(), moved=False)
    return table_shell.first_trick(drawn["felt"], drawn["note"], drawn["hand"])
