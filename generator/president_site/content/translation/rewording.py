"""Put other prose into an item that is proved already. Its facts and its stamp stay as they are."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

import yaml

from president_site.content import schema
from president_site.content.translation.passages import LISTS, Passages, Place, prose_keys
from president_site.content.yaml.node import YamlNode
from president_site.model import judgement
from president_site.model.example import Example, Frame
from president_site.model.prose import Prose
from president_site.model.question import Choices, Question

M = TypeVar("M", bound=schema.Model)

Reword = Callable[[Place, Prose], Prose]
"""Takes where some prose stands and what is shown for it, and gives what is to be shown."""


def reworded(item: schema.Item, proved: Question | Example, reword: Reword) -> Question | Example:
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
            place: Place = ("say",) if step < 0 else ("steps", step, "say")
            yield replace(frame, say=reword(place, frame.say))
            step += 1


def _answers(question: Question, place: Place, reword: Reword) -> Question:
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
    """The best answer has been moved to the front, and each reason opens with a measure."""
    body, choices = question.body, []
    assert isinstance(body, Choices)
    for index, choice in zip(item.best_first(), body.choices, strict=True):
        measure, why = judgement.split_reason(choice)
        choices.append(
            replace(choice, reason=(*measure, *reword(("answers", index, "explain"), why)))
        )
    return replace(question, body=replace(body, choices=tuple(choices)))


def as_stated(model: M, prose: Passages, place: Place = ()) -> M:
    """The item as if it were written with just this prose, for the checks of prose."""
    changes: dict[str, object] = {}
    for key, value in model:
        if key in prose_keys(place):
            changes[key] = prose[*place, key].data() if (*place, key) in prose else ""
        elif key in LISTS and value:
            changes[key] = [
                as_stated(each, prose, (*place, key, n)) for n, each in enumerate(value)
            ]
    return model.model_copy(update=changes)


def as_written(model: schema.Model, prose: Passages, at: YamlNode, place: Place = ()) -> YamlNode:
    """The same as nodes, in the original's shape but at the lines of the translation, `at`."""
    marks = at.node.start_mark, at.node.end_mark
    nodes: dict[str, yaml.Node] = {}
    for key, value in model:
        if (*place, key) in prose:
            nodes[key] = prose[*place, key].node
        elif key in LISTS and value:
            parts = [as_written(each, prose, at, (*place, key, n)) for n, each in enumerate(value)]
            nodes[key] = yaml.SequenceNode("", [each.node for each in parts], *marks)
    pairs = [(yaml.ScalarNode("", key, *marks), node) for key, node in nodes.items()]
    return YamlNode(at.source, yaml.MappingNode("", pairs, *marks))
