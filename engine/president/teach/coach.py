"""Hints and reviews. The coach sees only the player's view, and always says the same of it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from president.bots import expert
from president.bots.playouts import A, Playouts
from president.bots.simple import check_turn
from president.cards.deck import Cards, in_order, same_ranks
from president.cards.moves import Gift, Move
from president.game.position import View
from president.rules.precedents import precedents
from president.rules.ruleset import Rules
from president.rules.wording import play_name
from president.teach import hints
from president.teach.hints import Hint
from president.text.message import Message

CONFIRMING_BUDGET = 16_000
ESTIMATING_BUDGET = 6_000
GIFT_EFFORT = 4
"""A gift is judged with the whole round still to play, so each deal costs more and tells less."""
SMALLEST_MISTAKE = 0.1
STANDARD_ERRORS = 3
"""More than the usual two, as a review puts a dozen decisions to the test."""


class Assessment(NamedTuple):
    expected: float
    """The average place, from 1, after the move played."""
    best: Move | Gift
    best_expected: float
    cost: float
    mistake: bool
    """Whether the cost is well outside the sampling error."""
    reason: Message


def hint(view: View) -> Hint[Move]:
    return hints.for_move(view, expert.best_move(view, Random("hint")))


def swap_hint(view: View, size: int) -> Hint[Gift]:
    return hints.for_gift(view, Gift(expert.best_gift(view, size, Random("hint"))))


def jump_hint(view: View) -> Hint[Move]:
    """For a player who could jump in out of turn. A pass stands for letting the chance go."""
    return hints.for_jump(view, expert.best_jump(view, Random("hint")))


def assess_jump(view: View, played: Move) -> Assessment:
    advice = jump_hint(view)
    agreed = played.size == advice.move.size
    found = _weigh(expert.jump_playouts(view, Random("review")), played, advice, agreed)
    did = "jump" if played.size else "let-go"
    return found._replace(reason=found.reason.but(did=did)) if found.mistake else found


def assess(view: View, played: Move) -> Assessment:
    """Review one decision. An illegal move raises IllegalMove."""
    check_turn(view)
    view.position.play(played)
    advice, marked = hint(view), precedents(view.position.rules, view.position.trick).marked
    agreed = view.position.spelled_out(played).shape(marked) == advice.move.shape(marked)
    found = _weigh(expert.move_playouts(view, Random("review")), played, advice, agreed)
    return (
        found._replace(reason=Message("review-forced")) if len(view.legal_moves()) == 1 else found
    )


def assess_gift(view: View, gift: Cards) -> Assessment | None:
    """Review the cards given back in the swap, unless there is no round to play out."""
    if not (playouts := expert.gift_playouts(view, Random("review"))):
        return None
    advice = swap_hint(view, len(gift))
    marked, advised = view.position.rules.suited_cards, advice.move.cards
    alike = same_ranks(gift, advised) and all(c in advised for c in gift if c in marked)
    return _weigh(playouts, Gift(in_order(gift)), advice, alike)


def _weigh(playouts: Playouts[A], played: A, advice: Hint[A], agreed: bool) -> Assessment:
    """The best of many estimates flatters itself, so it is measured again on fresh deals."""
    effort, sound = GIFT_EFFORT if isinstance(played, Gift) else 1, Message("review-sound")
    if agreed:
        expected = _mean(playouts.sample([advice.move], effort * ESTIMATING_BUDGET)[0])
        return Assessment(expected, played, expected, 0.0, False, Message("review-agreed"))

    mine, advised = playouts.sample([played, advice.move], effort * CONFIRMING_BUDGET)
    expected, best_expected = _mean(mine), _mean(advised)
    if (cost := expected - best_expected) <= 0:
        return Assessment(expected, played, expected, 0.0, False, sound)
    mistake = is_clear([one - other for one, other in zip(mine, advised, strict=True)])
    reason = _mistake(playouts.rules, played, cost, advice.reason) if mistake else sound
    return Assessment(expected, advice.move, best_expected, cost, mistake, reason)


def _mistake(rules: Rules, played: Move | Gift, cost: float, better: Message) -> Message:
    tenths = round(cost * 10)
    return Message(
        "review-mistake",
        did="gift" if isinstance(played, Gift) else "play" if played.cards else "pass",
        cards=play_name(rules, played),
        cost=Message("places-lost", whole=tenths // 10, tenths=tenths % 10),
        better=better,
    )


def is_clear(losses: list[int]) -> bool:
    """Whether places lost, deal by deal, add up to more than chance and enough to matter."""
    count, total = len(losses), sum(losses)
    # One place of doubt is added, or a handful of deals that agree would show no error at all.
    spread = sum(loss * loss for loss in losses) - total * total / count + 1
    beyond_chance = total * total * (count - 1) > STANDARD_ERRORS**2 * spread * count
    return beyond_chance and total >= SMALLEST_MISTAKE * count


def _mean(places: Sequence[int]) -> float:
    # Importing `statistics` would add a tenth of a megabyte to the browser's download.
    return sum(places) / len(places)
