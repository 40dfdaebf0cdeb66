"""What can have come before the cards on the table, as far as the order of the ranks goes."""

from collections.abc import Iterator

from president.cards.deck import Hand
from president.cards.moves import Move
from president.rules.precedents import precedents
from president.rules.ruleset import Rules
from president.rules.trick import Ruling, Trick

Supply = list[int]
"""How many cards of each rank, by slot."""


def unseen(rules: Rules, table: Move, *hands: Hand) -> Supply:
    """The deck less these cards. A count is negative where they overdraw it."""
    supply = _less(rules.supply, table)
    for hand in hands:
        supply = [count - len(group) for count, group in zip(supply, hand, strict=True)]
    return supply


def layings(rules: Rules, table: Move, supply: Supply, room: int) -> Iterator[Ruling]:
    """The ruling on `table` after each history that `supply` allows, the simplest first.

    A second reversal of either kind only undoes the first, so a history needs at most a
    revolution in an earlier trick and one reversing play in this one. Neither has more than
    `room` cards.
    """

    def reversing(trick: Trick, supply: Supply) -> Iterator[tuple[Ruling, Supply]]:
        for play, ruling in precedents(rules, trick).reversing.items():
            if play.size <= room and min(rest := _less(supply, play)) >= 0:
                yield ruling, rest

    def starts() -> Iterator[tuple[Trick, Supply]]:
        yield Trick(), supply
        for ruling, rest in reversing(Trick(), supply):
            if ruling.effects.revolts:
                yield ruling.after.swept(), rest

    for start, _ in starts():
        yield precedents(rules, start).ruling(table) if table.size else Ruling(None, "ranks", start)
    for start, rest in starts() if table.size else ():
        for earlier, _ in reversing(start, rest):
            ruling = precedents(rules, earlier.after).ruling(table)
            if ruling.legal and not earlier.effects.clears:
                yield ruling


def _less(supply: Supply, play: Move) -> Supply:
    rest = list(supply)
    for slot, cards in play.groups:
        rest[slot] -= len(cards)
    return rest
