"""The engine calls for puzzles: play a move against the best defence, or find a new puzzle."""

from random import Random
from typing import Literal, TypedDict

from president import Move, Position
from president.bots import solver
from president.cards.moves import PASS, Jump, read_action
from president.game.narration import headline, story
from president.game.players import DEFAULT_NAMES, YOU
from president.game.steps import Step, attempt
from president.game.verdicts import top_name
from president.teach.commentary import own_task, pass_label, play_label, puzzle_ending
from president.teach.course import puzzles
from president.text.message import Message, Words, sentences
from president_site.model import links
from president_site.model.links import Spelling
from president_site.model.question import Puzzle, Question
from president_site.model.saved_game import SavedStart, Start
from president_site.model.scenes import OpenTable
from president_site.render import cards, felt, question
from president_site.render.markup import Html, join
from president_site.render.rule_links import rule_link
from president_site.widgets.table import jumping, picking
from president_site.widgets.table.picking import Unclear

TRIES = 40


class PuzzleFrame(TypedDict):
    felt: Html
    hand: Html
    line: Words
    said: Words
    passing: Words
    """The label of the button for playing no cards."""


class Refused(TypedDict):
    refused: Html


class Winning(TypedDict):
    result: Literal["on", "won"]
    frames: list[PuzzleFrame]
    moves: list[str]


class Lost(TypedDict):
    result: Literal["lost"]
    frames: list[PuzzleFrame]
    why: Words
    answer: Html


def label(start: SavedStart, moves: list[str], picked: list[str]) -> Words:
    first = Start.from_json(start).position()
    return play_label(replayed(first, moves)[0].cutting_in(first.turn), picked)


def play(
    start: SavedStart, moves: list[str], picked: list[str], reading: str = ""
) -> Refused | Unclear | Winning | Lost:
    """Play the `picked` cards after `moves`, and return a frame for each move up to your next turn.

    After a losing move, the frames run to the end of the puzzle. Out of turn, picking no cards
    declines to jump in.
    """
    stated = Start.from_json(start)
    first, names = stated.position(), stated.names
    hero, prize = first.turn, first.places.index(None)
    before, steps = replayed(first, moves)
    move = picking.meant(before.cutting_in(hero), picked, reading)
    if not isinstance(move, Move):
        return move
    lets_go = before.turn != hero and not picked
    step = attempt(before, solver.defence(before, hero) if lets_go else Jump(hero, move))
    if step.refusal:
        return {"refused": join(step.verdict, " ", rule_link(before.rules, step.ruling.rule))}

    def decided() -> bool:
        return position.places[prize] is not None or hero in position.places

    position = step.after
    winning = position.places[prize] == hero if decided() else solver.wins(position, hero)
    frames: list[PuzzleFrame] = []
    while True:
        steps.append(step)
        position, moment = step.after, step.after.cutting_in(hero)
        can_move = position.turn == hero or bool(jumping.plays(position, hero))
        yours = winning and not decided() and can_move
        chance = own_task(moment, names) if yours and position.turn != hero else None
        caption = puzzle_ending(step, names, hero, prize) if decided() else chance or ""
        frames.append(
            {
                "felt": felt.open_table(position, names, steps, you=hero, caption=caption),
                "hand": cards.hand(position.hand(hero)),
                "line": headline(step, names),
                "said": sentences(
                    story(step, names), chance and Message("as-sentence", line=chance)
                ),
                "passing": pass_label(moment) if yours else Message("label-pass"),
            }
        )
        if decided() or yours:
            break
        step = attempt(position, _reply(position, hero))
    if winning:
        played = [str(each.action) for each in steps]
        return {"result": "won" if decided() else "on", "frames": frames, "moves": played}
    why = Message("puzzle-win-gone") if len(frames) > 1 or lets_go else ""
    answer = _winning_answer(before, hero, bool(moves))
    return {"result": "lost", "frames": frames, "why": why, "answer": answer}


def replayed(position: Position, moves: list[str]) -> tuple[Position, list[Step]]:
    steps = []
    for action in map(read_action, moves):
        assert isinstance(action, Move | Jump)
        steps.append(attempt(position, action))
        position = steps[-1].after
    return position, steps


def _reply(position: Position, hero: int) -> Move | Jump:
    if position.turn != hero:
        return solver.defence(position, hero)
    # Once the win is gone, any move of the hero's loses, so show the most natural one.
    return solver.interruption(position, hero) or solver.natural_order(position)[0]


def _winning_answer(position: Position, hero: int, late: bool) -> Html:
    """Name the moves that would have won. `late` means that this was not the first move."""
    if position.turn == hero:
        wins = solver.winning_moves(position)
    else:
        jumps = jumping.plays(position, hero)
        wins = [move for move in jumps if solver.wins(position.play(Jump(hero, move)), hero)]
    moves = cards.alternatives(wins or [PASS], position.rules)
    if not late:
        return join(Message("question-answer", moves=moves))
    if not position.table:
        return join(Message("puzzle-missed-lead", moves=moves))
    table = top_name(position.rules, position.trick, position.table)
    return join(Message("puzzle-missed-answer", table=table, moves=moves))


def fresh(spelling: Spelling, grade: puzzles.Difficulty, seed: int) -> Html | None:
    """Search briefly for a new puzzle, and draw it as a question. None if none was found."""
    rules, rng = links.saved_rules(spelling), Random(seed)
    tries = (puzzles.one_try(rules, grade, rng) for _ in range(TRIES))
    if not (found := next((each for each in tries if each and each.grade == grade), None)):
        return None
    position = found.position
    names = (YOU, *DEFAULT_NAMES[1 : position.players])
    body = Puzzle(Start.of(position, names), position, (found.solution,), grade)
    scene, prompt = OpenTable(position, names, you=position.turn), Message("puzzle-prompt")
    asked = Question(f"puzzle-{seed}", "", rules, (prompt,), scene, body, hint=(found.idea,))
    return question.render(asked, bare=True)


CALLS = fresh, label, play
