"""The empty shells of the house-rules tools. The engine fills them in the browser."""

from president.cards.deck import JOKER, RANKS
from president.rules.list_options import RankListOption
from president.rules.options import OPTIONS, SECTIONS
from president.teach.rulebook import section_title
from president.text.message import Message, Words
from president_site.model.links import MAX_NAME
from president_site.render.html.facts import TABLE_SIZES
from president_site.render.html.frame import backup, field, loading, notice, select, widget
from president_site.render.html.markup import Html, button, h, join


def rules_menu(name: str = "rules", label: Words | None = None) -> Html:
    """A script lists the presets and the visitor's saved rules in it."""
    return field(label or Message("menu-rules"), h("select", name=name, data_rules=True))


def players_menu() -> Html:
    return field(
        Message("menu-players"), select("players", {str(n): str(n) for n in TABLE_SIZES}, "4")
    )


def _rank_list(name: str, option: RankListOption, sentence: Html) -> Html:
    """A key for each rank. A script keeps the hidden input as a quiz file would spell them."""
    ranks = RANKS if option.ordered else (*RANKS, JOKER)
    keys = (h("label", h("input", type="checkbox", value=rank), h("span", rank)) for rank in ranks)
    order = join(
        h("small", Message("edit-reorder-ranks")),
        h("div.order", role="group", aria_label=Message("edit-rank-order")),
    )
    return h(
        "div.field",
        h("b", option.label),
        h("input", type="hidden", name=name),
        option.ordered and h("small", Message("edit-toggle-ranks")),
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
        values = {option.text(value): option.brief(value) for value in option.values}
        return field(option.label, select(name, values), sentence)

    rest = (
        h(
            "details.more",
            h("summary", section_title(section)),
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
            rules_menu("base", Message("edit-base")),
            field(
                Message("edit-name"),
                h(
                    "input",
                    name="name",
                    maxlength=MAX_NAME,
                    placeholder=Message("edit-name-placeholder"),
                ),
            ),
        ),
        h("div.fields", (control(name) for name, option in OPTIONS.items() if option.common)),
        h("div", rest),
        h(
            "div.sticky",
            h("div.say.wrong", data_problem=True, hidden=True),
            h(
                "div.buttons",
                h("button.button.main", Message("edit-save")),
                button("share", Message("edit-share")),
            ),
        ),
        h(
            "details.more",
            h("summary", Message("edit-yaml")),
            h("pre.yaml", tabindex=0),
            button("yaml", Message("edit-copy-yaml")),
        ),
        hidden=True,
    )
    return widget(
        "pr-editor", Message("edit-title"), loading(), notice(), form, h("div.saved"), backup()
    )


def my_rulebook() -> Html:
    views = h(
        "div.buttons",
        button("book", Message("book-whole"), aria_pressed="true"),
        button("sheet", Message("book-sheet"), aria_pressed="false"),
    )
    linked = h("div.say", data_part="rule", tabindex=-1, hidden=True)
    controls = widget("div", None, linked, rules_menu(), views, loading(), notice())
    return h(
        "pr-rulebook",
        controls,
        h("h2.printed", Message("book-heading", rules=h("span", data_name=True))),
        h("div", data_part="book"),
        h("div", data_part="sheet", hidden=True),
    )


def drills() -> Html:
    body = join(rules_menu(), loading(), notice(), h("div", data_part="drill"))
    return widget("pr-drills", Message("drill-title"), body, aside=h("span.count"))


def compare() -> Html:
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
