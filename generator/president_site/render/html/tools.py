"""The empty shells of the house-rules tools. The engine fills them in the browser."""

from president.cards.deck import JOKER, RANKS
from president.rules.option_kinds import RankListOption
from president.rules.options import OPTIONS, SECTIONS
from president_site.model.links import MAX_NAME
from president_site.render.html.facts import TABLE_SIZES
from president_site.render.html.frame import backup, field, loading, notice, select, tick, widget
from president_site.render.html.markup import Html, button, h, join


def rules_menu(name: str = "rules", label: str = "Rules") -> Html:
    """A script lists the presets and the visitor's saved rules in it."""
    return field(label, h("select", name=name, data_rules=True))


def players_menu() -> Html:
    return field("Players", select("players", {str(n): str(n) for n in TABLE_SIZES}, "4"))


def _rank_list(name: str, option: RankListOption, sentence: Html) -> Html:
    """A key for each rank. A script keeps the hidden input as a quiz file would spell them."""
    ranks = RANKS if option.ordered else (*RANKS, JOKER)
    keys = (h("label", h("input", type="checkbox", value=rank), h("span", rank)) for rank in ranks)
    order = join(
        h("small", "To reorder them, tap a card below, then tap where it belongs."),
        h("div.order", role="group", aria_label="Their order, weakest first"),
    )
    return h(
        "div.field",
        h("b", option.label),
        h("input", type="hidden", name=name),
        option.ordered and h("small", "Tap a rank to put it in the deck or take it out."),
        h("div.keys", keys),
        option.ordered and order,
        sentence,
        role="group",
        aria_label=option.label,
        tabindex=-1,
        data_ranks=True,
    )


def editor() -> Html:
    def control(name: str) -> Html:
        option, sentence = OPTIONS[name], h("small", data_sentence=name)
        if isinstance(option, RankListOption):
            return _rank_list(name, option, sentence)
        values = {option.text(value): words.brief for value, words in option.values.items()}
        return field(option.label, select(name, values), sentence)

    rest = (
        h(
            "details.more",
            h("summary", section),
            h(
                "div.fields",
                (control(n) for n, o in OPTIONS.items() if o.section == section and not o.common),
            ),
        )
        for section in SECTIONS
    )
    form = h(
        "form.stack",
        h(
            "div.fields",
            rules_menu("base", "Start from"),
            field(
                "Name these rules",
                h("input", name="name", maxlength=MAX_NAME, placeholder="Friday night"),
            ),
        ),
        h("div.fields", (control(name) for name, option in OPTIONS.items() if option.common)),
        h("div", rest),
        h(
            "div.sticky",
            h("div.say.wrong", data_problem=True, hidden=True),
            h(
                "div.buttons",
                h("button.button.main", "Save and use"),
                button("share", "Share link"),
            ),
        ),
        h(
            "details.more",
            h("summary", "As YAML, for a quiz file"),
            h("pre.yaml", tabindex=0),
            button("yaml", "Copy the YAML"),
        ),
        hidden=True,
    )
    return widget("pr-editor", "Edit rules", loading(), notice(), form, h("div.saved"), backup())


def my_rulebook() -> Html:
    views = h(
        "div.buttons",
        button("book", "Rulebook", aria_pressed="true"),
        button("sheet", "One-page sheet", aria_pressed="false"),
    )
    controls = widget("div", None, rules_menu(), views, loading(), notice())
    return h(
        "pr-rulebook",
        controls,
        h("h2.printed", "President: ", h("span", data_name=True)),
        h("div", data_part="book"),
        h("div", data_part="sheet", hidden=True),
    )


def drills() -> Html:
    body = join(rules_menu(), loading(), notice(), h("div", data_part="drill"))
    return widget("pr-drills", "Drills", body, aside=h("span.count"))


def compare() -> Html:
    menus = h(
        "div.fields.pair", rules_menu("first", "These rules"), rules_menu("second", "Against these")
    )
    return widget(
        "pr-compare",
        "Compare",
        menus,
        loading(),
        notice(),
        h("div.stack", data_part="differences"),
    )


def referee() -> Html:
    def picker(name: str, legend: str) -> Html:
        rows = (
            h("div.keys", data_keys=keys, role="radiogroup", aria_label=f"{legend}: {keys}")
            for keys in ("rank", "size")
        )
        return h("div.picker", h("b", legend), rows, data_picker=name)

    quick = h(
        "div.stack",
        picker("table", "On the table"),
        tick("reversed", "The order is reversed"),
        picker("play", "The play"),
        data_mode="quick",
    )
    moves = h(
        "div.stack",
        players_menu(),
        picker("move", "Next move"),
        h("div.buttons", tick("last", "Their last cards"), tick("joker", "One is a joker")),
        h(
            "div.buttons",
            button("undo", "Undo"),
            button("pass", "Pass"),
            button("add", "Add play", style=".main"),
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
            button("quick", "Does this beat that?", aria_pressed="true"),
            button("moves", "Follow some moves", aria_pressed="false"),
        ),
        notice(),
        quick,
        moves,
        loading(),
        h("div.stack", data_part="ruling"),
        h(
            "div.buttons",
            button("share", "Send this ruling", hidden=True),
            button("clear", "Start again", hidden=True),
        ),
    )
