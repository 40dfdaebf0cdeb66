"""Positions in which the hands don't matter: "does this beat that?", "who is next?"."""

from collections.abc import Sequence
from typing import NamedTuple

from president.cards.deck import Cards, grouped, without
from president.cards.moves import Move
from president.game.dealing import check_players, fresh
from president.game.events import Event
from president.game.position import Position
from president.game.stated import facing
from president.rules.ruleset import Rules


class Turn(NamedTuple):
    move: Move
    last_cards: bool = False


class Step(NamedTuple):
    """One move tried. A refused move leaves `after` as `before`."""

    before: Position
    move: Move
    refusal: str | None
    events: tuple[Event, ...]
    after: Position


def attempt(position: Position, move: Move) -> Step:
    log: list[Event] = []
    code = position.refusal(move)
    after = position if code else position.play(move, log)
    return Step(position, move, code, tuple(log), after)


def table_of(rules: Rules, table: Cards = (), reversed: bool = False, players: int = 4) -> Position:
    """Seat 0 is to play on `table`. Everyone holds one stand-in card, so nobody is out."""
    check_players(players)
    start = fresh(rules, (grouped(rules.deck[-1:]),) * players, 0)._replace(opening=None)
    return facing(start, table, reversed, players - 1)


def holding(position: Position, cards: Cards) -> Position:
    """`position`, with exactly these cards in the hand whose turn it is."""
    groups = list(position.groups)
    groups[position.turn] = grouped(cards)
    return position._replace(groups=tuple(groups))


def take_turn(position: Position, turn: Turn) -> Step:
    """Try a move, trusting that its player holds the cards if the deck has them all."""
    deck, cards = position.rules.deck, turn.move.cards
    if (rest := without(deck, cards)) is None:
        return attempt(holding(position, deck[-1:]), turn.move)
    spare = () if turn.last_cards and cards else rest[-1:]
    return attempt(holding(position, cards + spare), turn.move)


def follow(position: Position, turns: Sequence[Turn]) -> list[Step]:
    """Take turns in order, stopping at the first that is refused or ends the round."""
    steps = []
    for turn in turns:
        steps.append(step := take_turn(position, turn))
        if step.refusal or step.after.over:
            break
        position = step.after
    return steps
