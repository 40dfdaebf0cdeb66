"""Positions for "What would you play?", from rounds that bots play or from one's own mistakes."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from president.bots import rules_of_thumb
from president.bots.judgement.choices import Choice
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
"""By the coach's judgement, at a table of four. Only then are playouts worth their time."""
PLAIN_KEPT = 0.15
"""The share kept of positions in which the plain move is right, as those are much the commoner."""


class Exercise(NamedTuple):
    view: View
    offered: list[Weighed]
    """Best first."""
    measure: Measure | None
    """None where it rests on the coach's judgement alone."""


def at_a_glance(view: View) -> View:
    """A question shows one moment, so it must not turn on what went before."""
    return view._replace(history=(), known=((),) * len(view.counts))


def fresh(rules: Rules, players: int, seed: int, gift: bool) -> Exercise | None:
    """One try: a decision that the coach finds clear, from one round, if playouts agree."""
    rng = Random(seed)
    found = [*(_gifts if gift else _moves)(rules, players, rng)]
    if not found:
        return None
    view, offered = rng.choice(found)
    measured = measure(view, [each.choice for each in offered], MOST_DEALS)
    return Exercise(view, offered, measured) if measured.best == 0 else None


def offers_gifts(rules: Rules, players: int) -> bool:
    return rules.give_back == "any" and bool(swap.exchanges(rules, range(players)))


def forced_swap(dealt: Position) -> Match:
    """Up to the President's gift. In an asked swap, they ask for the strongest cards."""
    match = Match.at(dealt).with_swap()
    while asking := match.asking:
        match = match.ask(swap.askable(match.rules, asking)[0])
    return match


def again(view: View, made: Choice) -> Exercise | None:
    """A mistake as a question, unless it takes more than a glance to see that it is one."""
    view = at_a_glance(view)
    best, *others = advice.options_with(view, made)
    worse = [e for e in others if e.place - best.place >= advice.margin(view, advice.MISTAKE) / 1.5]
    if not any(each.choice == made for each in worse):
        return None
    worse.sort(key=lambda each: each.choice != made)
    return Exercise(view, [best, *worse[: MOST_OFFERED - 1]], None)


def _moves(rules: Rules, players: int, rng: Random) -> Iterator[tuple[View, list[Weighed]]]:
    """Those in which the coach likes one move clearly better than every other."""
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
            plain = advice.alike(view, best.choice, rules_of_thumb.steady(position))
            if clear and best.proof != "out" and (not plain or rng.random() < PLAIN_KEPT):
                yield view, [best, *others[: MOST_OFFERED - 1]]
        position = position.play(styles[position.turn](position))


def _gifts(rules: Rules, players: int, rng: Random) -> Iterator[tuple[View, list[Weighed]]]:
    """Many gifts are as good as each other, so the best is set against clearly worse ones."""
    dealt = later_deal(rules, range(players), rng.randrange(players), rng)
    match = forced_swap(dealt)
    if due := match.pending:
        view = at_a_glance(match.view(due.high))
        best, *others = advice.options(view, due.size)
        worse = [e for e in others if e.place - best.place >= advice.margin(view, CLEAR_GIFT_GAP)]
        if worse and all(view.counts):
            yield view, [best, *worse[: MOST_OFFERED - 2]]
