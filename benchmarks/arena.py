"""One bot against three of another kind, with no swap. Par is place 2.5.

Each deal is played from all four seats, and the 95% intervals are computed over deals.
"""

from statistics import fmean
from time import process_time

from benchmarks.table import count_option, interval, percentile, place_of, print_header, print_row
from president import Move, Position, Rules, bots
from president.bots import Bot, policy
from president.game.position import View

SEATS = range(4)

# The bot, its rivals, the rules, the share of --deals, and the place to reach or better.
PAIRINGS = (
    ("steady", "random", "classic", 10, "1.35"),
    ("steady", "random", "two-deck", 10, ""),
    ("easy", "random", "classic", 10, ""),
    ("easy", "steady", "classic", 10, ""),
    ("steady", "easy", "classic", 10, ""),
    ("steady", "hoarder", "classic", 10, ""),
    ("expert", "steady", "classic", 1, "2.15"),
    ("expert", "steady", "two-deck", 1 / 2, ""),
    ("expert", "hoarder", "classic", 1 / 2, ""),
    ("steady", "random", "daifugo", 10, ""),
    ("steady", "random", "french", 10, ""),
    ("expert", "steady", "daifugo", 1 / 2, ""),
    ("expert", "steady", "french", 1 / 2, ""),
)


class Uniform(Bot):
    def choose(self, view: View) -> Move:
        return self.rng.choice(view.legal_moves())


class Hoarder(Bot):
    """Not the style that the expert imagines: saves high cards, and never splits a low set."""

    def choose(self, view: View) -> Move:
        position, move = view.position, policy.careful(view.position)
        splits_low = policy.breaks_set(position, move) and move.rank not in ("K", "A", "2")
        return view.legal_moves()[-1] if splits_low else move


class Timed(Bot):
    """Notes how long another bot takes over each real choice."""

    def __init__(self, bot: Bot, seconds: list[float]) -> None:
        self.bot, self.seconds = bot, seconds

    def choose(self, view: View) -> Move:
        start = process_time()
        move = self.bot.choose(view)
        if len(view.legal_moves()) > 1:
            self.seconds.append(process_time() - start)
        return move


def create(name: str, seed: str) -> Bot:
    extras: dict[str, type[Bot]] = {"random": Uniform, "hoarder": Hoarder}
    return extras[name](seed) if name in extras else bots.create(name, seed)


def average_place(name: str, rivals: str, rules: Rules, deal: int, seconds: list[float]) -> float:
    position, places = Position.deal(rules, len(SEATS), deal), []
    for seat in SEATS:
        players = [create(rivals, f"{deal} {seat} {other}") for other in SEATS]
        players[seat] = Timed(create(name, f"{deal} {seat}"), seconds)
        places.append(place_of(seat, position, players))
    return fmean(places)


def main() -> None:
    deals = count_option(__doc__, "--deals", 36).parse_args().deals
    print_header("Bot", "Against three", "Rules", "Deals", "Place", "Target", "Move, 95th pct.")
    for name, rivals, preset, share, target in PAIRINGS:
        rules, count = Rules.preset(preset), max(2, round(deals * share))
        seconds: list[float] = []
        places = [average_place(name, rivals, rules, deal, seconds) for deal in range(count)]
        slow = f"{percentile(seconds, 95) * 1000:.2f} ms"
        print_row(name, rivals, preset, count, interval(places), target, slow)


if __name__ == "__main__":
    main()
