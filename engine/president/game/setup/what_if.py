"""Positions in which the hands don't matter: "does this beat that?", "who is next?"."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from president.cards.deck import NO_CARDS, Cards, grouped, without
from president.cards.moves import Jump, Move
from president.game.dealing import opening_card
from president.game.players import MIN_PLAYERS, check_players
from president.game.position import Position
from president.game.steps import Step, attempt
from president.rules.ruleset import Rules
from president.rules.trick import Trick


class Turn(NamedTuple):
    move: Move
    last_cards: bool = False
    seat: int | None = None
    """The seat that makes the move, or None for the player whose turn it is."""
    could_answer: bool = False
    """For a pass: whether to assume that the player holds a legal answer, if any exists."""


@lru_cache(maxsize=1 << 10)
def dummy_position(
    rules: Rules,
    table: Cards | Move = (),
    reversed: bool = False,
    players: int = 4,
    beneath: tuple[Move, ...] = (),
    last_places: tuple[int, ...] = (),
) -> Position:
    """Make a position with seat 0 to play on `table`. All hold one dummy card, so nobody is out."""
    check_players(players)
    start = Position.fresh(rules, (grouped(rules.deck[-1:]),) * players, 0, last_places)
    return _facing(start, table, reversed, players - 1, beneath)


@lru_cache(maxsize=1 << 10)
def partial_position(
    rules: Rules, table: Cards | Move = (), reversed: bool = False, hand: Cards = ()
) -> Position:
    """Make a position with only what a question shows, for `flaw` to check.

    The rest is chosen to cause no flaw. Three players allow the largest hands. Seat 1 owns the
    table and seat 0 is to play, so that seat 2 can have been skipped.
    """
    groups = grouped(hand), *(NO_CARDS,) * (MIN_PLAYERS - 1)
    return _facing(Position.fresh(rules, groups, 0), table, reversed, 1)


def _facing(
    start: Position, table: Cards | Move, reversed: bool, owner: int, beneath: Sequence[Move] = ()
) -> Position:
    """Put `table` on `start`. If it turns play anticlockwise, count `owner` that way too."""
    start = start._replace(trick=Trick())
    faced = start.facing(table, reversed, owner, beneath)
    if faced.backwards:
        return start.facing(table, reversed, start.players - owner, beneath)
    return faced


def opening_with(position: Position, cards: Cards) -> Position:
    """Treat a lead as the first of round one, made from a hand that includes `cards`."""
    card = opening_card(position.rules, grouped(cards))
    return position._replace(trick=position.trick._replace(opening=card))


def holding(position: Position, cards: Cards, seat: int | None = None) -> Position:
    """Give `seat` exactly these cards. It defaults to the seat whose turn it is."""
    groups = list(position.groups)
    groups[position.turn if seat is None else seat] = grouped(cards)
    return position._replace(groups=tuple(groups))


def take_turn(position: Position, turn: Turn) -> Step:
    """Try a move, assuming that its player holds the cards if the deck has them all."""
    seat = position.turn if turn.seat is None else turn.seat
    action = turn.move if seat == position.turn else Jump(seat, turn.move)
    return attempt(holding(position, _dummy_hand(position.cutting_in(seat), turn), seat), action)


def _dummy_hand(position: Position, turn: Turn) -> Cards:
    """Invent a hand for `turn`: its cards, plus a spare so that the player doesn't go out."""
    deck, cards = position.rules.deck, turn.move.cards
    if (rest := without(deck, cards)) is None:
        return deck[-1:]
    if cards:
        return cards if turn.last_cards else cards + rest[-1:]
    if turn.could_answer:
        return without(deck, position.table.cards if position.table else ()) or deck
    return () if holding(position, deck[-1:]).refusal(turn.move) == "must-play" else deck[-1:]


def follow(position: Position, turns: Sequence[Turn]) -> list[Step]:
    """Take turns in order, stopping at the first that is refused or ends the round."""
    steps = []
    for turn in turns:
        steps.append(step := take_turn(position, turn))
        if step.refusal or step.after.over:
            break
        position = step.after
    return steps
