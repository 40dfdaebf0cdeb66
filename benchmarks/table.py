"""What the benchmarks share: seated rounds, intervals and Markdown tables."""

import argparse
from collections.abc import Iterable, Sequence
from statistics import fmean, stdev

from president import Match, Position
from president.bots import Bot


def count_option(description: str | None, name: str, default: int) -> argparse.ArgumentParser:
    def at_least_two(text: str) -> int:
        if int(text) < 2:
            raise argparse.ArgumentTypeError("must be 2 or more")
        return int(text)

    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(name, type=at_least_two, default=default, help=f"default: {default}")
    return parser


def place_of(seat: int, position: Position, players: Sequence[Bot]) -> int:
    """Play until `seat` has a place, counted from 1."""
    while seat not in position.places:
        jumps = (j for j in position.jumps() if players[j.seat].jump_in(position.view(j.seat)))
        turn = position.turn
        position = position.play(next(jumps, None) or players[turn].choose(position.view(turn)))
    return position.places.index(seat) + 1


def after_swap(match: Match, players: Sequence[Bot]) -> Position:
    while exchange := match.pending:
        view = match.view(exchange.high)
        match = match.give_back(players[exchange.high].give_back(view, exchange.size))
    return match.position


def interval(per_deal: Sequence[float], sign: str = "") -> str:
    """The mean and its 95% interval. Rounds of one deal are not independent, but deals are."""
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
