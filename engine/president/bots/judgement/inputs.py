"""Gives each network input an index. No input names a rank, so one network serves any rules.

Most quantities are sorted into bands, with one input for each band. The weights fit this numbering
only: after any change here, or in the modules that encode features, train again.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import TypeVar

T = TypeVar("T")

_numbers = count()
SCALES: list[list[list[int]]] = []
"""Every grid of inputs. A row is one quantity's bands, between which the trainer shares weights."""


def _flags(length: int) -> list[int]:
    return [next(_numbers) for _ in range(length)]


def _grid(rows: int, length: int) -> list[list[int]]:
    SCALES.append([_flags(length) for _ in range(rows)])
    return SCALES[-1]


def _row(length: int) -> list[int]:
    return _grid(1, length)[0]


def capped(row: list[T], index: int) -> T:
    return row[index] if index < len(row) else row[-1]


def _bands(*tops: int) -> Callable[[int], int]:
    """Make a function from a number to its band, counted from 0. `tops` are the upper limits."""
    return partial(bisect_left, tops)


risk_band, RISKS = _bands(0, 120, 350, 750, 1300, 2400, 4000, 6500, 10_000, 15_000, 22_000), 12
rough_risk_band, ROUGH_RISKS = _bands(0, 300, 750, 1500, 3500), 6
percent_band, PERCENTS = _bands(0, 7, 15, 24, 34, 46, 59, 73, 87), 10
cards_band, CARDS = _bands(1, 2, 3, 4, 5, 6, 8, 10, 13, 17), 11
SIZES = 4
TITLES = 5
SEATS = NEXT, BETWEEN, PREVIOUS, ONLY = range(4)
STANCES = LEADING, OWNING, CONTESTING, SITTING_OUT, GIVING = range(5)
RIVAL_STANCES = STILL_IN, PASSED, IN_CHARGE = range(3)

OPTIONS = (
    "after_pass", "answer_size", "must_play", "owner_may_answer", "one_turn_each", "jump_in",
    "revolution", "completing_four_clears", "runs", "suit_lock", "forbidden_finish",
    "president_falls", "going_out_clears", "lead_after_out", "equal_rank", "jokers", "clear_rank",
    "trump_rank", "reverse_rank", "skip_rank",
)  # fmt: skip
"""The options that affect play in ways that the features of a hand don't show."""

BIAS = next(_numbers)
OPTION = _flags(len(OPTIONS))
EQUAL_PLAY = _flags(4)
TWO_DECKS, FEW_RANKS, NO_HISTORY = _flags(3)
OWN_TITLE = _row(TITLES)
BLUFFS_SEEN = _row(4)

SET_RISK = _grid(SIZES, RISKS)
SET_BELIEVED_RISK = _grid(SIZES - 1, ROUGH_RISKS)
SET_HEIGHT = _grid(SIZES, PERCENTS)
SET_TRAIT = [_flags(7) for _ in range(2)]
RUN_HEIGHT = _grid(2, PERCENTS // 2)
RISKIEST = _grid(3, RISKS)
SAFEST = _grid(2, RISKS)
PLAYS_LEFT = _row(12)
CARDS_LEFT = _row(CARDS)
UNSURE_PLAYS = _grid(len(STANCES), 7)
BELIEVED_UNSURE_PLAYS = _row(4)
SURE_CARDS = _row(6)
ONLY_FOULS_LEFT = next(_numbers)
OF_THE_HAND = range(SET_RISK[0][0], ONLY_FOULS_LEFT + 1)

TOP_RISK = _grid(2, RISKS)
TOP_BELIEVED_RISK = _grid(2, ROUGH_RISKS)
TOP_HEIGHT = _grid(3, PERCENTS)
TOP_SIZE = _grid(2, SIZES)
TOP_RUN = _grid(2, PERCENTS // 2)
LOCKED, MUST_MATCH, FLIPPED = _flags(3)
BEST_ANSWER_RISK = _row(RISKS)
ANSWERS, WHOLE_ANSWERS = _grid(2, 4)

RIVALS_LEFT = _row(7)
RIVALS_AHEAD = _row(5)
FEWEST_CARDS = _row(CARDS)
RIVAL_CARDS = _grid(len(SEATS) * len(RIVAL_STANCES), CARDS)
RIVAL_THREAT = _grid(len(SEATS), ROUGH_RISKS)
RIVAL_DECLINED = _grid(len(SEATS), PERCENTS // 2)
RIVAL_TITLE = _grid(len(SEATS), TITLES)
RIVAL_BLUFFED, RIVAL_MOVES, RIVAL_COULD_FINISH, RIVAL_KNOWN_ANSWER = (_flags(4) for _ in range(4))

GIFT_HEIGHT = _row(PERCENTS)
GIFT_ALIKE, GIFT_THEN_LEAD = _flags(2)

COUNT = next(_numbers)
