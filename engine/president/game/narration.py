"""A round in words. `names` always lists the players by seat."""

from collections.abc import Sequence

from president.cards.deck import Cards, in_order
from president.cards.moves import PASS
from president.cards.names import card_name, cards_name, move_name, set_name
from president.game import standings
from president.game.events import PLACINGS, REVERSALS, Event, Kind
from president.game.players import Player
from president.game.position import Position
from president.game.steps import Step
from president.rules.precedents import precedents
from president.text.message import Message, Words, sentences


def headline(step: Step, names: Sequence[Player]) -> Message:
    """A line for a move list."""
    facts = {"player": names[step.before.turn], "play": move_name(step.move)}
    if step.refusal:
        return Message("line-tried-play" if step.move.size else "line-tried-pass", **facts)
    return Message("line-played" if step.move.size else "line-passed", **facts)


def story(step: Step, names: Sequence[Player]) -> Words:
    """All that a move did, or why it was refused."""
    if step.refusal:
        return sentences(Message("as-sentence", line=headline(step, names)), step.verdict)
    return told(step, names, step.events)


def told(step: Step, names: Sequence[Player], events: Sequence[Event]) -> Words:
    return sentences(*(event_sentence(step, event, names) for event in events))


def told_of(step: Step, names: Sequence[Player], *kinds: Kind) -> Words:
    return told(step, names, [event for event in step.events if event.kind in kinds])


def event_sentence(step: Step, event: Event, names: Sequence[Player]) -> Message:
    move = step.move
    said = Message(f"event-{event.kind}", player=names[event.seat])
    if event.kind in PLACINGS:
        return said.but(title=place_name(step.before, event.detail))
    if event.kind in REVERSALS:
        return said.but(reversed=bool(event.detail))
    if event.kind == "played":
        return said.but(play=move_name(move), leading=not step.before.table)
    if event.kind == "cleared":
        series = set_name(str(move.rank), step.ruling.after.series)
        return said.but(rule=event.rule, play=move_name(move), size=move.size, series=series)
    return said.but(out=event.seat in step.after.places)


def place_name(position: Position, place: int) -> Message:
    """A title, with the place too if several players have it."""
    title = standings.title(position.rules, position.players, place)
    return Message("placed-as", title=title, place=place + 1)


def task(position: Position, names: Sequence[Player]) -> Message:
    """What the player whose turn it is has to do."""
    if position.over:
        return Message("round-is-over")
    player = names[position.turn]
    if position.opening:
        return Message("task-open", player=player, card=card_name(position.opening))
    if not position.table:
        return Message("task-lead", player=player, must=bool(position.refusal(PASS)))
    answers, table = precedents(position.rules, position.trick).possible, move_name(position.table)
    if not answers:
        return Message("task-pass", player=player, table=table)
    may_match = any(ruling.effects.matches for ruling in answers.values())
    return Message("task-match" if may_match else "task-beat", player=player, table=table)


def gift(giver: Player, taker: Player, cards: Cards | int, back: bool) -> Message:
    """One half of an exchange, as a sentence."""
    return Message("as-sentence", line=gift_line(giver, taker, cards, back))


def gift_line(giver: Player, taker: Player, cards: Cards | int, back: bool) -> Message:
    """A number stands for cards that the listener may not see."""
    what = (
        Message("card-count", count=cards)
        if isinstance(cards, int)
        else cards_name(in_order(cards))
    )
    return Message("gives-back" if back else "gives", player=giver, taker=taker, cards=what)
