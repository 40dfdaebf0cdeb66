"""Time in Chromium the engine's start, beside stock Pyodide's, and the expert bot and coach."""

import shutil
from itertools import chain
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.reporting import count_option, percentile, print_header, print_row
from president_site.pipeline.assets import FOLDER
from president_site.pipeline.runtime import bundle, download
from tests.browser.harness import ROOT, build, launch_chromium, serve

# The table may show a hand before the engine is up, so the engine itself is asked.
FIRST_ANSWER = """async () => {
  const { call } = await import("../assets/president/web/engine/engine.js");
  await call("table.new", { preset: "classic" }, 4, "steady", 1, null);
  return [performance.now(), performance.now() - window.askedForEngine];
}"""
WATCH_WORKERS = """window.Worker = class extends Worker {
  constructor(url, options) {
    if (String(url).endsWith("web/engine/worker.js")) window.askedForEngine = performance.now();
    super(url, options);
  }
}"""
CLOCKS = ("From navigation", "From asking for the engine")

TABLES = (["classic", 4], ["two-deck", 4], ["party", 4], ["daifugo", 4], ["two-deck", 8])

# Plays a round by the hints, timing each hint, each expert's move and then the review.
# An interval timer measures the longest freeze of the page.
EXPERT_ROUND = """async ([preset, players]) => {
  const { call } = await import("../assets/president/web/engine/engine.js");
  let [tick, longestGap] = [performance.now(), 0];
  const timer = setInterval(() => {
    longestGap = Math.max(longestGap, performance.now() - tick);
    tick = performance.now();
  }, 10);
  const [moves, hints] = [[], []];
  async function timed(times, ...request) {
    const start = performance.now();
    const reply = await call(...request);
    times.push(performance.now() - start);
    return reply;
  }
  let state = await call("table.new", { preset }, players, "expert", 1, null);
  while (state.phase !== "ended") {
    if (state.phase === "bot") state = await timed(moves, "table.advance");
    else {
      const { cards } = await timed(hints, "table.hint");
      state = await call("table.play", cards);
      // Where a joker could stand for several cards, take the first that is offered.
      const reading = state.question?.match(/value="([^"]*)"/)[1];
      if (reading) state = await call("table.play", cards, reading);
      if (!state.phase) state = await call("table.play", []);
      if (!state.phase) throw new Error("The table refused the hint, and a pass.");
    }
  }
  const review = [];
  await timed(review, "table.review_step", (await timed(review, "table.review", 0)).opening, true);
  clearInterval(timer);
  return [moves, hints, review[0] + review[1], longestGap];
}"""


def with_stock_runtime(site: Path, out: Path) -> Path:
    """Copy a built site, giving it unmodified Pyodide and the engine as source files."""
    shutil.copytree(site, out)
    shutil.copytree(download.stock(), next((out / FOLDER).glob("pyodide-*")), dirs_exist_ok=True)
    engine = next((out / FOLDER).glob("engine-*"))
    (engine / bundle.ENGINE).write_bytes(bundle.zipped(bundle.engine_sources()))
    return out


def cold_start(playwright: Playwright, site: Path) -> tuple[list[float], int]:
    """Milliseconds to the engine's first deal by each of `CLOCKS`, and all the bytes, gzipped."""
    with serve(site) as server, launch_chromium(playwright) as browser:
        page = browser.new_context(service_workers="block").new_page()
        page.add_init_script(WATCH_WORKERS)
        page.wait_for_timeout(1000)  # A new browser is still busy starting itself.
        page.goto(server.url + "play/")
        taken = page.evaluate(FIRST_ANSWER)
        page.wait_for_selector("pr-table[data-ready]")
        return taken, sum(map(server.gzipped_size, set(server.served)))


def main() -> None:
    runs = count_option(__doc__, "--runs", 9).parse_args().runs
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        ours = build(ROOT, Path(scratch, "ours"))
        sites = {"as built": ours, "stock": with_stock_runtime(ours, Path(scratch, "stock"))}
        pairs = [[cold_start(playwright, site) for site in sites.values()] for _ in range(runs)]
        print_header("Runtime", *CLOCKS, "Transferred, gzipped")
        for name, results in zip(sites, zip(*pairs, strict=True), strict=True):
            clocks = zip(*(taken for taken, _ in results), strict=True)
            size = f"{results[0][1] / 1e6:.2f} MB"
            print_row(name, *(f"{median(ms):.0f} ms" for ms in clocks), size)
        by_clock = ([a[0][n] / b[0][n] for a, b in pairs] for n in range(len(CLOCKS)))
        spreads = (f"{median(each):.2f} ({min(each):.2f} to {max(each):.2f})" for each in by_clock)
        print_row("ratio", *spreads, "")
        print()

        print_header("Table", "Move, 95th pct.", "Slowest hint", "Slowest review", "Page pause")
        with serve(ours) as server, launch_chromium(playwright) as browser:
            for preset, players in TABLES:
                # A new page each time, so that the first round starts with empty caches.
                page = browser.new_context(service_workers="block").new_page()
                page.goto(server.url + "play/")
                page.wait_for_selector("pr-table[data-ready]")
                rounds = [page.evaluate(EXPERT_ROUND, [preset, players]) for _ in range(3)]
                moves, hints, reviews, pauses = zip(*rounds, strict=True)
                times = percentile(chain(*moves), 95), max(chain(*hints)), max(reviews), max(pauses)
                print_row(f"{preset}, {players} players", *(f"{ms:.0f} ms" for ms in times))
                page.close()


if __name__ == "__main__":
    main()
