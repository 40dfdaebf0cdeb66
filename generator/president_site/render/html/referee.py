"""The referee's empty shell."""

from president.text.message import Message, Words
from president_site.render.html.frame import loading, notice, tick, widget
from president_site.render.html.markup import Html, button, h
from president_site.render.html.tools import players_menu, rules_menu


def shell() -> Html:
    def picker(name: str, legend: Words) -> Html:
        rows = (
            h(
                "div.keys",
                data_keys=keys,
                role="radiogroup",
                aria_label=Message("ask-keys", picker=legend, keys=keys),
            )
            for keys in ("rank", "size")
        )
        return h("div.picker", h("b", legend), rows, data_picker=name)

    quick = h(
        "div.stack",
        picker("table", Message("ask-table")),
        tick("reversed", Message("ask-reversed")),
        picker("play", Message("ask-play")),
        data_mode="quick",
    )
    moves = h(
        "div.stack",
        players_menu(),
        picker("move", Message("ask-move")),
        h(
            "div.buttons",
            tick("last", Message("ask-last-cards")),
            tick("joker", Message("ask-joker")),
        ),
        h(
            "div.buttons",
            button("undo", Message("ask-undo")),
            button("pass", Message("ask-pass")),
            button("add", Message("ask-add"), style=".main"),
        ),
        data_mode="moves",
        hidden=True,
    )
    return widget(
        "pr-referee",
        None,
        rules_menu(),
        h(
            "div.buttons.tabs",
            button("quick", Message("ask-quick"), aria_pressed="true"),
            button("moves", Message("ask-moves"), aria_pressed="false"),
        ),
        notice(),
        quick,
        moves,
        loading(),
        h("div.stack", data_part="ruling"),
        h(
            "div.buttons",
            button("share", Message("ask-share"), hidden=True),
            button("clear", Message("ask-clear"), hidden=True),
        ),
    )
