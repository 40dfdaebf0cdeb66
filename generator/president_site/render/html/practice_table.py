"""The practice table: its shell, and the parts that the engine redraws."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from president import Match, bots
from president.cards.deck import SLOT, grouped
from president.cards.names import capital, cards_name
from president.game.what_if import Step
from president_site.render.html import cards, felt
from president_site.render.html.frame import (
    backup,
    dialog,
    field,
    loading,
    notice,
    select,
    tick,
    widget,
)
from president_site.render.html.markup import Html, button, h, join
from president_site.render.html.tools import players_menu, rules_menu

TRACKED_RANKS = 3


def shell() -> Html:
    def link(action: str, label: str) -> Html:
        return button(action, label, style=".quiet", disabled=True)

    lengths = {
        "open": "Open-ended",
        "rounds": "A number of rounds",
        "target": "Until a total reaches",
    }
    new_match = h(
        "form.stack",
        rules_menu(),
        tick("everywhere", "Use these rules across the site too"),
        h(
            "div.fields.pair",
            players_menu(),
            field("Rivals", select("level", {n: capital(n) for n in bots.NAMES}, "steady")),
        ),
        h(
            "div.fields.pair",
            field("Length", select("length", lengths)),
            field(
                "How many",
                h("input", name="limit", type="number", min=1, max=99, value=3, required=True),
            ),
        ),
        h("div.say.wrong", role="alert", hidden=True),
        h("button.button.main", "Deal"),
    )
    settings = h(
        "div.stack",
        field(
            "Pace",
            select(
                "pace",
                {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "No waiting"},
            ),
        ),
        tick("dim", "Dim the cards I can't play"),
        tick("autoPass", "Pass for me when I have no play"),
        tick("tracker", "Show the high cards still out"),
    )
    return widget(
        "pr-table",
        h("span", "Practice table", data_part="title"),
        notice(),
        h("div", h("div.felt.waiting", felt.pile(None), loading()), data_part="felt"),
        h("div", data_part="hand"),
        h("div.say.scripted", "Your cards are on their way.", data_part="note"),
        h(
            "div.buttons",
            button("side", "Pass", disabled=True),
            button("main", "Play", style=".main", disabled=True),
        ),
        h(
            "div.links",
            link("hint", "Hint"),
            link("undo", "Undo"),
            link("log", "Moves"),
            link("scores", "Scores"),
            link("share", "Share"),
            button("settings", "Settings", style=".quiet"),
        ),
        dialog("new", "New match", new_match),
        dialog("settings", "Settings", settings, backup()),
        (
            dialog(name, title, h("div.stack", data_part=name))
            for name, title in (
                ("log", "Moves"),
                ("scores", "Scores"),
                ("share", "Share"),
                ("review", "Your round"),
            )
        ),
        aside=button("new", "New match", style=".chip", disabled=True),
    )


def in_play(
    match: Match, names: Sequence[str], you: int, steps: Sequence[Step], caption: str, waiting: bool
) -> Html:
    """The felt as seat `you` sees it. `waiting` hides whose turn it is."""
    position = match.position

    def seat(number: int) -> Html:
        count = len(position.hand(number))
        held = h("small", f"{count} card{'s' * (count > 1)}")
        return felt.seat(position, names, number, steps, held, waiting)

    unseen = grouped(match.view(you).unseen)
    high = [left for r in match.rules.order(position.reversed)[::-1] if (left := unseen[SLOT[r]])]
    tracked = (h("span.tag.off", cards_name(left)) for left in high[:TRACKED_RANKS])
    reversal = position.reversed and h("span.tag.gold", "Reversed:", h("br"), "low beats high")
    return h(
        "div.felt",
        h("div.seats", map(seat, felt.around(position.players, you))),
        h("div.middle", felt.pile(position.table), reversal),
        h("b.task", caption),
        cards.ladder(
            match.rules, position.reversed, () if waiting else cards.playable_ranks(position)
        ),
        h("small.tracker", "Best left: ", tracked),
    )


def lingering(match: Match, names: Sequence[str], you: int, steps: Sequence[Step]) -> Html:
    """The felt with the last move made, but its trick not yet swept away."""
    last = steps[-1]
    active = last.before.active & ~((not last.move.size) << last.before.turn)
    position = last.after._replace(table=felt.last_cards(last), active=active)
    caption = "The round is over" if position.over else "The trick is over"
    shown = [*steps[:-1], last._replace(events=())]
    return in_play(replace(match, position=position), names, you, shown, caption, waiting=True)


def sharing(played: Mapping[int, str]) -> Html:
    """`played` names each round that has moves, by its number in this game."""
    downloads = [
        button("download", f"Download {name.lower()}", data_round=n) for n, name in played.items()
    ]
    return join(
        h("p", "Send a link that gives a friend your seat and your cards."),
        button("link", "Share this deal", style=".main"),
        downloads and h("p", "Or save a round as an example for a quiz file. It shows every hand."),
        downloads,
    )


def log(swaps: Sequence[str], moves: Sequence[str]) -> Html:
    """The swap goes unnumbered, so that the lead is move 1 in every round."""
    return join(
        (h("p", line) for line in swaps),
        h("ol.log", (h("li", line) for line in moves)) if moves else h("p", "Nobody has led yet."),
    )
