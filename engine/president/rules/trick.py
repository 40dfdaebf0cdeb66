"""The trick as the judge sees it, and what the judge answers."""

from dataclasses import dataclass, fields
from typing import NamedTuple

from president.cards.deck import Card
from president.cards.moves import Shape
from president.rules.topics import Reason, Topic


class Trick(NamedTuple):
    """All that a play is judged by, and so the key of anything that remembers a judgement."""

    top: Shape | None = None
    series: int = 0
    """The cards in the latest run of equal plays, under rules that count them."""
    reversed: bool = False
    revolution: bool = False
    """Whether the order stays reversed once this trick ends."""
    opening: Card | None = None
    """The card that the lead must include."""

    @property
    def reversed_by(self) -> Topic:
        return "revolution" if self.revolution else "reverse-rank"

    def swept(self) -> "Trick":
        """The start of the next trick."""
        return _EMPTY[self.revolution]


_EMPTY = Trick(), Trick(reversed=True, revolution=True)


@dataclass(frozen=True, slots=True)
class Effects:
    """What a play does. Each is the rule under which it does so, or None."""

    matches: Topic | None = None
    """It is an equal play."""
    leaves_owner: Topic | None = None
    """The trick stays with the player whose it was."""
    cancels_passes: Topic | None = None
    fouls: Topic | None = None
    """Going out on it takes the worst place."""
    revolts: Topic | None = None
    flips: Topic | None = None
    """It reverses the order until the trick ends."""
    clears: Topic | None = None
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

    def cites(self, topic: Topic) -> bool:
        causes = (getattr(self.effects, effect.name) for effect in fields(Effects))
        return topic == self.rule or topic in causes
