"""The HTML of the comparison tool: its empty frame, and the differences side by side."""

from collections.abc import Sequence

from president import Rules
from president.game.players import DEFAULT_NAMES
from president.rules.options import OPTIONS
from president.teach.compare.demonstrations import USUAL_PLAYERS
from president.teach.compare.differences import Difference
from president.text.message import Message, Words, listed
from president_site.render.cards import move_picture
from president_site.render.frame import loading, notice, widget
from president_site.render.markup import Html, h, join
from president_site.render.menus import rules_menu
from president_site.render.rule_links import rule_link

Columns = Sequence[tuple[Words, Rules]]


def differences(columns: Columns, found: Sequence[Difference]) -> Html:
    if not found:
        return h("div.say", Message("comparing-same"))
    alike = not any(each.demonstration for each in found)
    has_turns = any(each.demonstration and each.demonstration.scenario.moves for each in found)
    return join(
        alike and h("div.say", Message("all-play-alike")),
        has_turns
        and h("p", Message("usual-players", players=listed(DEFAULT_NAMES[:USUAL_PLAYERS]))),
        (_difference(columns, each) for each in found),
    )


def _difference(columns: Columns, difference: Difference) -> Html:
    name, label, values, demo, remark = difference
    results = demo.results if demo else ("", "")
    sides = (
        h(
            "div",
            h("small", title),
            (h("span" if name == "notes" else "b", line) for line in lines),
            result,
            " ",
            rule_link(rules, OPTIONS[name].topic),
        )
        for (title, rules), lines, result in zip(columns, values, results, strict=True)
    )
    with_runs = max((rules for _, rules in columns), key=lambda rules: rules.uses("runs"))
    pictures = [
        move_picture(move, rules=with_runs) for move in (demo.scenario.moves if demo else ())
    ]
    return h(
        "section.difference",
        h("b", label),
        bool(pictures) and h("div.felt", h("div.middle", pictures)),
        h("p", demo.scenario.situation if demo else remark),
        h("div.sides", sides, data_wordy=name in ("powers", "notes")),
    )


def shell() -> Html:
    menus = h(
        "div.fields.pair",
        rules_menu("first", Message("comparing-first")),
        rules_menu("second", Message("comparing-second")),
    )
    return widget(
        "pr-compare",
        Message("comparing-title"),
        menus,
        loading(),
        notice(),
        h("div.stack", data_part="differences"),
    )
