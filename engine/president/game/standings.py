"""What a finishing order means: titles, scores, and the next round's seats, dealer and leader.

`places` always lists the players best first.
"""

from collections.abc import Sequence
from typing import Literal, TypeVar

from president.rules.ruleset import Rules
from president.text.message import Message

Player = TypeVar("Player")

Title = Literal[
    "president", "vice-president", "citizen", "vice-dishwasher", "dishwasher", "vice-scum", "scum"
]


def has_vices(rules: Rules, players: int) -> bool:
    return players >= rules.vices_from


def title(rules: Rules, players: int, place: int) -> Title:
    titles: dict[int, Title] = {0: "president", 1: "vice-president", players - 1: rules.titles}
    if has_vices(rules, players):
        titles[players - 2] = "vice-scum" if rules.titles == "scum" else "vice-dishwasher"
    return titles.get(place, "citizen")


def title_name(title: Title) -> Message:
    return Message("title", title=title)


def score(rules: Rules, players: int, place: int) -> int:
    return {
        "none": 0,
        "penalties": place,
        "points": 0 if place == players - 1 else players - place,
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


def next_seating(
    rules: Rules, seating: Sequence[Player], places: Sequence[Player]
) -> tuple[Player, ...]:
    return tuple(places if rules.reseat else seating)


def next_dealer(
    rules: Rules, seating: Sequence[Player], places: Sequence[Player], dealer: Player
) -> Player:
    if rules.dealer == "last":
        return places[-1]
    seats = next_seating(rules, seating, places)
    return seats[(seats.index(dealer) + 1) % len(seats)]


def later_leader(rules: Rules, places: Sequence[Player]) -> Player:
    return places[-1 if rules.next_lead == "last" else 0]
