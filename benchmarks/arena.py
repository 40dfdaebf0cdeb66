"""One bot against a table of another kind, with each deal played from every seat.

The 95% intervals are over deals.
"""

import argparse
from functools import partial
from random import Random
from statistics import fmean

from benchmarks.reporting import interval, on_two_cores, print_header, print_row
from benchmarks.seating import create, later_round, place_of, seated
from president import Match, Rules
from president.rules.presets import ABROAD, PRESETS
from trainer.mixes import random_rules

SIZES = 3, 4, 6
MIXES = "random mixes"

# The bot, its rivals, the deals, and the place to reach or better.
CLASSIC = (
    ("expert", "steady", 3000, "1.95"),
    ("expert", "hoarder", 3000, "2.15"),
    ("expert", "yardstick", 200, "2.3"),
    ("steady", "random", 1000, "1.35"),
)


def average_place(
    name: str, rivals: str, preset: str, players: int, swap: bool, deal: int
) -> float:
    rules = random_rules(Random(f"arena {deal}")) if preset == MIXES else Rules.preset(preset)
    match = later_round(rules, players, deal) if swap else Match.start(rules, players, deal)
    return fmean(
        place_of(seat, match, seated(create(name, f"{deal} {seat}"), seat, rivals, players, deal))
        for seat in range(players)
    )


def lead(name: str, rivals: str, preset: str, players: int, deal: int) -> float:
    """Places better than par, scaled to a table of four. Every other deal has a swap."""
    place = average_place(name, rivals, preset, players, deal % 2 == 1, deal)
    return ((players + 1) / 2 - place) * 3 / (players - 1)


def classic(scale: float) -> None:
    print_header("Bot", "Against three", "Deals", "Place", "Target")
    for name, rivals, deals, target in CLASSIC:
        count = max(2, round(deals * scale))
        places = on_two_cores(
            partial(average_place, name, rivals, "classic", 4, False), range(count)
        )
        print_row(name, rivals, count, interval(places), target)


def by_size(name: str, rivals: str, presets: list[str], deals: int, sign: int) -> None:
    print_header("Rules", *(f"{size} players" for size in SIZES), "All")
    for preset in presets:
        cells = [
            on_two_cores(partial(lead, name, rivals, preset, size), range(first, first + deals))
            for size in SIZES
            for first in [size * 10_000]
        ]
        cells.append([each for cell in cells for each in cell])
        print_row(preset, *(interval([sign * each for each in cell], "+") for cell in cells))


def against_steady(scale: float) -> None:
    """One expert's lead over a table of `steady`."""
    by_size("expert", "steady", [*ABROAD, MIXES], max(2, round(60 * scale)), 1)


def against_yardstick(scale: float) -> None:
    """How far one yardstick falls behind at a table of experts."""
    released = [name for name in PRESETS if name not in ABROAD]
    by_size("yardstick", "expert", [*released, MIXES], max(2, round(16 * scale)), -1)


def main() -> None:
    tables = {"classic": classic, "steady": against_steady, "yardstick": against_yardstick}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=tables)
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of deals")
    options = parser.parse_args()
    for name, table in tables.items():
        if options.only in (None, name):
            table(options.scale)
            print()


if __name__ == "__main__":
    main()
