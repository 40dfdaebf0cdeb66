"""Sentences for verdicts and events. `names` always lists the players by seat."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from president.cards.deck import JOKER, Cards, in_order
from president.cards.moves import PASS, Move
from president.cards.names import (
    PLACES,
    capital,
    card_name,
    cards_name,
    counted,
    does,
    listed,
    rank_name,
    whom,
    whose,
)
from president.game import standings
from president.game.events import Event
from president.game.position import Position
from president.game.what_if import Step, attempt
from president.rules import judge, topics


@lru_cache(maxsize=1 << 12)
def move_name(move: Move) -> str:
    return cards_name(move.cards) or "pass"


def verdict(position: Position, move: Move) -> str:
    """Why a move is legal, or why it is not, naming the actual cards."""
    step = attempt(position, move)
    said = capital(_refused(step) if step.refusal else _allowed(step))
    if move.jokers and move.rank not in (None, JOKER) and step.refusal in (None, "too-weak"):
        said += f" That counts as {counted(move.size, rank_name(str(move.rank)))}."
    return said


def _refused(step: Step) -> str:
    position, move = step.before, step.move
    name, table = move_name(move), position.table or move
    top, are = move_name(table), "is" if move.size == 1 else "are"
    match step.refusal:
        case "round-over":
            return "The round is over, so there is nothing left to play."
        case "must-lead" if position.opening:
            return f"Whoever holds the {card_name(position.opening)} must lead it."
        case "must-lead" if position.rules.leader_may_pass:
            return "Everyone else has passed, so the last player must lead."
        case "must-lead":
            return "The table is empty, and the leader must lay something."
        case "not-in-hand":
            held = Counter(position.hand(position.turn))
            cards = listed(
                f"{PLACES[held[card]]} {card_name(card)}" if held[card] else card_name(card)
                for card in Counter(move.cards) - held
            )
            return f"This hand has no {cards.replace(' and ', ' or ')}."
        case "mixed-ranks":
            return f"{name} are not of the same rank."
        case "must-open-with-card":
            return f"The first play must include the {card_name(str(position.opening))}."
        case "wrong-count":
            fault = "not enough" if move.size < table.size else "too many"
            needed = counted(table.size, "card")
            return f"It takes {needed} to answer {top}, so {name} {are} {fault}."
        case "equal-rank" if table.rank == JOKER:
            return f"{name} cannot go on {top}: a play of only jokers can never be matched."
        case "equal-rank":
            equal = "equals" if move.size == 1 else "equal"
            return f"{name} only {equal} {top}, and equal is not enough."
    return f"{_order_note(step)}{name} {are} weaker than {top}."


def _allowed(step: Step) -> str:
    position, move, rules = step.before, step.move, step.before.rules
    name, one = move_name(move), move.size == 1
    if not position.table:
        if not move.size:
            return "Under these rules the leader may pass, and the lead moves on."
        why = "any card or set of one rank will do"
        if position.opening:
            why = f"the {card_name(position.opening)} is played, as it must be"
        return f"{name} {'is' if one else 'are'} a legal lead: {why}."
    if not move.size:
        if rules.after_pass == "out":
            return "Passing is allowed, but you sit out the rest of this trick."
        return "Passing is allowed, and you are back in as soon as somebody plays."
    top = move_name(position.table)
    match topics.of_step(step):
        case "trump-rank":
            return f"{name} laid alone is a trump here, so it goes on {top}."
        case "four-beats-any":
            return f"{name} are a bomb here, so they go on {top}."
    if move.rank == position.table.rank:
        return f"{name} {'equals' if one else 'equal'} {top}, and these rules allow that."
    return f"{_order_note(step)}{name} {'beats' if one else 'beat'} {top}."


def _order_note(step: Step) -> str:
    table = step.before.table
    jokers = table is not None and JOKER in (table.rank, step.move.rank)
    return "with the order reversed, " if step.before.reversed and not jokers else ""


def headline(step: Step, names: Sequence[str]) -> str:
    """A line for a move list."""
    name = names[step.before.turn]
    if step.refusal:
        return f"{does(name, 'try')} {move_name(step.move) if step.move.size else 'to pass'}"
    return f"{name}: {move_name(step.move)}" if step.move.size else does(name, "pass")


def story(step: Step, names: Sequence[str]) -> str:
    """All that a move did, or why it was refused."""
    if step.refusal:
        return f"{headline(step, names)}. {verdict(step.before, step.move)}"
    return " ".join(event_sentence(step, event, names) for event in step.events)


def event_sentence(step: Step, event: Event, names: Sequence[str]) -> str:
    name, move = names[event.seat], step.move
    match event.kind:
        case "played":
            return f"{does(name, 'play' if step.before.table else 'lead')} {move_name(move)}."
        case "went-out" | "fouled" | "fell" | "left-over":
            title = place_name(step.before, int(event.detail))
            return {
                "went-out": f"{does(name, 'go out')} as {title}.",
                "fouled": f"That is a forbidden finish, so {does(name, 'end up')} as {title}.",
                "fell": f"The President falls: {does(name, 'drop out')} as {title}.",
                "left-over": f"{does(name, 'are left')} holding cards, as {title}.",
            }[event.kind].replace(" You ", " you ")
        case "cleared" if event.detail == "completing_four_clears":
            series = counted(step.before.series + move.size, rank_name(str(move.rank)))
            return f"That makes {series} in a row, which clears the table."
        case "cleared":
            return capital(
                f"{move_name(move)} {'clears' if move.size == 1 else 'clear'} the table."
            )
        case "trick-won" if event.seat in step.after.places:
            return f"The turn is back at {whose(name)} empty seat, so the trick ends."
    # A revolution turns over whichever order is in force, even one flipped for this trick.
    reversed = not step.before.reversed if event.kind == "revolution" else event.detail
    order = "low cards beat high ones" if reversed else "high cards beat low ones"
    return {
        "passed": f"{does(name, 'pass')}.",
        "round-over": "The round is over.",
        "revolution": f"Revolution! Now {order}{'' if reversed else ' again'}.",
        "flipped": f"For the rest of this trick, {order}.",
        "flipped-back": f"From the next trick, {order} again.",
        "skipped": f"{does(name, 'are skipped')}.",
        "trick-won": f"The turn is back with {whom(name)}, so the trick ends.",
        "leads": f"{does(name, 'lead')} next.",
    }[event.kind]


def place_name(position: Position, place: int) -> str:
    title = standings.title(position.rules, position.players, place)
    return f"a Citizen, in {PLACES[place]} place" if title == "Citizen" else title


def task(position: Position, names: Sequence[str]) -> str:
    """What the player whose turn it is has to do."""
    if position.over:
        return "The round is over"
    name = names[position.turn]
    turn = capital(f"{whose(name)} turn")
    if position.opening:
        return f"{turn}: lead the {card_name(position.opening)}, alone or in a set"
    if not (table := position.table):
        return f"{turn}: lead any card or set{'' if position.refusal(PASS) else ', or pass'}"
    answers = judge.allowed(position.rules, table.shape, position.reversed)
    if not answers:
        return f"{turn}: nothing beats {move_name(table)}, so pass"
    verb = "match or beat" if table.shape in answers else "beat"
    return f"{turn}: {verb} {move_name(table)}, or pass"


def gift(giver: str, taker: str, cards: Cards | int, back: bool) -> str:
    """One half of an exchange. A number stands for cards that the listener may not see."""
    what = counted(cards, "card") if isinstance(cards, int) else cards_name(in_order(cards))
    return f"{does(giver, 'give')} {what} {'back ' if back else ''}to {whom(taker)}."
