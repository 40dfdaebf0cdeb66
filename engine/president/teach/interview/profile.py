"""A profile is a set of rules as a flat tuple of traits, so that a guess can vary one at a time.

Most traits are options. Special cards and forbidden finishes are lists, so each rank has traits of
its own for them, such as "8 clears".
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from president.cards.deck import JOKER, RANK_OF, SLOT, SUITS
from president.rules.list_options import STRONGEST
from president.rules.option_kinds import RulesError
from president.rules.options import DEFAULTS, OPTIONS
from president.rules.powers import SHORTHANDS, VALUES, Power
from president.rules.ruleset import Rules

Profile = tuple[Any, ...]
"""A value for each of `TRAITS`."""

EVERY_SUIT = "".join(SUITS)

CARD_TRAITS: dict[str, tuple[Any, ...]] = {
    "suits": (EVERY_SUIT, *SUITS, "DH", "CS"),
    "goes": (None, *((laid, on) for laid in ("any", "alone") for on in VALUES["goes_on"][1:])),
    "joker": (False, True),
    **dict.fromkeys(VALUES["does"], (None, *VALUES["laid"])),
}
"""Each trait's values, default first. "8 clears" is "alone" if only a single eight clears."""

OPTION_TRAITS = tuple(
    name for name in OPTIONS if name not in (*SHORTHANDS, "powers", "forbidden_finish")
)
FINISH_TRAITS = {f"{each} barred": each for each in (*SLOT, STRONGEST)}
DEFAULT_TRAITS: dict[str, Any] = {
    **{name: DEFAULTS[name] for name in OPTION_TRAITS},
    **dict.fromkeys(FINISH_TRAITS, False),
    **{f"{rank} {trait}": values[0] for rank in SLOT for trait, values in CARD_TRAITS.items()},
}
TRAITS = {name: index for index, name in enumerate(DEFAULT_TRAITS)}


def card_traits(rank: str) -> list[str]:
    return [f"{rank} {trait}" for trait in CARD_TRAITS]


def changed(profile: Profile, changes: Mapping[str, Any]) -> Profile:
    values = list(profile)
    for name, value in changes.items():
        values[TRAITS[name]] = value
    return tuple(values)


def traits_of(profile: Profile) -> tuple[tuple[str, Any], ...]:
    return tuple(zip(TRAITS, profile, strict=True))


def special_ranks(rules: Rules) -> set[str]:
    return {rank for _, power in rules.all_powers for rank in power.ranks}


@cache
def profile_of(rules: Rules) -> Profile:
    """`rules` as a profile, which keeps only one set of suits and one `goes_on` for each rank."""
    traits = DEFAULT_TRAITS | {name: getattr(rules, name) for name in OPTION_TRAITS}
    traits |= {f"{each} barred": True for each in rules.forbidden_finish}
    for _, power in rules.all_powers:
        cards, laid, goes_on, does = power
        for rank in power.ranks:
            suits = "".join(suit for suit in SUITS if rank + suit in cards)
            traits |= {f"{rank} {deed}": laid for deed in does}
            traits[f"{rank} suits"] = suits or EVERY_SUIT
            if laid == "on-joker":
                traits[f"{rank} joker"] = True
            elif goes_on != "usual":
                traits[f"{rank} goes"] = laid, goes_on
    return tuple(traits.values())


def rules_of(traits: Iterable[tuple[str, Any]]) -> Rules:
    """Build rules from traits, with defaults for the rest. Cards not in the deck are ignored."""
    given = {name: value for name, value in traits if value != DEFAULT_TRAITS[name]}
    options = {name: value for name, value in given.items() if name in OPTIONS}
    deck = [*options.get("ranks", DEFAULT_TRAITS["ranks"]), *[JOKER] * ("jokers" in options)]
    if RANK_OF.get(options.get("first_lead", ""), deck[0]) not in deck:
        options["first_lead"] = "lowest-club"
    if barred := [each for each in (*deck, STRONGEST) if f"{each} barred" in given]:
        options["forbidden_finish"] = barred
    named = {name.split()[0] for name in given}
    for rank in filter(named.__contains__, deck):
        for power in _powers(rank, given, JOKER in deck):
            like = (n for n, short in SHORTHANDS.items() if power == short._replace(cards=(rank,)))
            if (name := next(like, None)) and rank != JOKER and name not in options:
                options[name] = rank
            else:
                options["powers"] = (*options.get("powers", ()), power)
    return Rules(**options)


@lru_cache(maxsize=1 << 11)
def playable(traits: tuple[tuple[str, Any], ...]) -> Rules | None:
    """Like `rules_of`, but return None if the traits contradict each other."""
    try:
        return rules_of(traits)
    except RulesError:
        return None


def _powers(rank: str, given: Mapping[str, Any], jokers: bool) -> Iterator[Power]:
    cards = tuple(rank + suit for suit in given.get(f"{rank} suits", ())) or (rank,)
    goes_laid, goes_on = given.get(f"{rank} goes", (None, None))
    for laid in VALUES["laid"]:
        does = tuple(deed for deed in VALUES["does"] if given.get(f"{rank} {deed}") == laid)
        on_joker = jokers and f"{rank} joker" in given
        if on_joker if laid == "on-joker" else does or goes_laid == laid:
            yield Power(cards, laid, goes_on if goes_laid == laid else "usual", does)
