"""Positions in which the hands don't matter: "does this beat that?", "who is next?"."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from president.cards.deck import NO_CARDS, Cards, grouped, without
from president.cards.moves import Move
from president.game.dealing import opening_card
from president.game.players import MIN_PLAYERS, check_players
from president.game.position import Position
from president.game.steps import Step, attempt
from president.rules.ruleset import Rules
from president.rules.trick import Trick


class Turn(NamedTuple):
    move: Move
    last_cards: bool = False


@lru_cache(maxsize=1 << 10)
def table_of(
    rules: Rules, table: Cards | Move = (), reversed: bool = False, players: int = 4
) -> Position:
    """Seat 0 is to play on `table`. Everyone holds one stand-in card, so nobody is out."""
    check_players(players)
    start = Position.fresh(rules, (grouped(rules.deck[-1:]),) * players, 0)
    return start._replace(trick=Trick()).facing(table, reversed, players - 1)


@lru_cache(maxsize=1 << 10)
def glimpse(
    rules: Rules, table: Cards | Move = (), reversed: bool = False, hand: Cards = ()
) -> Position:
    """Just what a question shows, to look for a flaw in. The rest is as accommodating as can be:
    the largest hands, and a seat after the table's owner that may have been skipped."""
    groups = grouped(hand), *(NO_CARDS,) * (MIN_PLAYERS - 1)
    return Position.fresh(rules, groups, 0)._replace(trick=Trick()).facing(table, reversed, 1)


def opening_with(position: Position, cards: Cards) -> Position:
    """A lead taken as the first of round one, made from a hand with these cards in it."""
    card = opening_card(position.rules, grouped(cards))
    return position._replace(trick=position.trick._replace(opening=card))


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
