"""What a finishing order means: titles, scores, and the next round's seats, dealer and leader.

`places` always lists the players best first.
"""

from collections.abc import Sequence
from itertools import chain
from typing import TypeVar

from president.rules.ruleset import Rules
from president.rules.titles import Title

Player = TypeVar("Player")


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


def total(rules: Rules, rounds: Sequence[Sequence[Player]], player: Player) -> int:
    """The one figure that ranks a player and meets a target. It includes their `handicap`."""
    played = (places for places in rounds if player in places)
    scored = sum(score(rules, len(places), places.index(player)) for places in played)
    return scored + handicap(rules, rounds, player)


def lowest_wins(rules: Rules) -> bool:
    return rules.scoring == "penalties"


def handicap(rules: Rules, rounds: Sequence[Sequence[Player]], player: Player) -> int:
    """The part of a player's total that is for the rounds that they missed.

    Where the lowest total wins, staying away would win. So there each counts as a middle place.
    """
    missed = (len(places) for places in rounds if player not in places)
    return sum(score(rules, size, size // 2) for size in missed) if lowest_wins(rules) else 0


def everybody(rounds: Sequence[Sequence[Player]]) -> list[Player]:
    """Who has played in any of these rounds, in the order that they first appear."""
    return list(dict.fromkeys(chain.from_iterable(rounds)))


def best(rules: Rules, rounds: Sequence[Sequence[Player]]) -> list[Player]:
    """Who has the best total. Ties share it, and without scoring nobody has."""
    if rules.scoring == "none" or not rounds:
        return []
    totals = {player: total(rules, rounds, player) for player in everybody(rounds)}
    winning = (min if lowest_wins(rules) else max)(totals.values())
    return [player for player in totals if totals[player] == winning]


def next_seating(
    rules: Rules, seating: Sequence[Player], places: Sequence[Player]
) -> tuple[Player, ...]:
    return tuple(places if rules.reseat else seating)


def next_dealer(
    rules: Rules, seating: Sequence[Player], places: Sequence[Player], dealer: Player
) -> Player:
    if rules.dealer == "last":
        return places[-1]
    return left_of(next_seating(rules, seating, places), dealer)


def left_of(seating: Sequence[Player], player: Player) -> Player:
    return seating[(seating.index(player) + 1) % len(seating)]


def later_leader(rules: Rules, places: Sequence[Player]) -> Player:
    """Unless the round starts as round one does: see `dealing.starts_as_first`."""
    return places[0 if rules.next_lead == "president" else -1]
