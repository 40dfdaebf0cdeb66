"""The answers on offer in a question, as the screen, paper and a class's results all show them."""

import zlib
from random import Random

from president import Rules
from president.cards.deck import Cards
from president.text.message import Message
from president_site.model.question import Choice, Choices, Ordering, Picks, Puzzle
from president_site.render import cards, prose
from president_site.render.markup import Html, cached_per_language, h, join


def as_written(body: Choices) -> list[Choice]:
    """The answers in their author's order, but with those that stay last at the end."""
    return sorted(body.choices, key=lambda choice: choice.last)


def shuffled(body: Choices, question_id: str, turn: int = 0) -> list[Choice]:
    """The answers in an order fixed by `question_id`, rotated by `turn`, then any `last` ones."""
    free = [choice for choice in body.choices if not choice.last]
    free = Random(question_id).sample(free, len(free))
    return [*free[turn:], *free[:turn], *(choice for choice in body.choices if choice.last)]


def scrambled(body: Ordering, question_id: str) -> Cards:
    """The cards to be sorted, in a wrong order that is fixed by `question_id`."""
    shown, rng = list(body.cards), Random(question_id)
    while tuple(shown) == body.cards:
        rng.shuffle(shown)
    return tuple(shown)


def instruction(single: bool) -> Message:
    return Message("question-choose-one" if single else "question-choose-all")


@cached_per_language
def label(choice: Choice, rules: Rules) -> Html:
    if choice.written:
        return h("span", prose.render(choice.written))
    if choice.move is None:
        return h("span", choice.text)
    name = bool(choice.move.size) and h("span.name", choice.text, aria_hidden="true")
    return join(cards.move_picture(choice.move, rules=rules), name)


def inline(choice: Choice, rules: Rules) -> Html:
    """Draw an answer small enough to stand within a line of text."""
    if choice.move and choice.move.size:
        return cards.move_picture(choice.move, "inline", rules)
    return prose.render(choice.written or (choice.text,))


def verdict(choice: Choice, body: Choices) -> Message:
    """The word or two that say whether an answer is right, worded for its kind of question."""
    id = "question-claim-verdict" if choice.move is None else "question-play-verdict"
    if body.basis:
        id = "question-text-verdict" if choice.written else "question-best-verdict"
    return Message(id, right=choice.right)


def solution(body: Picks | Ordering | Puzzle, rules: Rules) -> Message:
    """The right answer to a question that is not multiple choice."""
    if isinstance(body, Ordering):
        return Message("question-order-answer", cards=cards.row(body.cards, "inline"))
    return Message("question-answer", moves=cards.alternatives(body.solutions, rules))


def code(choice: Choice) -> str:
    """A short hash that names an answer in a pupil's result, in any language and any order."""
    answer = choice.text if choice.move is None else choice.move
    return f"{zlib.crc32(str(answer).encode()) >> 12:x}"
