"""A button that leads from a page to a game at the practice table."""

from president import Position, Rules
from president.game.players import STAND_INS
from president.text.message import Message
from president_site.model.saved_game import Start, game_link
from president_site.render.markup import Html, h

PLAYERS = 4
SEED = 7
"""The link is the same in every build, so a visitor who comes back finds their match."""


def play(rules: Rules) -> Html:
    """The visitor has the first lead. Their own rules and match are left alone."""
    dealt = Position.deal(rules, PLAYERS, SEED)
    link = game_link(Start.of(dealt, STAND_INS[:PLAYERS]), (), dealt.turn)
    label = Message("pages-play", rules=rules.title)
    return h("div.ui.buttons.scripted", h("a.button.main", label, href=f"@table#{link}"))
