"""What is said at a live table."""

from collections.abc import Sequence

from president.cards.deck import Card
from president.cards.moves import Move, Set
from president.cards.names import cards_name, move_name
from president.game.events import Kind
from president.game.narration import gift, place_name
from president.game.position import Position
from president.game.steps import Step
from president.game.swap import Exchange
from president.teach.claims import Names
from president.text.message import Message, Words, chained, sentences

_SHOUTED: tuple[Kind, ...] = (
    "went-out", "fouled", "fell", "skipped", "trick-won", "cleared", "revolution", "flipped",
)  # fmt: skip


def button_label(picked: Sequence[Card], to_give: int = 0) -> Message:
    """The main button names the move."""
    if not picked:
        return Message("label-pick-gift", count=to_give) if to_give else Message("label-pick")
    if to_give:
        return Message("label-give", cards=cards_name(picked))
    is_set = isinstance(Move.of(picked), Set)
    return Message("claim-play", play=cards_name(picked)) if is_set else Message("label-play-these")


def round_name(number: int, played: int) -> Message:
    """`number` is 0 if unknown, and the name then counts the rounds `played` at this table."""
    return Message("round-number", round=number) if number else Message("round-later", count=played)


def waiting_for(position: Position, names: Names) -> Message:
    player = names[position.turn]
    if position.table:
        return Message("waiting-to-answer", player=player, table=move_name(position.table))
    return Message("waiting-to-lead", player=player)


def give_back_task(exchange: Exchange, names: Names) -> Words:
    received = gift(names[exchange.low], names[exchange.high], exchange.given, back=False)
    return sentences(received, Message("task-give-back", count=exchange.size))


def banner(step: Step, names: Names) -> Words:
    """A few words for what nobody should miss, or "" after an ordinary move."""
    shouts = (
        Message(f"shout-{kind}", player=names[seat], title=place_name(step.before, detail))
        for kind, seat, _, detail in step.events
        if kind in _SHOUTED
    )
    return chained("shouts", shouts)


def swap_story(
    exchanges: Sequence[Exchange], names: Names, seat: int, brief: bool = False
) -> list[Message]:
    """The swap as one seat saw it. `brief` leaves out the others' if that seat took part."""
    mine, others = [], []
    for low, high, size, given, returned, _ in exchanges:
        if seat not in (low, high):
            others.append(Message("two-swap", low=names[low], high=names[high], count=size))
            continue
        mine.append(gift(names[low], names[high], given, back=False))
        if returned:
            mine.append(gift(names[high], names[low], returned, back=True))
    return mine if brief and mine else mine + others


def puzzle_ending(last: Step, names: Names, hero: int, prize: int) -> Message:
    """`prize` is the place that `hero` was playing for, and `last` the move that settled it."""
    taker, foul = last.after.places[prize], last.event("fouled")
    if taker is None or (foul and foul.seat == hero):
        return Message("ending-fouled")
    return (
        Message("ending-solved") if taker == hero else Message("ending-beaten", player=names[taker])
    )
