"""What a finishing order means: titles, scores, and the next round's seats, dealer and leader.

`places` always lists the players best first.
"""

from collections.abc import Sequence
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
    return sum(score(rules, len(places), places.index(player)) for places in rounds)


def lowest_wins(rules: Rules) -> bool:
    return rules.scoring == "penalties"


def best(rules: Rules, rounds: Sequence[Sequence[Player]]) -> list[Player]:
    """Who has the best total. Ties share it, and without scoring nobody has."""
    if rules.scoring == "none" or not rounds:
        return []
    totals = {player: total(rules, rounds, player) for player in rounds[0]}
    top = (min if lowest_wins(rules) else max)(totals.values())
    return [player for player in totals if totals[player] == top]


def match_is_over(
    rules: Rules, results: Sequence[Sequence[Player]], rounds: int | None, target: int | None
) -> bool:
    """Whether it has lasted its `rounds`, or somebody's total has reached the `target`."""
    if rounds and len(results) >= rounds:
        return True
    return bool(target and results and max(total(rules, results, p) for p in results[0]) >= target)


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


def leader_by_title(rules: Rules, holders: Sequence[Player]) -> Player | None:
    """Who leads after a trick whose owner has no cards, if last round's places decide it."""
    if rules.lead_after_out == "next" or not holders:
        return None
    return holders[-1 if rules.lead_after_out == "lowest-title" else 0]
