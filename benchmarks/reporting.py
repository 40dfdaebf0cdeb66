"""What the benchmarks share: options, intervals and Markdown tables."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean, stdev
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def count_option(description: str | None, name: str, default: int) -> argparse.ArgumentParser:
    def at_least_two(text: str) -> int:
        if int(text) < 2:
            raise argparse.ArgumentTypeError("must be 2 or more")
        return int(text)

    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(name, type=at_least_two, default=default, help=f"default: {default}")
    return parser


def on_two_cores(work: Callable[[T], R], jobs: Iterable[T]) -> list[R]:
    """Map `work` over `jobs` in two processes. `work` must be picklable."""
    with ProcessPoolExecutor(2) as pool:
        return list(pool.map(work, jobs, chunksize=2))


def interval(per_deal: Sequence[float], sign: str = "") -> str:
    """Format the mean and its 95% interval. Pass one value a deal, so that they are independent."""
    count = len(per_deal)
    student = 1.96 + 2.4 / (count - 1) + 3 / (count - 1) ** 2  # within 1% from five deals up
    return f"{fmean(per_deal):{sign}.3f} ± {student * stdev(per_deal) / count**0.5:.3f}"


def percentile(values: Iterable[float], percent: int) -> float:
    ordered = sorted(values)
    return ordered[(len(ordered) * percent + 99) // 100 - 1]


def print_header(*titles: str) -> None:
    print_row(*titles)
    print_row(*["---"] * len(titles))


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
