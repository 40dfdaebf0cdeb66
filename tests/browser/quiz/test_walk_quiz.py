"""A random walk through a lesson and its review: the screen must match the store, and the store a
simple model of who answered what."""

from dataclasses import dataclass, field
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.harness import serve
from tests.browser.quiz.school import (
    build_school,
    current,
    give,
    handed_in,
    marks,
    reset_in_another_tab,
)
from tests.browser.steps import stored
from tests.browser.walking import CALENDAR, PHONE, Step, Visitor, walk

LESSON = ["nines", "skat", "king", "ladder"]
SCREEN = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const marks = { true: "✓", false: "✗" };
  const now = document.querySelector("pr-question[data-now]");
  return {
    asked: all("pr-question").map((it) => it.dataset.id),
    now: now?.dataset.id ?? null,
    verdict: now?.dataset.answered ?? null,
    dots: all(".pr-dots span").map((it) => marks[it.dataset.mark] ?? "-").join(""),
    score: all(".pr-score").flatMap((it) => it.textContent.match(/\\d+/g).map(Number)),
    offer: all(".pr-offer:not([hidden])").length > 0,
  };
}"""


@dataclass(eq=False)
class Attempt:
    is_review: bool
    asked: list[str]
    answers: dict[str, str] = field(default_factory=dict)
    """Every mark that each question has had, in order."""
    finished: bool = False
    name: str | None = None

    def marks(self, which, ids=None):
        return "".join(self.answers.get(id, "-")[which] for id in ids or self.asked)


@dataclass
class Tab:
    attempt: Attempt
    arriving: bool = False
    at: int = 0
    retrying: list[str] | None = None
    reopened: set[str] = field(default_factory=set)
    is_recent: bool = True

    @property
    def round(self):
        return self.retrying or self.attempt.asked

    @property
    def now(self):
        return self.round[self.at] if self.at < len(self.round) else None

    def shown(self, id):
        return "-" if id in self.reopened else self.attempt.marks(-1, [id])


class Pupils(Visitor):
    def __init__(self, page, server, rng):
        super().__init__(page)
        self.server, self.rng, self.day = server, rng, 0
        self.kept: list[Attempt] = []
        self.right_on: dict[str, set[int]] = {}
        """For each question ever missed, the days on which it has been right since."""
        self.ids: dict[str, str] = {}
        self.tabs: dict[object, Tab] = {}
        self.arrive(review=False)

    @property
    def tab(self):
        return self.tabs[self.page]

    def due(self):
        return sorted(id for id, days in self.right_on.items() if len(days) < 2)

    def fresh(self, review, arriving):
        return Tab(Attempt(review, self.due() if review else LESSON), arriving and not review)

    def arrive(self, review=None):
        review = self.tab.attempt.is_review if review is None else review
        self.tabs[self.page] = self.fresh(review, arriving=True)

    def offered(self):
        lessons = [each for each in self.kept if not each.is_review]
        return lessons[0] if lessons and self.tab.arriving else None

    def keep(self):
        attempt, self.tab.arriving = self.tab.attempt, False
        self.kept = [attempt, *(each for each in self.kept if each is not attempt)]

    def press(self, selector, index=0):
        self.page.locator(selector).nth(index).press("Enter")

    def answer(self):
        give(self.page, right := self.rng.random() < 0.55)
        tab, mark = self.tab, "✓" if right else "✗"
        tab.attempt.answers[tab.now] = tab.attempt.answers.get(tab.now, "") + mark
        tab.reopened.discard(tab.now)
        tab.is_recent = True
        if not right:
            self.right_on[tab.now] = set()
        elif tab.now in self.right_on:
            self.right_on[tab.now].add(self.day)
        self.keep()
        return f"{tab.now} {mark}"

    def onward(self):
        """Skips a question that is not answered."""
        current(self.page).locator(":is(.pr-skip, [data-do=onward]):visible").press("Enter")
        self.tab.at, self.tab.is_recent = self.tab.at + 1, True
        if not self.tab.now and self.tab.attempt in self.kept:
            self.tab.attempt.finished = True
            self.keep()

    def try_again(self):
        self.press("[data-now] [data-do=again]")
        self.tab.reopened.add(self.tab.now)
        self.tab.is_recent = True

    def retry_missed(self):
        self.press(".pr-results .pr-buttons button", 1)
        attempt = self.tab.attempt
        missed = {id for id in attempt.asked if attempt.marks(-1, [id]) != "✓"}
        order = self.page.evaluate(
            "key => JSON.parse(sessionStorage[`president:${location.pathname}:quiz ${key}`])",
            "#review" if attempt.is_review else "lesson",
        )["retrying"]
        assert sorted(order) == sorted(missed)
        self.tabs[self.page] = Tab(attempt, self.tab.arriving, 0, order, missed)

    def start_again(self):
        self.press(".pr-results .pr-buttons button")
        self.tabs[self.page] = self.fresh(self.tab.attempt.is_review, arriving=False)

    def go_on(self):
        self.press(".pr-offer button")
        attempt = self.offered()
        at = len(LESSON) if attempt.finished else len(attempt.marks(0).rstrip("-"))
        self.tabs[self.page] = Tab(attempt, at=at)
        attempt.finished = at == len(LESSON)
        self.keep()

    def start_afresh(self):
        self.press(".pr-offer button", 1)
        self.tabs[self.page] = self.fresh(review=False, arriving=False)

    def hand_in(self):
        attempt, name = self.tab.attempt, self.rng.choice(["Ann", "Ben"])
        known = any(each.name == name for each in self.kept)
        asked = known and attempt.name != name
        result = handed_in(self.page, name, "(Yes|Ja)" if asked else None)
        assert marks(result) == attempt.marks(0)
        assert (result["pupil"] in self.ids.values()) == known
        assert not known or result["pupil"] == self.ids[name]
        self.ids[name] = result["pupil"]
        attempt.name, attempt.finished, self.tab.is_recent = name, True, False
        self.keep()
        return name

    def visit(self, path):
        self.page.goto("about:blank")
        self.page.goto(self.server.url + path)
        self.arrive(review=bool(path))

    def next_pupil(self):
        self.visit("")

    def review(self):
        self.visit("review/")

    def reset(self):
        reset_in_another_tab(self.page, self.server)
        erased, self.kept, self.right_on = self.kept, [], {}
        for page, tab in self.tabs.items():
            if tab.attempt in erased:
                self.tabs[page] = self.fresh(tab.attempt.is_review, arriving=True)

    def returned(self):
        if not self.tab.is_recent:
            self.arrive()

    def reload(self):
        super().reload()
        self.returned()

    def back(self):
        super().back()
        self.returned()

    def other_language(self):
        super().other_language()
        self.returned()

    def second_tab(self):
        review = self.tab.attempt.is_review
        super().second_tab()
        if self.page not in self.tabs:
            self.arrive(review)

    def next_day(self):
        review = self.tabs.pop(self.page).attempt.is_review
        for tab in self.tabs.values():
            tab.is_recent = False
        super().next_day()
        self.day += 1
        self.arrive(review)

    def steps(self):
        def shown():
            return self.tab.now and self.tab.shown(self.tab.now)

        def ended():
            return self.tab.round and not self.tab.now

        return [
            Step(self.answer, 14, lambda: shown() == "-"),
            Step(self.onward, 2, lambda: shown() == "-"),
            Step(self.onward, 14, lambda: shown() in ("✓", "✗")),
            Step(self.try_again, 3, lambda: shown() in ("✓", "✗")),
            Step(self.retry_missed, 5, lambda: ended() and self.tab.attempt.marks(-1).strip("✓")),
            Step(self.start_again, 2, ended),
            Step(self.hand_in, 8, lambda: ended() and not self.tab.attempt.is_review),
            Step(self.go_on, 20, self.offered),
            Step(self.start_afresh, 3, self.offered),
            Step(self.next_pupil, 6, lambda: not self.tab.round),
            Step(self.reset, 0.3),
            *map(Step, [self.reload, self.back, self.other_language, self.second_tab]),
            *(Step(each, 0.7) for each in (self.next_day, self.next_pupil, self.review)),
        ]

    def expected_screen(self, seen):
        tab, attempt = self.tab, self.tab.attempt
        if attempt.is_review and attempt not in self.kept:
            # Until it is begun, a review asks whatever is due, in an order of its own.
            attempt.asked = seen["asked"] if sorted(seen["asked"]) == self.due() else self.due()
            if tab.retrying:
                tab.retrying = [id for id in tab.retrying if id in attempt.asked]
        verdict = tab.now and {"✓": "right", "✗": "wrong"}.get(tab.shown(tab.now))
        score = [attempt.marks(-1).count("✓"), len(attempt.asked)]
        return {
            "asked": attempt.asked,
            "now": tab.now,
            "verdict": verdict,
            "dots": "".join(map(tab.shown, tab.round)),
            "score": score if tab.round and not tab.now else [],
            "offer": bool(self.offered()),
        }

    def check(self):
        self.page.wait_for_selector(":is(pr-quiz, pr-mix)[data-ready]")
        for _ in range(200):  # Another tab's change, or a deal, takes a moment to show.
            if (seen := self.page.evaluate(SCREEN)) == self.expected_screen(seen):
                break
            self.page.wait_for_timeout(25)
        assert seen == self.expected_screen(seen)
        expect(self.page.locator("pr-question:not([data-ready])")).to_have_count(0)

        def stored_marks(attempt, which):
            given = (each.get(which) for each in attempt["questions"])
            return "".join("-" if not it else "✗" if it["slips"] else "✓" for it in given)

        found = (stored(self.page, "attempts") or {}).get("newestFirst", [])
        assert [
            (stored_marks(it, "first"), stored_marks(it, "latest"), it.get("pupil", {}).get("name"))
            for it in found
        ] == [(it.marks(0), it.marks(-1), it.name) for it in self.kept]
        answers = (stored(self.page, "progress") or {}).get("answers", {})
        due = sorted(id for id, it in answers.items() if it["missed"] and it["streak"] < 2)
        assert due == self.due()


@pytest.mark.parametrize("seed", range(1, 7))
def test_the_screen_the_store_and_the_hand_in_agree_on_any_walk(visit, made_once, seed):
    with serve(made_once("attempts", build_school) / "site") as server:
        rng = Random(seed)
        pupils = Pupils(visit(server, script=CALENDAR, **PHONE), server, rng)
        walk(rng, 60 if seed == 1 else 120, pupils.steps(), pupils.check)
