"""A whole set of rules, as one frozen value."""

import zlib
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from president.cards.deck import JOKER, RANK_OF, SLOT, SUITS, Card, Cards, grouped
from president.rules import consistency
from president.rules.list_options import STRONGEST
from president.rules.option_kinds import RulesError, hyphenated
from president.rules.options import DEFAULTS, OPTIONS, Options
from president.rules.powers import SHORTHANDS, Power
from president.rules.presets import ALIASES, PRESETS, WORLD_PRESETS, preset_title
from president.rules.topics import Topic
from president.text.errors import suggestion
from president.text.message import Message, Words, sentences


@dataclass(frozen=True, repr=False)
class Rules(Options):
    """A value for every option, which may be given as in a quiz file: `ranks="7 8 9 10"`."""

    name: str = field(default="", compare=False)
    """What a club calls these rules, if anything."""

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            if (value := getattr(self, name)) is not DEFAULTS[name]:
                object.__setattr__(self, name, option.read(name, value))
        consistency.refuse_contradictions(self)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """A CRC, since `hash(str)` differs between processes. Cached, as rules are hashed often."""
        return zlib.crc32(repr(self.texts).encode())

    @staticmethod
    def preset(name: str = "two-deck", /, **options: Any) -> "Rules":
        return _preset(preset_name(name)).but(**options)

    def but(self, /, **options: Any) -> "Rules":
        """Return these rules with some options changed, and no name."""
        for name in options:
            if name not in OPTIONS:
                unknown = Message("no-such-option", name=name[:40])
                raise RulesError(sentences(unknown, suggestion(name, OPTIONS)), name)
        return replace(self, name="", **options) if options else self

    def changes_from(self, other: "Rules") -> dict[str, str]:
        """The options, as text, that turn `other` into these rules."""
        return {name: text for name, text in self.texts.items() if text != other.texts[name]}

    @cached_property
    def texts(self) -> dict[str, str]:
        """Every option's value, as a quiz file spells it."""
        return {name: option.text(getattr(self, name)) for name, option in OPTIONS.items()}

    @cached_property
    def spelling(self) -> dict[str, str]:
        """The nearest preset and the options that differ from it, as text.

        A new preset may change this, so use it to write rules down, never to compare them.
        """
        # A world preset such as `dutch` is a candidate only if one of its typical options is on.
        candidates = (
            n for n in PRESETS if n not in WORLD_PRESETS or any(map(self._is_on, WORLD_PRESETS[n]))
        )
        spellings = ({"preset": name} | self.changes_from(_preset(name)) for name in candidates)
        return min(spellings, key=len)

    @cached_property
    def title(self) -> Words:
        title, changed = preset_title(self.spelling["preset"]), len(self.spelling) > 1
        return self.name or (Message("changed-preset", preset=title) if changed else title)

    @cached_property
    def deck(self) -> Cards:
        """Every card in play, weakest first."""
        natural = (rank + suit for rank in self.ranks for suit in SUITS for _ in range(self.decks))
        return (*natural, *(JOKER,) * self.jokers)

    @cached_property
    def supply(self) -> list[int]:
        """How many cards of each rank the deck holds, by slot."""
        return list(map(len, grouped(self.deck)))

    @cached_property
    def slots(self) -> tuple[int, ...]:
        """The index in a `Hand` of each rank in play, weakest first."""
        return tuple(SLOT[rank] for rank in self.order())

    @cached_property
    def starting_card(self) -> Card | None:
        """The card whose holder leads round one."""
        named = {"first-seat": None, "lowest-club": self.ranks[0] + "C"}
        return named.get(self.first_lead, self.first_lead)

    @cached_property
    def all_powers(self) -> tuple[tuple[Topic, Power], ...]:
        """Each power with the topic that grants it: first those of `SHORTHANDS`, then `powers`."""
        short = (
            (OPTIONS[name].topic, power._replace(cards=(rank,)))
            for name, power in SHORTHANDS.items()
            if (rank := getattr(self, name)) != "none"
        )
        return (*short, *(("powers", power) for power in self.powers))

    @cached_property
    def power_cards(self) -> frozenset[str]:
        """The ranks and cards that `powers` names."""
        return frozenset(card for power in self.powers for card in power.cards)

    @cached_property
    def suit_strength(self) -> dict[Card, int]:
        """For each card, its suit's index in `suit_order`, or -1 if it has none."""
        return {card: "".join(self.suit_order).find(card[-1]) for card in RANK_OF}

    @cached_property
    def suited_cards(self) -> Cards:
        """The cards whose suits matter in play."""
        every = self.suit_lock or self.suit_order or self.runs == "one-suit"
        named = self.power_cards
        return tuple(card for card in self.deck if card != JOKER and (every or card in named))

    @cached_property
    def moot(self) -> dict[str, str]:
        """Options that can't matter, with the cause: `{"jokers_wild": "jokers"}` if no jokers."""
        return consistency.moot(self)

    @cached_property
    def idle(self) -> dict[str, str]:
        """Maps each option that is on but has no effect to the option that causes this."""
        blocked = self.moot | consistency.cancelled(self)
        return {name: cause for name, cause in blocked.items() if self._is_on(name)}

    @cached_property
    def named_ranks(self) -> dict[str, list[str]]:
        """For each option that makes cards special, the ranks of those cards."""
        named = {name: [getattr(self, name)] for name in SHORTHANDS} | {
            "forbidden_finish": self.barred(False) + self.barred(True),
            "powers": [rank for power in self.powers for rank in power.ranks],
        }
        return {
            name: [rank for rank in dict.fromkeys(ranks) if rank in SLOT]
            for name, ranks in named.items()
        }

    @cached_property
    def ruling_cache(self) -> dict[Any, Any]:
        """The cache behind `rulings_on`. It is kept here because an attribute is fast to read."""
        return {}

    def uses(self, name: str) -> bool:
        """Whether the option `name` is switched on and can have an effect."""
        return self._is_on(name) and name not in self.idle

    def _is_on(self, name: str) -> bool:
        off = (DEFAULTS[name],) if OPTIONS[name].house else ("none", False)
        return getattr(self, name) not in off

    def barred(self, reversed: bool) -> tuple[str, ...]:
        """The ranks that nobody may go out on, in the normal or the `reversed` order."""
        strongest = self.ranks[0 if reversed else -1]
        return tuple(strongest if each == STRONGEST else each for each in self.forbidden_finish)

    def order(self, reversed: bool = False) -> tuple[str, ...]:
        """The ranks from weakest to strongest. Jokers stay on top either way."""
        return self.ranks[:: -1 if reversed else 1] + ((JOKER,) if self.jokers else ())

    def __repr__(self) -> str:
        (_, name), *changes = self.spelling.items()
        return f"Rules.preset({name!r}{''.join(f', {key}={text!r}' for key, text in changes)})"


def preset_name(typed: str) -> str:
    name = hyphenated(typed)
    name = ALIASES.get(name, name)
    if name not in PRESETS:
        unknown = Message("no-such-preset", name=typed[:40])
        raise RulesError(sentences(unknown, suggestion(name, PRESETS)))
    return name


@cache
def _preset(name: str) -> Rules:
    return Rules(**PRESETS[name])
