"""Turn every kind of question into multiple choice, which both Moodle and Canvas can mark."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, pairwise, zip_longest
from random import Random
from typing import NamedTuple

from president import Move, Position
from president.cards.deck import JOKER, RANK_OF, TWO_LOW
from president.cards.names import move_name, rank_name, set_name
from president.text.message import Message, Words, capital, sentences, series
from president_site.model.prose import Prose
from president_site.model.question import Choice, Choices, Ordering, Picks, Puzzle, Question
from president_site.model.scenes import Facing
from president_site.render import choices

MOST_WRONG = 5
"""The most wrong answers to make up for a question that picks or sorts cards."""

_ACE_LOW = ("A", *TWO_LOW[:-1], JOKER)
_ACE_HIGH = (*TWO_LOW, JOKER)


class Answer(NamedTuple):
    text: Prose
    right: bool
    verdict: Message
    reason: Prose
    last: bool = False


def offer(question: Question) -> tuple[list[Answer], bool, Words]:
    """Return the answers, whether only one may be chosen, and any instruction to go with them.

    The answers are shuffled, because the right one is often written first.
    """
    rng, single = Random(question.id), True
    task: Words = ""
    match body := question.body:
        case Choices():
            found, single = [_answer(each, body) for each in body.choices], body.single
        case Picks():
            assert isinstance(question.scene, Facing)
            found, task = _picks(body, question.scene.position, rng), body.task
        case Ordering(cards):
            found = _orders(tuple(RANK_OF[card] for card in cards))
            task = Message("export-order-task")
        case Puzzle():
            found, single = _first_moves(body), len(body.solutions) == 1
            task = sentences(Message("question-open-hands"), Message("export-puzzle-task"))
    free = [each for each in found if not each.last]
    answers = [*rng.sample(free, len(free)), *(each for each in found if each.last)]
    # With no wrong answer, ticking all would earn full marks. Moodle also refuses a lone answer.
    if all(answer.right for answer in answers):
        answers.append(_claim(Message("export-none"), False, Message("export-none-wrong")))
    return answers, single, task


def _answer(choice: Choice, body: Choices) -> Answer:
    text = choice.text if choice.move is None or body.basis else _named(choice.move)
    verdict = choices.verdict(choice, body)
    return Answer(choice.written or (text,), choice.right, verdict, choice.reason, choice.last)


def _named(move: Move) -> Words:
    """Name a move with its suits, which the site would show in a picture."""
    return capital(move_name(move, with_suits=True))


def _claim(text: Words, right: bool, reason: Words) -> Answer:
    return Answer((text,), right, Message("question-claim-verdict", right=right), (reason,))


def _move(move: Move, right: bool, reason: Words) -> Answer:
    return Answer((_named(move),), right, Message("export-move-verdict", right=right), (reason,))


def _picks(body: Picks, position: Position, rng: Random) -> list[Answer]:
    """Offer one right pick and the likeliest wrong ones, varying the kind of mistake."""
    picks = {
        verdict: Move.of(card for bit, card in enumerate(body.hand) if mask >> bit & 1)
        for mask, verdict in enumerate(body.verdicts)
    }
    verdicts = rng.sample(list(picks), len(picks))
    right = next(each for each in verdicts if each.true)
    verdicts.sort(key=lambda each: _oddness(picks[each], picks[right], position))
    kinds = defaultdict(list)
    for each in verdicts:
        if not each.true:
            kinds[picks[each].size == 0, position.refusal(picks[each])].append(each)
    wrong = [each for each in chain(*zip_longest(*kinds.values())) if each][:MOST_WRONG]
    return [_move(picks[each], each.true, each.reason) for each in (right, *wrong)]


def _oddness(pick: Move, solution: Move, position: Position) -> tuple[bool, int]:
    """A sort key. Plausible picks come first: no mixed ranks, and close to the right size."""
    size = solution.size or (position.table.size if position.table else 1)
    return position.refusal(pick) == "mixed-ranks", abs(pick.size - size)


def _orders(ranks: tuple[str, ...]) -> list[Answer]:
    """Offer the right order and some likely wrong ones.

    Each comes with its reverse, so that the right one can't be spotted by likeness to the rest.
    """
    by_face = (tuple(sorted(ranks, key=order.index)) for order in (_ACE_LOW, _ACE_HIGH))
    likely = (ranks, *by_face, (*ranks[:-2], ranks[-1], ranks[-2]))
    orders = list(dict.fromkeys(each for order in likely for each in (order, order[::-1])))

    def reason(order: Iterable[str]) -> Message:
        for first, second in pairwise(order):
            if ranks.index(first) > ranks.index(second):
                return Message(
                    "export-order-wrong", first=set_name(first, 1), second=set_name(second, 1)
                )
        return Message("export-order-right")

    return [
        _claim(capital(series(map(rank_name, order))), order == ranks, reason(order))
        for order in orders[: MOST_WRONG + 1]
    ]


def _first_moves(puzzle: Puzzle) -> list[Answer]:
    """Offer every legal first move of a puzzle."""
    wins = {move: move in puzzle.solutions for move in puzzle.position.legal_moves()}
    return [
        _move(move, right, Message("export-puzzle-reason", right=right))
        for move, right in wins.items()
    ]
