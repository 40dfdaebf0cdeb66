"""The answers on offer in a question, as the screen, paper and a class's results all show them."""

import zlib
from functools import lru_cache
from random import Random

from president import Move, Rules
from president.text.message import Message, Words
from president_site.model.question import Choice, Choices, Ordering, Picks, Puzzle
from president_site.render import cards, prose
from president_site.render.markup import Html, h, join, remembered


def as_written(body: Choices) -> list[Choice]:
    """The answers in their author's order, but with those that stay last at the end."""
    return sorted(body.choices, key=lambda choice: choice.last)


def shuffled(body: Choices, question_id: str, turn: int = 0) -> list[Choice]:
    """The answers in a fixed random order, moved up by `turn` places. Some stay last."""
    free = [choice for choice in body.choices if not choice.last]
    free = Random(question_id).sample(free, len(free))
    return [*free[turn:], *free[:turn], *(choice for choice in body.choices if choice.last)]


def how(single: bool) -> Message:
    return Message("question-choose-one" if single else "question-choose-all")


def label(choice: Choice, rules: Rules) -> Html:
    if choice.written:
        return h("span", prose.render(choice.written))
    return _label(choice.text, choice.move, rules)


@remembered
def _label(text: Words, move: Move | None, rules: Rules) -> Html:
    if move is None:
        return h("span", text)
    name = bool(move.size) and h("span.name", text, aria_hidden="true")
    return join(cards.move_picture(move, rules=rules), name)


def inline(choice: Choice, rules: Rules) -> Html:
    """Within a line of text."""
    if choice.move and choice.move.size:
        return cards.move_picture(choice.move, "inline", rules)
    return prose.render(choice.written or (choice.text,))


def verdict(choice: Choice, body: Choices) -> Message:
    id = "question-claim-verdict" if choice.move is None else "question-play-verdict"
    if body.basis:
        id = "question-text-verdict" if choice.written else "question-best-verdict"
    return Message(id, right=choice.right)


def solution(body: Picks | Ordering | Puzzle, rules: Rules) -> Message:
    """The answer to a question that offers none to choose from."""
    if isinstance(body, Ordering):
        return Message("question-order-answer", cards=cards.row(body.cards, "inline"))
    return Message("question-answer", moves=cards.alternatives(body.solutions, rules))


def code(choice: Choice) -> str:
    """Names an answer in a result, in any language and wherever its author lists it."""
    return _code(choice.text if choice.move is None else choice.move)


@lru_cache(maxsize=1 << 12)
def _code(answer: Words | Move) -> str:
    return f"{zlib.crc32(str(answer).encode()) >> 12:x}"
