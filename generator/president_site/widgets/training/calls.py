"""The calls that `training.js` makes. Each tries briefly for a question, and may return None."""

from collections.abc import Sequence
from random import Random

from president.cards.moves import Gift
from president.game.players import DEFAULT_NAMES, YOU, Player, check_players
from president.teach.coach import analysis, training
from president.teach.coach.training import Exercise
from president.text.message import Message
from president_site.model import judgement, links
from president_site.model.links import Spelling
from president_site.model.question import Question
from president_site.model.scenes import FromSeat
from president_site.render import question
from president_site.render.markup import Html
from president_site.widgets.table.game import Game


def fresh(spelling: Spelling, players: int, seed: int, swap: bool) -> Html | None:
    """A question from a new deal. With `swap` it is about giving cards, if there is a choice."""
    rules = links.saved_rules(spelling)
    check_players(players)
    found = training.random_exercise(
        rules, players, seed, swap and training.offers_gifts(rules, players)
    )
    if not found:
        return None
    seat = found.view.seat
    names = [
        DEFAULT_NAMES[(each - seat) % players] if each != seat else YOU for each in range(players)
    ]
    return question.render(_as_question(f"fresh-{seed}", found, names, own=False), bare=True)


def again(link: str, seed: int) -> Html | None:
    """Ask the visitor's last move in a packed game again, if it still counts as a mistake."""
    with links.reading("link"):
        game = Game.from_json(links.unpack(link))
        index, action = game.your_moves().popitem()
    choice, view = analysis.choice_of(action), game.round.states[index].view(game.seat)
    if choice is None or not (found := training.from_mistake(view, choice)):
        return None
    return question.render(_as_question(f"again-{seed}", found, game.round.start.names, own=True))


def _as_question(id: str, found: Exercise, names: Sequence[Player], own: bool) -> Question:
    view, offered, measure = found
    swapping = isinstance(offered[0].choice, Gift)
    prompt = Message("best-prompt", swap=swapping, own=own)
    scene = FromSeat(view.imagine(Random(0)), tuple(names), view.seat, swapping=swapping)
    body = judgement.choices(view, offered, measure, names)
    return Question(id, "", view.position.rules, (prompt,), scene, body)


CALLS = fresh, again
