"""Makes "What would you play?" exercises, from simulated rounds or from a player's mistakes."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from president.bots import rules_of_thumb
from president.bots.judgement.choices import MoveOrGift
from president.bots.playouts import MIXED
from president.bots.weighing import Weighed
from president.game import swap
from president.game.match import Match, later_deal
from president.game.position import Position, View
from president.rules.ruleset import Rules
from president.teach.coach import advice
from president.teach.coach.measuring import Measure, measure

MOST_OFFERED = 4
MOST_DEALS = 400
CLEAR_GAP, CLEAR_GIFT_GAP = 0.15, 0.2
"""The lead in places, at a table of four, that the network must see before playouts are run."""
OBVIOUS_KEPT = 0.15
"""The chance of keeping a position where the obvious move is right. Those are very common."""


class Exercise(NamedTuple):
    view: View
    offered: list[Weighed]
    """The choices to offer, best first."""
    measure: Measure | None
    """The proof or playouts that confirm the answer. None if only the network judged it."""


def without_history(view: View) -> View:
    """`view` without earlier moves or cards known from the swap, which a question doesn't show."""
    return view._replace(history=(), known=((),) * len(view.counts))


def random_exercise(rules: Rules, players: int, seed: int, gift: bool) -> Exercise | None:
    """Simulate a round, and pick a decision with a clear answer. None if playouts don't agree."""
    rng = Random(seed)
    found = [*(_clear_gifts if gift else _clear_moves)(rules, players, rng)]
    if not found:
        return None
    view, offered = rng.choice(found)
    measured = measure(view, [each.choice for each in offered], MOST_DEALS)
    return Exercise(view, offered, measured) if measured.best == 0 else None


def offers_gifts(rules: Rules, players: int) -> bool:
    return rules.give_back == "any" and bool(swap.exchanges(rules, range(players)))


def swap_until_gift(dealt: Position) -> Match:
    """Run the swap until the President must give cards back, always asking for the top rank."""
    match = Match.at(dealt).with_swap()
    while asking := match.asking:
        match = match.ask(swap.askable(match.rules, asking)[0])
    return match


def from_mistake(view: View, made: MoveOrGift) -> Exercise | None:
    """Turn the mistake `made` into an exercise. None if it isn't clear without the history."""
    view = without_history(view)
    best, *others = advice.options_with(view, made)
    worse = [e for e in others if e.place - best.place >= advice.margin(view, advice.MISTAKE) / 1.5]
    if not any(each.choice == made for each in worse):
        return None
    worse.sort(key=lambda each: each.choice != made)
    return Exercise(view, [best, *worse[: MOST_OFFERED - 1]], None)


def _clear_moves(rules: Rules, players: int, rng: Random) -> Iterator[tuple[View, list[Weighed]]]:
    """Play one round, and yield the decisions at which one move is clearly the best."""
    position = Position.deal(rules, players, rng.getrandbits(32))
    styles = [rng.choice(MIXED) for _ in range(players)]
    while not position.over:
        if jumps := position.jumps():
            position = position.play(jumps[0])
            continue
        view = position.view(position.turn)
        if len(view.legal_moves()) > 1:
            best, *others = advice.options(view)
            clear = others[0].place - best.place >= advice.margin(view, CLEAR_GAP)
            obvious = advice.are_equivalent(view, best.choice, rules_of_thumb.steady(position))
            if clear and best.proof != "out" and (not obvious or rng.random() < OBVIOUS_KEPT):
                yield view, [best, *others[: MOST_OFFERED - 1]]
        position = position.play(styles[position.turn](position))


def _clear_gifts(rules: Rules, players: int, rng: Random) -> Iterator[tuple[View, list[Weighed]]]:
    """Deal a swap, and yield its best gift with clearly worse ones. Near ties are left out."""
    dealt = later_deal(rules, range(players), rng.randrange(players), rng)
    match = swap_until_gift(dealt)
    if due := match.pending:
        view = without_history(match.view(due.high))
        best, *others = advice.options(view, due.size)
        worse = [e for e in others if e.place - best.place >= advice.margin(view, CLEAR_GIFT_GAP)]
        if worse and all(view.counts):
            yield view, [best, *worse[: MOST_OFFERED - 2]]
