"""The judge's input, a `Trick`, and its output, a `Ruling` with its `Effects`."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from president.cards.deck import Card
from president.cards.moves import Shape
from president.rules.topics import Reason, Topic


class Trick(NamedTuple):
    """All the state that a play is judged by, and so the key of every cache of rulings."""

    top: Shape | None = None
    """The play to answer. A see-through play (`Effects.covers`) has the rank beneath it."""
    series: int = 0
    """How many cards the latest equal plays total (9 9 on 9 9 is 4). 0 if no rule needs it."""
    reversed: bool = False
    revolution: bool = False
    """Whether the order stays reversed once this trick ends."""
    opening: Card | None = None
    """The card that the lead must include."""
    backwards: bool = False
    """Whether play goes anticlockwise."""
    lock: str = ""
    """The suits that an answer must have, one for each card."""
    must_match: bool = False
    mover: Literal["next", "owner", "out-of-turn"] = "next"
    may_jump: bool = True
    """False if the player to move made the top play, or is out of the round."""

    def swept(self) -> "Trick":
        """Return the empty trick that follows this one."""
        return _EMPTY[self.backwards][self.revolution]


_EMPTY = [
    [Trick(reversed=turned, revolution=turned, backwards=backwards) for turned in (False, True)]
    for backwards in (False, True)
]


@dataclass(frozen=True, slots=True)
class Effects:
    """What a move does. Each field holds the rule that causes the effect, or None."""

    overrides: Topic | None = None
    """The play goes on the top play whatever its size, rank and suits."""
    matches: Topic | None = None
    """The play equals the top play."""
    leaves_owner: Topic | None = None
    """The trick keeps its present owner."""
    cancels_passes: Topic | None = None
    sits_out: Topic | None = None
    """The player has no further turn in this trick."""
    fouls: Topic | None = None
    """Going out on this play takes the worst free place."""
    covers: Topic | None = None
    """The play takes the rank of the play beneath it."""
    locks: Topic | None = None
    unlocks: Topic | None = None
    binds: Topic | None = None
    """The next player must match the play, or miss a turn."""
    revolts: Topic | None = None
    """The order of ranks reverses, beyond this trick."""
    flips: Topic | None = None
    """The order of ranks reverses until the trick ends."""
    turns: Topic | None = None
    """The direction of play reverses."""
    clears: Topic | None = None
    clears_if_last: Topic | None = None
    """The play clears the table if it empties the hand."""
    ends_trick: Topic | None = None
    """The trick's owner passed instead of answering, which ends the trick."""
    skips: Topic | None = None
    just_misses: Topic | None = None
    """The rule by which these cards would have skipped a player, had only one been played."""


NO_EFFECTS = Effects()


@dataclass(frozen=True, slots=True)
class Ruling:
    refusal: Reason | None
    rule: Topic
    """The rule that decided whether the move is legal."""
    after: Trick
    """The trick once the move is made, before the table is cleared."""
    effects: Effects = NO_EFFECTS

    @property
    def legal(self) -> bool:
        return self.refusal is None
