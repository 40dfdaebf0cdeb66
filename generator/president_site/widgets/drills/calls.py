"""The calls that `drills.js` makes to the engine."""

from itertools import zip_longest

from president import Rules
from president.game.players import DEFAULT_NAMES
from president.rules.topics import Topic
from president.teach.drills.choosing import next_drill
from president.teach.drills.drill import Drill, LegalitySituation, MovesSituation, SeatsSituation
from president_site.model.links import Spelling, saved_rules
from president_site.model.question import Choice, Choices, Question
from president_site.model.scenes import Facing, MovesSoFar, Results, Scene, Standings
from president_site.render import question
from president_site.render.markup import Html


def drill(spelling: Spelling, slips: dict[str, int], seed: int) -> Html:
    """One drill. `slips` counts recent mistakes by topic, and makes those topics likelier."""
    rules = saved_rules(spelling)
    return question.render(as_question(rules, seed, *next_drill(rules, slips, seed)), bare=True)


def as_question(rules: Rules, number: int, topic: Topic, drill: Drill) -> Question:
    prompt, situation, claims = drill
    moves = (
        [step.move for step in situation.steps] if isinstance(situation, LegalitySituation) else []
    )
    choices = Choices(tuple(Choice.of(claim, move) for claim, move in zip_longest(claims, moves)))
    return Question(
        f"drill-{number}", "", rules, (prompt,), _scene(situation), choices, topic=topic
    )


def _scene(situation: LegalitySituation | MovesSituation | SeatsSituation) -> Scene:
    if isinstance(situation, LegalitySituation):
        return Facing(situation.steps[0].before, situation.hand, beneath=situation.beneath)
    if isinstance(situation, MovesSituation):
        return MovesSoFar(tuple(situation.steps), DEFAULT_NAMES, hands_shown=False)
    players, places, hands, dealer = situation
    if dealer is None:
        return Results((tuple(places),))
    seats = tuple(map(players.index, places))
    return Standings(tuple(players), tuple(map(hands.get, players)), seats, players.index(dealer))


CALLS = (drill,)
