"""Measure what each lesson of the strategy course is worth to a bot that follows the other five.

The bot plays each deal from all four seats, with the lesson and without. The figures are places
gained a round, with 95% intervals over deals. `Pupil` turns each lesson into one exact rule.
"""

from collections.abc import Collection
from functools import partial
from statistics import fmean
from typing import get_args

from benchmarks.reporting import count_option, interval, on_two_cores, print_header, print_row
from president import PASS, Match, Move, Rules
from president.bots import Bot, certainty
from president.bots.rules_of_thumb import breaks_set, height, ranked, strengths
from president.cards.deck import SLOT_OF, Cards, in_order, without
from president.game.position import View
from president.teach.coach.advice import LessonId
from tests.engine.seating import later_round, place_of, seated

SEATS = range(4)
LESSONS: tuple[LessonId, ...] = get_args(LessonId)
PRESETS = "classic", "two-deck"


class Pupil(Bot):
    def __init__(self, lessons: Collection[LessonId], seed: str) -> None:
        super().__init__(seed)
        self.lessons = lessons

    def choose(self, view: View) -> Move:
        position, knows = view.position, self.lessons.__contains__
        moves = ranked(position)
        if len(moves) == 1 or moves[0].size == len(view.hand):
            return moves[0]
        if not knows("counting"):
            view = view._replace(unseen=without(position.rules.deck, view.hand) or ())
        if knows("endgame") and (ending := sure_way_out(view, moves) or blocking(view, moves)):
            return ending
        if not position.table:
            whole = [move for move in moves if not breaks_set(position, move)]
            return moves[0] if knows("lead") else self.rng.choice(whole)
        move = moves[0]
        if not move.size:
            return move
        if not knows("splitting"):
            move = min((each for each in moves if each.size), key=partial(height, position))
        high = [group for group in position.groups[view.seat] if group and is_high(view, group)]
        if not is_high(view, move.cards):
            return PASS if knows("splitting") and breaks_set(position, move) else move
        low_sets = sum(map(bool, position.groups[view.seat])) - len(high)
        return PASS if knows("passing") and low_sets > sum(map(len, high)) + 1 else move

    def choose_gift(self, view: View, size: int) -> Cards:
        """The lowest cards, with a lone one counted four ranks lower than one of a set."""
        if "swap" not in self.lessons:
            return in_order(self.rng.sample(view.hand, size))
        hand, strength = view.position.groups[view.seat], strengths(view.position)
        slots = {card: SLOT_OF[card] for card in view.hand}
        by_worth = sorted(
            view.hand, key=lambda c: strength[slots[c]] + 4 * (len(hand[slots[c]]) > 1)
        )
        return in_order(by_worth[:size])


def sure_way_out(view: View, moves: list[Move]) -> Move | None:
    return next(
        (move for move in moves if certainty.runs_out(view, view.position.play(move))), None
    )


def is_high(view: View, cards: Cards) -> bool:
    """Whether at most a fifth of the unseen cards are stronger."""
    strength = strengths(view.position)
    own = strength[SLOT_OF[cards[0]]]
    return 5 * sum(strength[SLOT_OF[card]] > own for card in view.unseen) <= len(view.unseen)


def blocking(view: View, moves: list[Move]) -> Move | None:
    """With a rival down to a card or two, lead a set of a size that no rival holds exactly."""
    rivals = {held for seat, held in enumerate(view.counts) if held and seat != view.seat}
    if view.position.table or min(rivals) > 2:
        return None
    whole = (move for move in moves if not breaks_set(view.position, move))
    return next((move for move in whole if move.size > 1 and move.size not in rivals), None)


def gains(preset: str, rivals: str, deal: int) -> list[float]:
    """The places that each lesson gains: the swap as President, and the others in round one."""
    rules = Rules.preset(preset)

    def average(lessons: Collection[LessonId], as_president: bool) -> float:
        return fmean(
            place_of(
                seat,
                later_round(rules, 4, deal, seat) if as_president else Match.start(rules, 4, deal),
                seated(Pupil(lessons, f"{deal} {seat}"), seat, rivals, 4, deal),
            )
            for seat in SEATS
        )

    whole = {swap: average(LESSONS, swap) for swap in (False, True)}
    return [
        average({*LESSONS} - {lesson}, lesson == "swap") - whole[lesson == "swap"]
        for lesson in LESSONS
    ]


def main() -> None:
    parser = count_option(__doc__, "--deals", 600)
    parser.add_argument("--rivals", nargs="+", default=["mixed"], help="default: mixed")
    parser.add_argument("--rules", nargs="+", default=PRESETS)
    options = parser.parse_args()
    print_header("Rules", "Rivals", *LESSONS)
    for preset in options.rules:
        for rivals in options.rivals:
            results = on_two_cores(partial(gains, preset, rivals), range(options.deals))
            print_row(preset, rivals, *(interval(each, "+") for each in zip(*results, strict=True)))


if __name__ == "__main__":
    main()
