"""The editor's empty form. Scripts fill it with what the engine says.

Each option has one control that bears its name and holds its text. Where several keys or boxes make
up the value, that control is hidden and a script keeps it up to date.
"""

from collections.abc import Iterable

from president import Rules
from president.cards.deck import JOKER, RANKS, SUITS
from president.cards.names import card_name, rank_letter, suit_name
from president.rules import list_options as lists
from president.rules.option_kinds import Section
from president.rules.options import DEFAULTS, OPTIONS, SECTIONS
from president.rules.powers import SHORTHANDS, VALUES
from president.rules.presets import TYCOON_TITLES, own_titles
from president.rules.titles import OWN_TITLES, title_name
from president.teach.rulebook import section_title
from president.text.message import Message, Words, say
from president_site.model.links import MAX_NAME
from president_site.render.cards import face
from president_site.render.frame import dialog, field, loading, notice, widget
from president_site.render.markup import Child, Html, button, h, join
from president_site.render.menus import rules_menu
from president_site.widgets.backup.html import backup


def shell() -> Html:
    name = h("input", name="name", maxlength=MAX_NAME, placeholder=Message("edit-name-placeholder"))
    form = h(
        "form.stack",
        h(
            "div.fields",
            rules_menu("base", Message("edit-base")),
            field(Message("edit-name"), name, _reason("name"), data_field="name"),
        ),
        h("div.fields", (_option(name) for name, option in OPTIONS.items() if option.common)),
        h("div", map(_section, SECTIONS)),
        h("small", Message("edit-long-link"), data_part="long-link", hidden=True),
        h(
            "div.sticky",
            h(
                "div.say.wrong",
                h("span", data_problem=True),
                " ",
                button("fault", Message("edit-to-fault"), style=".quiet"),
                data_part="far-fault",
                hidden=True,
            ),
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
    below = h("div.saved"), backup(), _card_dialog()
    return widget("pr-editor", Message("edit-title"), loading(), notice(), form, below)


def _section(section: Section) -> Html:
    names = [n for n, option in OPTIONS.items() if option.section == section and not option.common]
    if "powers" in names:
        names.sort(key=lambda name: (name != "powers", name not in SHORTHANDS))
    summary = h("summary", h("span", section_title(section)), h("span.chips", data_changes=section))
    return h("details.more", summary, h("div.fields", map(_option, names)))


def _option(name: str) -> Html:
    option = OPTIONS[name]
    before = h("small.before", hidden=True)
    notes = join(_reason(name), h("small", data_sentence=True, id=f"pr-about-{name}"), before)
    described = f"pr-reason-{name} pr-about-{name}"
    if not (compound := _COMPOUNDS.get(type(option))):
        items = (
            h("option", option.brief(v), value=option.text(v), selected=v == DEFAULTS[name])
            for v in option.values
        )
        menu = h("select", items, name=name, aria_describedby=described)
        return field(option.label, menu, notes, data_field=name)
    kind, controls = compound(name)
    return h(
        "div.field",
        h("b", option.label),
        h("input", type="hidden", name=name, value=option.text(DEFAULTS[name])),
        controls,
        notes,
        role="group",
        aria_label=option.label,
        aria_describedby=described,
        tabindex=-1,
        data_field=name,
        data_kind=kind,
    )


def _reason(name: str) -> Html:
    return h("div.say.wrong", data_reason=True, id=f"pr-reason-{name}", hidden=True)


def _tick(label: Words, value: str, **attributes: object) -> Html:
    return h("label.tick", h("input", value=value, **{"type": "checkbox"} | attributes), label)


def _keys(ranks: Iterable[str]) -> Html:
    keys = (
        h("label", h("input", type="checkbox", value=rank), h("span", rank_letter(rank)))
        for rank in ranks
    )
    return h("div.keys", keys)


def _order(cards: Iterable[Html]) -> Html:
    return h(
        "div.field",
        h("small", Message("edit-reorder")),
        h("div.order", cards, role="group", aria_label=Message("edit-order")),
        data_part="order",
    )


def _ranks(name: str) -> tuple[str, Child]:
    if name != "ranks":
        return "ranks", (_keys((*RANKS, JOKER)), _tick(Message("edit-strongest"), lists.STRONGEST))
    cards = (h("button", rank_letter(rank), type="button", value=rank) for rank in RANKS)
    return "ranks", (h("small", Message("edit-toggle-ranks")), _keys(RANKS), _order(cards))


def _suits(name: str) -> tuple[str, Child]:
    cards = (
        h(
            "button",
            h("span.card", data_suit=suit),
            type="button",
            value=suit,
            aria_label=suit_name(suit),
        )
        for suit in SUITS
    )
    return "suits", (_tick(Message("edit-rank-suits"), " ".join(SUITS)), _order(cards))


def _titles(name: str) -> tuple[str, Child]:
    option, usual = OPTIONS[name], Rules.preset("classic")
    tycoon, names = option.text(TYCOON_TITLES), "\n".join(map(say, own_titles(TYCOON_TITLES)))
    items = (
        (h("option", option.brief(v), value=v) for v in option.values if isinstance(v, str)),
        h(
            "option",
            option.brief(TYCOON_TITLES),
            value=tycoon,
            data_names=names,
        ),
        h("option", Message("edit-own-titles"), value=""),
    )
    boxes = (
        field(Message("edit-title-of", title=title), h("input", value=title_name(usual, title)))
        for title in OWN_TITLES
    )
    limit = h("small", Message("edit-title-limit", most=lists.MAX_TITLE))
    return "titles", (h("select", items, aria_label=option.label), h("div.boxes", boxes, limit))


def _points(name: str) -> tuple[str, Child]:
    boxes = (
        field(Message("scores-place", place=place + 1), h("input", inputmode="numeric"))
        for place in range(lists.MAX_PLACES)
    )
    limit = h("small", Message("edit-points-limit", most=lists.MAX_POINTS))
    return "points", (h("div.boxes", boxes), limit)


def _notes(name: str) -> tuple[str, Child]:
    boxes = (
        field(Message("edit-note", number=n + 1), h("textarea", rows=2, dir="auto"))
        for n in range(lists.MAX_NOTES)
    )
    limit = Message("edit-notes-limit", count=lists.MAX_NOTES, most=lists.MAX_NOTE)
    return "notes", (h("small", limit), h("div.boxes", boxes))


def _powers(name: str) -> tuple[str, Child]:
    full = Message("edit-power-full", most=lists.MAX_POWERS)
    return "powers", (
        h("ul.specials"),
        h("div.buttons", button("add-special", Message("edit-power-add"))),
        h("small", full, data_part="full", hidden=True),
        h("small", Message("edit-power-shortcuts")),
    )


_COMPOUNDS = {
    lists.RankListOption: _ranks,
    lists.SuitOrderOption: _suits,
    lists.TitlesOption: _titles,
    lists.PointsOption: _points,
    lists.NotesOption: _notes,
    lists.PowersOption: _powers,
}


def _card_dialog() -> Html:
    """The dialog that builds a special card. Each tick's value is one word of a power's text."""

    def step(key: str, *body: Child) -> Html:
        return h("fieldset", h("legend", Message("edit-power-step", key=key)), *body)

    def suited(card: str) -> Html:
        tick = h("input", type="checkbox", value=card, aria_label=card_name(card))
        return h("label.pick", tick, face(card))

    def choices(key: str) -> Iterable[Html]:
        for index, value in enumerate(VALUES[key]):
            one_of = {} if key == "does" else {"type": "radio", "name": key, "checked": not index}
            yield _tick(Message("edit-power-pick", pick=value), value, **one_of)

    cards = (h("span.set", (suited(rank + suit) for suit in SUITS)) for rank in RANKS)
    return dialog(
        "special",
        Message("edit-power-title"),
        step("cards", _keys((*RANKS, JOKER))),
        step("suits", h("div.cards", cards)),
        (step(key, choices(key)) for key in VALUES),
        h(
            "div.sticky",
            h("div.say", data_part="words", role="status", tabindex=0),
            h("div.buttons", button("keep", Message("edit-power-keep"), style=".main")),
        ),
    )
