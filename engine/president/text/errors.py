"""The base class of the engine's errors, and "did you mean" suggestions."""

from collections.abc import Iterable
from difflib import get_close_matches

from president.text.message import Message, Words

MAX_CHOICES_SHOWN = 16


class PresidentError(ValueError):
    """Invalid input. `words` says why in any language, and `str(error)` in English."""

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self.words = words


def suggestion(word: str, known: Iterable[str]) -> Message:
    """Suggest the `known` word that is nearest to `word`, or list some if none is near."""
    choices = {choice.lower(): choice for choice in known}
    if near := get_close_matches(word.lower()[:80], choices, 1):
        return Message("did-you-mean", word=choices[near[0]])
    if not choices:
        return Message("no-choices")
    shown = list(choices.values())[:MAX_CHOICES_SHOWN]
    return Message("choose-from", choices=", ".join(shown), more=len(choices) > len(shown))
