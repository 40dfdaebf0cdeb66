"""Time the solver on random 20-card endgames."""

from random import Random
from time import process_time

from benchmarks.reporting import count_option, percentile, print_header, print_row
from president import Position, Rules
from president.bots import solver

CARDS = 20


def endgame(rules: Rules, players: int, seed: int) -> Position:
    cards = Random(seed).sample(rules.deck, CARDS)
    return Position.setup(rules, [cards[seat::players] for seat in range(players)])


def seconds_to_solve(position: Position) -> float:
    start = process_time()
    try:
        solver.winning_moves(position)
    except solver.TooHard:
        return float("inf")
    return process_time() - start


def main() -> None:
    deals = count_option(__doc__, "--deals", 200).parse_args().deals
    print_header("Rules", "Players", "Median", "95th percentile", "Within a second", "Too hard")
    for preset in "classic", "two-deck", "party", "tycoon", "daifugo", "french":
        for players in 3, 4:
            rules = Rules.preset(preset)
            times = [seconds_to_solve(endgame(rules, players, seed)) for seed in range(deals)]
            print_row(
                preset,
                players,
                *(f"{percentile(times, percent):.3f} s" for percent in (50, 95)),
                f"{sum(time < 1 for time in times) / deals:.1%}",
                times.count(float("inf")),
            )


if __name__ == "__main__":
    main()
