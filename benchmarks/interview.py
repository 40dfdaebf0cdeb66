"""How often "Find our rules" finds a simulated table's rules, and in how many questions.

The tables are described in tests/engine/teach/simulated_tables.py. A wrong answer falls on any
question where it could happen, from the first to the last, evenly.
"""

from collections.abc import Sequence
from statistics import fmean

from benchmarks.reporting import count_option, percentile, print_header, print_row
from president import Rules
from president.rules.presets import PRESETS
from president.teach.interview.interview import Interview
from tests.engine.teach.simulated_tables import (
    MISTAKES,
    OF_ANY_KIND,
    are_alike,
    drawn_table,
    interviewed,
    with_a_mistake,
)

FIRST_SEED = 200_000
"""The interview was tuned on seeds below this."""


def print_found(title: str, done: Sequence[tuple[Rules, Interview]]) -> None:
    found = sum(are_alike(interview.rules, table) for table, interview in done)
    counts = [interview.asked for _, interview in done]
    share = f"{found} of {len(done)} ({found / len(done):.1%})"
    print_row(title, share, f"{fmean(counts):.1f}", max(counts))


def main() -> None:
    parser = count_option(__doc__, "--tables", 300)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED, help="default: %(default)s")
    asked = parser.parse_args()
    seeds = range(asked.first_seed, asked.first_seed + asked.tables)
    presets, of_play = [*map(Rules.preset, PRESETS)], [*map(drawn_table, seeds)]
    times: list[float] = []
    print_header("Tables", "Found", "Mean questions", "Most")
    for title, tables, repeats in ("Presets", presets, 6), ("Two changes to play", of_play, 1):
        flawless = [(table, interviewed(table, times=times)) for table in tables]
        print_found(title, flawless)
        for mistake in MISTAKES:
            mistaken = [
                (t, with_a_mistake(done, t, mistake, n))
                for t, done in flawless
                for n in range(repeats)
            ]
            print_found(f"The same, with one {mistake}", mistaken)
    unsure = [(table, interviewed(table, unsure=0.1)) for table in of_play]
    print_found('The same, with "not sure" to one question in ten', unsure)
    of_any_kind = [drawn_table(seed, OF_ANY_KIND) for seed in seeds]
    print_found("Two changes of any kind", [(table, interviewed(table)) for table in of_any_kind])
    median, slow = (percentile(times, each) * 1000 for each in (50, 99))
    print(f"\nCPU time to pick a question: median {median:.0f} ms, 99th percentile {slow:.0f} ms")


if __name__ == "__main__":
    main()
