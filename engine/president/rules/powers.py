"""Powers: special cards as data. A power says which cards have it, when, and what they do."""

import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, get_args

from president.cards.deck import JOKER, RANK_OF, RANKS, SLOT
from president.cards.moves import Shape
from president.cards.names import card_name, rank_name
from president.cards.notation import NotationError, read_named
from president.rules.option_kinds import RulesError, hyphenated
from president.text.errors import suggestion
from president.text.message import Message, Words, listed, sentences

Laid = Literal["any", "alone", "on-joker"]
GoesOn = Literal["usual", "same-size", "one-more", "anything"]
PowerEffect = Literal["clears", "skips", "flips", "revolts", "turns", "covers"]
"""`flips` reverses the ranks for the trick, and `revolts` for the round. `turns` reverses the
direction of play. A card that `covers` is see-through: it takes the rank beneath it."""

VALUES: dict[str, tuple[Any, ...]] = {
    "laid": get_args(Laid),
    "goes_on": get_args(GoesOn),
    "does": get_args(PowerEffect),
}


class Power(NamedTuple):
    """One special card's rule. `str(power)` leaves out default values: `3S on-joker clears`."""

    cards: tuple[str, ...]
    """The ranks, cards or `JK` that have the power."""
    laid: Laid = "any"
    goes_on: GoesOn = "usual"
    does: tuple[PowerEffect, ...] = ()

    def applies_to(self, play: Shape) -> bool:
        """Whether the power names a set's rank (`JK` for only jokers), or all its natural cards."""
        named = sum(card in self.cards for card in play.marked)
        return play.rank in self.cards or 0 < named == play.size - play.jokers

    @property
    def ranks(self) -> tuple[str, ...]:
        """The ranks that the power lists, and the ranks of the cards that it lists."""
        return tuple(RANK_OF.get(each, each) for each in self.cards)

    @property
    def acts_in_runs(self) -> bool:
        """Whether a run can have any of the power's effects, under `run_powers`."""
        return self.laid == "any" and any(effect != "covers" for effect in self.does)

    @property
    def overrides(self) -> bool:
        """Whether the power lets its cards be played where they otherwise could not."""
        return self.laid == "on-joker" or self.goes_on != "usual"

    @property
    def cards_name(self) -> Words:
        names = (rank_name(each) if each in SLOT else card_name(each) for each in self.cards)
        return listed(names, last="list-or")

    def words(self, jokers: int) -> Words:
        """Describe the power. Jokers are mentioned only if the deck has any `jokers`."""
        # "on-joker" already says where the card goes, and a joker cannot be covered.
        on_joker = self.laid == "on-joker"
        goes_on = self.overrides and not on_joker
        does = [effect for effect in self.does if not (on_joker and effect == "covers")]
        whole_ranks = all(each in RANKS for each in self.cards)
        return sentences(
            Message("power-laid", laid=self.laid, cards=self.cards_name, whole_ranks=whole_ranks),
            Message("power-goes-on", on=self.goes_on, any_jokers=bool(jokers)) if goes_on else None,
            *(self._effect_words(effect, bool(jokers)) for effect in does),
        )

    def _effect_words(self, effect: PowerEffect, any_jokers: bool) -> Message:
        # The effect "covers" does not by itself let a card be played on a stronger one.
        if effect == "covers" and self.goes_on not in ("same-size", "anything"):
            return Message("power-covers-weaker")
        return Message("power-does", deed=effect, any_jokers=any_jokers)

    def __str__(self) -> str:
        chosen = (each for each in (self.laid, self.goes_on) if each not in ("any", "usual"))
        return " ".join((*self.cards, *chosen, *self.does))


SHORTHANDS = {
    "trump_rank": Power((), "alone", "anything", ("clears",)),
    "clear_rank": Power((), does=("clears",)),
    "skip_rank": Power((), "alone", does=("skips",)),
    "reverse_rank": Power((), does=("flips",)),
}
"""The options that give a power to the rank that they name."""


def read_power(raw: object, index: int) -> Power:
    """Parse a power from a mapping or from text. `index` is its place in the list, for errors."""
    if isinstance(raw, Power):
        raw = raw._asdict()
    if isinstance(raw, str):
        raw = _text_as_mapping(raw)
    if not isinstance(raw, Mapping):
        raise RulesError(Message("power-not-a-mapping"), "powers", index)
    stated = {hyphenated(key).replace("-", "_"): value for key, value in raw.items()}
    for key in stated.keys() - Power._fields:
        unknown = Message("power-no-such-key", key=key[:40])
        raise RulesError(sentences(unknown, suggestion(key, Power._fields)), "powers", index, key)
    chosen = {key: _read_values(key, stated.get(key), index) for key in VALUES}
    laid, goes_on = ((*chosen[key], VALUES[key][0])[0] for key in ("laid", "goes_on"))
    power = Power(_read_cards(stated.get("cards"), index), laid, goes_on, chosen["does"])
    if not (power.overrides or power.does):
        raise RulesError(Message("power-does-nothing", cards=power.cards_name), "powers", index)
    return power


def _text_as_mapping(text: str) -> dict[str, object]:
    """Turn "3S on-joker clears" into a mapping. Any word not in `VALUES` is taken as a card."""
    words = text.split()
    keyed = {key: [w for w in words if w.lower() in values] for key, values in VALUES.items()}
    taken = [word for found in keyed.values() for word in found]
    return {"cards": " ".join(word for word in words if word not in taken), **keyed}


def _read_values(key: str, raw: object, index: int) -> tuple[Any, ...]:
    items = raw if isinstance(raw, list | tuple) else [raw or ""]
    if key == "does":
        items = [word for item in items for word in re.split(r"[\s,]+", str(item))]
    typed = set(map(hyphenated, items)) - {"", "and", "nothing", "none"}
    for word in sorted(typed.difference(VALUES[key])):
        unknown = Message("no-such-value", value=word[:40], option=key)
        # Suggesting the nearest spelling would mislead: "reverse" would give "covers".
        every = Message("choose-from", choices=", ".join(VALUES[key]), more=False)
        advice = every if key == "does" else suggestion(word, VALUES[key])
        raise RulesError(sentences(unknown, advice), "powers", index, key)
    if len(typed) > 1 and key != "does":
        raise RulesError(Message("power-one-value", key=key), "powers", index, key)
    return tuple(value for value in VALUES[key] if value in typed)


def _read_cards(raw: object, index: int) -> tuple[str, ...]:
    text = [*dict.fromkeys(map(str, raw))] if isinstance(raw, list | tuple) else str(raw or "")
    try:
        named = set(read_named(text))
    except NotationError as error:
        raise RulesError(error.words, "powers", index, "cards") from None
    if not named:
        raise RulesError(Message("power-without-cards"), "powers", index)
    needed = (each for each in named if each == JOKER or RANK_OF.get(each) not in named)
    return tuple(sorted(needed, key=lambda each: (SLOT[RANK_OF.get(each) or each], each)))
