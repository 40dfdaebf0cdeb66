"""Find the parts of a power that rarely or never take effect, by judging trial plays."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from president.cards.deck import JOKER, RANK_OF, SLOT, grouped, without
from president.cards.moves import Move, sample_sets
from president.rules.powers import Power, PowerEffect
from president.rules.ruleset import Rules
from president.rules.ruling_cache import reversal_rule, rulings_on
from president.rules.trick import Trick
from president.text.message import Message

PowerPart = PowerEffect | Literal["goes-on", "on-joker"]
Why = Literal["cleared", "too-weak", "needless", "no-joker"]

LOST_ON_CLEAR: tuple[PowerEffect, ...] = ("skips", "flips", "covers")
"""The effects that are lost if the table clears."""

FEW_RANKS = 1 / 4
"""A power that `covers` is reported as too weak if it can go on at most this share of ranks."""


class IdlePart(NamedTuple):
    power: Power
    """The power, narrowed to the cards for which this part is idle."""
    part: PowerPart
    why: Why

    @property
    def words(self) -> Message:
        return Message("power-idle", cards=self.power.cards_name, part=self.part, why=self.why)


@lru_cache(maxsize=1 << 8)
def idle_parts(rules: Rules, power: Power) -> tuple[IdlePart, ...]:
    """List the idle parts of `power`, which must be one of `rules.all_powers`."""
    cards = defaultdict[tuple[PowerPart, Why], list[str]](list)
    for card in power.cards:
        for found in _find_idle(rules, power, _trial_plays(rules, power, card)):
            cards[found].append(card)
    return tuple(IdlePart(power._replace(cards=tuple(own)), *key) for key, own in cards.items())


def as_played(rules: Rules, power: Power) -> Power:
    """Return `power` without the effects that a clear always undoes, unless it has no others."""
    undone = [e.part for e in idle_parts(rules, power) if e.why == "cleared" and e.power == power]
    does = tuple(effect for effect in power.does if effect not in undone)
    return power._replace(does=does) if does or power.overrides else power


def _find_idle(rules: Rules, power: Power, plays: list[Move]) -> Iterator[tuple[PowerPart, Why]]:
    tried = [(play, trick) for play in plays for trick in _trial_tricks(rules, power, play)]
    if not tried:
        yield "on-joker", "no-joker"
        return
    rulings = ((trick, rulings_on(rules, trick).ruling(play)) for play, trick in tried)
    lasting = [(trick, each) for trick, each in rulings if each.legal and not each.effects.clears]
    for effect in power.does:
        if effect in LOST_ON_CLEAR and not lasting:
            yield effect, "cleared"
        elif effect == "covers" and power.laid != "on-joker":
            covered = {
                trick.top.rank
                for trick, each in lasting
                if trick.top and each.effects.covers and not trick.reversed
            }
            if len(covered) <= FEW_RANKS * len(rules.ranks):
                yield effect, "too-weak"
    if not power.does and power.laid != "on-joker":
        # A `goes_on` is needless unless it allows a new play on some other rank.
        others = [(play, each) for play, each in tried if each.top and each.top.rank != play.rank]
        plain = rules.but(powers=[each for each in rules.powers if each != power])
        if not any(
            rulings_on(rules, trick).legal([play]) and not rulings_on(plain, trick).legal([play])
            for play, trick in others
        ):
            yield "goes-on", "needless"


def _trial_plays(rules: Rules, power: Power, named: str) -> list[Move]:
    """List a single of the rank or card `named`, and a pair if that would have the power too."""
    cards = [card for card in rules.deck if named in (card, RANK_OF[card])]
    largest = min(len(cards), 2 if power.laid == "any" else 1)
    return [Move.of(cards[: size + 1]) for size in range(largest)]


def _trial_tricks(rules: Rules, power: Power, play: Move) -> Iterator[Trick]:
    """Yield tricks to try `play` on: an empty one, and each small set that doesn't clear."""
    if power.laid != "on-joker":
        yield Trick()
    groups, lead = grouped(without(rules.deck, play.cards) or ()), rulings_on(rules, Trick())
    for rank in (JOKER,) if power.laid == "on-joker" else rules.order():
        named = tuple(each.cards for each in rules.powers if rank in each.ranks)
        for table in sample_sets(groups[SLOT[rank]], 0, named):
            if table.size > (1 if power.laid == "on-joker" else play.size + 1):
                break
            if not (led := lead.ruling(table)).effects.clears:
                for reversed in (False, True)[: 1 + bool(reversal_rule(rules))]:
                    yield Trick(led.after.top, reversed=reversed)
