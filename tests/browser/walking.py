"""A seeded random walk through a widget, which meets the paths that no planned test takes."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from playwright.sync_api import Page

PHONE = {"is_mobile": True, "has_touch": True, "reduced_motion": "reduce"}
"""Options for `visit`."""

CALENDAR = """{
  const days = () => /days-ahead=(\\d+)/.exec(location.host && document.cookie)?.[1] ?? 0;
  const Real = Date;
  window.Date = class extends Real {
    constructor(...when) { super(...(when.length ? when : [Date.now()])); }
    static now() { return Real.now() + days() * 864e5; }
  };
}"""
"""A script for `visit`, which `next_day` needs. Playwright's own clock also fakes `performance`,
after which a page cannot tell a reload from a new visit."""


@dataclass(frozen=True)
class Step:
    """Something that a visitor may do. `take` may return a few words on what it chose."""

    take: Callable[[], object]
    weight: float = 1
    possible: Callable[[], object] = lambda: True


def walk(rng: Random, length: int, steps: list[Step], check: Callable[[], None]) -> None:
    """Take `length` random steps, and `check` after each. A failure lists the steps taken."""
    trail: list[str] = []
    try:
        check()
        for _ in range(length):
            possible = [step for step in steps if step.possible()]
            [step] = rng.choices(possible, [step.weight for step in possible])
            trail.append(step.take.__name__)
            if detail := step.take():
                trail[-1] += f"({detail})"
            check()
    except Exception as error:
        error.add_note(f"The walk: {', '.join(trail)}")
        raise


def next_day(page: Page) -> None:
    """Move every tab's date on by one day. Nothing is reloaded."""
    cookies = {each["name"]: each["value"] for each in page.context.cookies()}
    days = int(cookies.get("days-ahead", 0)) + 1
    page.evaluate(f"document.cookie = 'days-ahead={days}; path=/'")


class Visitor:
    """The steps that every walk has. Subclass it, and wait for the widget in your `check`."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.other_tab: Page | None = None

    def reload(self) -> None:
        self.page.reload()

    def back(self) -> None:
        self.page.goto("about:blank")
        self.page.go_back()

    def second_tab(self) -> None:
        """Change to the other tab. The first time, open it at this address."""
        if not self.other_tab:
            self.other_tab = self.page.context.new_page()
            self.other_tab.goto(self.page.url)
        self.page, self.other_tab = self.other_tab, self.page

    def next_day(self) -> None:
        """Close the tab, and open its address in a new one a day later."""
        next_day(closed := self.page)
        self.page = closed.context.new_page()
        self.page.goto(closed.url)
        closed.close()

    def other_language(self) -> None:
        """The site must have a translation."""
        with self.page.expect_navigation():
            self.page.locator("a[data-pr-to]:not([aria-current])").first.dispatch_event("click")
