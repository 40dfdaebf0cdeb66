"""The HTML of the referee's ruling on a few moves."""

from collections.abc import Mapping, Sequence

from president.game.setup.flaws import Flaw
from president.game.setup.what_if import Turn
from president.game.steps import Step
from president.teach.referee.move_words import action, aftermath, consequence
from president.teach.referee.single_play import effects_of
from president.text.message import Message, Words, chained
from president_site.render.cards import move_picture
from president_site.render.markup import Html, h, join
from president_site.render.rule_links import stated_rule


def ruling(
    name: Words,
    turns: Sequence[Turn],
    steps: Sequence[Step],
    found: Flaw | Mapping[Words, Words],
    rests_on: Words = "",
) -> Html:
    """List the moves and rule on the last. `found` is a flaw in it, or the presets that differ."""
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
