"""Endless questions of judgement and puzzles. Each call is one short try, which may find none."""

from collections.abc import Sequence
from random import Random

from president.cards.moves import Gift
from president.game.players import STAND_INS, YOU, Player, check_players
from president.teach import puzzles
from president.teach.coach import analysis, training
from president.teach.coach.training import Exercise
from president.text.message import Message
from president_site.live.game import Game
from president_site.model import judgement, links
from president_site.model.links import Spelling
from president_site.model.question import Puzzle, Question
from president_site.model.record import Start
from president_site.model.scenes import FromSeat, OpenTable
from president_site.render.html import question
from president_site.render.html.markup import Html

PUZZLE_TRIES = 40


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


def puzzle(spelling: Spelling, grade: puzzles.Grade, seed: int) -> Html | None:
    rules, rng = links.saved_rules(spelling), Random(seed)
    tries = (puzzles.one_try(rules, grade, rng) for _ in range(PUZZLE_TRIES))
    if not (found := next((each for each in tries if each and each.grade == grade), None)):
        return None
    position = found.position
    names = (YOU, *STAND_INS[1 : position.players])
    body = Puzzle(Start.of(position, names), position, (found.solution,), grade)
    scene, prompt = OpenTable(position, names, you=position.turn), Message("puzzle-prompt")
    asked = Question(f"puzzle-{seed}", "", rules, (prompt,), scene, body, hint=(found.idea,))
    return question.render(asked, bare=True)


def _asked(id: str, found: Exercise, names: Sequence[Player], own: bool) -> Question:
    view, offered, measure = found
    swapping = isinstance(offered[0].choice, Gift)
    prompt = Message("best-prompt", swap=swapping, own=own)
    scene = FromSeat(view.imagine(Random(0)), tuple(names), view.seat, swapping=swapping)
    body = judgement.choices(view, offered, measure, names)
    return Question(id, "", view.position.rules, (prompt,), scene, body)
