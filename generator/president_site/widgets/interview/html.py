"""The HTML of "Find our rules": its empty frame, a question, and the summary."""

from collections.abc import Sequence

from president import Move, Rules
from president.cards.deck import RANK_OF
from president.cards.names import card_name, rank_letters
from president.rules.options import SECTIONS
from president.rules.presets import preset_title
from president.teach.interview.question import NEVER, Alternative, InterviewQuestion, Key
from president.teach.interview.summary import Line
from president.teach.rulebook import section_title
from president.text.message import Message, sentences
from president_site.model.links import MAX_NAME
from president_site.render.cards import face, move_picture, row
from president_site.render.frame import field, loading, notice, widget
from president_site.render.markup import Child, Html, button, h, join


def shell() -> Html:
    name = h("input", name="name", maxlength=MAX_NAME, placeholder=Message("find-name.example"))
    save_form = h(
        "form.stack",
        field(Message("find-name"), name),
        h(
            "div.buttons",
            h("button.button.main", Message("find-save")),
            button("share", Message("find-share")),
            button("edit", Message("find-edit")),
        ),
        hidden=True,
    )
    navigation = h(
        "div.links",
        button("back", Message("find-back"), style=".quiet", hidden=True),
        button("finish", Message("find-finish"), style=".quiet", hidden=True),
        button("restart", Message("find-restart"), style=".quiet", hidden=True),
    )
    body = loading(), notice(), h("div.stack", data_part="screen"), save_form, navigation
    return widget("pr-interview", Message("find-title"), *body, aside=h("span.count"))


def asked(key: Key, question: InterviewQuestion, is_again: bool) -> Html:
    form, with_runs = question.form, Rules(ranks=key.deck.ranks, runs="any-suits")
    moves = (
        h("div.tried", h("small", caption), move_picture(move, "big", with_runs))
        for caption, move in question.shown
    )
    never = Message("find-other" if form == "one" else "find-never")
    return join(
        is_again and h("small", Message("find-again")),
        h("div.prompt", question.prompt, id="pr-asked", tabindex=-1, data_prompt=True),
        bool(question.shown) and h("div.felt", h("div.middle", moves)),
        form != "one" and h("small", question.note or Message("find-tick-all", form=form)),
        h(
            "div.cards.hand" if form == "cards" else "div.choices",
            (_choice(form, choice, with_runs) for choice in question.choices),
            role="group",
            aria_labelledby="pr-asked",
        ),
        key.kind != "mend"
        and h(
            "div.buttons",
            form != "one"
            and button(
                "ticked",
                h("span", Message("find-none", form=form), data_if="none"),
                h("span", Message("find-next"), data_if="some"),
                style=".main",
            ),
            form in ("one", "happens") and button("pick", never, value=NEVER),
            key.kind == "card_suits" and button("every", Message("find-every")),
            button("unsure", Message("find-unsure")),
        ),
    )


def _choice(form: str, choice: Alternative, rules: Rules) -> Html:
    id, words, cards = choice
    if form == "one":
        aloud = h("span.speaker", rank_letters(RANK_OF[card] for card in cards))
        ladder = h("span.ranks", row(cards), aria_hidden="true"), aloud
        return button("pick", ladder if cards else words, style=".option", value=id)
    if form == "cards":
        # If the choice is a rank, the card's suit is only for show, and is not read out.
        name = Message("rank.plural", rank=id) if id == RANK_OF[cards[0]] else card_name(cards[0])
        return h("label.pick", h("input", type="checkbox", value=id, aria_label=name), face(*cards))
    picture = bool(cards) and move_picture(Move.of(cards), "small", rules)
    tick = h("input", type="checkbox", value=id)
    return h(
        "div.choice", h("label", tick, picture, words and h("span", words)), data_cards=not words
    )


def summary(rules: Rules, lines: Sequence[Line], has_more: bool) -> Html:
    preset = rules.name or preset_title(rules.spelling["preset"])
    is_exact = rules.name or len(rules.spelling) == 1
    without = [line for line in lines if not line.in_use]
    assumed = sum(line.assumed for line in without)
    sections = (
        h("section", h("b", section_title(section)), _lines(in_use))
        for section in SECTIONS
        if (in_use := [line for line in lines if line.in_use and line.section == section])
    )
    opening = sentences(
        Message("find-exactly" if is_exact else "find-nearest", preset=preset),
        Message("find-some-assumed") if any(line.assumed for line in lines) else None,
    )
    return join(
        h("div.prompt", Message("find-summary"), tabindex=-1, data_prompt=True),
        h("p", opening),
        has_more and h("div", button("more", Message("find-more"))),
        sections,
        h(
            "details.more",
            h(
                "summary",
                Message("find-without.assumed" if assumed else "find-without", count=assumed),
            ),
            _lines(without),
        ),
    )


def _lines(lines: Sequence[Line]) -> Child:
    return [
        h(
            "div.finding",
            h("span", line.words, " ", line.assumed and h("span.chip", Message("find-assumed"))),
            button(
                "mend",
                Message("find-change"),
                style=".quiet",
                value=line.name,
                aria_label=Message("find-change-line", line=line.words),
            ),
        )
        for line in lines
    ]
