"""The score pad. The page keeps the names and the taps, and all that it shows follows from them."""

from dataclasses import replace
from typing import TypedDict

from president.game.events import Event
from president.game.placing import Places
from president.game.tally import Tally
from president.text.message import Words
from president_site.model import links
from president_site.render.markup import Html
from president_site.widgets.score_pad import evening as evenings
from president_site.widgets.score_pad import sheet as pad_sheet
from president_site.widgets.score_pad.evening import Evening, PadRound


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
        evenings.check(evening)
        tally, names = _start(evening), evening["names"]
        rounds: list[PadRound] = []
        for each in evening["rounds"]:
            if len(tally.results) < len(rounds):
                raise ValueError("only the last round can be under way")
            if tally.over:  # They chose to keep playing.
                tally = replace(tally, rounds=None, target=None)
            tally = tally.with_players(each["players"])
            settled, places, events = _settled(tally, each)
            rounds.append(settled)
            if settled["places"]:
                tally = tally.after(settled["places"])
        if settled["places"]:
            tally = tally.with_players(evenings.present(evening))
        left = evening["left"]
        return {
            "marks": pad_sheet.marks(tally.rules, places, len(names)),
            "rounds": rounds,
            "remarks": pad_sheet.remarks(tally.rules, events, names),
            "briefing": pad_sheet.briefing(tally, names),
            "totals": pad_sheet.totals(tally, names, left),
            "over": tally.over,
            "summary": pad_sheet.summary(tally, names, left, evening["rules"]["name"]),
            "link": "pad=" + evenings.to_link({**evening, "rounds": rounds}),
        }


def open_link(link: str) -> Evening:
    with links.reading("link"):
        evening = evenings.from_link(link)
        _start(evening)
        return evening


def _settled(tally: Tally, tapped: PadRound) -> tuple[PadRound, Places, list[Event]]:
    """The round with its places filled in, if it is over, and how they came about."""
    places, events = tally.placed(tapped["out"], tapped["fouled"])
    settled = tapped.copy()
    settled.pop("stale", None)
    if tapped["places"] and tapped["places"] != list(places):
        return {**settled, "stale": True}, tuple(tapped["places"]), []
    settled["out"] = [event.seat for event in events if event.kind in ("went-out", "fouled")]
    settled["fouled"] = [player for player in settled["out"] if player in tapped["fouled"]]
    settled["places"] = [] if None in places else [p for p in places if p is not None]
    return settled, places, events


def _start(evening: Evening) -> Tally:
    rules = links.read_rules(evening["rules"]["rules"])
    seats, playing = tuple(evening["seats"]), frozenset(evenings.present(evening))
    return Tally(rules, seats, playing, evening["dealer"], evening["lasts"], evening["target"])


CALLS = sheet, open_link
