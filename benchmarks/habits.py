"""What the usual advice is worth: `steady` with one habit and without, against three `steady`.

Each deal is played from all four seats, both ways. The figures are places gained a round, with 95%
intervals over deals. A habit is one exact reading of the advice, and another might do better.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from benchmarks.table import after_swap, count_option, interval, place_of, print_header, print_row
from president import PASS, Match, Move, Position, Rules
from president.bots import Bot, policy
from president.bots.simple import Steady
from president.cards.deck import RANK_OF, Cards
from president.game import dealing, standings
from president.game.position import View
from president.teach import hints

SEATS = range(4)
PRESETS = "classic", "two-deck"

Habit = Callable[[View, Move], Move]
"""Given the move that the bot would have made, the one it makes instead."""


def sets(view: View) -> list[Move]:
    """The hand as whole sets, weakest first."""
    hand = view.position.groups[view.seat]
    return [Move.of(hand[slot]) for slot in view.position.rules.slots if hand[slot]]


def keep_twos(view: View, move: Move) -> Move:
    """Pass rather than answer with 2s, until at most two other ranks are left for each 2 held."""
    twos = sum(RANK_OF[card] == "2" for card in view.hand)
    too_early = len(sets(view)) - 1 > 2 * twos
    return PASS if view.position.table and move.rank == "2" and too_early else move


def keep_high_cards(view: View, move: Move) -> Move:
    """A wider reading of the same advice, which saves the top fifth of the ranks."""
    return PASS if policy.careful(view.position) == PASS else move


def shed_long_sets(view: View, move: Move) -> Move:
    """Lead the longest set of three or more from the middle third of the ranks, if there is one."""
    ranks = view.position.rules.ranks
    middle = ranks[len(ranks) // 3 : -(len(ranks) // 3)]
    long = [each for each in sets(view) if each.size >= 3 and each.rank in middle]
    return max(long, key=lambda each: each.size) if long and not view.position.table else move


def spare_lone_rival(view: View, move: Move) -> Move:
    """With one rival left in the trick, spend 2s only if a 2 or at most one rank then remains."""
    position = view.position
    if not (position.table and move.rank == "2" and position.active_mask.bit_count() == 2):
        return move
    way_on = policy.breaks_set(position, move) or len(sets(view)) <= 2
    return move if way_on else PASS


def track_high_cards(view: View, move: Move) -> Move:
    """Lay a set that no unseen cards can beat, if at most one other set can be beaten."""
    leading = view._replace(
        position=view.position._replace(table=None, trick=view.position.trick.swept(), owner=None)
    )
    held = sets(view)
    sure = [each for each in held if hints.unanswerable(leading, each)]
    playable = [each for each in sure if not view.position.refusal(each)]
    return playable[0] if playable and len(held) - len(sure) <= 1 else move


HABITS: dict[str, Sequence[Habit]] = {
    "Keep 2s for later": [keep_twos],
    "Shed long middling sets early": [shed_long_sets],
    "Spend no 2 on a lone rival without a way on": [spare_lone_rival],
    "Track the high cards": [track_high_cards],
    "All four together": [keep_twos, shed_long_sets, spare_lone_rival, track_high_cards],
    "Keep all high cards for later, not just 2s": [keep_high_cards],
}


class Habitual(Bot):
    def __init__(self, habits: Sequence[Habit]) -> None:
        self.habits = habits

    def choose(self, view: View) -> Move:
        move = policy.steady(view.position)
        for habit in self.habits:
            move = habit(view, move)
        return move


class CarelessGiver(Steady):
    def give_back(self, view: View, size: int) -> Cards:
        return tuple(self.rng.sample(view.hand, size))


def average_place(bot: Bot, rules: Rules, deal: int, as_president: bool = False) -> float:
    places, rival = [], Steady()
    for seat in SEATS:
        players = [bot if other == seat else rival for other in SEATS]
        position = Position.deal(rules, len(SEATS), deal)
        if as_president:
            last_round = [(seat + step) % len(SEATS) for step in SEATS]
            hands = dealing.deal(rules, len(SEATS), SEATS[-1], Random(deal))
            dealt = Position.fresh(
                rules, hands, standings.later_leader(rules, last_round), last_round
            )
            match = replace(Match.start(rules, len(SEATS), deal), position=dealt)
            position = after_swap(match.with_swap(), players)
        places.append(place_of(seat, position, players))
    return fmean(places)


def main() -> None:
    deals = range(count_option(__doc__, "--deals", 500).parse_args().deals)

    def places(bot: Bot, as_president: bool = False) -> list[list[float]]:
        games = map(Rules.preset, PRESETS)
        return [[average_place(bot, game, deal, as_president) for deal in deals] for game in games]

    def report(name: str, without: list[list[float]], having: list[list[float]]) -> None:
        gains = (
            [before - after for before, after in zip(*game, strict=True)]
            for game in zip(without, having, strict=True)
        )
        print_row(name, *(interval(gain, "+") for gain in gains))

    print_header(f"Places gained, over {len(deals)} deals", *PRESETS)
    plain = places(Steady())
    for name, habits in HABITS.items():
        report(name, plain, places(Habitual(habits)))
    report(
        "As President, return the weakest cards, not random ones",
        places(CarelessGiver(1), as_president=True),
        places(Steady(), as_president=True),
    )


if __name__ == "__main__":
    main()
