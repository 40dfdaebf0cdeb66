"""The empty shells of the smaller live tools. The engine fills them in the browser."""

from president.teach.puzzles import GRADES
from president.text.message import Message, Words
from president_site.render.html.facts import TABLE_SIZES
from president_site.render.html.frame import field, loading, notice, select, widget
from president_site.render.html.markup import Html, button, h, join


def rules_menu(name: str = "rules", label: Words | None = None) -> Html:
    """A script lists the presets and the visitor's saved rules in it."""
    return field(label or Message("menu-rules"), h("select", name=name))


def players_menu() -> Html:
    return field(
        Message("menu-players"), select("players", {str(n): str(n) for n in TABLE_SIZES}, "4")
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
    return _endless("pr-drills", Message("drill-title"), rules_menu())


def training() -> Html:
    return _endless("pr-training", Message("training-title"), rules_menu())


def puzzles() -> Html:
    grades = {str(grade): Message("puzzles-grade", grade=grade) for grade in GRADES}
    grade = field(Message("puzzles-how-hard"), select("grade", grades))
    return _endless(
        "pr-puzzles", Message("puzzles-title"), h("div.fields.pair", rules_menu(), grade)
    )


def _endless(tag: str, title: Words, menus: Html) -> Html:
    body = join(menus, loading(), notice(), h("div", data_part="drill"))
    return widget(tag, title, body, aside=h("span.count"))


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
