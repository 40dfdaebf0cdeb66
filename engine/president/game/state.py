"""The data of one moment of a round. Its subclass `Position` adds the moves."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, Self

from president.cards.deck import Card, Cards, Hand
from president.cards.moves import Move
from president.game import dealing
from president.game.placing import Places
from president.rules.ruleset import Rules
from president.rules.traits import FOUR
from president.rules.trick import Trick


class State(NamedTuple):
    """A flat tuple, with sets of seats as bit masks, for speed in the bots' playouts."""

    rules: Rules
    groups: tuple[Hand, ...]
    turn: int
    table: Move | None
    trick: Trick
    owner: int | None
    """The seat that wins the trick if nobody else plays."""
    active_mask: int
    """The seats still in the trick."""
    holder_mask: int
    """The seats still in the round."""
    places: Places
    last_places: tuple[int, ...]
    hidden: Cards
    """The cards that are in no hand, and that not everyone has seen."""
    top_seat: int | None = None
    """The seat that made the top play. This is usually the owner."""

    @classmethod
    def fresh(
        cls, rules: Rules, groups: tuple[Hand, ...], turn: int, last_places: Sequence[int] = ()
    ) -> Self:
        """Make the start of a round from its hands."""
        everyone, places = (1 << len(groups)) - 1, (None,) * len(groups)
        opens = dealing.uses_first_lead(rules, last_places)
        trick = Trick(opening=dealing.opening_card(rules, groups[turn]) if opens else None)
        return cls(rules, groups, turn, None, trick, None, everyone, everyone,
                   places, tuple(last_places), dealing.set_aside(rules, groups))  # fmt: skip

    @property
    def open_to_jumps(self) -> bool:
        """Whether a player with the right cards could jump in. This looks at no hand."""
        return self.rules.jump_in and 0 < self.trick.series < FOUR and not self.over

    @property
    def players(self) -> int:
        return len(self.groups)

    @property
    def over(self) -> bool:
        return not self.holder_mask

    @property
    def reversed(self) -> bool:
        return self.trick.reversed

    @property
    def backwards(self) -> bool:
        """Whether play goes anticlockwise."""
        return self.trick.backwards

    @property
    def opening(self) -> Card | None:
        return self.trick.opening

    @property
    def passed(self) -> tuple[int, ...]:
        """The seats that sit out the rest of the trick, apart from its owner."""
        out = self.holder_mask & ~self.active_mask
        return tuple(seat for seat in range(self.players) if out >> seat & 1 and seat != self.owner)

    @property
    def hands(self) -> tuple[Cards, ...]:
        return tuple(self.hand(seat) for seat in range(self.players))

    @property
    def decision_key(self) -> object:
        """A cache key: under the same rules, equal keys mean the same legal moves."""
        turn = self.turn
        return self.groups[turn], self.trick, turn, self.active_mask == 1 << turn

    @property
    def future_key(self) -> object:
        """A cache key: within one search, positions with equal keys have the same outcomes."""
        seats = self.turn, self.owner, self.top_seat, self.active_mask, self.holder_mask
        return self.groups, self.trick, seats

    def hand(self, seat: int) -> Cards:
        """A seat's cards, weakest first in the normal order."""
        return tuple(card for slot in self.rules.slots for card in self.groups[seat][slot])

    def seats_after(self, seat: int) -> list[int]:
        """Every other seat, in playing order."""
        step = -1 if self.backwards else 1
        return [(seat + step * ahead) % self.players for ahead in range(1, self.players)]

    def seats_between(self, one: int, other: int) -> list[int]:
        """The seats after `one` and before `other`, in playing order. If equal, all the others."""
        return list(takewhile(other.__ne__, self.seats_after(one)))

    def __repr__(self) -> str:
        hands = " | ".join(" ".join(hand) or "-" for hand in self.hands)
        return f"<Position {hands}; table {self.table or 'empty'}; turn {self.turn}>"
