"""Computer players. Each is handed a `View`, so none can see another hand."""

from president.bots.personalities import Bot, Eager, Easy, Expert, Hoarder, Rash, Steady, Tidy
from president.text.errors import PresidentError, suggestion

__all__ = ["NAMES", "Bot", "create"]

_BOTS: dict[str, type[Bot]] = {
    "easy": Easy,
    "rash": Rash,
    "steady": Steady,
    "hoarder": Hoarder,
    "tidy": Tidy,
    "eager": Eager,
    "expert": Expert,
}
NAMES = tuple(_BOTS)
"""The bots' names, from the weakest to the strongest."""


def create(name: str, seed: int | str | None = None) -> Bot:
    """Make the bot called `name`. With a seed, it makes the same choices on every platform."""
    if name not in _BOTS:
        raise PresidentError(f"There is no bot called '{name[:40]}'. {suggestion(name, NAMES)}")
    return _BOTS[name](seed)
