"""Find the parts of a special card that can hardly ever act, by having the judge try them out."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from president.cards.deck import JOKER, RANK_OF, SLOT, grouped, without
from president.cards.moves import Move, sample_sets
from president.rules.powers import Deed, Power
from president.rules.ruleset import Rules
from president.rules.ruling_cache import precedents, reversal
from president.rules.trick import Trick
from president.text.message import Message

Part = Deed | Literal["goes-on", "on-joker"]
Why = Literal["cleared", "too-weak", "needless", "no-joker"]

FLEETING: tuple[Deed, ...] = ("skips", "flips", "covers")
"""The deeds of which nothing is left once the table clears."""

FEW_RANKS = 1 / 4
"""A card that can cover no more than this share of the ranks hardly ever does."""


class IdlePart(NamedTuple):
    power: Power
    """With only the cards that this is true of."""
    part: Part
    why: Why

    @property
    def words(self) -> Message:
        return Message("power-idle", cards=self.power.cards_name, part=self.part, why=self.why)


@lru_cache(maxsize=1 << 8)
def idle_parts(rules: Rules, power: Power) -> tuple[IdlePart, ...]:
    """`power` is one of `rules.all_powers`."""
    cards = defaultdict[tuple[Part, Why], list[str]](list)
    for card in power.cards:
        for found in _idle(rules, power, _plays(rules, power, card)):
            cards[found].append(card)
    return tuple(IdlePart(power._replace(cards=tuple(own)), *key) for key, own in cards.items())


def as_played(rules: Rules, power: Power) -> Power:
    """A power without the deeds that a clear always undoes, unless nothing would be left of it."""
    undone = [e.part for e in idle_parts(rules, power) if e.why == "cleared" and e.power == power]
    does = tuple(deed for deed in power.does if deed not in undone)
    return power._replace(does=does) if does or power.overrides else power


def _idle(rules: Rules, power: Power, plays: list[Move]) -> Iterator[tuple[Part, Why]]:
    tried = [(play, trick) for play in plays for trick in _tricks(rules, power, play)]
    if not tried:
        yield "on-joker", "no-joker"
        return
    rulings = ((trick, precedents(rules, trick).ruling(play)) for play, trick in tried)
    lasting = [(trick, each) for trick, each in rulings if each.legal and not each.effects.clears]
    for deed in power.does:
        if deed in FLEETING and not lasting:
            yield deed, "cleared"
        elif deed == "covers" and power.laid != "on-joker":
            covered = {
                trick.top.rank
                for trick, each in lasting
                if trick.top and each.effects.covers and not trick.reversed
            }
            if len(covered) <= FEW_RANKS * len(rules.ranks):
                yield deed, "too-weak"
    if not power.does and power.laid != "on-joker":
        # To go on its own rank, and nothing else that is new, hardly makes a card special.
        others = [(play, each) for play, each in tried if each.top and each.top.rank != play.rank]
        plain = rules.but(powers=[each for each in rules.powers if each != power])
        if not any(
            precedents(rules, trick).legal([play]) and not precedents(plain, trick).legal([play])
            for play, trick in others
        ):
            yield "goes-on", "needless"


def _plays(rules: Rules, power: Power, named: str) -> list[Move]:
    """A single and, if it would have the power, a pair of one rank or card that a power names."""
    cards = [card for card in rules.deck if named in (card, RANK_OF[card])]
    largest = min(len(cards), 2 if power.laid == "any" else 1)
    return [Move.of(cards[: size + 1]) for size in range(largest)]


def _tricks(rules: Rules, power: Power, play: Move) -> Iterator[Trick]:
    """Where a play would have the power: as a lead, and on each small set that stays put."""
    if power.laid != "on-joker":
        yield Trick()
    groups, lead = grouped(without(rules.deck, play.cards) or ()), precedents(rules, Trick())
    for rank in (JOKER,) if power.laid == "on-joker" else rules.order():
        named = tuple(each.cards for each in rules.powers if rank in each.ranks)
        for table in sample_sets(groups[SLOT[rank]], 0, named):
            if table.size > (1 if power.laid == "on-joker" else play.size + 1):
                break
            if not (led := lead.ruling(table)).effects.clears:
                for reversed in (False, True)[: 1 + bool(reversal(rules))]:
                    yield Trick(led.after.top, reversed=reversed)
