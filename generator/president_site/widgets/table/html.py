"""The HTML of the `::table` block, before any cards are dealt."""

from president import bots
from president.text.message import Message, Words
from president_site.render import felt
from president_site.render.frame import dialog, field, loading, notice, select, tick
from president_site.render.markup import Child, Html, button, h
from president_site.render.menus import players_menu, rules_menu
from president_site.widgets.backup.html import backup


def shell() -> Html:
    def tool(action: str, label: Words) -> Html:
        return button(action, label, style=".quiet", disabled=action != "settings")

    reports = {
        "log": Message("practice-moves"),
        "scores": Message("practice-scores"),
        "share": Message("practice-share"),
    }
    tools = {"undo": Message("practice-undo"), **reports, "settings": Message("practice-settings")}
    room = h(
        "div.room",
        h(
            "div.bar",
            h("b", Message("practice-title"), data_part="title"),
            button("new", Message("practice-new"), style=".chip", disabled=True),
        ),
        notice(),
        parts(h("div.felt.waiting", felt.pile(None)), h("span", Message("practice-waiting"))),
        loading(),
        h(
            "div.buttons",
            button("side", Message("label-pass"), disabled=True),
            button("main", Message("label-play"), style=".main", disabled=True),
            button("hint", Message("practice-hint"), disabled=True),
        ),
        h("div.tools", (tool(*each) for each in tools.items())),
        _sidebar(),
    )
    return h(
        "pr-table.ui.panel",
        room,
        dialog("new", Message("practice-new"), _new_match()),
        dialog("settings", Message("practice-settings"), _settings(), backup()),
        (
            dialog(name, title, h("div.stack", data_part=name))
            for name, title in (*reports.items(), ("review", Message("practice-review")))
        ),
    )


def parts(felt_html: Html, note: Html, hand: Child = None) -> Child:
    return (
        h("div", felt_html, data_part="felt"),
        h("div.say", note, data_part="note"),
        h("div", hand, data_part="hand"),
    )


def _sidebar() -> Html:
    moves = Message("practice-moves")
    return h(
        "div.side.scripted",
        h("div.stack", data_part="coach", hidden=True, tabindex=0),
        h(
            "div.story",
            h("b.label", moves),
            h("div", data_part="moves", tabindex=0, role="group", aria_label=moves),
        ),
        h("details", h("summary", Message("side-unseen")), h("div", data_part="unseen"), open=True),
    )


def _new_match() -> Html:
    lengths = {
        "open": Message("new-match-open"),
        "rounds": Message("new-match-rounds"),
        "target": Message("new-match-target"),
    }
    return h(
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


def _settings() -> Html:
    paces = {
        "slow": Message("setting-slow"),
        "normal": Message("setting-normal"),
        "fast": Message("setting-fast"),
        "instant": Message("setting-instant"),
    }
    return h(
        "div.stack",
        field(Message("setting-pace"), select("pace", paces)),
        tick("sound", Message("setting-sound")),
        tick("fourColours", Message("setting-four-colours")),
        tick("oneTap", Message("setting-one-tap")),
        tick("dim", Message("setting-dim")),
        tick("autoPass", Message("setting-auto-pass")),
        tick("tracker", Message("setting-tracker")),
    )
