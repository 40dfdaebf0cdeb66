"""The HTML of the referee: its empty frame, and its ruling on a few moves."""

from collections.abc import Mapping, Sequence

from president.cards.deck import SUITS
from president.cards.names import suit_name
from president.game.players import DEFAULT_NAMES
from president.game.setup.flaws import Flaw
from president.game.setup.what_if import Turn
from president.game.steps import Step
from president.teach.referee.move_words import action, aftermath, consequence
from president.teach.referee.single_play import effects_of
from president.text.message import Message, Words, chained
from president_site.render.cards import move_picture
from president_site.render.frame import field, loading, notice, select, tick, widget
from president_site.render.markup import Child, Html, button, h, join
from president_site.render.menus import players_menu, rules_menu
from president_site.render.rule_links import stated_rule


def _picker(name: str, legend: Words, *more: Child) -> Html:
    """The keys that state one play: a set's rank and size, or a run's ranks and jokers."""
    rows = (
        h(
            "div.keys",
            data_keys=keys,
            role="radiogroup",
            aria_label=Message("ask-keys", picker=legend, keys=keys),
        )
        for keys in ("rank", "size")
    )
    run = h(
        "div.keys",
        data_keys="run",
        role="group",
        aria_label=Message("ask-run-ranks", picker=legend),
        hidden=True,
    )
    return h(
        "div.picker",
        h("div.legend", h("b", legend), tick(f"{name}-is-run", Message("ask-run"))),
        rows,
        run,
        _extra("wild", Message("ask-wild")),
        *more,
        data_picker=name,
    )


def _extra(name: str, label: Words, *keys: Child) -> Html:
    """A row of keys that only some plays need."""
    row = h("div.keys", *keys, data_keys=name)
    return h("div.picker", h("small", label), row, role="group", aria_label=label, hidden=True)


def _suit_keys() -> list[Html]:
    """Two keys for each suit, as a set from two decks may hold a card twice."""
    return [
        h(
            "label",
            h("input", type="checkbox", value=suit, aria_label=suit_name(suit)),
            h("span", h("i.card", data_suit=suit)),
            data_twin=twin,
        )
        for twin in (False, True)
        for suit in SUITS
    ]


def shell() -> Html:
    quick = h(
        "div.stack",
        _picker("table", Message("ask-table")),
        tick("reversed", Message("ask-reversed")),
        _picker("play", Message("ask-play")),
        data_mode="quick",
    )
    movers = {"": Message("ask-whoever")} | {str(n): name for n, name in enumerate(DEFAULT_NAMES)}
    moves = h(
        "div.stack",
        players_menu(),
        _picker("move", Message("ask-move"), _extra("suit", Message("ask-suits"), _suit_keys())),
        field(Message("ask-who"), select("seat", movers)),
        h(
            "div.buttons",
            tick("last", Message("ask-last-cards")),
            tick("joker", Message("ask-joker")),
        ),
        h(
            "div.buttons",
            button("undo", Message("ask-undo")),
            button("pass", Message("ask-pass")),
            button("add", Message("ask-add"), style=".main"),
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
            button("quick", Message("ask-quick"), aria_pressed="true"),
            button("moves", Message("ask-moves"), aria_pressed="false"),
        ),
        notice(),
        quick,
        moves,
        loading(),
        h("div.stack", data_part="ruling"),
        h(
            "div.buttons",
            button("share", Message("ask-share"), hidden=True),
            button("clear", Message("ask-clear"), hidden=True),
        ),
    )


def ruling(
    name: Words,
    turns: Sequence[Turn],
    steps: Sequence[Step],
    found: Flaw | Mapping[Words, Words],
    rests_on: Words = "",
) -> Html:
    """List the moves and rule on the last. `found` is its flaw, or differing presets' rulings."""
    last, rules = steps[-1], steps[-1].before.rules
    lines = (
        h(
            "div.line",
            move_picture(step.move, rules=rules),
            h("span", action(step, turn), step is not last and h("small", aftermath(step))),
        )
        for step, turn in zip(steps, turns, strict=False)
    )
    if isinstance(found, Flaw):
        box, cited, elsewhere = "div.say", [found.rule], None
        said = join(h("b", Message("ruled-impossible")), " ", found.words)
    else:
        box, said = "div.say.wrong" if last.refusal else "div.say.right", h("b", consequence(last))
        does = (rule for _, rule in effects_of(last.before.trick, last.ruling))
        overrides = filter(None, [last.ruling.effects.overrides])
        cited = [last.deciding_rule(steps[:-1]), *does, *overrides]
        elsewhere = _elsewhere(found)
    return join(
        lines,
        h(
            box,
            h("small", Message("answer-under", rules=name)),
            h("br"),
            said,
            bool(rests_on) and [" ", rests_on],
            box != "div.say.right" and [" ", Message("answer-undo")],
        ),
        (h("p", stated_rule(rules, rule)) for rule in dict.fromkeys(cited)),
        elsewhere,
    )


def _elsewhere(rulings: Mapping[Words, Words]) -> Html:
    if not rulings:
        return h("p", Message("answer-presets-agree"))
    presets = chained("answer-presets", rulings)
    return h(
        "details.more",
        h("summary", Message("answer-elsewhere", presets=presets)),
        (
            h("p", h("b", Message("answer-preset", preset=preset), " "), text)
            for preset, text in rulings.items()
        ),
    )
