"""An example that the engine has played through, with a frame for each step."""

from dataclasses import dataclass

from president import Rules
from president.cards.moves import Action
from president.rules.topics import Topic
from president.text.message import Words
from president_site.model.prose import Prose
from president_site.model.question import Question
from president_site.model.saved_game import Start
from president_site.model.scenes import Scene


@dataclass(frozen=True)
class PlayOn:
    """Where a visitor takes over at the practice table."""

    start: Start
    moves: tuple[Action, ...]
    """Those made already."""
    seat: int


@dataclass(frozen=True)
class Frame:
    label: Words
    scene: Scene
    say: Prose | Question
    play_on: PlayOn | None = None
    topic: Topic | None = None
    """The rule that refuses this step, if it is only tried."""


@dataclass(frozen=True)
class Example:
    id: str
    title: str
    rules: Rules
    frames: tuple[Frame, ...]
    supposed: bool = False
