"""What a finishing order means: titles, scores, and the next round's seats, dealer and leader.

`places` always lists the players best first.
"""

from collections.abc import Sequence
from itertools import chain
from typing import TypeVar

from president.rules.ruleset import Rules
from president.rules.titles import Title

P = TypeVar("P")  # A player: a number or a name.


def has_vices(rules: Rules, players: int) -> bool:
    return players >= rules.vices_from


def title(rules: Rules, players: int, place: int) -> Title:
    last: Title = "dishwasher" if rules.titles == "dishwasher" else "scum"
    titles: dict[int, Title] = {0: "president", 1: "vice-president", players - 1: last}
    if has_vices(rules, players):
        titles[players - 2] = "vice-scum" if last == "scum" else "vice-dishwasher"
    return titles.get(place, "citizen")


def score(rules: Rules, players: int, place: int) -> int:
    points = (rules.points or range(players, 0, -1))[: players - 1]
    return {
        "none": 0,
        "penalties": place,
        "points": points[place] if place < len(points) else 0,
        "presidencies": int(place == 0),
    }[rules.scoring]


def total(rules: Rules, rounds: Sequence[Sequence[P]], player: P) -> int:
    """A player's score over all `rounds`, including their `handicap`."""
    played = (places for places in rounds if player in places)
    scored = sum(score(rules, len(places), places.index(player)) for places in played)
    return scored + handicap(rules, rounds, player)


def lowest_wins(rules: Rules) -> bool:
    return rules.scoring == "penalties"


def handicap(rules: Rules, rounds: Sequence[Sequence[P]], player: P) -> int:
    """The points that a player gets for the rounds that they missed.

    If the lowest total wins, a missed round counts as a middle place, so absence doesn't pay.
    """
    missed = (len(places) for places in rounds if player not in places)
    return sum(score(rules, size, size // 2) for size in missed) if lowest_wins(rules) else 0


def everybody(rounds: Sequence[Sequence[P]]) -> list[P]:
    """Who has played in any of these rounds, in the order that they first appear."""
    return list(dict.fromkeys(chain.from_iterable(rounds)))


def best(rules: Rules, rounds: Sequence[Sequence[P]]) -> list[P]:
    """The players with the best total: several in a tie, and none without scoring."""
    if rules.scoring == "none" or not rounds:
        return []
    totals = {player: total(rules, rounds, player) for player in everybody(rounds)}
    winning = (min if lowest_wins(rules) else max)(totals.values())
    return [player for player in totals if totals[player] == winning]


def next_seating(rules: Rules, seating: Sequence[P], places: Sequence[P]) -> tuple[P, ...]:
    return tuple(places if rules.reseat else seating)


def next_dealer(rules: Rules, seating: Sequence[P], places: Sequence[P], dealer: P) -> P:
    if rules.dealer == "last":
        return places[-1]
    return left_of(next_seating(rules, seating, places), dealer)


def left_of(seating: Sequence[P], player: P) -> P:
    return seating[(seating.index(player) + 1) % len(seating)]


def later_leader(rules: Rules, places: Sequence[P]) -> P:
    """Who leads a later round, unless `dealing.uses_first_lead` is true."""
    return places[0 if rules.next_lead == "president" else -1]
