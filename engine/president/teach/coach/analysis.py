"""Analyses one player's round: how the deal, their choices and luck each affected their place."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from president.bots.judgement.choices import MoveOrGift
from president.cards.deck import RANK_OF
from president.cards.moves import Action, Ask, Jump, Move
from president.game.match import Match
from president.game.players import Player
from president.game.position import View
from president.game.steps import Step, attempt
from president.teach.coach import advice, luck
from president.teach.coach.advice import Verdict
from president.text.message import Words

SWING = 0.35
"""The least change in expected place, at a table of four, that is reported as luck."""


class Decision(NamedTuple):
    step: int
    """The index of the decision among the round's actions."""
    view: View
    verdict: Verdict
    repeats: int | None = None
    """For a repeated mistake, the `step` of its costliest occurrence. None for that one itself."""

    @property
    def is_counted_mistake(self) -> bool:
        return self.verdict.grade == "mistake" and self.repeats is None


class Swing(NamedTuple):
    """A change in the expected place between two of the player's decisions: good or bad luck."""

    step: int
    """The step of the next decision, or the first at which the player's place is settled."""
    change: float
    """The change in the expected place. A negative one is good luck."""
    why: Words


class Analysis(NamedTuple):
    decisions: list[Decision]
    swings: list[Swing]
    place: int | None
    """The finishing place, where 1 is first. None while the player is still in the round."""
    placed_at: int | None

    @property
    def dealt(self) -> float:
        """The expected place at the first decision, which shows how good the deal was."""
        return self.decisions[0].verdict.options[0].place

    @property
    def lost(self) -> float:
        """The places that the player's own choices cost."""
        return sum(each.verdict.cost for each in self.decisions)

    def cost(self, mistake: Decision) -> float:
        """The places that a mistake cost, including each time it was repeated."""
        alike = (each for each in self.decisions if mistake.step in (each.step, each.repeats))
        return sum(each.verdict.cost for each in alike)


def choice_of(action: Action) -> MoveOrGift | None:
    """The choice to judge in an action. None for asking for a rank, which costs nothing."""
    return action.move if isinstance(action, Jump) else None if isinstance(action, Ask) else action


def analyse(
    states: Sequence[Match],
    actions: Sequence[Action],
    own: Mapping[int, Action],
    seat: int,
    names: Sequence[Player],
) -> Analysis:
    """Judge the actions of `seat`, which `own` holds by their index in `actions`.

    `states` holds the match before each action, and after the last.
    """
    decisions = []
    for index, action in own.items():
        if (choice := choice_of(action)) is not None:
            view = states[index].view(seat)
            decisions.append(Decision(index, view, advice.verdict(view, choice, names)))
    placed = (n for n, match in enumerate(states) if seat in match.position.places)
    end = next(placed, None)
    place = None if end is None else states[end].position.places.index(seat) + 1
    arrivals: list[tuple[int, float]] = [(d.step, d.verdict.options[0].place) for d in decisions]
    arrivals += [(end, place)] if end and place else []
    swings = []
    for last, (index, expected) in zip(decisions, arrivals[1:], strict=False):
        change = expected - last.verdict.made.place
        if abs(change) >= advice.margin(last.view, SWING):
            turns = _turns(states[last.step : index], actions[last.step : index], seat)
            if why := luck.explain(turns, change < 0, names):
                swings.append(Swing(index, change, why))
    return Analysis(_mark_repeats(decisions), swings, place, end)


def _turns(
    states: Sequence[Match], actions: Sequence[Action], seat: int
) -> list[tuple[View, Step]]:
    """Each move that is not part of the swap, with what `seat` could see before it."""
    return [
        (match.view(seat), attempt(match.position, action))
        for match, action in zip(states, actions, strict=True)
        if isinstance(action, Move | Jump)
    ]


def _mark_repeats(decisions: list[Decision]) -> list[Decision]:
    """Among mistakes that miss the same thing, mark all but the costliest as repeats."""
    mistakes = [each for each in decisions if each.verdict.grade == "mistake"]
    mistakes.sort(key=lambda each: each.verdict.cost)
    costliest = {_mistake_key(each): each.step for each in mistakes}
    repeats = {each.step: costliest[_mistake_key(each)] for each in mistakes}
    return [
        each._replace(repeats=worst) if (worst := repeats.get(each.step)) != each.step else each
        for each in decisions
    ]


def _mistake_key(mistake: Decision) -> object:
    """What a mistake missed: the better play's ranks, or the rank that passing would have saved."""
    best, made = mistake.verdict.options[0].choice, mistake.verdict.made.choice
    ranks = [RANK_OF[card] for card in best.cards or made.cards[:1]]
    return type(best), *ranks
