"""What the referee and the comparison show."""

from collections.abc import Mapping, Sequence
from functools import reduce

from president import Rules
from president.game.what_if import Step, Turn
from president.rules import topics
from president.rules.options import OPTIONS
from president.teach.compare import Evidence
from president.text.message import Message, Words
from president.words.compare import action, consequence
from president_site.render.html.cards import move_picture
from president_site.render.html.facts import brief
from president_site.render.html.markup import Html, h, join, rule_link


def ruling(
    name: Words, turns: Sequence[Turn], steps: Sequence[Step], elsewhere: Mapping[Words, Words]
) -> Html:
    """`elsewhere` gives the ruling under each preset that disagrees."""
    last = steps[-1]
    topic = topics.of_outcome(last)
    lines = (
        h(
            "div.line",
            move_picture(step.move),
            h(
                "span",
                action(step, turn),
                step is not last and h("small", consequence(step).removeprefix("Allowed. ")),
            ),
        )
        for step, turn in zip(steps, turns, strict=False)
    )
    return join(
        lines,
        h(
            "div.say.wrong" if last.refusal else "div.say.right",
            h("small", Message("answer-under", rules=name)),
            h("br"),
            h("b", consequence(last)),
            last.refusal and [" ", Message("answer-undo")],
        ),
        h("p", topics.sentence(last.before.rules, topic), " ", rule_link(topic)),
        _elsewhere(elsewhere),
    )


def _elsewhere(rulings: Mapping[Words, Words]) -> Html:
    if not rulings:
        return h("p", Message("answer-presets-agree"))
    presets = reduce(lambda a, b: Message("answer-presets", first=a, second=b), rulings)
    return h(
        "details.more",
        h("summary", Message("answer-elsewhere", presets=presets)),
        (
            h("p", h("b", Message("answer-preset", preset=preset), " "), text)
            for preset, text in rulings.items()
        ),
    )


def differences(
    columns: Sequence[tuple[Words, Rules]], found: Mapping[str, Evidence | None]
) -> Html:
    if not found:
        return h("div.say", Message("comparing-same"))

    def difference(name: str, evidence: Evidence | None) -> Html:
        results = evidence.results if evidence else ("", "")
        sides = (
            h("div", h("small", title), h("b", brief(rules, name)), result)
            for (title, rules), result in zip(columns, results, strict=True)
        )
        return h(
            "section.difference",
            h("b", OPTIONS[name].label, " ", rule_link(topics.of_option(name))),
            evidence is not None
            and bool(evidence.moves)
            and h("div.felt", h("div.middle", map(move_picture, evidence.moves))),
            h("p", evidence.situation if evidence else Message("comparing-no-effect")),
            h("div.sides", sides),
        )

    return join(difference(name, evidence) for name, evidence in found.items())
