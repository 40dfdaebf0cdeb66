"""Sentences for a live table."""

from collections.abc import Sequence

from president.cards.deck import Card
from president.cards.moves import Move
from president.cards.names import capital, cards_name, counted, does
from president.game.narration import gift, move_name, place_name
from president.game.position import Position
from president.game.swap import Exchange
from president.game.what_if import Step


def button_label(picked: Sequence[Card], to_give: int = 0) -> str:
    """The main button names the move."""
    if to_give:
        return f"Give {cards_name(picked)}" if picked else f"Pick {counted(to_give, 'card')}"
    if not picked:
        return "Pick cards"
    return f"Play {cards_name(picked)}" if Move.of(picked).rank else "Play these"


def round_name(number: int, played: int) -> str:
    """`number` is 0 if unknown, and the name then counts the rounds `played` at this table."""
    if number:
        return f"Round {number}"
    return capital(f"{counted(played, 'round')} on") if played else "A later round"


def waiting_for(position: Position, names: Sequence[str]) -> str:
    facing = f"answer {move_name(position.table)}" if position.table else "lead"
    return f"{names[position.turn]} to {facing}"


def give_back_task(exchange: Exchange, names: Sequence[str]) -> str:
    received = gift(names[exchange.low], names[exchange.high], exchange.given, back=False)
    return f"{received} Pick any {counted(exchange.size, 'card')} to give back."


def banner(step: Step, names: Sequence[str]) -> str:
    """A few words for what nobody should miss, or "" after an ordinary move."""
    shouts = []
    for kind, seat, detail in step.events:
        if kind in ("went-out", "fouled", "fell"):
            verb = {"went-out": "are out", "fouled": "foul out", "fell": "fall"}[kind]
            shouts.append(f"{does(names[seat], verb)}: {place_name(step.before, int(detail))}")
        elif kind == "skipped":
            shouts.append(does(names[seat], "are skipped"))
        elif kind == "trick-won":
            shouts.append(does(names[seat], "take the trick"))
        elif shout := {
            "cleared": "Cleared!",
            "revolution": "Revolution!",
            "flipped": "Order flipped!",
        }.get(kind):
            shouts.append(shout)
    return " · ".join(shouts)


def swap_story(
    exchanges: Sequence[Exchange], names: Sequence[str], seat: int, brief: bool = False
) -> list[str]:
    """The swap as one seat saw it. `brief` leaves out the others' if that seat took part."""
    mine, others = [], []
    for low, high, size, given, returned in exchanges:
        if seat not in (low, high):
            others.append(f"{names[low]} and {names[high]} swap {counted(size, 'card')}.")
            continue
        mine.append(gift(names[low], names[high], given, back=False))
        if returned:
            mine.append(gift(names[high], names[low], returned, back=True))
    return mine if brief and mine else mine + others


def puzzle_ending(last: Step, names: Sequence[str], hero: int, prize: int) -> str:
    """`prize` is the place that `hero` was playing for, and `last` the move that settled it."""
    taker = last.after.places[prize]
    if taker is None or any(event[:2] == ("fouled", hero) for event in last.events):
        return "That is a forbidden finish"
    return "Solved!" if taker == hero else f"{names[taker]} got there first"
