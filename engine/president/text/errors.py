"""Everything the engine raises, by kind."""

from collections.abc import Iterable

from president.text.message import Words


class PresidentError(ValueError):
    """Input that the engine refuses. The message says why, in words fit to show."""

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.words = words


class NotationError(PresidentError):
    """Text that is not cards, or that reads two ways."""


class RulesError(PresidentError):
    """An unknown or contradictory rule. `option` is the one to change."""

    def __init__(self, message: str, option: str = "preset") -> None:
        super().__init__(message)
        self.option = option


class SetupError(PresidentError):
    """A position that cannot arise. `part` names the argument at fault, `seat` the hand."""

    def __init__(self, message: str, part: str = "hands", seat: int | None = None) -> None:
        super().__init__(message)
        self.part = part
        self.seat = seat


class IllegalMove(PresidentError):
    """A move that the rules refuse. `code` is the reason, such as `too-weak`."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message)
        self.code = code


def suggestion(word: str, known: Iterable[str]) -> str:
    """The sentence that follows "there is no such thing": the nearest word, or some choices."""
    from difflib import get_close_matches  # noqa: PLC0415 - keeps it out of the browser's start-up

    choices = {choice.lower(): choice for choice in known}
    if near := get_close_matches(word.lower()[:80], choices, 1):
        return f"Did you mean '{choices[near[0]]}'?"
    shown = list(choices.values())[:16]
    more = ", ..." if len(choices) > len(shown) else "."
    return f"Choose from: {', '.join(shown)}{more}" if shown else "There are none to choose from."
