"""The trick as the judge sees it, and what the judge answers."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from president.cards.deck import Card
from president.cards.moves import Shape
from president.rules.topics import Reason, Topic


class Trick(NamedTuple):
    """All that a play is judged by, and so the key of anything that remembers a judgement."""

    top: Shape | None = None
    """The top play as it must be answered: a card that covers has the rank beneath it."""
    series: int = 0
    """The cards in the latest run of equal plays, under rules that count them."""
    reversed: bool = False
    revolution: bool = False
    """Whether the order stays reversed once this trick ends."""
    opening: Card | None = None
    """The card that the lead must include."""
    backwards: bool = False
    """Play goes anticlockwise."""
    lock: str = ""
    """The suits that an answer must have, one for each card."""
    must_match: bool = False
    mover: Literal["next", "owner", "out-of-turn"] = "next"
    may_jump: bool = True
    """False where the player to move laid the top play, or is out of the round."""

    def swept(self) -> "Trick":
        """The start of the next trick."""
        return _EMPTY[self.backwards][self.revolution]


_EMPTY = [
    [Trick(reversed=turned, revolution=turned, backwards=backwards) for turned in (False, True)]
    for backwards in (False, True)
]


@dataclass(frozen=True, slots=True)
class Effects:
    """What a move does. Each is the rule under which it does so, or None."""

    overrides: Topic | None = None
    """It goes on the top whatever its size, rank and suits."""
    matches: Topic | None = None
    """It is an equal play."""
    leaves_owner: Topic | None = None
    """The trick stays with the player whose it was."""
    cancels_passes: Topic | None = None
    sits_out: Topic | None = None
    """Its player has no further turn in this trick."""
    fouls: Topic | None = None
    """Going out on it takes the worst place."""
    covers: Topic | None = None
    locks: Topic | None = None
    unlocks: Topic | None = None
    binds: Topic | None = None
    """The next player must match it, or miss a turn."""
    revolts: Topic | None = None
    flips: Topic | None = None
    """It reverses the order until the trick ends."""
    turns: Topic | None = None
    """Play goes the other way round."""
    clears: Topic | None = None
    clears_if_last: Topic | None = None
    """It clears if it empties the hand."""
    ends_trick: Topic | None = None
    """It is the owner's pass."""
    skips: Topic | None = None
    just_misses: Topic | None = None
    """A rule that does not act on it, though a learner may well think so."""


NO_EFFECTS = Effects()


@dataclass(frozen=True, slots=True)
class Ruling:
    refusal: Reason | None
    rule: Topic
    """The rule that decided whether the move is legal."""
    after: Trick
    """The trick with the move made, before any sweeping."""
    effects: Effects = NO_EFFECTS

    @property
    def legal(self) -> bool:
        return self.refusal is None
