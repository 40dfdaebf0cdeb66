"""The words of the practice table and puzzles: button labels, tasks, banners and the swap."""

from collections import Counter
from collections.abc import Sequence

from president.cards.deck import Card, in_order
from president.cards.moves import PASS, Jump, Move, Set
from president.cards.names import cards_name, rank_name, set_name
from president.game.events import EventKind
from president.game.narration import gift, place_name, task
from president.game.position import Position
from president.game.steps import Step
from president.game.swap import Exchange
from president.game.verdicts import top_name
from president.rules.traits import run_ranks
from president.teach.course.claims import Names
from president.text.message import Message, Words, chained, listed, sentences

_BANNER_EVENTS: tuple[EventKind, ...] = (
    "went-out", "fouled", "fell", "skipped", "trick-won", "cleared", "revolution", "flipped",
    "locked", "turned",
)  # fmt: skip


def play_label(position: Position, picked: Sequence[Card]) -> Message:
    """The label of the main button, which names the move that the `picked` cards make."""
    if not picked:
        return Message("label-pick")
    move, *others = position.readings(in_order(picked)) or [Move.of(picked)]
    if others:
        all_runs = not any(each.rank for each in (move, *others))
        return Message("label-some-run" if all_runs else "label-set-or-run", count=move.size)
    if position.ruling(move).effects.overrides == "jump-in":
        return Message("label-jump", cards=cards_name(picked))
    if isinstance(move, Set):
        return Message("claim-play", play=cards_name(picked))
    run = run_name(position, move)
    return Message("label-run", run=run) if run else Message("label-play-these")


def run_name(position: Position, move: Move) -> Words:
    """A run's name, such as "five to seven", or "" if the move is not a run."""
    ranks = run_ranks(position.rules, position.trick, move.shape(position.rules.suited_cards))
    if not ranks:
        return ""
    return Message("run-from-to", first=rank_name(ranks[0]), last=rank_name(ranks[-1]))


def pass_label(position: Position) -> Message:
    """The label of the button for playing no cards, which says what that would do."""
    if position.trick.mover == "out-of-turn":
        return Message("label-let-go")
    ruling = position.ruling(PASS)
    if ruling.effects.ends_trick:
        return Message("label-take")
    return Message("label-miss" if ruling.rule == "equal-rank" else "label-pass")


def gift_label(picked: Sequence[Card], count: int) -> Message:
    if not picked:
        return Message("label-pick-gift", count=count)
    return Message("label-give", cards=cards_name(picked))


def own_task(position: Position, names: Names) -> Message:
    """Tell the player to move what they must do, in turn or with a chance to jump in."""
    if position.trick.mover == "out-of-turn":
        return Message("task-jump", cards=cards_name(position.legal_moves()[0].cards))
    if position.table and position.refusal(PASS):
        table = top_name(position.rules, position.trick, position.table)
        return Message("task-must-answer", table=table)
    return task(position, names)


def round_name(number: int, played: int) -> Message:
    """Name a round by its `number`, or if that is 0 (unknown), by how many were `played` before."""
    return Message("round-number", round=number) if number else Message("round-later", count=played)


def waiting_for(position: Position, names: Names) -> Message:
    player = names[position.turn]
    if position.table:
        table = top_name(position.rules, position.trick, position.table)
        return Message("waiting-to-answer", player=player, table=table)
    return Message("waiting-to-lead", player=player)


def give_back_task(exchange: Exchange, names: Names) -> Words:
    received = gift(names[exchange.low], names[exchange.high], exchange.given, back=False)
    return sentences(received, Message("task-give-back", count=exchange.size))


def banner(step: Step, names: Names) -> Words:
    """A few words to show over the table after a notable move, or "" after an ordinary one."""
    jumped = isinstance(step.action, Jump)
    shouts = [
        Message(f"shout-{kind}", player=names[seat], title=place_name(step.before, detail))
        for kind, seat, _, detail in step.events
        if kind in _BANNER_EVENTS and not (jumped and kind == "cleared")
    ]
    return chained(
        "shouts", [Message("shout-jumped", player=names[step.before.turn])] * jumped + shouts
    )


def asks_in_brief(exchange: Exchange, ranks: Sequence[str], names: Names, seat: int) -> Words:
    """One sentence that lists the ranks asked for in an exchange that `seat` is part of."""
    named = listed(set_name(*each) for each in Counter(ranks).items())
    if seat == exchange.high:
        return Message("you-ask-for", giver=names[exchange.low], ranks=named)
    return Message("asks-you-for", player=names[exchange.high], ranks=named)


def swap_story(
    exchanges: Sequence[Exchange], names: Names, seat: int, brief: bool = False
) -> list[Message]:
    """Describe the swap as `seat` saw it. With `brief`, only its own exchange, if it had one."""
    mine, others = [], []
    for low, high, size, given, returned, _ in exchanges:
        if seat not in (low, high):
            others.append(Message("two-swap", low=names[low], high=names[high], count=size))
            continue
        if given:
            mine.append(gift(names[low], names[high], given, back=False))
        if returned:
            mine.append(gift(names[high], names[low], returned, back=True))
    return mine if brief and mine else mine + others


def puzzle_ending(last: Step, names: Names, hero: int, prize: int) -> Message:
    """Say how the move `last` ended a puzzle. `prize` is the place that `hero` needed, from 0."""
    taker, foul = last.after.places[prize], last.event("fouled")
    if taker is None or (foul and foul.seat == hero):
        return Message("ending-fouled")
    return (
        Message("ending-solved") if taker == hero else Message("ending-beaten", player=names[taker])
    )
