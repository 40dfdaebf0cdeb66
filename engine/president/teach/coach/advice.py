"""The coach's advice on one decision: a hint before it, or a verdict on the choice made."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from president.bots import rules_of_thumb
from president.bots.judgement.choices import MoveOrGift, likely_gifts, likely_moves
from president.bots.weighing import Weighed, weigh
from president.cards.deck import RANK_OF, Cards
from president.cards.moves import Gift
from president.game.players import Player
from president.game.position import View
from president.game.verdicts import top_name
from president.rules.ruling_cache import rulings_on
from president.teach.coach.prospects import choice_message
from president.teach.coach.reasons import Explanation, Motive, reason
from president.text.message import Message, Words, sentences

CLOSE, MISTAKE = 0.05, 0.15
"""Places lost at a table of four. A loss up to CLOSE is fine; MISTAKE or more is a mistake."""

Grade = Literal["forced", "best", "close", "loose", "mistake"]
LessonId = Literal["lead", "counting", "passing", "splitting", "swap", "endgame"]

_LESSON_FOR: dict[LessonId, tuple[Motive, ...]] = {
    "endgame": ("out", "foul", "runs-out", "duel", "stops", "hinders", "denies", "forbidden"),
    "splitting": ("splits", "one-by-one", "run"),
}


class Hint(NamedTuple):
    cards: Cards
    idea: Message
    reason: Words


class Verdict(NamedTuple):
    options: list[Weighed]
    """Every choice considered, best first."""
    made: Weighed
    grade: Grade
    reason: Explanation | None
    """Why the best choice is better than the one made. None if they are close."""
    lesson: LessonId | None
    """The lesson to recommend, if the choice was a mistake."""

    @property
    def cost(self) -> float:
        return self.made.place - self.options[0].place


def margin(view: View, at_four: float) -> float:
    """Scale a difference in places from a table of four to this table's size."""
    return at_four * (len(view.counts) - 1) / 3


def options(view: View, gift_size: int = 0) -> list[Weighed]:
    """The choices worth considering, best first: gifts if `gift_size` is given, or else moves."""
    return weigh(view, _likely(view, gift_size))


def options_with(view: View, made: MoveOrGift) -> list[Weighed]:
    """Like `options`, but `made` is always included, and replaces any equivalent choice."""
    likely = _likely(view, len(made.cards) if isinstance(made, Gift) else 0)
    return weigh(view, [made, *(each for each in likely if not are_equivalent(view, each, made))])


def _likely(view: View, gift_size: int) -> Sequence[MoveOrGift]:
    return likely_gifts(view, gift_size) if gift_size else likely_moves(view)


def are_equivalent(view: View, one: MoveOrGift, other: MoveOrGift) -> bool:
    """Whether two choices differ in nothing but suits that don't matter."""
    position = view.position
    marked = rulings_on(position.rules, position.trick).marked

    def seen(choice: MoveOrGift) -> object:
        says = () if isinstance(choice, Gift) else position.spelled_out(choice).says
        return sorted(card if card in marked else RANK_OF[card] for card in choice.cards), says

    return seen(one) == seen(other)


def hint(view: View, names: Sequence[Player], gift_size: int = 0) -> Hint:
    """Recommend the best choice, and say why it beats the most tempting of the worse ones."""
    best, *others = options(view, gift_size)
    position, advice = view.position, choice_message("advice", view, best.choice)
    if not others:
        if position.table and not best.choice.cards:
            table = top_name(position.rules, position.trick, position.table)
            return Hint((), Message("hint-stuck"), Message("hint-stuck.reason", table=table))
        only = sentences(advice, Message("hint-only.reason"))
        return Hint(best.choice.cards, Message("hint-only"), only)
    worse = [each for each in others if each.place - best.place > margin(view, CLOSE)]
    close = None
    if others[0] not in worse:
        close = Message("hint-close.reason", other=choice_message("doing", view, others[0].choice))
    if not worse:
        return Hint(best.choice.cards, Message("hint-close"), sentences(advice, close))
    obvious = _obvious_first(view, gift_size)
    tempting = (e for choice in obvious for e in worse if are_equivalent(view, e.choice, choice))
    why = reason(view, best, next(tempting, worse[0]), names, advised=True)
    return Hint(best.choice.cards, why.idea, sentences(advice, why.words, close))


def verdict(view: View, choice: MoveOrGift, names: Sequence[Player]) -> Verdict:
    found = options_with(view, choice)
    best, made = found[0], next(each for each in found if each.choice == choice)
    if (cost := made.place - best.place) <= margin(view, CLOSE):
        grade: Grade = "forced" if len(found) == 1 else "close" if cost else "best"
        return Verdict(found, made, grade, None, None)
    why = reason(view, best, made, names)
    if cost < margin(view, MISTAKE):
        return Verdict(found, made, "loose", why, None)
    return Verdict(found, made, "mistake", why, lesson(view, best.choice, choice, why.motive))


def lesson(view: View, better: MoveOrGift, worse: MoveOrGift, motive: Motive) -> LessonId:
    """The lesson that teaches the difference between two choices."""
    if isinstance(better, Gift):
        return "swap"
    if found := next((name for name in _LESSON_FOR if motive in _LESSON_FOR[name]), None):
        return found
    if not (better.cards and worse.cards):
        return "passing"
    return "counting" if view.position.table or motive in ("lead", "comeback") else "lead"


def _obvious_first(view: View, gift_size: int) -> Sequence[MoveOrGift]:
    if gift_size:
        return [Gift(rules_of_thumb.weakest_cards(view.position, view.seat, gift_size))]
    return rules_of_thumb.ranked(view.position.cutting_in(view.seat))
