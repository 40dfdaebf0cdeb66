"""Time random four-player rounds through the public API, against a minimal hard-coded engine.

That yardstick knows only `classic`, has no suits and checks nothing, so it shows the least that
immutable states can cost. Both sides include dealing, and a pass counts as a move.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time

from benchmarks.reporting import count_option, print_header, print_row
from president import Position, Rules

PRESETS = ("classic", "daifugo")
REPEATS = 61

BarePlay = tuple[int, int]
"""A rank from 0 to 12, and a size."""
BareState = tuple[tuple[tuple[int, ...], ...], int, BarePlay, int, int, int]
"""Card counts by seat and rank; turn; table; owner; masks of who is in the trick and round."""

NOTHING = (0, 0)
SETS = [[[(rank, size + 1) for size in range(held)] for held in range(5)] for rank in range(13)]
AFTER = [
    [min(range(4), key=lambda to: (~mask >> to & 1, (to - seat - 1) % 4)) for mask in range(16)]
    for seat in range(4)
]


def bare_moves(state: BareState) -> list[BarePlay]:
    hands, turn, (top, size), _, _, _ = state
    hand = hands[turn]
    if not size:
        return [play for rank, held in enumerate(hand) if held for play in SETS[rank][held]]
    plays = [(rank, size) for rank in range(top + 1, 13) if hand[rank] >= size]
    plays.append(NOTHING)
    return plays


def bare_play(state: BareState, play: BarePlay) -> BareState:
    hands, turn, table, owner, in_trick, in_round = state
    rank, size = play
    if size:
        hand, changed = list(hands[turn]), list(hands)
        hand[rank] -= size
        changed[turn] = tuple(hand)
        hands, table, owner = tuple(changed), play, turn
        if not any(hand):
            in_round ^= 1 << turn
            in_trick &= in_round
    else:
        in_trick ^= 1 << turn
    turn = AFTER[turn][in_trick | 1 << owner]
    if turn != owner:
        return hands, turn, table, owner, in_trick, in_round
    leader = AFTER[owner - 1][in_round]
    return hands, leader, NOTHING, leader, in_round, in_round


def bare_round(rng: Random) -> int:
    seats = [0, 1, 2, 3] * 13
    rng.shuffle(seats)
    hands = [[0] * 13 for _ in range(4)]
    for card, seat in enumerate(seats):
        hands[seat][card // 4] += 1
    state: BareState = tuple(map(tuple, hands)), 0, NOTHING, 0, 15, 15
    moves = 0
    while state[5].bit_count() > 1:
        state = bare_play(state, rng.choice(bare_moves(state)))
        moves += 1
    return moves


def engine_round(rules: Rules, rng: Random) -> int:
    position, moves = Position.deal(rules, 4, rng.getrandbits(32)), 0
    while not position.over:
        position = position.play(rng.choice(position.legal_moves()))
        moves += 1
    return moves


def moves_per_second(play_round: Callable[[Random], int], rounds: int, seed: int) -> float:
    rng, start = Random(seed), process_time()
    return sum(play_round(rng) for _ in range(rounds)) / (process_time() - start)


def main() -> None:
    rounds = count_option(__doc__, "--rounds", 200).parse_args().rounds
    print_header("Rules", "Engine, moves/s", "Yardstick, moves/s", f"Ratio (median of {REPEATS})")
    for preset in PRESETS:
        sides = partial(engine_round, Rules.preset(preset)), bare_round
        # The sides alternate in short runs, so that other load slows both alike.
        pairs = [
            [moves_per_second(side, rounds, seed) for side in sides] for seed in range(REPEATS)
        ]
        speeds = (f"{median(side):,.0f}" for side in zip(*pairs, strict=True))
        print_row(preset, *speeds, f"{median(engine / bare for engine, bare in pairs):.2f}")


if __name__ == "__main__":
    main()
