"""The score pad. The page keeps the names and the taps, and all that it shows follows from them."""

from dataclasses import replace
from typing import TypedDict

from president.game.events import Event
from president.game.placing import Places
from president.game.tally import Tally
from president.text.message import Words
from president_site.model import links
from president_site.model.links import NamedRules, expect
from president_site.render.html import pad_sheet
from president_site.render.html.markup import Html


class PadRound(TypedDict):
    out: list[int]
    """The players, in the order that they were tapped."""
    fouled: list[int]
    places: list[int]
    """Empty until the round is over. From then on, no change of rules moves anybody."""


class Evening(TypedDict):
    names: list[str]
    """Clockwise, as they first sat. A player's number is their place in this list."""
    dealer: int
    """Of round one."""
    rules: NamedRules
    lasts: int | None
    target: int | None
    rounds: list[PadRound]


class Sheet(TypedDict):
    rounds: list[PadRound]
    """With the places of each that is over, and without any needless tap."""
    marks: list[Words]
    """By player: their place and title in the last round, if it is settled."""
    remarks: Html
    briefing: Html
    totals: Html
    over: bool
    summary: list[Words]
    link: str


def sheet(evening: Evening) -> Sheet:
    with links.reading("match"):
        tally, names = _start(evening), evening["names"]
        if not evening["rounds"]:
            raise ValueError("there is always a round, if only an empty one")
        rounds: list[PadRound] = []
        for each in evening["rounds"]:
            if len(tally.results) < len(rounds):
                raise ValueError("only the last round can be under way")
            if tally.over:  # They chose to keep playing.
                tally = replace(tally, rounds=None, target=None)
            settled, places, events = _settled(tally, each, names)
            rounds.append(settled)
            if settled["places"]:
                tally = tally.after(settled["places"])
        played = {"lasts": tally.rounds, "target": tally.target, "rounds": tally.results}
        return {
            "marks": pad_sheet.marks(tally.rules, places),
            "rounds": rounds,
            "remarks": pad_sheet.remarks(tally.rules, events, names),
            "briefing": pad_sheet.briefing(tally, names),
            "totals": pad_sheet.totals(tally, names),
            "over": tally.over,
            "summary": pad_sheet.summary(tally, names, evening["rules"]["name"]),
            "link": "pad=" + links.pack({**evening, **played}),
        }


def open_link(link: str) -> Evening:
    with links.reading("link"):
        data = links.unpack(link)
        names = [links.read_name(name) for name in expect(list, data["names"])]
        orders = [_order(places, names) for places in expect(list, data["rounds"])]
        rounds: list[PadRound] = [{"out": o[:-1], "fouled": [], "places": o} for o in orders]
        rules = links.read_rules(data["rules"]["rules"])
        evening: Evening = {
            "names": names,
            "dealer": data["dealer"],
            "rules": {"name": links.read_name(data["rules"]["name"]), "rules": rules.spelling},
            "lasts": data["lasts"],
            "target": data["target"],
            "rounds": rounds or [{"out": [], "fouled": [], "places": []}],
        }
        _start(evening)
        return evening


def _settled(
    tally: Tally, tapped: PadRound, names: list[str]
) -> tuple[PadRound, Places, list[Event]]:
    places, events = tally.placed(_players(tapped["out"], names), tapped["fouled"])
    if tapped["places"] and tapped["places"] != list(places):  # It was played under other rules.
        return tapped, tuple(_order(tapped["places"], names)), []
    out = [event.seat for event in events if event.kind in ("went-out", "fouled")]
    order = [] if None in places else [player for player in places if player is not None]
    return {**tapped, "out": out, "places": order}, places, events


def _start(evening: Evening) -> Tally:
    names, rules = evening["names"], links.read_rules(evening["rules"]["rules"])
    [dealer] = _players([evening["dealer"]], names)
    limits = evening["lasts"], evening["target"]
    lasts, target = (None if each is None else expect(int, each) for each in limits)
    return Tally(rules, tuple(range(len(names))), dealer, lasts, target)


def _players(numbers: object, names: list[str]) -> list[int]:
    players = [expect(int, each) for each in expect(list, numbers)]
    if not set(players) <= set(range(len(names))):
        raise ValueError("no such player")
    return players


def _order(numbers: object, names: list[str]) -> list[int]:
    if sorted(players := _players(numbers, names)) != [*range(len(names))]:
        raise ValueError("not everybody once")
    return players
