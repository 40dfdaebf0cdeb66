"""Lists a question's slips (its possible wrong answers), so that a teacher's page can count them.

A result names each slip by a short code. `widgets/quiz/kinds.js` must give the same codes.
"""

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
    """Each distinct slip, with why it is wrong and the rule behind it."""
    codes: dict[str, int]
    """For each code, the index of its slip in `told`."""


def slips(question: Question) -> Slips:
    found = _by_code(question)
    told = {each: index for index, each in enumerate(dict.fromkeys(found.values()))}
    codes = {code: told[each] for code, each in found.items()}
    return {"prompt": prose.render(question.prompt), "told": list(told), "codes": codes}


def _by_code(question: Question) -> dict[str, Html]:
    body, rules = question.body, question.rules
    if isinstance(body, Choices):
        return {
            choices.code(each): _explained(
                Message("slip-choice", answer=choices.inline(each, rules), missed=each.right),
                prose.render(each.reason), rules, each.topic,
            )
            for each in body.choices
            if not (each.right and body.single)
        }  # fmt: skip
    if isinstance(body, Picks):
        return {
            str(mask): _explained(
                Message("slip-move", move=each.text), each.reason, rules, each.topic
            )
            for mask, each in enumerate(body.verdicts)
            if not each.true
        }
    answer = choices.solution(body, rules)
    if isinstance(body, Ordering):
        return {
            str(place): _explained(
                Message("slip-order", card=cards.row((card,), "inline")),
                answer,
                rules,
                question.topic,
            )
            for place, card in enumerate(body.cards)
        }
    return {"": _explained(Message("slip-puzzle"), answer, rules, None)}


def _explained(what: Message, reason: Child, rules: Rules, topic: Topic | None) -> Html:
    rule = topic and h("small", stated_rule(rules, topic))
    return join(h("b", what), h("div", reason), rule)
