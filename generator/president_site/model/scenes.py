"""What a question or an example shows of the game. `names` always lists the players by seat."""

from collections.abc import Iterator
from typing import NamedTuple

from president import Move, Position
from president.cards.deck import Cards
from president.game.steps import Step
from president.text.message import Message, Words, series


class Facing(NamedTuple):
    """Only the play on the table, and perhaps a hand or an attempted play beside it."""

    position: Position
    hand: Cards = ()
    tried: Move | None = None
    beneath: tuple[Move, ...] = ()
    """The plays under the table, oldest first."""


class OpenTable(NamedTuple):
    """The table with every hand face up, except that of `you`, which the question draws."""

    position: Position
    names: tuple[Words, ...]
    steps: tuple[Step, ...] = ()
    you: int | None = None
    refused: Step | None = None
    gift: Cards | None = None
    """During a swap, the cards that have just changed hands."""
    beneath: tuple[Move, ...] = ()


class FromSeat(NamedTuple):
    """The table and one seat's own hand. The other hands are counted, unless they are shown."""

    position: Position
    names: tuple[Words, ...]
    you: int
    steps: tuple[Step, ...] = ()
    swapping: bool = False
    hands_shown: bool = False


class Undecided(NamedTuple):
    """The table just after the last move, with its effects hidden because they are the question."""

    steps: tuple[Step, ...]
    names: tuple[Words, ...]


class MovesSoFar(NamedTuple):
    """Like `Undecided`, with a list of the moves that led there."""

    steps: tuple[Step, ...]
    names: tuple[Words, ...]
    hands_shown: bool = True
    beneath: tuple[Move, ...] = ()
    """The plays that were on the table before the first step, oldest first."""


class Standings(NamedTuple):
    """The table between rounds."""

    names: tuple[Words, ...]
    hands: tuple[Cards | None, ...]
    """By seat. None is a hand that is not shown."""
    places: tuple[int, ...]
    """The seats in finishing order. Empty before the first round."""
    dealer: int | None = None

    def caption(self) -> Message:
        if self.dealer is None:
            return Message("scene-after-deal", count=len(self.names))
        return Message("scene-seating", players=series(self.names))


class Results(NamedTuple):
    """Each round's players, from first to last."""

    rounds: tuple[tuple[Words, ...], ...]

    def columns(self) -> Iterator[tuple[Message, list[Message]]]:
        """Each round's heading, with a line for each place."""
        several = len(self.rounds) > 1
        for number, names in enumerate(self.rounds, 1):
            lines = [Message("scene-placed", place=n, player=p) for n, p in enumerate(names, 1)]
            heading = Message("round-number", round=number) if several else Message("scene-order")
            yield heading, lines


Scene = Facing | OpenTable | FromSeat | Undecided | MovesSoFar | Standings | Results
