"""The errors for an impossible position and an illegal move."""

from typing import Literal

from president.rules.topics import Reason
from president.text.errors import PresidentError
from president.text.message import Words


class SetupError(PresidentError):
    """A position that cannot arise. `part` names the argument at fault, `seat` the hand."""

    def __init__(self, words: Words, part: str = "hands", seat: int | None = None) -> None:
        super().__init__(words)
        self.part = part
        self.seat = seat


class IllegalMove(PresidentError):
    """A move that the rules refuse. `code` is the reason, such as `too-weak`."""

    def __init__(
        self,
        words: Words,
        code: Reason | Literal["no-swap", "swap-first", "wrong-gift", "wrong-ask"],
    ) -> None:
        super().__init__(words)
        self.code = code
