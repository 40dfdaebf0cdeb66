"""A player's round, gone over: what the deal, their choices and the run of play each did to it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from president.bots.judgement.choices import Choice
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
"""Places at a table of four."""


class Decision(NamedTuple):
    step: int
    """In the round's actions."""
    view: View
    verdict: Verdict
    repeats: int | None = None
    """The index of the mistake that stands for this one, where the same chance came again."""

    @property
    def counts(self) -> bool:
        return self.verdict.grade == "mistake" and self.repeats is None


class Swing(NamedTuple):
    step: int
    """Of the decision that it leads up to, or of the action after the player's place is settled."""
    change: float
    """In the place to expect, so below 0 is good."""
    why: Words


class Analysis(NamedTuple):
    decisions: list[Decision]
    swings: list[Swing]
    place: int | None
    """From 1, once the player has one."""
    placed_at: int | None

    @property
    def dealt(self) -> float:
        """The place to expect before any choice was made."""
        return self.decisions[0].verdict.options[0].place

    @property
    def lost(self) -> float:
        """By the player's own choices."""
        return sum(each.verdict.cost for each in self.decisions)

    def cost(self, mistake: Decision) -> float:
        """With that of its repeats."""
        alike = (each for each in self.decisions if mistake.step in (each.step, each.repeats))
        return sum(each.verdict.cost for each in alike)


def choice_of(action: Action) -> Choice | None:
    """Naming a rank in an asked swap is a guess that costs nothing, and is not judged."""
    return action.move if isinstance(action, Jump) else None if isinstance(action, Ask) else action


def analyse(
    states: Sequence[Match],
    actions: Sequence[Action],
    own: Mapping[int, Action],
    seat: int,
    names: Sequence[Player],
) -> Analysis:
    """`states` holds the match before each action and after the last. `own` are by index."""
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
            if why := luck.explained(turns, change < 0, names):
                swings.append(Swing(index, change, why))
    return Analysis(_counted_once(decisions), swings, place, end)


def _turns(
    states: Sequence[Match], actions: Sequence[Action], seat: int
) -> list[tuple[View, Step]]:
    """Each move that is not part of the swap, with what `seat` could see before it."""
    return [
        (match.view(seat), attempt(match.position, action))
        for match, action in zip(states, actions, strict=True)
        if isinstance(action, Move | Jump)
    ]


def _counted_once(decisions: list[Decision]) -> list[Decision]:
    """Mistakes that miss one and the same thing are one mistake: the costliest of them."""
    mistakes = [each for each in decisions if each.verdict.grade == "mistake"]
    mistakes.sort(key=lambda each: each.verdict.cost)
    costliest = {_missed(each): each.step for each in mistakes}
    repeats = {each.step: costliest[_missed(each)] for each in mistakes}
    return [
        each._replace(repeats=first) if (first := repeats.get(each.step)) != each.step else each
        for each in decisions
    ]


def _missed(mistake: Decision) -> object:
    """The play that was better or, where a pass was, the rank that it would have saved."""
    best, made = mistake.verdict.options[0].choice, mistake.verdict.made.choice
    ranks = [RANK_OF[card] for card in best.cards or made.cards[:1]]
    return type(best), *ranks
