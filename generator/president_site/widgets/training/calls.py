"""Endless questions of judgement. Each call is one short try, which may find none."""

from collections.abc import Sequence
from random import Random

from president.cards.moves import Gift
from president.game.players import STAND_INS, YOU, Player, check_players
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
    """`swap` asks for a gift, if these rules leave a choice of one."""
    rules = links.saved_rules(spelling)
    check_players(players)
    found = training.fresh(rules, players, seed, swap and training.offers_gifts(rules, players))
    if not found:
        return None
    seat = found.view.seat
    names = [STAND_INS[(each - seat) % players] if each != seat else YOU for each in range(players)]
    return question.render(_asked(f"fresh-{seed}", found, names, own=False), bare=True)


def again(link: str, seed: int) -> Html | None:
    """The last choice in a packed game, unless the coach no longer calls it a mistake."""
    with links.reading("link"):
        game = Game.from_json(links.unpack(link))
        index, action = game.your_moves().popitem()
    choice, view = analysis.choice_of(action), game.round.states[index].view(game.seat)
    if choice is None or not (found := training.again(view, choice)):
        return None
    return question.render(_asked(f"again-{seed}", found, game.round.start.names, own=True))


def _asked(id: str, found: Exercise, names: Sequence[Player], own: bool) -> Question:
    view, offered, measure = found
    swapping = isinstance(offered[0].choice, Gift)
    prompt = Message("best-prompt", swap=swapping, own=own)
    scene = FromSeat(view.imagine(Random(0)), tuple(names), view.seat, swapping=swapping)
    body = judgement.choices(view, offered, measure, names)
    return Question(id, "", view.position.rules, (prompt,), scene, body)


CALLS = fresh, again
