"""The score pad's calls to the engine. The page stores names and taps; these work out the rest."""

from dataclasses import replace
from typing import TypedDict

from president.game.events import Event
from president.game.placing import Places
from president.game.players import check_players
from president.game.tally import Tally, check_length
from president.text.message import Words
from president_site.model import links
from president_site.render.markup import Html
from president_site.widgets.score_pad import report
from president_site.widgets.score_pad.evening import (
    Evening,
    PadRound,
    check,
    from_link,
    present,
    to_link,
)


class PadSheet(TypedDict):
    """All that the pad shows about an evening, apart from the taps themselves."""

    rounds: list[PadRound]
    """The rounds, with places filled in for those that are over, and needless taps dropped."""
    marks: list[Words]
    """For each player, their place and title in the latest round, or "" if they have none yet."""
    remarks: Html
    instructions: Html
    totals: Html
    over: bool
    summary: list[Words]
    link: str


def sheet(evening: Evening) -> PadSheet:
    with links.reading("match"):
        check(evening)
        tally, names = _empty_tally(evening), evening["names"]
        rounds: list[PadRound] = []
        for each in evening["rounds"]:
            if len(tally.results) < len(rounds):
                raise ValueError("only the last round can be under way")
            if tally.over:  # A round after the end means that they chose to play on.
                tally = replace(tally, rounds=None, target=None)
            tally = replace(tally, playing=frozenset(each["players"]))
            settled, places, events = _score_round(tally, each)
            rounds.append(settled)
            if settled["places"]:
                tally = tally.after(settled["places"])
        if settled["places"]:
            tally = replace(tally, playing=frozenset(present(evening)))
        left = evening["left"]
        return {
            "marks": report.marks(tally.rules, places, len(names)),
            "rounds": rounds,
            "remarks": report.remarks(tally.rules, events, names),
            "instructions": report.instructions(tally, names),
            "totals": report.totals(tally, names, left),
            "over": tally.over,
            "summary": report.summary(tally, names, left, evening["rules"]["name"]),
            "link": "pad=" + to_link({**evening, "rounds": rounds}),
        }


def open_link(link: str) -> Evening:
    with links.reading("link"):
        evening = from_link(link)
        _empty_tally(evening)
        return evening


def _score_round(tally: Tally, tapped: PadRound) -> tuple[PadRound, Places, list[Event]]:
    """Work out a round from its taps. Return the updated round, its places, and their events."""
    places, events = tally.placed(tapped["out"], tapped["fouled"])
    settled = tapped.copy()
    settled.pop("stale", None)
    if tapped["places"] and tapped["places"] != list(places):
        return {**settled, "stale": True}, tuple(tapped["places"]), []
    settled["out"] = [event.seat for event in events if event.kind in ("went-out", "fouled")]
    settled["fouled"] = [player for player in settled["out"] if player in tapped["fouled"]]
    settled["places"] = [] if None in places else [p for p in places if p is not None]
    return settled, places, events


def _empty_tally(evening: Evening) -> Tally:
    rules = links.read_rules(evening["rules"]["rules"])
    seats, playing = tuple(evening["seats"]), frozenset(present(evening))
    check_players(len(playing))
    check_length(rules, evening["lasts"], evening["target"])
    return Tally(rules, seats, playing, evening["dealer"], evening["lasts"], evening["target"])


CALLS = sheet, open_link
