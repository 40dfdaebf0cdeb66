"""Warn of likely mistakes in a valid item: mostly prose that contradicts its cards."""

import re
from collections.abc import Iterator

import yaml

from president import PASS, Rules
from president.bots.proofs import Prover
from president_site.content import schema
from president_site.content.mistakes import Mistake
from president_site.content.passages import KeyPath, Passages, passages
from president_site.content.prose import answer_references, item_cards
from president_site.content.prose.contradictions import contradiction, without_backstory
from president_site.content.prose.item_cards import ItemCards
from president_site.content.prose.mentions import Mention, mentions
from president_site.content.prose.vocabularies import vocabulary_of
from president_site.content.yaml.node import YamlNode
from president_site.model.example import Example
from president_site.model.question import Choices, Question
from president_site.model.scenes import FromSeat

_COMMENT = re.compile(r"( +)#(.?)")
_COMPLETE = re.compile(r"[.!?…][\"'”’)*_]*$")


def in_item(
    at: YamlNode, item: schema.QuizItem, proved: Question | Example, language: str
) -> Iterator[Mistake]:
    """All the warnings for an item that has passed its check."""
    if isinstance(item, schema.BestQuestion) and isinstance(proved, Question):
        yield from _sure_move_left_out(at["answers"], proved)
    if isinstance(item, schema.TextQuestion):
        yield from answer_references.contradictory_marks(at["answers"], item)
    yield from in_prose(passages(at), item, proved, language)


def in_prose(
    prose: Passages, item: schema.QuizItem, proved: Question | Example, language: str
) -> Iterator[Mistake]:
    """The warnings about an item's passages, which may be the original's or a translation's."""
    vocabulary = vocabulary_of(language)
    if isinstance(item, schema.TextQuestion):
        yield from answer_references.answers_that_name_others(prose, item)
    for path, shown in cards_by_passage(item, proved).items():
        if not (at := prose.get(path)):
            continue
        yield from cut_short(at)
        if isinstance(item, schema.TextQuestion):  # It shows no cards to compare with.
            continue
        found = list(mentions(_without_titles(at.data(), proved.rules), vocabulary))
        for mention in dict.fromkeys(without_backstory(found, shown)):
            if instead := contradiction(mention, shown, proved.rules, is_hint="hint" in path):
                quoted = re.sub("(?<=['’]) ", "", " ".join(mention.written))
                message = f"This says '{quoted}', but {instead}. Change the words or the cards."
                yield at.source.warning(*_start(at, mention), message)


def _without_titles(text: str, rules: Rules) -> str:
    """Replace custom titles, so that a player titled "the King" is not taken for a card."""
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
        yield at.warning(message)


def cut_short(at: YamlNode) -> Iterator[Mistake]:
    """Warn if YAML dropped the end of an unquoted text as a comment, as in `Seat #2 leads`.

    Any two of these show a real comment: a finished sentence, two spaces before `#`, a space after.
    """
    if not isinstance(at.node, yaml.ScalarNode) or at.node.style:
        return
    if found := _COMMENT.match(at.rest_of_line()):
        signs = bool(_COMPLETE.search(at.node.value)), len(found[1]) > 1, not found[2].strip()
        if sum(signs) < 2:
            yield at.source.warning(
                at.node.end_mark.line,
                at.node.end_mark.column + len(found[1]),
                "YAML drops everything from the '#' on. Put the whole text in quotes, or for a "
                "comment, put two spaces before the '#' and one after it.",
            )


def cards_by_passage(item: schema.QuizItem, proved: Question | Example) -> dict[KeyPath, ItemCards]:
    """The passages that are checked against cards, each with the cards that it may refer to.

    The first entry holds all of the item's cards.
    """
    if isinstance(proved, Question):
        return dict.fromkeys([("prompt",), ("hint",)], item_cards.of_question(proved))
    assert isinstance(item, schema.ExampleItem)
    start, *later = item_cards.of_steps(proved, item.steps)
    whole = later[-1]._replace(now=None)  # Any passage may mention plays that come later.
    return {
        ("title",): whole,
        ("say",): whole._replace(tables=start.tables),
        **{("steps", n, "say"): each._replace(plays=whole.plays) for n, each in enumerate(later)},
    }


def _start(at: YamlNode, mention: Mention) -> tuple[int, int]:
    """The line and column of a mention in the file, or else of the text that holds it."""
    first, last = at.node.start_mark, at.node.end_mark
    text = "\n".join(at.source.lines[first.line : last.line + 1])
    pattern = re.compile(r"(?<![^\W_])" + r"[\W_]*".join(map(re.escape, mention.written)))
    found = pattern.search(text, first.column)
    *above, before = text[: found.start() if found else first.column].split("\n")
    return first.line + len(above), len(before)
