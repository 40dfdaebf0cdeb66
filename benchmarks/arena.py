"""Measure one bot against a table of another kind, with each deal played from every seat.

The 95% intervals are over deals.
"""

import argparse
from functools import partial
from random import Random

from benchmarks.reporting import interval, on_two_cores, print_header, print_row
from president import Rules
from president.rules.presets import PRESETS, WORLD_PRESETS
from tests.engine.seating import average_place
from trainer.mixes import random_rules

SIZES = 3, 4, 6
MIXES = "random mixes"

# The bot, its rivals, and the number of deals.
CLASSIC = (
    ("expert", "steady", 3000),
    ("expert", "hoarder", 3000),
    ("expert", "yardstick", 200),
    ("steady", "random", 1000),
)


def lead(name: str, rivals: str, preset: str, players: int, deal: int) -> float:
    """Places better than mid-table, scaled to a table of four. Every other deal has a swap."""
    rules = random_rules(Random(f"arena {deal}")) if preset == MIXES else Rules.preset(preset)
    place = average_place(name, rivals, rules, players, deal % 2 == 1, deal)
    return ((players + 1) / 2 - place) * 3 / (players - 1)


def classic(scale: float) -> None:
    print_header("Bot", "Against three", "Deals", "Place")
    for name, rivals, deals in CLASSIC:
        count = max(2, round(deals * scale))
        play = partial(average_place, name, rivals, Rules.preset("classic"), 4, False)
        print_row(name, rivals, count, interval(on_two_cores(play, range(count))))


def by_size(name: str, rivals: str, presets: list[str], deals: int, sign: int) -> None:
    print_header("Rules", *(f"{size} players" for size in SIZES), "All")
    for preset in presets:
        deals_by_size = {size: range(size * 10_000, size * 10_000 + deals) for size in SIZES}
        play = partial(lead, name, rivals, preset)
        cells = [on_two_cores(partial(play, size), each) for size, each in deals_by_size.items()]
        cells.append([each for cell in cells for each in cell])
        print_row(preset, *(interval([sign * each for each in cell], "+") for cell in cells))


def against_steady(scale: float) -> None:
    """One expert's lead over a table of `steady`."""
    by_size("expert", "steady", [*WORLD_PRESETS, MIXES], max(2, round(60 * scale)), 1)


def against_yardstick(scale: float) -> None:
    """How far one yardstick falls behind at a table of experts."""
    others = [name for name in PRESETS if name not in WORLD_PRESETS]
    by_size("yardstick", "expert", [*others, MIXES], max(2, round(16 * scale)), -1)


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
