"""Random evenings on the score pad: the screen shows the store, and the store follows a model."""

from copy import deepcopy
from dataclasses import dataclass, field
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.harness import serve
from tests.browser.score_pad import steps as pad_steps
from tests.browser.score_pad.steps import FALLS_AND_FOULS, NAMES, act, unfold
from tests.browser.steps import dialogs, shared_link, stored
from tests.browser.walking import CALENDAR, Step, Visitor, walk

POINTS = [30, 20, 10]
"""What the first places score under the rules of the walk."""


@dataclass
class Round:
    players: list[int]
    out: list[int] = field(default_factory=list)
    fouled: list[int] = field(default_factory=list)
    places: list[int] = field(default_factory=list)

    def take_back(self, player):
        self.out, self.fouled = (
            [p for p in each if p != player] for each in (self.out, self.fouled)
        )
        self.places = []

    def from_taps(self, before):
        """The players placed from the top, those from the bottom, and the taps that counted."""
        staying = [player for player in before if player in self.players]
        president = before[0] if len(staying) > 1 and staying[0] == before[0] else None
        top, bottom, counted = [], [], []
        for player in self.out:
            if player in top + bottom:
                continue
            counted.append(player)
            (bottom if player in self.fouled else top).append(player)
            if top == [player] and president not in (None, *top, *bottom):
                bottom.append(president)
            if len(rest := [p for p in self.players if p not in top + bottom]) == 1:
                top += rest
        return top, bottom[::-1], counted


@dataclass
class Evening:
    names: list[str]
    seats: list[int]
    rounds: list[Round]
    away: dict[int, str] = field(default_factory=dict)
    before_correction: list[Round] | None = field(default=None, compare=False)
    """The rounds that Undo brings back, until play goes on."""

    @classmethod
    def of(cls, names):
        return cls(names, [*range(len(names))], [Round([*range(len(names))])])

    @property
    def present(self):
        return [player for player in range(len(self.names)) if player not in self.away]

    @property
    def is_begun(self):
        return any(each.out for each in self.rounds)

    def before(self, at):
        return self.rounds[at - 1].places if at else []

    def placed(self, played, at):
        top, bottom, _ = played.from_taps(self.before(at))
        return played.places or top + bottom

    def settle(self, played, at):
        """A finished round keeps its places. Taps that they don't need are dropped."""
        top, bottom, counted = played.from_taps(self.before(at))
        if played.places in ([], top + bottom):
            played.out, played.fouled = counted, [p for p in counted if p in played.fouled]
            played.places = top + bottom if len(top + bottom) == len(played.players) else []

    def totals(self):
        found = {}
        for places in (each.places for each in self.rounds):
            for place, player in enumerate(places):
                points = POINTS[place] if place < min(3, len(places) - 1) else 0
                found[self.names[player]] = found.get(self.names[player], 0) + points
        return found


class Scorer(Visitor):
    def __init__(self, page, rng):
        super().__init__(page)
        self.rng, self.open = rng, Evening.of(list(NAMES))
        self.evenings = [self.open]

    @property
    def round(self):
        return self.open.rounds[-1]

    @property
    def at(self):
        return len(self.open.rounds) - 1

    @property
    def finished(self):
        return [at for at, each in enumerate(self.open.rounds) if each.places]

    def _tap_in(self, played, at):
        player = self.rng.choice(
            [p for p in played.players if p not in self.open.placed(played, at)]
        )
        if self.rng.random() < 0.2:
            self.page.locator("[name=fouled]").check()
            played.fouled.append(player)
        act(self.page, "tap", player)
        played.out.append(player)
        self.open.settle(played, at)
        self._shows_marks(played, at)
        return player

    def tap(self):
        self.open.before_correction = None
        return str(self._tap_in(self.round, self.at))

    def finish_round(self):
        while not self.round.places:
            self.tap()

    def next_round(self):
        act(self.page, "next")
        self.open.before_correction = None
        self.open.rounds.append(Round(self.open.present))

    def undo(self):
        act(self.page, "undo")
        top, bottom, _ = self.round.from_taps(self.open.before(self.at))
        if self.open.before_correction:
            self.open.rounds, self.open.before_correction = self.open.before_correction, None
        elif self.round.places not in ([], top + bottom):
            act(self.page, "cancel-round")  # It has to be tapped again from the start.
        elif self.round.out:
            self.round.take_back(self.round.out[-1])
        else:
            self.open.rounds.pop()

    def correct(self):
        at = self.rng.choice(self.finished)
        pad_steps.correct(self.page, at + 1)
        draft = Round(list(self.open.rounds[at].players))
        other = self.rng.randrange(len(self.open.names))
        if self.rng.random() < 0.4 and 3 <= len(players := sorted({*draft.players} ^ {other})) <= 8:
            act(self.page, "played", other)
            draft.players = players
        while not draft.places:
            self._tap_in(draft, at)
        if self.rng.random() < 0.2:
            self.reload()
            self._shows_marks(draft, at)
        ending = self.rng.choice(["save-round"] * 3 + ["cancel-round", "delete-round"])
        if ending != "cancel-round":
            self.open.before_correction = deepcopy(self.open.rounds)
        if ending == "delete-round":
            dialogs(self.page, True)
            del self.open.rounds[at]
            self.open.rounds = self.open.rounds or [Round(self.open.present)]
        elif ending == "save-round":
            self.open.rounds[at] = draft
        act(self.page, ending)
        return f"{at + 1}, {ending}"

    def _players_with(self, player, plays):
        """Those of the last round, once this player has come or gone."""
        if self.round.places or player in self.open.placed(self.round, self.at):
            return self.round.players
        return sorted({*self.round.players} - {player} | ({player} if plays else set()))

    def _set_presence(self, player, presence):
        plays = presence == "playing"
        players = self._players_with(player, plays)
        present = {*self.open.present} - {player} | ({player} if plays else set())
        if not all(3 <= len(each) <= 8 for each in (players, present)):
            return False
        if (players, presence) != (self.round.players, self.open.away.get(player, "playing")):
            self.open.before_correction = None
        self.round.players = players
        self.open.away.pop(player, None)
        self.open.away |= {} if plays else {player: presence}
        return True

    def _change(self, players, presence):
        pad_steps.set_presence(self.page, player := self.rng.choice(players), presence)
        return f"{player}, {'done' if self._set_presence(player, presence) else 'refused'}"

    def leave(self):
        return self._change(self.open.seats, "left")

    def sit_out(self):
        return self._change(self.open.seats, "resting")

    def come_back(self):
        return self._change(list(self.open.away), "playing")

    def join(self):
        names, seats = self.open.names, self.open.seats
        neighbour, player = self.rng.choice(self.open.present), len(names)
        name = next(name for n in range(99) if (name := f"Guest {n}") not in names)
        pad_steps.join(self.page, name, left_of=names[neighbour])
        names.append(name)
        seats.insert(seats.index(neighbour) + 1, player)
        self.open.away[player] = "resting"
        self._set_presence(player, "playing")

    def new_pad(self):
        act(self.page, "new")
        act(self.page, "save")
        old = self.open
        self.open = Evening.of([old.names[p] for p in old.seats if old.away.get(p) != "left"])
        self.evenings = [e for e in self.evenings if e is not old or old.is_begun] + [self.open]

    def _id_of(self, evening):
        at = next(at for at, each in enumerate(self.evenings) if each is evening)
        return stored(self.page, "pad")["evenings"][at]["id"]

    def reopen(self):
        """Looks another evening up, and perhaps carries it on."""
        other = self.rng.choice([each for each in self.evenings if each is not self.open])
        unfold(self.page, "evenings")
        act(self.page, "reopen", self._id_of(other))
        expect(self.page.locator("[data-part=tapping]")).to_be_hidden()
        self._shows_totals(other)
        act(self.page, ending := self.rng.choice(["adopt", "leave"]))
        if ending == "adopt":
            self.open = other
        return ending

    def link(self):
        """Carries the evening on from its link, having perhaps deleted it here first."""
        act(self.page, "link")
        address = shared_link(self.page)
        self.page.locator(".pr-toast button").press("Enter")
        if deletes := self.rng.random() < 0.7:
            unfold(self.page, "evenings")
            dialogs(self.page, True)
            act(self.page, "delete", self._id_of(self.open))
            self.evenings = [each for each in self.evenings if each is not self.open] + [self.open]
            self.open.before_correction = None
        self.page.goto(address)
        act(self.page, "adopt")
        return "deleted first" if deletes else ""

    def _shows_marks(self, played, at):
        seated = [player for player in self.open.seats if player in played.players]
        tiles, placed = self.page.locator(".pr-players"), self.open.placed(played, at)
        # The plan is the engine's, so it tells that the engine is up.
        expect(self.page.locator(".pr-plan")).to_be_attached()
        expect(tiles.locator("b")).to_have_text([self.open.names[p] for p in seated])
        marked = tiles.locator("[aria-pressed=true] b")
        expect(marked).to_have_text([self.open.names[p] for p in seated if p in placed])
        expect(self.page.locator("pr-pad")).to_have_attribute("aria-busy", "false")

    def _shows_totals(self, evening):
        rows = self.page.locator("pr-pad tbody tr")
        for name, total in evening.totals().items():
            row = rows.filter(has=self.page.get_by_text(name, exact=True))
            expect(row.locator(".pr-total")).to_have_text(str(total))
        expect(rows).to_have_count(len(evening.totals()))

    def check(self):
        page, evening = self.page, self.open
        for at, played in enumerate(evening.rounds):
            evening.settle(played, at)
        expect(page.locator("[data-part=results]")).to_be_visible()
        expect(page.locator("[data-part=title]")).to_contain_text(str(self.at + 1))
        self._shows_marks(self.round, self.at)
        self._shows_totals(evening)
        to_come = evening.present if self.round.places else self.round.players
        planned = page.locator(".pr-plan b").all_inner_texts()
        assert sorted(planned) == sorted(evening.names[player] for player in to_come)
        kept = stored(page, "pad")
        assert [_as_modelled(each) for each in kept["evenings"]] == self.evenings
        assert kept["open"] == self._id_of(evening)

    def steps(self):
        def seated():
            return [p for p in self.open.seats if self.open.away.get(p) != "left"]

        def has_room():
            return max(len(self.open.present), len(self.round.players)) < 8

        return [
            Step(self.tap, 5, lambda: not self.round.places),
            Step(self.finish_round, 5, lambda: not self.round.places),
            Step(self.next_round, 10, lambda: self.round.places),
            Step(self.undo, 3, lambda: self.open.is_begun or self.open.before_correction),
            Step(self.correct, 3, lambda: self.finished),
            Step(self.join, 2, has_room),
            Step(self.leave, 1.5),
            Step(self.sit_out, 1.5),
            Step(self.come_back, 2, lambda: self.open.away),
            Step(self.new_pad, 1, lambda: len(seated()) <= 8),
            Step(self.reopen, 2, lambda: len(self.evenings) > 1),
            Step(self.link, 2, lambda: self.finished),
            Step(self.second_tab, 1),
            *(
                Step(each, 0.4)
                for each in (self.reload, self.back, self.next_day, self.other_language)
            ),
        ]


def _as_modelled(kept):
    rounds = [
        Round(*map(each.get, ("players", "out", "fouled", "places"))) for each in kept["rounds"]
    ]
    away = {player: presence for presence in ("resting", "left") for player in kept[presence]}
    return Evening(kept["names"], kept["seats"], rounds, away)


@pytest.mark.parametrize("seed", range(5))
def test_whatever_happens_the_pad_shows_what_it_keeps_and_keeps_what_was_played(
    visit, made_once, seed
):
    with serve(pad_steps.pad_site(made_once)) as server:
        page = pad_steps.started(visit, server, FALLS_AND_FOULS, script=CALENDAR)
        scorer = Scorer(page, rng := Random(seed))
        walk(rng, 80 if seed else 30, scorer.steps(), scorer.check)
