"""The score pad's empty shell."""

from president.game.players import MAX_PLAYERS, MIN_PLAYERS
from president.text.message import Message
from president_site.render.html.frame import field, loading, notice, select, tick, widget
from president_site.render.html.markup import Html, button, h
from president_site.render.html.tools import rules_menu

LONGEST_NAME = 24


def shell() -> Html:
    linked = h(
        "div.say.stack",
        Message("pad-linked"),
        h(
            "div.buttons",
            button("leave", Message("pad-leave-link")),
            button("adopt", Message("pad-adopt")),
        ),
        data_part="linked",
        hidden=True,
    )
    return widget(
        "pr-pad",
        h("span", Message("pad-title"), data_part="title"),
        notice(),
        linked,
        _form(),
        _evening(),
        loading(),
        h("small", Message("pad-works-offline"), data_part="offline", hidden=True),
        aside=h("span.chip", data_part="rules", hidden=True),
    )


def _form() -> Html:
    boxes = (
        h(
            "input",
            name=f"player-{n}",
            maxlength=LONGEST_NAME,
            placeholder=Message("pad-player", number=n + 1),
            aria_label=Message("pad-player", number=n + 1),
            autocomplete="off",
            autocapitalize="words",
            enterkeyhint="next",
            spellcheck="false",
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
        h("small", Message("pad-who-note")),
        h("div.names", (h("div.field", h("label", box)) for box in boxes), data_least=MIN_PLAYERS),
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


def _evening() -> Html:
    tapping = h(
        "div.stack",
        h("h2", data_prompt=True, tabindex=-1),
        h("div.players"),
        tick("fouled", Message("pad-fouled")),
        h(
            "div.buttons",
            button("undo", Message("pad-undo")),
            button("next", style=".main"),
        ),
        h("div.stack", data_part="remarks"),
        data_part="tapping",
    )
    own = h(
        "div.links",
        button("undo-round", style=".quiet"),
        button("change", Message("pad-change"), style=".quiet"),
        button("new", Message("pad-new"), style=".quiet"),
        button("restore", Message("pad-restore"), style=".quiet"),
        data_part="own",
    )
    return h(
        "div.stack",
        tapping,
        h("div.stack", data_part="briefing"),
        h("div.stack", data_part="totals"),
        h(
            "div.buttons",
            button("share", Message("pad-share")),
            button("link", Message("pad-copy-link")),
            data_part="sharing",
        ),
        h("small", data_part="other-rules"),
        own,
        data_part="evening",
        hidden=True,
    )
