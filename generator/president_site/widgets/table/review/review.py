"""Reviews a round: its overview, each of its steps, and its entry in the player's record."""

from functools import cached_property
from typing import TypedDict

from president.bots.judgement.choices import MoveOrGift
from president.cards.moves import Action, Jump, Move
from president.game.narration import story
from president.teach.coach import advice, analysis, rating, training
from president.teach.coach.advice import LessonId
from president.teach.coach.analysis import Analysis
from president.teach.commentary import swap_story
from president.text.message import Message, Words, sentences
from president_site.model.scenes import FromSeat
from president_site.render import scenes
from president_site.render.markup import Child, Html, h, join
from president_site.widgets.table.game import Game, Save, actor
from president_site.widgets.table.review import step_view, summary


class ReviewOverview(TypedDict):
    html: Html
    steps: int
    """The index of the last step. The first is 0."""
    own: list[int]
    """The steps at which you had a real choice."""
    opening: int
    """The step to show first: the worst mistake, or else your first real choice."""


class RoundResult(TypedDict):
    round: int
    place: int
    places: list[int]
    """Your place in every round so far."""
    players: int
    dealt: float
    """The place expected from the deal."""
    performance: int
    helped: bool
    marks: str
    """A letter for each real choice: g for good, l for loose (a little worse), m for a mistake."""
    lessons: list[LessonId]
    """The lesson for each mistake."""
    mistakes: list[str]
    """For each mistake that makes a fair exercise, a packed link to the game just after it."""
    save: Save


class Review:
    """The review of the last round in `game`."""

    def __init__(self, game: Game) -> None:
        self.game, self._round, self._names = game, game.round, game.round.start.names

    @cached_property
    def analysis(self) -> Analysis:
        game, played = self.game, self._round
        return analysis.analyse(
            played.states, played.moves, game.your_moves(), game.seat, self._names
        )

    def overview(self, rounds: list[Words]) -> ReviewOverview:
        """Draw the review's frame. `rounds` are the names for its menu of rounds."""
        found, played = self.analysis, self._round
        own = [each.step for each in found.decisions if each.verdict.grade != "forced"]
        mistakes = [each for each in found.decisions if each.is_counted_mistake]
        worst = max(mistakes, key=found.cost, default=None)
        return {
            "html": summary.overview(found, self._numbers, rounds, len(self.game.history)),
            "steps": len(played.moves),
            "own": own,
            "opening": worst.step if worst else own[0] if own else 0,
        }

    def chart_so_far(self) -> Child:
        """The chart of a round that is under way, once it has two decisions."""
        return len(self.analysis.decisions) > 1 and summary.chart(self.analysis, self._numbers)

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
            for each in (step_view.listed_options(verdict) if verdict else ())
            if (action := _action(match.position.turn, seat, each.choice))
        }
        swapping = bool(match.pending)
        table = FromSeat(match.position, (*names,), game.seat, (*steps,), swapping, hands_shown)
        told = story(steps[-1], names) if steps else None
        swap = swap_story(match.exchanges, names, game.seat, brief=True) if not steps else []
        repeated = own and own.repeats is not None and len(played.states[own.repeats].plays) + 1
        retry = own and f"#try={game.link(index)}"
        return join(
            scenes.render(table),
            step_view.commentary(
                told or sentences(*swap),
                [each for each in found.swings if each.step == index],
                verdict and step_view.decision(view, verdict, names[seat], repeated or 0),
            ),
            verdict and step_view.options(view, verdict, tries),
            own and h("a.button", Message("look-back-retry"), href=retry, data_do="try"),
        )

    def result(self) -> RoundResult | None:
        game, found = self.game, self.analysis
        if not (found.place and found.decisions):
            return None
        players = game.match.position.players
        mistakes = [each for each in found.decisions if each.is_counted_mistake]
        fair = [
            each for each in mistakes if training.from_mistake(each.view, each.verdict.made.choice)
        ]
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
            "mistakes": [game.link(each.step + 1) for each in fair],
            "save": game.to_json(),
        }


def _action(turn: int, seat: int, choice: MoveOrGift) -> Action | None:
    """The action that makes a choice. None for declining a jump-in, which is no action."""
    if not isinstance(choice, Move) or seat == turn:
        return choice
    return Jump(seat, choice) if choice.size else None
