"""Replace the prose of an item that is already checked. Its facts and stamp don't change."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from president_site.content import schema
from president_site.content.passages import KeyPath
from president_site.model import judgement
from president_site.model.example import Example, Frame
from president_site.model.prose import Prose
from president_site.model.question import Choices, Question

Reword = Callable[[KeyPath, Prose], Prose]
"""Takes a passage's path and its current prose, and returns the prose to show instead."""


def reworded(
    item: schema.QuizItem, proved: Question | Example, reword: Reword
) -> Question | Example:
    if isinstance(proved, Example):
        return replace(proved, frames=tuple(_frames(proved, reword)))
    return replace(
        _best(proved, item, reword)
        if isinstance(item, schema.BestQuestion)
        else _answers(proved, ("answers",), reword),
        prompt=reword(("prompt",), proved.prompt),
        hint=reword(("hint",), proved.hint),
        explain=reword(("explain",), proved.explain),
    )


def _frames(example: Example, reword: Reword) -> Iterator[Frame]:
    step = -1  # The first frame comes before any step.
    for frame in example.frames:
        if isinstance(frame.say, Question):  # A pause comes before its step.
            yield replace(frame, say=_answers(frame.say, ("steps", step, "pause"), reword))
        else:
            place: KeyPath = ("say",) if step < 0 else ("steps", step, "say")
            yield replace(frame, say=reword(place, frame.say))
            step += 1


def _answers(question: Question, place: KeyPath, reword: Reword) -> Question:
    if not isinstance(body := question.body, Choices):
        return question
    choices = (
        replace(
            choice,
            written=reword((*place, index, "text"), choice.written),
            reason=reword((*place, index, "explain"), choice.reason),
        )
        for index, choice in enumerate(body.choices)
    )
    return replace(question, body=replace(body, choices=tuple(choices)))


def _best(question: Question, item: schema.BestQuestion, reword: Reword) -> Question:
    """Reword `ask: best` answers, which are reordered and have a measurement before each reason."""
    body, choices = question.body, []
    assert isinstance(body, Choices)
    for index, choice in zip(item.best_first(), body.choices, strict=True):
        measure, why = judgement.split_reason(choice)
        choices.append(
            replace(choice, reason=(*measure, *reword(("answers", index, "explain"), why)))
        )
    return replace(question, body=replace(body, choices=tuple(choices)))
