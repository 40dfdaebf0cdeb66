"""Sentences for the positions that tell two sets of rules apart."""

from collections.abc import Callable, Sequence

from president.cards.deck import Card, without
from president.cards.moves import Move
from president.cards.names import card_name, counted, listed
from president.game import standings, swap
from president.game.narration import event_sentence, move_name, verdict
from president.game.position import Position
from president.game.what_if import Step, Turn
from president.rules.ruleset import Rules

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")
"""Stand-in players, clockwise in alphabetical order."""


def action(step: Step, turn: Turn) -> str:
    name = NAMES[step.before.turn]
    if not turn.move.size:
        return f"{name} passes."
    verb = "plays" if step.before.table else "leads"
    return f"{name} {verb} {move_name(turn.move)}{', the last in hand' * turn.last_cards}."


def consequence(step: Step) -> str:
    """The ruling on a move, without repeating the move."""
    if step.refusal == "not-in-hand":
        return supply(step.before.rules, step.move)
    if step.refusal:
        return f"Not allowed. {verdict(step.before, step.move)}"
    told = [event_sentence(step, event, NAMES) for event in step.events[1:]]
    if step.after.table and not step.after.over:
        told.append(f"{NAMES[step.after.turn]} is next, facing {move_name(step.after.table)}.")
    fouls = any(event.kind == "fouled" for event in step.events)
    return " ".join(["Allowed, at a price." if fouls else "Allowed.", *told])


def effects(step: Step) -> str:
    """What a legal play does, naming no cards and nobody."""
    told = {
        "revolution": "It reverses the rank order.",
        "flipped": "It reverses the rank order for this trick.",
        "cleared": "It clears the table.",
        "skipped": "The next player is skipped.",
    }
    return " ".join(told[event.kind] for event in step.events if event.kind in told)


def doubt(laid: Step, reversed: bool) -> str:
    """Why a stated table may not be what the players really have before them."""
    kinds = {event.kind for event in laid.events}
    if "cleared" in kinds:
        return "But under these rules, the first play would already have cleared the table."
    if laid.after.reversed != laid.before.reversed and not reversed:
        return "But the first play turns the order over: if it is now reversed, tick the box."
    return ""


TOO_FEW = "But the deck does not hold that many of one rank."


def moves_situation(turns: Sequence[Turn], steps: Sequence[Step], option: str) -> str:
    reigning = " Ben is President." if option == "president_falls" else ""
    actions = " ".join(action(step, turn) for step, turn in zip(steps, turns, strict=False))
    return f"Ann, Ben and Cat are playing.{reigning} {actions}"


def result(steps: Sequence[Step], turns: int) -> str:
    early = f"It stops at move {len(steps)}. " if len(steps) < turns else ""
    return early + consequence(steps[-1])


def lead_situation(move: Move) -> str:
    twins = move.size == 2 and not move.jokers
    return (
        f"Ann leads {f'the {card_name(move.cards[0])} twice over' if twins else move_name(move)}."
    )


def supply(rules: Rules, move: Move) -> str:
    if without(rules.deck, move.cards) is None:
        return f"That cannot happen: it needs a card that this deck of {len(rules.deck)} lacks."
    return f"That can happen: these {len(rules.deck)} cards have all that it needs."


def deal_situation(cards: Sequence[Card | None]) -> str:
    held = (
        f"{NAMES[seat]} holds the {card_name(card)}" for seat, card in enumerate(cards, 1) if card
    )
    return f"It is round one. Ann sits left of the dealer. {listed(held)}."


def leads(seat: int) -> str:
    return f"{NAMES[seat]} leads."


def opening_situation(card: Card, move: Move) -> str:
    held = card_name(card)
    return f"Ann is first to play in round one. She holds the {held}, but leads {move_name(move)}."


def opening(position: Position, move: Move) -> str:
    return f"Not allowed. {verdict(position, move)}" if position.refusal(move) else "Allowed."


def round_situation(places: Sequence[int]) -> str:
    seated = NAMES[: len(places)]
    return (
        f"{listed(seated)} sit in that order, and {seated[-1]} dealt. They finish {_order(places)}."
    )


def _order(seats: Sequence[int]) -> str:
    return ", ".join(NAMES[seat] for seat in seats)


def _swaps(rules: Rules, places: Sequence[int]) -> str:
    swaps = [
        f"{NAMES[each.low]} and {NAMES[each.high]} swap {counted(each.size, 'card')}."
        for each in swap.exchanges(rules, places)
    ]
    return " ".join(swaps) or "Nobody swaps."


def _seats(rules: Rules, places: Sequence[int]) -> str:
    seats = standings.next_seating(rules, range(len(places)), places)
    start = seats.index(0)
    return f"Next round they sit {_order(seats[start:] + seats[:start])}."


def _dealer(rules: Rules, places: Sequence[int]) -> str:
    seats = range(len(places))
    return f"{NAMES[standings.next_dealer(rules, seats, places, seats[-1])]} deals next."


def _scores(rules: Rules, places: Sequence[int]) -> str:
    if rules.scoring == "none":
        return "Nothing is written down."
    scores = (f"{NAMES[seat]} {standings.total(rules, [places], seat)}" for seat in places)
    return f"The score is {listed(scores)}."


BETWEEN_ROUNDS: dict[str, Callable[[Rules, Sequence[int]], str]] = {
    "swap": _swaps,
    "vices_from": _swaps,
    "next_lead": lambda rules, places: leads(standings.later_leader(rules, places)),
    "reseat": _seats,
    "dealer": _dealer,
    "scoring": _scores,
}
