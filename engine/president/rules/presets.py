"""The named sets of rules. Stored rules refer to them, so a released one never changes."""

from typing import Any

from president.cards.deck import RANKS
from president.text.message import Message, Words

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

_SEATED = _CLASSIC | {"vices_from": 4, "reseat": False}
_JAPANESE = _SEATED | {
    "revolution": True,
    "clear_rank": "8",
    "powers": [{"cards": "3S", "laid": "on-joker", "does": "clears"}],
    "first_lead": "3D",
    "scoring": "points",
}
_JUMPING = _SEATED | {"completing_four_clears": True, "jump_in": True, "forbidden_finish": "2"}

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
    "daifugo": _JAPANESE
    | {
        "jokers": 1,
        "runs": "one-suit",
        "run_overlap": False,
        "run_revolution": 5,
        "run_powers": True,
        "suit_lock": True,
        "titles": ["Daifugō", "Fugō", "Heimin", "Hinmin", "Daihinmin"],
    },
    "tycoon-full": _JAPANESE
    | {
        "jokers": 2,
        "president_falls": True,
        "points": "30 20 10",
        "titles": ["Tycoon", "Rich", "Commoner", "Poor", "Beggar"],
    },
    "french": _JUMPING
    | {
        "equal_rank": "match-or-skip",
        "clear_rank": "2",
        "give_back": "weakest",
        "first_lead": "QH",
    },
    "german": _SEATED
    | {
        "ranks": "7 8 9 10 J Q K A",
        "first_lead": "7D",
        "give_back": "weakest",
        "dealer": "last",
        "scoring": "none",
        "titles": "dishwasher",
    },
    "dutch": _SEATED | {"answer_size": "same-or-more", "equal_rank": "beats", "first_lead": "3D"},
    "college": _JUMPING | {"equal_rank": "beats-and-skips", "trump_rank": "2", "takes": "asked"},
}
"""For each preset, the options in which it differs from the defaults."""

TYCOON_TITLES: tuple[str, ...] = tuple(PRESETS["tycoon-full"]["titles"])

BASIC = ("two-deck", "classic")
"""The games that the course teaches first."""

WORLD_PRESETS = {
    "daifugo": ("runs", "suit_lock", "powers"),
    "tycoon-full": ("powers", "points"),
    "french": ("jump_in", "give_back"),
    "german": ("give_back",),
    "dutch": ("answer_size",),
    "college": ("jump_in", "takes"),
}
"""The presets from around the world, each with the options that are typical of it."""

ALIASES = {f"pr-00{number}": name for number, name in enumerate(list(PRESETS)[:5], 2)}
"""The Felt Club app's template codes."""


def preset_title(name: str) -> Message:
    return Message(f"preset-{name}")


def own_titles(names: tuple[str, ...]) -> tuple[Words, ...]:
    """Return five custom titles for display. Only those of `tycoon-full` are translated."""
    if names != TYCOON_TITLES:
        return names
    titles = "president", "vice-president", "citizen", "vice-scum", "scum"
    return tuple(Message("tycoon-title", title=title) for title in titles)
