"""Warn of what is probably not what its author meant."""

import re
from collections.abc import Iterator

import yaml

from president import PASS, Rules
from president.bots.proofs import Prover
from president_site.content import schema
from president_site.content.mistakes import Mistake
from president_site.content.prose import item_cards
from president_site.content.prose.answer_references import (
    is_about_all,
    names_another,
    says_all_are_right,
    says_none_is_right,
)
from president_site.content.prose.contradictions import about_the_item, contradiction
from president_site.content.prose.item_cards import Evidence
from president_site.content.prose.mentions import Mention, mentions
from president_site.content.prose.vocabularies import vocabulary_of
from president_site.content.yaml.node import YamlNode
from president_site.model.example import Example
from president_site.model.question import Choices, Question
from president_site.model.scenes import FromSeat

_COMMENT = re.compile(r"( +)#(.?)")
_COMPLETE = re.compile(r"[.!?…][\"'”’)*_]*$")


def in_item(
    at: YamlNode, item: schema.Item, proved: Question | Example, language: str = "en"
) -> Iterator[Mistake]:
    if isinstance(item, schema.BestQuestion) and isinstance(proved, Question):
        yield from _sure_move_left_out(at["answers"], proved)
    if isinstance(item, schema.TextQuestion):
        yield from _contradictory_key(at["answers"], item)
    yield from in_prose(at, item, proved, language)


def in_prose(
    at: YamlNode, item: schema.Item, proved: Question | Example, language: str
) -> Iterator[Mistake]:
    vocabulary = vocabulary_of(language)
    if isinstance(item, schema.TextQuestion):
        yield from _answers_that_name_others(at["answers"], item)
    for parent, key, text, known in passages(at, item, proved):
        if not text:
            continue
        here = parent[key]
        yield from cut_short(here)
        if isinstance(item, schema.TextQuestion):  # It shows no cards to hold its words against.
            continue
        if not (found := list(mentions(_without_titles(text, proved.rules), vocabulary))):
            continue
        for said in dict.fromkeys(about_the_item(found, known)):
            if instead := contradiction(said, known, proved.rules, advice=key == "hint"):
                quoted = re.sub("(?<=['’]) ", "", " ".join(said.written))
                message = f"This says '{quoted}', but {instead}."
                yield _warning(
                    here, *_start(here, said), f"{message} Change the words or the cards."
                )


def _answers_that_name_others(at: YamlNode, item: schema.TextQuestion) -> Iterator[Mistake]:
    texts = [answer.text for answer in item.answers]
    for index, answer in enumerate(item.answers):
        if answer.last is not False and names_another(answer.text, item.prompt, texts):
            here = at[index]["text"]
            message = (
                "This seems to name other answers by letter or place, but answers are shuffled. "
                "Repeat their words, or mark each right one. If it names none, add 'last: false'."
            )
            yield _warning(here, here.node.start_mark.line, here.node.start_mark.column, message)


def _contradictory_key(at: YamlNode, item: schema.TextQuestion) -> Iterator[Mistake]:
    """Marking only "All of the above" right is no contradiction: the learner picks one answer."""
    summaries = [each for each in item.answers if each.last or _sums_up(each)]
    marks = [each.right for each in item.answers if each not in summaries]
    for index, answer in enumerate(item.answers):
        if not _sums_up(answer):
            continue
        rival = next((each for each in item.answers if each.right and each is not answer), None)
        is_all = says_all_are_right(answer.text)
        if says_none_is_right(answer.text) and answer.right and rival:
            why = f"This is marked right, but so is '{rival.text[:40]}'."
            mend = "Write 'right: false' for one of them."
        elif is_all and not answer.right and len(marks) > 1 and all(marks):
            why = "This is marked wrong, but the answers that it speaks of are all marked right."
            mend = "Write 'right: true' here and 'right: false' for them, or remove this answer."
        elif is_all and answer.right and any(marks) and not all(marks):
            why = "This is marked right, but only some of the answers that it speaks of are."
            mend = "Write 'right: false' here, or for all of them if this is the one to pick."
        else:
            continue
        here = at[index]["text"]
        message = f"{why} {mend} If it isn't about the other answers, add 'last: false'."
        yield _warning(here, here.node.start_mark.line, here.node.start_mark.column, message)


def _sums_up(answer: schema.TextAnswer) -> bool:
    return answer.last is not False and is_about_all(answer.text)


def _without_titles(text: str, rules: Rules) -> str:
    """Where a table's titles are King and Queen, "the King" is a player."""
    if isinstance(rules.titles, str):
        return text
    titles = "|".join(map(re.escape, sorted(rules.titles, key=len, reverse=True)))
    return re.sub(rf"(?<![\w\[])(?:{titles})(?=s?\b)", "President", text)


def _sure_move_left_out(at: YamlNode, proved: Question) -> Iterator[Mistake]:
    scene, body = proved.scene, proved.body
    assert isinstance(scene, FromSeat) and isinstance(body, Choices)
    view = scene.position.view(scene.you)
    moves = [] if scene.swapping else [body.choices[0].move or PASS, *view.legal_moves()]
    prover = Prover()
    sure = next((move for move in moves if prover.is_sure(view, move)), None)
    if sure and sure is not moves[0]:
        message = f"{sure} is a sure way out, and the right answer is not. Offer it instead."
        yield _warning(at, at.node.start_mark.line, at.node.start_mark.column, message)


def cut_short(at: YamlNode) -> Iterator[Mistake]:
    """YAML takes ` #` for the start of a comment. Trust that if it has two of a comment's signs."""
    if not isinstance(at.node, yaml.ScalarNode) or at.node.style:
        return
    if found := _COMMENT.match(at.rest_of_line()):
        signs = bool(_COMPLETE.search(at.node.value)), len(found[1]) > 1, not found[2].strip()
        if sum(signs) < 2:
            yield _warning(
                at,
                at.node.end_mark.line,
                at.node.end_mark.column + len(found[1]),
                "YAML drops everything from the '#' on. Put the whole text in quotes, or for a "
                "comment, put two spaces before the '#' and one after it.",
            )


def passages(
    at: YamlNode, item: schema.Item, proved: Question | Example
) -> Iterator[tuple[YamlNode, str, str | None, Evidence]]:
    if isinstance(item, schema.Question) and isinstance(proved, Question):
        known = item_cards.of_question(proved)
        yield at, "prompt", item.prompt, known
        yield at, "hint", item.hint, known
    elif isinstance(item, schema.Example) and isinstance(proved, Example):
        start, *later = item_cards.of_steps(proved, item.steps)
        # A title or an opening may tell the whole story, and a step what others do next.
        whole = later[-1]._replace(now=None)
        yield at, "title", item.title, whole
        yield at, "say", item.say, whole._replace(tables=start.tables)
        for index, (step, known) in enumerate(zip(item.steps, later, strict=True)):
            yield at["steps"][index], "say", step.say, known._replace(plays=whole.plays)


def _start(at: YamlNode, said: Mention) -> tuple[int, int]:
    """Where the words stand in the file, or else where their text starts."""
    first, last = at.node.start_mark, at.node.end_mark
    text = "\n".join(at.source.lines[first.line : last.line + 1])
    pattern = re.compile(r"(?<![^\W_])" + r"[\W_]*".join(map(re.escape, said.written)))
    found = pattern.search(text, first.column)
    *above, before = text[: found.start() if found else first.column].split("\n")
    return first.line + len(above), len(before)


def _warning(at: YamlNode, line: int, column: int, message: str) -> Mistake:
    return at.source.pointed(line, column, f"Warning: {message}")
