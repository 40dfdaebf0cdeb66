"""Time how long a first visit on a slow network waits for a lesson, the table and the editor."""

import gzip
import threading
import time
from functools import cache
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, Page, StorageState, ViewportSize, sync_playwright

from benchmarks.reporting import count_option, print_header, print_row
from tests.browser.harness import ROOT, Handler, build, launch_chromium, serve, served_file

BYTES_A_SECOND = 10e6 / 8
LATENCY = 0.05
CHUNK = 8192
SLOWDOWNS = (1, 4)
"""DevTools slows the page's own thread, and not the worker that runs the engine."""
PHONE: ViewportSize = {"width": 360, "height": 740}

HAND = "pr-table[data-phase=turn] .pr-hand input"

# The timing runs inside the page, so that no time is spent in talking to Playwright.
STOPWATCH = """(selector, moves) => {
  const until = (isSo) => new Promise(function look(resolve) {
    isSo() ? resolve(performance.now()) : setTimeout(look, 5, resolve);
  });
  const cards = () => document.querySelectorAll("pr-table .pr-hand input");
  (async () => {
    const times = [await until(() => document.querySelector(selector)?.checkVisibility())];
    if (moves) {
      const held = cards().length;
      cards()[0].click();
      const main = "pr-table [data-do=main]:not(:disabled, [aria-disabled=true])";
      await until(() => document.querySelector(main));
      document.querySelector(main).click();
      times.push(await until(() => cards().length && cards().length < held));
    }
    window.times = times;
  })();
}"""


class Visit(NamedTuple):
    path: str
    shown: str
    """A selector for what the visitor is waiting to see."""
    titles: tuple[str, ...]
    """The table's row titles: for that wait, and for the wait for a first move if one is made."""
    returning: bool = False


LESSON = Visit("learn/answering/", "pr-question[data-ready]", ("Lesson: first question",))
TABLE = Visit("play/", HAND, ("Table: hand shown", "Table: first move taken"))
VISITS = (
    LESSON,
    TABLE,
    Visit("your-table/", "pr-editor form", ("Editor: form usable",)),
    Visit("play/", HAND, ("Table, returning: hand shown",), returning=True),
)


class SlowNetwork:
    """Bandwidth shared by all connections. It is in the server, as DevTools may miss a worker's."""

    def __init__(self) -> None:
        self.lock, self.free_at = threading.Lock(), 0.0

    def answer(self, handler: Handler) -> None:
        time.sleep(LATENCY)
        file = served_file(handler.translate_path(handler.path))
        if not file.is_file():
            handler.send_error(404)
            return
        body = gzipped(file)
        length = str(len(body))
        handler.send(b"", handler.guess_type(file), Content_Length=length, Content_Encoding="gzip")
        for start in range(0, len(body), CHUNK):
            self._carry(len(chunk := body[start : start + CHUNK]))
            handler.wfile.write(chunk)

    def _carry(self, size: int) -> None:
        with self.lock:
            # A sleep that overran by a moment must not lower the bandwidth.
            begin = max(self.free_at, time.monotonic() - CHUNK / BYTES_A_SECOND / 2)
            arrives = self.free_at = begin + size / BYTES_A_SECOND
        time.sleep(max(0, arrives - time.monotonic()))


@cache
def gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


def timed(page: Page, url: str, visit: Visit, slowdown: int = 1) -> list[float]:
    """Make the visit, and return each of its waits in milliseconds from the start of navigation."""
    page.add_init_script(f"({STOPWATCH})({visit.shown!r}, {len(visit.titles) - 1})")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(url + visit.path, wait_until="commit")
    return list(page.wait_for_function("window.times", polling=250, timeout=120_000).json_value())


def after_a_move(browser: Browser, url: str) -> StorageState:
    """The browser's storage after one move at the table, for a returning visit."""
    with browser.new_context(viewport=PHONE) as context:
        timed(page := context.new_page(), url, TABLE)
        page.wait_for_selector("pr-table[data-phase=bot]")
        page.wait_for_selector(HAND)
        return context.storage_state()


def main() -> None:
    runs = count_option(__doc__, "--runs", 9).parse_args().runs
    times: dict[str, dict[int, list[float]]] = {
        title: {slowdown: [] for slowdown in SLOWDOWNS} for each in VISITS for title in each.titles
    }
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = build(ROOT, Path(scratch, "site"))
        for file in filter(Path.is_file, site.rglob("*")):
            gzipped(file)
        with serve(site) as server, launch_chromium(playwright) as browser:
            server.caching, server.faults = "max-age=600", {"": SlowNetwork().answer}
            kept = after_a_move(browser, server.url)
            for _, slowdown, visit in product(range(runs), SLOWDOWNS, VISITS):
                stored = kept if visit.returning else None
                with browser.new_context(viewport=PHONE, storage_state=stored) as context:
                    page = context.new_page()
                    page.wait_for_timeout(500)  # The last visit's downloads are still ending.
                    taken = timed(page, server.url, visit, slowdown)
                for title, ms in zip(visit.titles, taken, strict=True):
                    times[title][slowdown].append(ms)

    print_header("Wait", *(text for n in SLOWDOWNS for text in (f"CPU ÷ {n}", "× lesson")))
    lesson = times[LESSON.titles[0]]
    for title, taken_at in times.items():
        cells = []
        for slowdown, taken in taken_at.items():
            ratio = median(taken) / median(lesson[slowdown])
            cells += [f"{median(taken):.0f} ms", f"{ratio:.2f}"]
        print_row(title, *cells)


if __name__ == "__main__":
    main()
