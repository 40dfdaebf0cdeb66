"""A finished round, to step through and to keep in the player's record."""

from functools import cached_property
from typing import TypedDict

from president.bots.judgement.choices import Choice
from president.bots.weighing import Weighed
from president.cards.moves import Action, Jump, Move
from president.game.narration import story
from president.game.position import View
from president.teach.coach import advice, analysis, rating, training
from president.teach.coach.advice import Lesson
from president.teach.coach.analysis import Analysis, Decision
from president.teach.commentary import swap_story
from president.text.message import Words, sentences
from president_site.model.scenes import FromSeat
from president_site.render import scenes
from president_site.render.markup import Html, join
from president_site.widgets.table.game import Game, Save, actor
from president_site.widgets.table.review import step as review_step
from president_site.widgets.table.review import summary


class Reviewed(TypedDict):
    html: Html
    steps: int
    """The last step. The first is 0."""
    own: list[int]
    """The steps at which you had a real choice."""
    opening: int


class Result(TypedDict):
    round: int
    place: int
    places: list[int]
    """Yours in every round so far."""
    players: int
    dealt: float
    """The place to expect from the deal."""
    performance: int
    helped: bool
    marks: str
    """A letter for each real choice: good, loose or mistake."""
    lessons: list[Lesson]
    """One for each mistake."""
    mistakes: list[str]
    """For each that makes a fair question, the packed game up to and including it."""
    save: Save


class Review:
    """Of the last round of a game."""

    def __init__(self, game: Game) -> None:
        self.game, self._round, self._names = game, game.round, game.round.start.names

    @cached_property
    def analysis(self) -> Analysis:
        game, played = self.game, self._round
        return analysis.analyse(
            played.states, played.moves, game.your_moves(), game.seat, self._names
        )

    def overview(self, rounds: list[Words]) -> Reviewed:
        """`rounds` names those that can be reviewed."""
        found, played = self.analysis, self._round
        own = [each.step for each in found.decisions if each.verdict.grade != "forced"]
        mistakes = [each for each in found.decisions if each.counts]
        worst = max(mistakes, key=found.cost, default=None)
        return {
            "html": summary.overview(found, self._numbers, rounds, len(self.game.history)),
            "steps": len(played.moves),
            "own": own,
            "opening": worst.step if worst else own[0] if own else 0,
        }

    def so_far(self, view: View, options: list[Weighed]) -> Html:
        """Of a round that is under way, at a choice between `options`."""
        found = self.analysis
        chart = len(found.decisions) > 1 and summary.chart(found, self._numbers)
        return review_step.prospects(view, options, chart)

    @property
    def _numbers(self) -> summary.Numbers:
        return [None if match.pending else len(match.plays) + 1 for match in self._round.states]

    def step(self, index: int, hands_shown: bool) -> Html:
        game, played, names, found = self.game, self._round, self._names, self.analysis
        match = played.states[index]
        steps = played.steps[: len(match.plays)]
        own = next((each for each in found.decisions if each.step == index), None)
        taken = played.moves[index] if index < len(played.moves) else None
        seat = game.seat if own else actor(match, taken)
        view, verdict = match.view(seat), own.verdict if own else None
        if hands_shown and not own and taken and (choice := analysis.choice_of(taken)):
            verdict = advice.verdict(view, choice, names)
        tries = {
            each.choice: game.link(index, action)
            for each in (review_step.listed(verdict) if verdict else ())
            if (action := _action(match.position.turn, seat, each.choice))
        }
        swapping = bool(match.pending)
        table = FromSeat(match.position, (*names,), game.seat, (*steps,), swapping, hands_shown)
        told = story(steps[-1], names) if steps else None
        swap = swap_story(match.exchanges, names, game.seat, brief=True) if not steps else []
        repeated = own and own.repeats is not None and len(played.states[own.repeats].plays) + 1
        return join(
            scenes.render(table),
            review_step.told(
                told or sentences(*swap),
                [each for each in found.swings if each.step == index],
                verdict and review_step.decision(view, verdict, names[seat], repeated or 0),
            ),
            verdict and review_step.options(view, verdict, tries),
            own and review_step.retry(game.link(index)),
        )

    def result(self) -> Result | None:
        game, found = self.game, self.analysis
        if not (found.place and found.decisions):
            return None
        players, mistakes = game.match.position.players, [d for d in found.decisions if d.counts]
        chosen = [each.verdict.grade for each in found.decisions if each.verdict.grade != "forced"]
        return {
            "round": len(game.history),
            "place": found.place,
            "places": [places.index(game.you) + 1 for places in game.match.results],
            "players": players,
            "dealt": round(found.dealt, 2),
            "performance": rating.performance(found.place, found.dealt, players, game.level),
            "helped": len(game.history) in game.helped,
            "marks": "".join(
                grade[0] if grade in ("loose", "mistake") else "g" for grade in chosen
            ),
            "lessons": [each.verdict.lesson for each in mistakes if each.verdict.lesson],
            "mistakes": [game.link(d.step + 1) for d in mistakes if self._is_fair_question(d)],
            "save": game.to_json(),
        }

    def _is_fair_question(self, mistake: Decision) -> bool:
        return training.again(mistake.view, mistake.verdict.made.choice) is not None


def _action(turn: int, seat: int, choice: Choice) -> Action | None:
    """Letting a jump-in go is no action."""
    if not isinstance(choice, Move) or seat == turn:
        return choice
    return Jump(seat, choice) if choice.size else None
