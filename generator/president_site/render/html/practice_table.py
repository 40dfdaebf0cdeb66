"""The practice table: its shell, and the parts that the engine redraws."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from president import Match, bots
from president.cards.deck import SLOT, grouped
from president.cards.names import cards_name
from president.game.steps import Step
from president.rules.traits import has_power_to
from president.text.message import Message, Words
from president_site.render.html import cards, felt, pickers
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
    def link(action: str, label: Words) -> Html:
        return button(action, label, style=".quiet", disabled=True)

    lengths = {
        "open": Message("new-match-open"),
        "rounds": Message("new-match-rounds"),
        "target": Message("new-match-target"),
    }
    new_match = h(
        "form.stack",
        rules_menu(),
        tick("everywhere", Message("new-match-everywhere")),
        h(
            "div.fields.pair",
            players_menu(),
            field(
                Message("new-match-rivals"),
                select("level", {n: Message("rivals", level=n) for n in bots.NAMES}, "steady"),
            ),
        ),
        h("small", data_part="style", aria_live="polite"),
        h(
            "div.fields.pair",
            field(Message("new-match-length"), select("length", lengths)),
            field(
                Message("new-match-limit"),
                h("input", name="limit", type="number", min=1, max=99, value=3, required=True),
            ),
        ),
        h("div.say.wrong", role="alert", hidden=True),
        h("button.button.main", Message("new-match-deal")),
    )
    settings = h(
        "div.stack",
        field(
            Message("setting-pace"),
            select(
                "pace",
                {
                    "slow": Message("setting-slow"),
                    "normal": Message("setting-normal"),
                    "fast": Message("setting-fast"),
                    "instant": Message("setting-instant"),
                },
            ),
        ),
        tick("dim", Message("setting-dim")),
        tick("autoPass", Message("setting-auto-pass")),
        tick("tracker", Message("setting-tracker")),
    )
    return widget(
        "pr-table",
        h("span", Message("practice-title"), data_part="title"),
        notice(),
        h("div", h("div.felt.waiting", felt.pile(None), loading()), data_part="felt"),
        h("div", data_part="hand"),
        h("div.say.scripted", Message("practice-waiting"), data_part="note"),
        h(
            "div.buttons",
            button("side", Message("label-pass"), disabled=True),
            button("main", Message("label-play"), style=".main", disabled=True),
        ),
        h(
            "div.links",
            link("hint", Message("practice-hint")),
            link("undo", Message("practice-undo")),
            link("log", Message("practice-moves")),
            link("scores", Message("practice-scores")),
            link("share", Message("practice-share")),
            button("settings", Message("practice-settings"), style=".quiet"),
        ),
        dialog("new", Message("practice-new"), new_match),
        dialog("settings", Message("practice-settings"), settings, backup()),
        (
            dialog(name, title, h("div.stack", data_part=name))
            for name, title in (
                ("log", Message("practice-moves")),
                ("scores", Message("practice-scores")),
                ("share", Message("practice-share")),
                ("review", Message("practice-review")),
            )
        ),
        aside=button("new", Message("practice-new"), style=".chip", disabled=True),
    )


def in_play(
    match: Match,
    names: Sequence[Words],
    you: int,
    steps: Sequence[Step],
    caption: Words,
    waiting: bool,
) -> Html:
    """The felt as seat `you` sees it. `waiting` hides whose turn it is."""
    position = match.position

    def seat(number: int) -> Html:
        held = felt.held(position.hand(number), face_down=True)
        return felt.seat(position, names, number, steps, held, waiting)

    unseen = grouped(match.view(you).unseen)
    high = [left for r in match.rules.order(position.reversed)[::-1] if (left := unseen[SLOT[r]])]
    tracked = (h("span.tag.off", cards_name(left)) for left in high[:TRACKED_RANKS])
    reversal = position.reversed and h("span.tag.gold", Message("practice-reversed", br=h("br")))
    may_turn = has_power_to(match.rules, "turns")
    way = may_turn and ("back" if position.backwards else "on")
    seats = h("div.seats", map(seat, felt.around(position.players, you)), data_way=way)
    if match.asking:
        return h("div.felt", seats, h("b.task", caption), pickers.ranks(match.rules, match.asking))
    clockwise = way == "on" and h("span.tag.off", Message("table-clockwise"))
    # Beside the pile, so that the buttons stay where they are as these come and go.
    tags = join(reversal, felt.conditions(position), clockwise)
    return h(
        "div.felt",
        seats,
        h("div.middle", felt.pile(position.table, match.rules), tags and h("div.conditions", tags)),
        h("b.task", caption),
        cards.ladder(
            match.rules, position.reversed, () if waiting else cards.playable_ranks(position)
        ),
        h("small.tracker", Message("practice-best-left", cards=join(tracked))),
    )


def lingering(match: Match, names: Sequence[Words], you: int, steps: Sequence[Step]) -> Html:
    """The felt with the last move made, but its trick not yet swept away."""
    last = steps[-1]
    position = last.unswept()
    caption = Message("round-is-over") if position.over else Message("practice-trick-over")
    shown = [*steps[:-1], last._replace(events=())]
    return in_play(replace(match, position=position), names, you, shown, caption, waiting=True)


def sharing(played: Mapping[int, int]) -> Html:
    """Each round that has moves: its number in this game, and in its match (0 if unknown)."""
    downloads = [
        button("download", Message("sharing-download", round=number, count=n - 1), data_round=n)
        for n, number in played.items()
    ]
    return join(
        h("p", Message("sharing-link-note")),
        button("link", Message("sharing-link"), style=".main"),
        downloads and h("p", Message("sharing-download-note")),
        downloads,
    )


def log(swaps: Sequence[Words], moves: Sequence[Words]) -> Html:
    """The swap goes unnumbered, so that the lead is move 1 in every round."""
    return join(
        (h("p", line) for line in swaps),
        h("ol.log", (h("li", line) for line in moves))
        if moves
        else h("p", Message("nobody-has-led")),
    )
