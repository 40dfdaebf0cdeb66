"""Play a puzzle: the rivals defend as well as they can, whatever the solver tries."""

from typing import Literal, TypedDict

from president import Move, solver
from president.cards.names import move_name
from president.game.narration import headline, story
from president.game.steps import Step, attempt
from president.teach.commentary import button_label, puzzle_ending
from president.text.message import Message, Words
from president_site.model.record import SavedStart, Start
from president_site.render.html import cards, felt
from president_site.render.html.markup import Html, join
from president_site.render.html.rule_links import rule_link


class Frame(TypedDict):
    felt: Html
    hand: Html
    line: Words
    said: Words


class Refused(TypedDict):
    refused: Html


class Winning(TypedDict):
    result: Literal["on", "won"]
    frames: list[Frame]
    moves: list[str]


class Lost(TypedDict):
    result: Literal["lost"]
    frames: list[Frame]
    why: Words
    answer: Html


def label(picked: list[str]) -> Words:
    return button_label(picked)


def play(start: SavedStart, moves: list[str], picked: list[str]) -> Refused | Winning | Lost:
    """The frames up to your next turn. After a wrong move they run on to the punishment."""
    stated = Start.from_json(start)
    position, names, steps = stated.position(), stated.names, list[Step]()
    hero, prize = position.turn, position.places.index(None)
    for text in moves:
        steps.append(attempt(position, position.read(text)))
        position = steps[-1].after
    step = attempt(position, Move.of(picked))
    if step.refusal:
        return {"refused": join(step.verdict, " ", rule_link(position.rules, step.ruling.rule))}

    def decided() -> bool:
        return position.places[prize] is not None or hero in position.places

    before, position = position, step.after
    winning = position.places[prize] == hero if decided() else solver.wins(position, hero)
    frames: list[Frame] = []
    while True:
        steps.append(step)
        position = step.after
        ending = puzzle_ending(step, names, hero, prize) if decided() else ""
        frames.append(
            {
                "felt": felt.open_table(position, names, steps, you=hero, caption=ending),
                "hand": cards.hand(position.hand(hero)),
                "line": headline(step, names),
                "said": story(step, names),
            }
        )
        if decided() or (winning and position.turn == hero):
            break
        # Once the win is gone, any move of the hero's loses, so show the most natural one.
        mine = position.turn == hero
        reply = solver.natural_order(position)[0] if mine else solver.defence(position, hero)
        step = attempt(position, reply)
    if winning:
        played = [str(each.move) for each in steps]
        return {"result": "won" if decided() else "on", "frames": frames, "moves": played}
    missed = cards.alternatives(solver.winning_moves(before))
    if not moves:
        answer = Message("question-answer", moves=missed)
    elif before.table:
        answer = Message("puzzle-missed-answer", table=move_name(before.table), moves=missed)
    else:
        answer = Message("puzzle-missed-lead", moves=missed)
    why = Message("puzzle-win-gone") if len(frames) > 1 else ""
    return {"result": "lost", "frames": frames, "why": why, "answer": join(answer)}
