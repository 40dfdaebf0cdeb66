"""The score pad's HTML, which its scripts fill in."""

from president.game.players import MAX_PLAYERS, MIN_PLAYERS
from president.text.message import Message
from president_site.render.frame import dialog, field, loading, notice, select, tick, widget
from president_site.render.markup import Html, button, h
from president_site.render.menus import rules_menu
from president_site.widgets.score_pad.evening import MOST_NAMES

LONGEST_NAME = 24


def shell() -> Html:
    visit = h(
        "div.say.stack",
        h("div.stack", data_part="about"),
        h(
            "div.buttons",
            button("leave", Message("pad-leave-link")),
            button("adopt", Message("pad-adopt")),
        ),
        data_part="visit",
        hidden=True,
    )
    return widget(
        "pr-pad",
        h("span", Message("pad-title"), data_part="title"),
        notice(),
        visit,
        _form(),
        _evening(),
        _list("evenings", Message("pad-evenings")),
        _players(),
        loading(),
        h("small", Message("pad-works-offline"), data_part="offline", hidden=True),
        aside=h("span.chip", data_part="rules", hidden=True),
        data_least=MIN_PLAYERS,
        data_most=MAX_PLAYERS,
        data_most_names=MOST_NAMES,
    )


def _list(name: str, title: Message) -> Html:
    return h("details", h("summary", title), h("div.entries"), data_part=name, hidden=True)


def _name_box(**attributes: object) -> Html:
    return h(
        "input",
        maxlength=LONGEST_NAME,
        autocomplete="off",
        autocapitalize="words",
        spellcheck="false",
        **attributes,
    )


def _form() -> Html:
    boxes = (
        _name_box(
            name=f"player-{n}",
            placeholder=Message("pad-player", number=n + 1),
            aria_label=Message("pad-player", number=n + 1),
            enterkeyhint="next",
        )
        for n in range(MAX_PLAYERS)
    )
    lengths = {
        "open": Message("new-match-open"),
        "lasts": Message("new-match-rounds"),
        "target": Message("new-match-target"),
    }
    limit = h("input", name="limit", type="number", min=1, max=999, value=5, required=True)
    return h(
        "form.stack",
        h("h2", Message("pad-who"), tabindex=-1),
        h("small", Message("pad-who-note"), data_part="seating-note"),
        h("div.names", (h("div.field", h("label", box)) for box in boxes)),
        button("add", Message("pad-add"), style=".quiet"),
        h("div.fields", field(Message("pad-first-dealer"), select("dealer", {})), rules_menu()),
        h("small", Message("pad-no-score"), data_part="unscored"),
        h(
            "div.fields.length",
            field(Message("new-match-length"), select("length", lengths)),
            field(Message("new-match-limit"), limit),
        ),
        h("div.say.wrong", role="alert", hidden=True),
        h(
            "div.buttons",
            button("cancel", Message("pick-cancel")),
            h("button.button.main", data_do="save"),
        ),
        hidden=True,
    )


def _players() -> Html:
    joining = h(
        "form.stack",
        h(
            "div.fields",
            field(Message("pad-newcomer"), _name_box(name="newcomer", required=True)),
            field(Message("pad-sits-left-of"), select("neighbour", {})),
        ),
        h("button.button", Message("pad-join"), data_do="join"),
    )
    return dialog(
        "players",
        Message("pad-players"),
        h("small", data_part="from-round"),
        h("div.presences"),
        h("div.say.wrong", role="alert", hidden=True),
        joining,
        button("close", Message("pad-done"), style=".main"),
    )


def _evening() -> Html:
    tapping = h(
        "div.stack",
        h(
            "div.say",
            h("p"),
            button("cancel-round", Message("pick-cancel")),
            data_part="correcting",
        ),
        h("h2", data_prompt=True, tabindex=-1),
        h("div.players"),
        tick("fouled", Message("pad-fouled")),
        h(
            "div.buttons.undo-next",
            button("undo", Message("pad-undo"), " ", h("small")),
            button("next", style=".main"),
            button("save-round", Message("pad-save-round"), style=".main"),
        ),
        h("div.stack", data_part="remarks"),
        data_part="tapping",
    )
    coming_and_going = h(
        "div.stack",
        h("div.buttons", data_part="resting"),
        button("players", Message("pad-come-or-go"), style=".quiet"),
        data_part="presence",
    )
    correction = h(
        "div.stack",
        h("b", Message("pad-who-played")),
        h("div.names", role="group", aria_label=Message("pad-who-played"), data_part="played"),
        button("delete-round", Message("pad-delete-round"), style=".quiet"),
        data_part="correction",
    )
    results = h(
        "div.stack",
        h("div.stack", data_part="instructions"),
        h("div.stack", data_part="totals"),
        h("div", _list("rounds", Message("pad-correct")), data_part="correctable"),
        h(
            "div.buttons",
            button("share", Message("pad-share")),
            button("link", Message("pad-copy-link")),
            data_part="sharing",
        ),
        h("small", data_part="other-rules"),
        h(
            "div.links",
            button("change", Message("pad-change"), style=".quiet"),
            button("new", Message("pad-new"), style=".quiet"),
            data_part="own",
        ),
        data_part="results",
    )
    return h(
        "div.stack",
        tapping,
        coming_and_going,
        correction,
        results,
        data_part="evening",
        hidden=True,
    )
