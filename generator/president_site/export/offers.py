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


class OfferedAnswer(NamedTuple):
    text: Prose
    right: bool
    verdict: Message
    reason: Prose
    last: bool = False


class MultipleChoice(NamedTuple):
    answers: list[OfferedAnswer]
    single: bool
    task: Words = ""
    basis: Words = ""


def offer(question: Question) -> MultipleChoice:
    """The question's answers, shuffled because the right one is often written first."""
    rng = Random(question.id)
    match question.body:
        case Choices(offered, single, basis) as body:
            found = MultipleChoice([_answer(each, body) for each in offered], single, basis=basis)
        case Picks() as picks:
            assert isinstance(question.scene, Facing)
            found = _picks(picks, question.scene.position, rng)
        case Ordering(cards):
            found = _orders(tuple(RANK_OF[card] for card in cards))
        case Puzzle() as puzzle:
            found = _first_moves(puzzle)
    free = [each for each in found.answers if not each.last]
    answers = [*rng.sample(free, len(free)), *(each for each in found.answers if each.last)]
    # With no wrong answer, ticking all would earn full marks. Moodle also refuses a lone answer.
    if all(answer.right for answer in answers):
        answers.append(_claim(Message("export-none"), False, Message("export-none-wrong")))
    return found._replace(answers=answers)


def _answer(choice: Choice, body: Choices) -> OfferedAnswer:
    text = choice.text if choice.move is None or body.basis else _named(choice.move)
    verdict = choices.verdict(choice, body)
    return OfferedAnswer(
        choice.written or (text,), choice.right, verdict, choice.reason, choice.last
    )


def _named(move: Move) -> Words:
    """Name a move with its suits, which the site would show in a picture."""
    return capital(move_name(move, with_suits=True))


def _claim(text: Words, right: bool, reason: Words) -> OfferedAnswer:
    return OfferedAnswer((text,), right, Message("question-claim-verdict", right=right), (reason,))


def _move(move: Move, right: bool, reason: Words) -> OfferedAnswer:
    return OfferedAnswer(
        (_named(move),), right, Message("export-move-verdict", right=right), (reason,)
    )


def _picks(body: Picks, position: Position, rng: Random) -> MultipleChoice:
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
    answers = [_move(picks[each], each.true, each.reason) for each in (right, *wrong)]
    return MultipleChoice(answers, True, body.task)


def _oddness(pick: Move, solution: Move, position: Position) -> tuple[bool, int]:
    """A sort key that puts the picks that a learner might really make first."""
    size = solution.size or (position.table.size if position.table else 1)
    return position.refusal(pick) == "mixed-ranks", abs(pick.size - size)


def _orders(ranks: tuple[str, ...]) -> MultipleChoice:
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

    answers = [
        _claim(capital(series(map(rank_name, order))), order == ranks, reason(order))
        for order in orders[: MOST_WRONG + 1]
    ]
    return MultipleChoice(answers, True, Message("export-order-task"))


def _first_moves(puzzle: Puzzle) -> MultipleChoice:
    """Offer every legal first move of a puzzle."""
    wins = {move: move in puzzle.solutions for move in puzzle.position.legal_moves()}
    answers = [
        _move(move, right, Message("export-puzzle-reason", right=right))
        for move, right in wins.items()
    ]
    task = sentences(Message("question-open-hands"), Message("export-puzzle-task"))
    return MultipleChoice(answers, len(puzzle.solutions) == 1, task)
