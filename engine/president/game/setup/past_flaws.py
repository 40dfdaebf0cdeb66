"""Check whether a game could produce the plays beneath the table, and the direction of play.

`flaws.py` checks only the top play. Here too, hands may be partial. A pile may omit its first
plays.
"""

from collections.abc import Callable, Iterator, Sequence

from president.cards.deck import Cards, Hand, grouped
from president.cards.moves import PASS, Move
from president.game import piles
from president.game.dealing import hand_sizes
from president.game.players import MAX_PLAYERS, MIN_PLAYERS
from president.game.position import Position
from president.game.setup.flaws import Flaw
from president.game.setup.what_if import Turn, dummy_position, take_turn
from president.rules.history import earlier_tricks
from president.rules.ruleset import Rules
from president.rules.ruling_cache import reversal_rule
from president.rules.trick import Trick
from president.text.message import Message

BUDGET = 5_000
"""The most states to search. A pile that needs more is accepted."""

_SEAT_FLAW = Flaw("beneath", "trick-end", Message("flaw-pile-seats"))


def past_flaw(position: Position, beneath: Sequence[Move]) -> Flaw | None:
    """Find a flaw in the plays `beneath` or in the direction of play, when every seat is known."""
    rules, pile = position.rules, [*beneath, position.table] if position.table else []
    most = max(hand_sizes(rules, position.players))
    room = [most - len(hand) for hand in position.hands]
    out = [seat for seat in position.places if seat is not None]

    def is_goal(end: Position) -> bool:
        same_seats = (end.turn, end.top_seat) == (position.turn, position.top_seat)
        return same_seats and not position.active_mask & ~end.active_mask

    found = _order_flaw(rules)
    for start, end in _starts_and_ends(rules, pile, position.groups, max(room)):
        if end.reversed != position.reversed:
            continue
        if end.backwards != position.backwards:
            turned = Flaw("turned", "powers", Message("flaw-direction"))
            found = found if found is _SEAT_FLAW else turned
        elif not beneath or _can_be_played(rules, start, pile, room, is_goal, out):
            return None
        else:
            found = _SEAT_FLAW
    # With nothing beneath, `flaws.flaw` checks the order of ranks, so report only the direction.
    return found if beneath or found.part == "turned" else None


def pile_flaw(
    rules: Rules, pile: Sequence[Move], reversed: bool, hand: Cards, out_of_turn: bool
) -> Flaw | None:
    """Find a flaw in a pile when only one `hand` is known, and not the number of players."""
    held, found = len(hand) or 1, _order_flaw(rules)
    most = {n: max(hand_sizes(rules, n)) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
    rooms = [[size - held, *[size] * (n - 1)] for n, size in most.items() if held <= size]

    def is_goal(end: Position) -> bool:
        return out_of_turn or end.turn == 0

    for start, end in _starts_and_ends(rules, pile, [grouped(hand)], most[MIN_PLAYERS]):
        if end.reversed == reversed:
            if any(_can_be_played(rules, start, pile, room, is_goal) for room in rooms):
                return None
            found = _SEAT_FLAW
    return found


def _order_flaw(rules: Rules) -> Flaw:
    return Flaw("beneath", reversal_rule(rules) or "ranks", Message("flaw-pile-order"))


def _starts_and_ends(
    rules: Rules, pile: Sequence[Move], hands: Sequence[Hand], room: int
) -> Iterator[tuple[Trick, Trick]]:
    """Yield the trick before and after `pile`, for each history that gives it different effects."""
    seen = set()
    for start in earlier_tricks(rules, [*(grouped(play.cards) for play in pile), *hands], room):
        if start.top and not pile:
            return
        if isinstance(rulings := piles.judge_pile(rules, start, pile), list):
            end = rulings[-1].after if rulings else start
            if (key := (end.reversed, end.backwards, *(r.effects for r in rulings))) not in seen:
                seen.add(key)
                yield start, end


def _can_be_played(
    rules: Rules,
    start: Trick,
    pile: Sequence[Move],
    room: Sequence[int],
    is_goal: Callable[[Position], bool],
    out: Sequence[int] = (),
) -> bool:
    """Whether the whole pile can be played, with passes, to a position that `is_goal` accepts.

    `room` is how many cards each seat can have played. Seats in `out` may have left at any time.
    """
    blank = dummy_position(rules, players=len(room))._replace(trick=start)
    stack = [(blank._replace(turn=seat), 0, tuple(room)) for seat in range(len(room))]
    seen = set[object]()
    while stack and len(seen) < BUDGET:
        position, laid, left = stack.pop()
        if (key := (position._replace(groups=()), laid, left)) in seen:
            continue
        seen.add(key)
        if laid == len(pile) and is_goal(position):
            return True
        turn = position.turn
        for mask in (~(1 << seat) for seat in out if seat != turn):
            active, holders = position.active_mask & mask, position.holder_mask & mask
            stack.append((position._replace(active_mask=active, holder_mask=holders), laid, left))
        for move in [PASS] * bool(laid) + [*pile[laid : laid + 1]]:
            step = take_turn(position, Turn(move))
            if step.refusal or move.size > left[turn]:
                continue
            if step.after.table:
                rest = (*left[:turn], left[turn] - move.size, *left[turn + 1 :])
                stack.append((step.after, laid + bool(move.size), rest))
            elif move.size and laid + 1 == len(pile) and step.ruling.effects.clears:
                return True  # The top play clears, which is for `flaws.flaw` to report.
    return bool(stack)
