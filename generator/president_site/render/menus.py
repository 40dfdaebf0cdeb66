"""The menus that several widgets share: which rules, and how many players."""

from president.game.players import TABLE_SIZES
from president.text.message import Message, Words
from president_site.render.frame import field, select
from president_site.render.markup import Html, h


def rules_menu(name: str = "rules", label: Words | None = None) -> Html:
    """An empty menu, which a script fills with the presets and the visitor's saved rules."""
    return field(label or Message("menu-rules"), h("select", name=name))


def players_menu() -> Html:
    return field(
        Message("menu-players"), select("players", {str(n): str(n) for n in TABLE_SIZES}, "4")
    )
