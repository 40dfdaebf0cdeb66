"""A question that the engine has proved, with the verdict on every answer to it."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from president import Move, Position, Rules
from president.cards.deck import Cards
from president.rules.topics import Topic
from president.teach.course.claims import Claim
from president.text.message import Words
from president_site.model.prose import Prose
from president_site.model.saved_game import Start
from president_site.model.scenes import Scene


@dataclass(frozen=True)
class Choice:
    text: Words
    right: bool
    reason: Prose
    topic: Topic | None
    move: Move | None = None
    """The move on offer, unless this choice is a statement."""
    written: Prose = ()
    """An author's own answer, of which `text` is the source."""
    last: bool = False
    """It stays below the shuffled answers, as "None of the above" must."""

    @staticmethod
    def of(claim: Claim, move: Move | None = None, reason: Prose = ()) -> "Choice":
        """An author's `reason` stands in for the engine's."""
        return Choice(claim.text, claim.true, reason or (claim.reason,), claim.topic, move)

    @property
    def passes(self) -> bool:
        return self.move is not None and not self.move.size


@dataclass(frozen=True)
class Choices:
    choices: tuple[Choice, ...]
    single: bool = False
    basis: Words = ""
    """How the answer was found, where it is not proved."""


@dataclass(frozen=True)
class Picks:
    hand: Cards
    task: Words
    verdicts: tuple[Claim, ...]
    """One for every pick. Bit n of its index says whether the hand's card n is picked."""
    solutions: tuple[Move, ...]


@dataclass(frozen=True)
class Ordering:
    cards: Cards
    """Weakest first."""
    reversed: bool


@dataclass(frozen=True)
class Puzzle:
    start: Start
    position: Position
    solutions: tuple[Move, ...]
    grade: Literal["easy", "medium", "hard"] | None


Body = Choices | Picks | Ordering | Puzzle


@dataclass(frozen=True)
class Question:
    id: str
    stamp: str
    """Changes with the position or the answer key. Blank if progress is not kept."""
    rules: Rules
    prompt: Prose
    scene: Scene | None
    body: Body
    hint: Prose = ()
    explain: Prose = ()
    topic: Topic | None = None
    supposed: bool = False
    """A what-if, whose position no game need reach."""

    @property
    def in_words(self) -> bool:
        """Its answers are its author's word, and turn on no rules."""
        return isinstance(self.body, Choices) and bool(self.body.choices[0].written)

    def main_topic(self) -> Topic | None:
        """The rule that the question is most about: what its traps have in common."""
        if self.topic or not isinstance(self.body, Choices):
            return self.topic
        weights: Counter[Topic | None] = Counter()
        for choice in self.body.choices:
            # Nearly every question offers a pass and a plainly higher or lower play.
            basic = choice.topic in ("too-weak", "must-lead") or choice.passes
            weights[choice.topic] += (1 if choice.right else 3) if basic else 5
        return weights.most_common(1)[0][0]
