"""Lists a question's slips (its possible wrong answers), so that a teacher's page can count them.

A result names each slip by a short code. `widgets/quiz/kinds.js` must give the same codes.
"""

from collections.abc import Iterator
from typing import TypedDict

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
    found = {}
    for code, what, reason, topic in _possible(question):
        rule = topic and h("small", stated_rule(question.rules, topic))
        found[code] = join(h("b", what), h("div", reason), rule)
    told = {each: index for index, each in enumerate(dict.fromkeys(found.values()))}
    codes = {code: told[each] for code, each in found.items()}
    return {"prompt": prose.render(question.prompt), "told": list(told), "codes": codes}


def _possible(question: Question) -> Iterator[tuple[str, Message, Child, Topic | None]]:
    """Yield each slip's code, what the pupil did, why that is wrong, and the rule behind it."""
    body, rules = question.body, question.rules
    if isinstance(body, Choices):
        for each in body.choices:
            if not (each.right and body.single):
                what = Message("slip-choice", answer=choices.inline(each, rules), missed=each.right)
                yield choices.code(each), what, prose.render(each.reason), each.topic
    elif isinstance(body, Picks):
        for mask, claim in enumerate(body.verdicts):
            if not claim.true:
                yield str(mask), Message("slip-move", move=claim.text), claim.reason, claim.topic
    elif isinstance(body, Ordering):
        for place, card in enumerate(body.cards):
            what = Message("slip-order", card=cards.row((card,), "inline"))
            yield str(place), what, choices.solution(body, rules), question.topic
    else:
        yield "", Message("slip-puzzle"), choices.solution(body, rules), None
