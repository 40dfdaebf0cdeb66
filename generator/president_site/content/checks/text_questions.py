"""Check the form of `ask: text` questions. The engine can't tell which answers are right."""

from dataclasses import replace

from president.text.message import Message
from president_site.content import schema
from president_site.content.checks import stamps
from president_site.content.checks.checking import OFFERED_TWICE, Check
from president_site.content.prose.answer_references import is_about_all
from president_site.content.yaml.node import Reported
from president_site.model.question import Choice, Choices, Question


def text(check: Check, item: schema.TextQuestion) -> Question:
    answers, choices = check["answers"], list[Choice]()
    for index, answer in enumerate(item.answers):
        here = answers[index]
        if any(answer.text == earlier.text for earlier in choices):
            here.at.report(OFFERED_TWICE)
        written, reason = here.prose("text", answer.text), here.prose("explain", answer.explain)
        last = is_about_all(answer.text) if answer.last is None else answer.last
        choices.append(Choice(answer.text, answer.right, reason, None, written=written, last=last))
    rights = sum(choice.right for choice in choices)
    if len(check.at.source.mistakes) > check.earlier:  # They could cause false ones below.
        raise Reported
    if len(choices) < 2:
        raise answers.at.fail("There is nothing to choose between. Give two answers or more.")
    if not rights:
        raise answers.at.fail("No answer here is right. Mark one with 'right: true'.")
    body = Choices(tuple(choices), single=rights == 1, basis=Message("question-unproved"))
    key = sorted((each.text, each.right) for each in choices)
    stamp = stamps.of_text_question(check.rules, item.prompt, key)
    return replace(check.question(item, None, body, key), stamp=stamp)
