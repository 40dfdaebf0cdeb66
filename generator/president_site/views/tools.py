"""The empty shells of the house-rules tools. The engine fills them in the browser."""

from president.option import RankListOption
from president.options import OPTIONS, SECTIONS
from president_site.live.links import MAX_NAME
from president_site.views.facts import TABLE_SIZES
from president_site.views.frame import field, loading, select, widget
from president_site.views.html import Html, button, h, join


def rules_menu(name: str = "rules", label: str = "Rules") -> Html:
    """A script lists the presets and the visitor's saved rules in it."""
    return field(label, h("select", name=name, data_rules=True))


def players_menu() -> Html:
    return field("Players", select("players", {str(n): str(n) for n in TABLE_SIZES}, "4"))


def _notice() -> Html:
    return h("div.say", data_notice=True, hidden=True)


def editor() -> Html:
    def control(name: str) -> Html:
        option = OPTIONS[name]
        if isinstance(option, RankListOption):
            usual = h(
                "datalist",
                (h("option", value=option.text(v)) for v in option.values),
                id=f"pr-{name}",
            )
            box = h(
                "input", name=name, list=f"pr-{name}", autocapitalize="characters", maxlength=60
            )
            entry = join(box, usual)
        else:
            entry = select(
                name, {option.text(v): words.brief for v, words in option.values.items()}
            )
        return field(option.label, entry, h("small", data_sentence=name))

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
    return widget("pr-editor", "Edit rules", loading(), _notice(), form, h("div.saved"))


def my_rulebook() -> Html:
    views = h(
        "div.buttons",
        button("book", "Rulebook", aria_pressed="true"),
        button("sheet", "One-page sheet", aria_pressed="false"),
    )
    controls = widget("div", None, rules_menu(), views, loading(), _notice())
    return h(
        "pr-rulebook",
        controls,
        h("div", data_part="book"),
        h("div", data_part="sheet", hidden=True),
    )


def drills() -> Html:
    body = join(rules_menu(), loading(), _notice(), h("div", data_part="drill"))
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
        _notice(),
        h("div.stack", data_part="differences"),
    )


def referee() -> Html:
    def picker(name: str, legend: str) -> Html:
        rows = (
            h("div.keys", data_keys=keys, role="radiogroup", aria_label=f"{legend}: {keys}")
            for keys in ("rank", "size")
        )
        return h("div.picker", h("b", legend), rows, data_picker=name)

    def tick(name: str, label: str) -> Html:
        return h("label.tick", h("input", type="checkbox", name=name), label)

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
        _notice(),
        quick,
        moves,
        loading(),
        h("div.stack", data_part="ruling"),
        h("div.buttons", button("share", "Send this ruling")),
    )
