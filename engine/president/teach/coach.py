"""Hints and reviews. The coach sees only the player's view, and always says the same of it."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from president.bots import expert, policy
from president.bots.playouts import Playouts
from president.bots.simple import check_turn
from president.cards.deck import RANK_OF, SLOT_OF, Cards, same_ranks
from president.cards.moves import Move
from president.game.position import Position
from president.game.view import View
from president.game.what_if import attempt, holding
from president.words import coach as words

CONFIRMING_BUDGET = 16_000
ESTIMATING_BUDGET = 6_000
GIFT_EFFORT = 4
"""A gift is judged with the whole round still to play, so each deal costs more and tells less."""
SMALLEST_MISTAKE = 0.1
STANDARD_ERRORS = 3
"""More than the usual two, as a review puts a dozen decisions to the test."""


class Hint(NamedTuple):
    move: Move
    idea: str
    """A nudge that names no cards."""
    reason: str


class Assessment(NamedTuple):
    expected: float
    """The average place, from 1, after the move played."""
    best: Move
    best_expected: float
    cost: float
    mistake: bool
    """Whether the cost is well outside the sampling error."""
    reason: str


def hint(view: View) -> Hint:
    return explain(view, expert.best_move(view, Random("hint")))


def explain(view: View, move: Move) -> Hint:
    """Something true that speaks for a legal move."""
    position = view.position
    places = position.play(move).places
    place = places.index(view.seat) if view.seat in places else 0
    motive = _play_motive(view, move) if move.size else _pass_motive(position)
    return Hint(move, *words.move_hint(motive, position, move, policy.steady(position), place))


def swap_hint(view: View, size: int) -> Hint:
    gift = expert.best_gift(view, size, Random("hint"))
    return Hint(Move.of(gift), *words.gift_hint(_gift_motive(view, gift), gift))


def assess(view: View, played: Move) -> Assessment:
    """Review one decision. An illegal move raises IllegalMove."""
    check_turn(view)
    view.position.play(played)
    verdict = _weigh(Playouts(view, Random("review")), played, hint(view), gift=False)
    return verdict._replace(reason=words.FORCED) if len(view.legal_moves()) == 1 else verdict


def assess_gift(view: View, gift: Cards) -> Assessment | None:
    """Review the cards given back in the swap, unless there is no round to play out."""
    playouts = expert.gift_playouts(view, Random("review"))
    if not playouts:
        return None
    return _weigh(playouts, Move.of(gift), swap_hint(view, len(gift)), gift=True)


def _weigh(playouts: Playouts, played: Move, advice: Hint, gift: bool) -> Assessment:
    """The best of many estimates flatters itself, so it is measured again on fresh deals."""
    effort = GIFT_EFFORT if gift else 1
    if same_ranks(played.cards, advice.move.cards):
        expected = _mean(playouts.sample([advice.move], effort * ESTIMATING_BUDGET)[0])
        return Assessment(expected, played, expected, 0.0, False, words.AGREED)

    mine, advised = playouts.sample([played, advice.move], effort * CONFIRMING_BUDGET)
    expected, best_expected = _mean(mine), _mean(advised)
    if (cost := expected - best_expected) <= 0:
        return Assessment(expected, played, expected, 0.0, False, words.SOUND)
    mistake = is_clear([one - other for one, other in zip(mine, advised, strict=True)])
    reason = words.mistake(played, cost, advice.reason, gift) if mistake else words.SOUND
    return Assessment(expected, advice.move, best_expected, cost, mistake, reason)


def is_clear(losses: list[int]) -> bool:
    """Whether places lost, deal by deal, add up to more than chance and enough to matter."""
    count, total = len(losses), sum(losses)
    # One place of doubt is added, or a handful of deals that agree would show no error at all.
    spread = sum(loss * loss for loss in losses) - total * total / count + 1
    beyond_chance = total * total * (count - 1) > STANDARD_ERRORS**2 * spread * count
    return beyond_chance and total >= SMALLEST_MISTAKE * count


def unanswerable(view: View, move: Move) -> bool:
    """Whether no rival could answer a play, however the unseen cards lie."""
    after = view.position.play(move)
    if not after.table:
        return True
    most = max(count for seat, count in enumerate(view.counts) if seat != view.seat)
    return not any(0 < answer.size <= most for answer in holding(after, view.unseen).legal_moves())


def is_forbidden(position: Position, move: Move) -> bool:
    return any(RANK_OF[card] in position.rules.forbidden_finish for card in move.cards)


def _pass_motive(position: Position) -> words.Motive:
    plays = [move for move in position.legal_moves() if move.size]
    if not plays:
        return "stuck"
    if not position.table:
        return "pass-lead"
    if not policy.steady(position).size:
        return "pass-foul"
    return "pass-set" if all(policy.breaks_set(position, move) for move in plays) else "pass-save"


def _play_motive(view: View, move: Move) -> words.Motive:
    """The first that holds, from the most telling to the least."""
    position, step = view.position, attempt(view.position, move)
    after, happens = step.after, {event.kind for event in step.events}
    order = position.rules.order(position.reversed)
    strength = order.index(str(move.rank))
    answers = [order.index(other.rank) for other in position.legal_moves() if other.rank]
    rivals = [count for seat, count in enumerate(view.counts) if count and seat != view.seat]
    facts: dict[words.Motive, object] = {
        "foul": "fouled" in happens,
        "out": "went-out" in happens,
        "revolution": "revolution" in happens,
        "forbidden": is_forbidden(position, move),
        "clears": not after.table and after.turn == view.seat,
        "unanswerable": after.owner == view.seat and unanswerable(view, move),
        "flips": "flipped" in happens,
        "skips": "skipped" in happens,
        "too-many": not position.table and min(rivals) < move.size,
        "joker": move.jokers,
        "splits": policy.breaks_set(position, move),
        "weakest": all(order.index(RANK_OF[card]) >= strength for card in view.hand),
        "cheapest": position.table and strength == min(answers),
    }
    return next((motive for motive, holds in facts.items() if holds), "whole")


def _gift_motive(view: View, gift: Cards) -> words.GiftMotive:
    if same_ranks(gift, view.hand[: len(gift)]):
        return "weakest"
    slots, hand = [SLOT_OF[card] for card in gift], view.position.groups[view.seat]
    whole = all(slots.count(slot) == len(hand[slot]) for slot in slots)
    return "whole" if whole else "spare"


def _mean(places: Sequence[int]) -> float:
    # Importing `statistics` would add a tenth of a megabyte to the browser's download.
    return sum(places) / len(places)
