"""A seeded random walk at the table. After each step the screen shows what is stored, and what is
stored is what a simple model of the visitor's games expects."""

import time
from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random

import pytest
from playwright.sync_api import expect

from president_site.widgets.table.game import Game
from president_site.widgets.table.scene import phase as phase_of
from tests.browser.steps import YOUR_MOVE, dialogs, settings, shared_link, table_link
from tests.browser.walking import CALENDAR, PHONE, Step, Visitor, next_day, walk

FIRST_DAY = date(2027, 1, 30)
NOON = "Date.now = ((real) => () => Date.UTC(2027, 0, 30, 12) + (real() % 1e6))(Date.now);"
SHORT_ROUNDS = {"version": 1, "chosen": {"name": "", "rules": {"preset": "german"}}, "saved": []}
SHORT_GAME = table_link(["7C 9D 2S", "8C KD", "9H AH"]).partition("#")[2]
OWN = ""
"""A game is known by the part of its address after the #, and your own match has none."""
WORDS = {
    "today": ("Today's deal.", "Die Runde des Tages."),
    "dated": ("The deal of", "Die Runde vom"),
    "streak": ("Streak: ", "Serie: "),
    "stale": ("another tab", "anderen Tab"),
}
LOOK = """(ready) => {
  const table = document.querySelector(ready);
  const read = (name) => JSON.parse(localStorage[`president:/club/:${name}`] ?? "{}");
  const notice = document.querySelector("pr-table [data-notice]");
  return {
    phase: table?.dataset.phase,
    hand: [...(table?.querySelectorAll("[data-part=hand] input") ?? [])].map((card) => card.value),
    notice: notice?.hidden === false ? notice.textContent : "",
    match: read("match"),
    record: read("record"),
  };
}"""


def games_in(match, record):
    dailies = [*record.get("earlierDailies", []), record.get("daily")]
    games = {f"game={link}": save for link, save in match.get("linked", {}).items()}
    games |= {f"daily={each['day']}": each["save"] for each in dailies if each}
    return games | ({OWN: match["own"]} if match.get("own") else {})


def moves_of(save):
    """Every move of a match, with a mark for each new deal."""
    return [*save["moves"], *(m for each in save["later"] for m in ("deal", *each["moves"]))]


def went_on(old, new):
    before, after = moves_of(old), moves_of(new)
    return new["seed"] == old["seed"] and after[: len(before)] == before != after


@dataclass
class Tab:
    games: list = field(default_factory=lambda: [OWN])
    """Its history. The last is on the table."""
    stale: bool = False


class Player(Visitor):
    def __init__(self, page, rng):
        super().__init__(page)
        self.rng, self.today = rng, FIRST_DAY
        self.tab, self.idle_tab = Tab(), None
        self.saves, self.begun_on = {}, {}
        self.rated = {}
        """For each finished round, by seed and number, whether its first ending is rated."""
        self.finished_dailies = set()
        self.change = None
        """What the last step must do to the game on the table. No other game may change."""
        self.phase = None

    # The model

    @property
    def shown(self):
        return self.tab.games[-1]

    @property
    def game(self):
        return Game.from_json(self.saves[self.shown])

    def is_under_way(self):
        own = Game.from_json(self.saves[OWN])
        return not own.match.over and bool(len(own.history) > 1 or own.your_moves())

    def streak(self):
        on_time = {day for day in self.finished_dailies if self.begun_on[day] <= day}
        last = self.today if self.today in self.finished_dailies else self.today - timedelta(1)
        return next(days for days in range(99) if last - timedelta(days) not in on_time)

    def note_ending(self, save, game):
        if game.match.position.over and game.your_moves():
            fair = not self.shown.startswith("game=") and len(game.history) not in game.helped
            self.rated.setdefault((save["seed"], len(game.history)), fair)
            if self.day_shown():
                self.finished_dailies.add(self.day_shown())

    def day_shown(self):
        return self.shown.startswith("daily=") and date.fromisoformat(self.shown[len("daily=") :])

    # The check

    def check(self):
        """The page takes its time, so a failure counts only once it has lasted."""
        deadline = time.monotonic() + 45
        while True:
            try:
                return self.check_once()
            except AssertionError:
                if time.monotonic() > deadline:
                    raise
                self.page.wait_for_timeout(100)

    def check_once(self):
        seen = self.page.evaluate(LOOK, YOUR_MOVE)
        saves = games_in(seen["match"], seen["record"])
        assert self.page.url.partition("#")[2] == self.shown
        assert saves.keys() == {*self.saves, self.shown}
        for name, save in self.saves.items():
            may_change = self.change and name == self.shown
            assert self.change(save, saves[name]) if may_change else saves[name] == save, name
        assert self.says(seen, "stale") == self.tab.stale
        if not self.tab.stale:
            self.check_table(seen, saves[self.shown])
        self.check_record(seen["record"])
        if self.idle_tab and (theirs := self.idle_tab.games[-1]) in self.saves:
            self.idle_tab.stale |= saves[theirs] != self.saves[theirs]
        self.saves, self.change = saves, None
        self.phase = None if self.tab.stale else seen["phase"]

    def check_table(self, seen, save):
        game = Game.from_json(save)
        game.round.swap_seen = seen["phase"] != "swap"
        position = game.match.position
        assert seen["phase"] == phase_of(game)
        assert sorted(seen["hand"]) == sorted(() if position.over else position.hand(game.seat))
        self.note_ending(save, game)
        day = self.day_shown()
        assert self.says(seen, "today") == (day == self.today)
        assert self.says(seen, "dated") == bool(day and day != self.today)
        assert bool(seen["notice"]) == (self.shown != OWN)
        if day:
            self.begun_on.setdefault(day, self.today)
            streak = day in self.finished_dailies and self.streak()
            assert self.says(seen, "streak") == bool(streak)
            assert streak < 2 or self.says(seen, "streak", str(streak))

    def check_record(self, record):
        rounds = record.get("rounds", [])
        rated = {(it["seed"], it["round"]): it["performance"] is not None for it in rounds}
        assert (rated, len(rounds)) == (self.rated, len(self.rated))
        assert {it["save"]["seed"] for it in record.get("matches", [])} == {s for s, _ in rated}
        assert {*map(date.fromisoformat, record.get("days", ()))} == self.finished_dailies

    def says(self, seen, what, then=""):
        return WORDS[what]["/de/" in self.page.url] + then in seen["notice"]

    # The steps

    def press(self, action):
        """By key, as a second tap on one spot within a moment would be taken for a double tap."""
        self.page.locator(f"pr-table [data-do={action}]:visible").first.press("Enter")

    def go(self, address, game):
        self.page.evaluate("(hash) => location.assign(`#${hash}`)", address)
        self.tab = Tab([*self.tab.games, game])

    def play(self):
        """Any legal move, a pass too, or whatever else the main button is for."""
        match, cards = self.game.match, ()
        if self.phase == "turn":
            cards = self.rng.choice(match.position.legal_moves()).cards
        elif self.phase == "give":
            cards = self.rng.sample(match.position.hand(self.game.seat), match.pending.size)
        hand = self.page.locator("[data-part=hand]")
        for box in hand.locator(":checked").all()[::-1]:
            box.press("Space")
        for card in cards:
            hand.locator(f"[value='{card}']:not(:checked)").first.press("Space")
        self.press("side" if self.phase == "turn" and not cards else "main")
        if self.phase == "swap":
            expect(self.page.locator("pr-table")).not_to_have_attribute("data-phase", "swap")
            self.change = lambda old, new: new == old or went_on(old, new)
        else:
            self.change = went_on
        return " ".join(cards) or self.phase

    def finish_round(self):
        self.play()
        self.check()
        while self.phase not in ("over", "ended"):
            self.play()
            self.check()

    def undo(self):
        self.press("undo")
        self.change = lambda old, new: went_on(new, old) and len(new["later"]) + 1 in new["helped"]

    def hint(self):
        self.press("hint")
        expect(self.page.locator("[data-part=note] > span > b")).to_be_visible()
        self.change = lambda old, new: (
            new == old | {"helped": sorted({*old.get("helped", ()), len(old["later"]) + 1})}
        )

    def new_match(self):
        agrees, asks = self.rng.random() < 0.6, self.is_under_way()
        asked = dialogs(self.page, agrees) if asks else []
        self.press("new")
        form = self.page.locator("[data-dialog=new]")
        form.locator("[name=length]").select_option("rounds")
        form.locator("[name=limit]").fill(str(self.rng.choice([1, 3])))
        form.locator("[name=limit]").press("Enter")
        if asks and not agrees:
            self.page.keyboard.press("Escape")
        else:
            self.tab = Tab([*self.tab.games[:-1], OWN])
            self.change = lambda old, new: new["seed"] != old["seed"]
        # A question that nobody expected is dismissed, and leaves the form open.
        expect(form).to_be_hidden()
        assert len(asked) == asks
        return f"asks={asks} agrees={agrees}"

    def own_match(self):
        self.go(OWN, OWN)

    def daily(self):
        self.go("daily=today", f"daily={self.today}")

    def yesterdays_deal(self):
        self.go(*[f"daily={self.today - timedelta(1)}"] * 2)

    def open_link(self):
        self.go(SHORT_GAME, SHORT_GAME)

    def share_and_open(self):
        self.press("share")
        self.press("link")
        link = shared_link(self.page).partition("#")[2]
        self.page.locator(".pr-toast button").last.press("Enter")
        if link != self.shown:
            self.go(link, link)

    def review_and_back(self):
        """Another try leaves every game as it is, whatever happens in the meantime."""
        self.press("side")
        self.page.locator("dialog[open] a[data-do=try]").last.press("Enter")
        back = self.page.locator("[data-notice] button").nth(1)
        expect(back).to_contain_text("Analyse" if "/de/" in self.page.url else "review")
        meanwhile = self.rng.choice([self.midnight, self.page.reload, None])
        if meanwhile:
            meanwhile()
        self.page.wait_for_selector(YOUR_MOVE)
        back.press("Enter")
        expect(self.page.locator("dialog[open] [data-part=told]")).to_be_visible()
        self.page.keyboard.press("Escape")
        self.tab = Tab([self.shown])
        return meanwhile and meanwhile.__name__

    def history_back(self):
        self.page.go_back()
        self.tab = Tab(self.tab.games[:-1])

    def catch_up(self):
        self.page.locator("[data-notice] button").press("Enter")
        self.tab.stale = False

    def midnight(self):
        next_day(self.page)
        self.today += timedelta(1)
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def reload(self):
        super().reload()
        self.tab.stale = False

    def back(self):
        super().back()
        self.tab.stale = False

    def second_tab(self):
        super().second_tab()
        self.tab, self.idle_tab = self.idle_tab or Tab([self.shown]), self.tab

    def next_day(self):
        super().next_day()
        self.tab, self.today = Tab([self.shown]), self.today + timedelta(1)

    def other_language(self):
        super().other_language()
        self.tab = Tab([self.shown])

    def steps(self):
        def during(*phases):
            return lambda: self.phase in phases

        def few(kind, most):
            """Only so many games of a kind are kept."""
            return lambda: sum(name.startswith(kind) for name in self.saves) < most

        def away_from(game, possible=lambda: True):
            return lambda: self.shown != game() and possible()

        playing, over = during("turn", "give", "swap", "over"), during("over", "ended")
        dailies, links = few("daily=", 7), few("game=", 5)
        return [
            Step(self.play, 5, playing),
            Step(self.finish_round, 3, playing),
            Step(self.undo, 2, lambda: self.phase and self.game.last_choice() is not None),
            Step(self.hint, 2, during("turn", "give")),
            Step(self.new_match, 2),
            Step(self.own_match, 2, away_from(lambda: OWN)),
            Step(self.daily, 3, away_from(lambda: f"daily={self.today}", dailies)),
            Step(self.yesterdays_deal, 1, lambda: not self.day_shown() and dailies()),
            Step(self.open_link, 1, away_from(lambda: SHORT_GAME, links)),
            Step(self.share_and_open, 1, lambda: self.phase and links()),
            Step(
                self.review_and_back,
                4,
                lambda: over() and self.game.your_moves(),
            ),
            Step(self.history_back, 2, lambda: len(self.tab.games) > 1),
            Step(self.catch_up, 6, lambda: self.tab.stale),
            Step(self.second_tab, 3),
            Step(self.second_tab, 12, lambda: self.idle_tab and self.idle_tab.stale),
            *map(Step, (self.midnight, self.reload, self.back, self.next_day, self.other_language)),
        ]


@pytest.mark.parametrize(("seed", "length"), [(2, 20), (3, 50), (4, 50), (5, 50)])
def test_the_table_shows_what_is_stored_and_no_game_is_lost(visit, site, seed, length):
    stored = settings(oneTap=False) | {"rules": SHORT_ROUNDS}
    page = visit(site, "play/", stored=stored, script=NOON + CALENDAR, timezone_id="UTC", **PHONE)
    player = Player(page, rng := Random(seed))
    walk(rng, length, player.steps(), player.check)
