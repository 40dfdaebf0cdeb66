"""The named sets of rules. Stored rules refer to them, so a released one never changes."""

from typing import Any

from president.cards.deck import RANKS
from president.text.message import Message

_CLASSIC: dict[str, Any] = {
    "ranks": RANKS,
    "decks": 1,
    "four_clears": "never",
    "first_lead": "3C",
    "vices_from": 5,
    "titles": "scum",
    "reseat": True,
    "scoring": "penalties",
}

PRESETS: dict[str, dict[str, Any]] = {
    "two-deck": {},
    "two-low": {"ranks": "2 7 8 9 10 J Q K A"},
    "no-twos": {"ranks": "7 8 9 10 J Q K A"},
    "eight-skips": {"decks": 1, "skip_rank": "8", "swap": "none"},
    "hearts-seven": {"first_lead": "7H"},
    "classic": _CLASSIC,
    "revolution": _CLASSIC | {"revolution": True, "four_clears": "four-or-more"},
    "equal-skip": _CLASSIC | {"equal_rank": "skips"},
    "party": _CLASSIC
    | {
        "equal_rank": "beats-and-skips",
        "completing_four_clears": True,
        "trump_rank": "2",
        "forbidden_finish": "2",
    },
    "tycoon": _CLASSIC
    | {"jokers": 2, "revolution": True, "clear_rank": "8", "president_falls": True},
}
"""The options in which each differs from the defaults."""

ALIASES = {f"pr-00{number}": name for number, name in enumerate(list(PRESETS)[:5], 2)}
"""The Felt Club app's template codes."""


def preset_title(name: str) -> Message:
    return Message(f"preset-{name}")
