"""The empty shells of a teacher's pages: worksheets, and a class's results."""

from president.text.message import Message
from president_site.render import paper
from president_site.render.frame import field, loading, notice, select, widget
from president_site.render.markup import Html, button, h
from president_site.render.menus import rules_menu

MOST_SHEETS = 999_999


def worksheets() -> Html:
    number = h("input", type="number", name="drills", min=1, max=MOST_SHEETS, required=True)
    drills = h(
        "div.stack",
        h("div.fields.pair", rules_menu(), field(Message("paper-sheet-number"), number)),
        h("div.buttons", button("fresh", Message("paper-fresh"))),
        loading(),
        data_part="drills",
        hidden=True,
    )
    versions = {str(each): Message("paper-version", version=each) for each in paper.VERSIONS}
    sides = {"sheet": Message("paper-sheet"), "key": Message("paper-key")}
    controls = widget(
        "div",
        None,
        field(Message("paper-quiz"), h("select", name="quiz")),
        drills,
        h(
            "div.fields.pair",
            field(Message("paper-show"), select("side", sides)),
            field(Message("paper-order"), select("version", versions)),
        ),
        notice(),
        h("div.buttons", button("print", Message("paper-print"), style=".main", disabled=True)),
        h("noscript", Message("frame-needs-scripts")),
    )
    body = h("div.body", paper.heading(), h("div.questions"))
    sheet = h("div.ui.paper", body, data_paged=True, hidden=True)
    return h("pr-worksheets", controls, sheet)


def results() -> Html:
    box = h("textarea", name="links", rows=3, spellcheck="false")
    adding = h(
        "div.stack",
        field(Message("results-paste"), box),
        h(
            "div.buttons",
            button("add", Message("results-add"), style=".main"),
            button("files", Message("results-files")),
            h("input", type="file", multiple=True, hidden=True),
        ),
    )
    return h(
        "pr-class",
        widget(
            "div",
            Message("results-title"),
            h("div.say.wrong", Message("results-stale"), data_part="stale", hidden=True),
            adding,
            h("div.stack", data_part="report", role="status"),
            h("small", Message("results-on-trust")),
            h("noscript", Message("frame-needs-scripts")),
        ),
        _filters(),
        h("div.ui.stack", data_part="class"),
    )


def _filters() -> Html:
    """The controls that filter and sort the results."""
    orders = {each: Message("results-order", by=each) for each in ("name", "class", "date")}
    separators = {",": Message("results-commas"), ";": Message("results-semicolons")}
    return h(
        "div.ui.fields",
        field(Message("results-class"), h("select", name="class")),
        field(Message("results-sort"), select("order", orders)),
        field(Message("results-from"), h("input", type="date", name="from")),
        field(Message("results-until"), h("input", type="date", name="until")),
        field(Message("results-separator"), select("separator", separators)),
        data_part="view",
        hidden=True,
    )
