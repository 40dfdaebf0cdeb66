"""The ways to get a question wrong, each with the rule behind it, for a teacher to count."""

from typing import TypedDict

from president import Rules
from president.rules.topics import Topic
from president.text.message import Message
from president_site.model.question import Choices, Ordering, Picks, Question
from president_site.render import cards, choices, prose
from president_site.render.markup import Child, Html, h, join
from president_site.render.rule_links import stated_rule


class Slips(TypedDict):
    prompt: Html
    told: list[Html]
    codes: dict[str, int]
    """From what a result says went wrong, to its place in `told`."""


def slips(question: Question) -> Slips:
    found = _by_code(question)
    told = {each: index for index, each in enumerate(dict.fromkeys(found.values()))}
    codes = {code: told[each] for code, each in found.items()}
    return {"prompt": prose.render(question.prompt), "told": list(told), "codes": codes}


def _by_code(question: Question) -> dict[str, Html]:
    """The codes are those that `widgets/quiz/question.js` gives."""
    body, rules = question.body, question.rules
    if isinstance(body, Choices):
        return {
            choices.code(each): _slip(
                Message("slip-choice", answer=choices.inline(each, rules), missed=each.right),
                prose.render(each.reason), rules, each.topic,
            )
            for each in body.choices
            if not (each.right and body.single)
        }  # fmt: skip
    if isinstance(body, Picks):
        return {
            str(mask): _slip(Message("slip-move", move=each.text), each.reason, rules, each.topic)
            for mask, each in enumerate(body.verdicts)
            if not each.true
        }
    answer = choices.solution(body, rules)
    if isinstance(body, Ordering):
        return {
            str(place): _slip(
                Message("slip-order", card=cards.row((card,), "inline")),
                answer,
                rules,
                question.topic,
            )
            for place, card in enumerate(body.cards)
        }
    return {"": _slip(Message("slip-puzzle"), answer, rules, None)}


def _slip(what: Message, reason: Child, rules: Rules, topic: Topic | None) -> Html:
    rule = topic and h("small", stated_rule(rules, topic))
    return join(h("b", what), h("div", reason), rule)
