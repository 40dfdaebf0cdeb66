"""Simple heuristics for choosing a move. They never look at another player's hand."""

from functools import lru_cache

from president.cards.deck import (
    JOKER,
    JOKER_SLOT,
    RANK_OF,
    SLOT,
    SLOT_OF,
    Card,
    Cards,
    in_order,
    without,
)
from president.cards.moves import PASS, Jump, Move
from president.game.position import Position
from president.rules.judge import barred_finishes
from president.rules.ruleset import Rules
from president.rules.ruling_cache import rulings_on
from president.rules.traits import FOUR
from president.rules.trick import Trick


@lru_cache(maxsize=1 << 8)
def _strengths(rules: Rules, reversed: bool) -> dict[int, int]:
    trumps = {
        each for _, power in rules.all_powers if power.goes_on != "usual" for each in power.cards
    }
    order = sorted(rules.ranks[:: -1 if reversed else 1], key=trumps.__contains__)
    return {SLOT[rank]: index for index, rank in enumerate((*order, JOKER))}


def strengths(position: Position) -> dict[int, int]:
    """How valuable each rank is just now, by slot, from 0 up. Trumps always rank high."""
    return _strengths(position.rules, position.reversed)


def height(position: Position, move: Move) -> tuple[int, int]:
    """A sort key for how strong a play is now: its weakest rank, and then a set's best suit."""
    rules, ranks = position.rules, [move.rank] if move.rank else move.says
    natural = [card for card in move.cards if card != JOKER]
    suits = (rules.suit_strength[card] for card in natural if move.rank)
    weakest = min(map(rules.order(position.reversed).index, (*ranks, *map(RANK_OF.get, natural))))
    return weakest, max(suits, default=-1)


def sensible_moves(position: Position) -> list[Move]:
    """The legal moves, without those that lead to a forbidden finish, unless all of them do."""
    moves, groups = position.legal_moves(), position.groups[position.turn]
    barred = barred_finishes(position.rules, position.trick) if len(moves) > 1 else ()
    if not (barred and any(groups[SLOT[rank]] for rank in barred)):
        return moves
    safe_ranks = sum(1 for group in groups if group and RANK_OF[group[0]] not in barred)
    # With three safe ranks and no runs, any play leaves a safe card to go out on.
    if not safe_ranks or (safe_ranks > 2 and position.rules.runs == "none"):
        return moves
    return [move for move in moves if _is_safe(position, move, barred)] or moves


def _is_safe(position: Position, move: Move, barred: Cards) -> bool:
    if rest := without(position.hand(position.turn), move.cards):
        return any(RANK_OF[card] not in barred for card in rest)
    return not position.ruling(move).effects.fouls


def takes_jump(position: Position, jump: Jump) -> bool:
    """Whether to jump in: always, unless it leads to a forbidden finish."""
    position = position.cutting_in(jump.seat)
    barred = barred_finishes(position.rules, position.trick)
    return not barred or _is_safe(position, jump.move, barred)


def breaks_set(position: Position, move: Move) -> bool:
    """Whether `move` plays some cards of a rank and keeps others. Jokers don't count as a set."""
    hand = position.groups[position.turn]
    return any(slot != JOKER_SLOT and len(cards) < len(hand[slot]) for slot, cards in move.groups)


def _better_kept(position: Position, seat: int) -> set[Card]:
    """Cards worth more than their rank: singles that form a run, and cards with an override."""
    rules = position.rules
    kept = {card for power in rules.powers if power.overrides for card in power.cards}
    if rules.runs != "none":
        lone = tuple(g if len(g) == 1 and JOKER not in g else () for g in position.groups[seat])
        for play in rulings_on(rules, Trick()).plays(lone):
            kept.update(() if play.rank else play.cards)
    return kept


def ranked(position: Position) -> list[Move]:
    """The sensible moves, most attractive first.

    The order is: going out, whole sets and runs from the weakest, plays that break a set, jokers
    and bombs (four or more on a smaller set), and last the pass.
    """
    moves = sensible_moves(position)
    if len(moves) == 1:
        return moves
    hand, table, strength = position.groups[position.turn], position.table, strengths(position)
    held, kept = sum(map(len, hand)), _better_kept(position, position.turn)

    def reluctance(move: Move) -> float:
        if not (size := move.size):
            return 1000
        if size == held:
            return -100
        if not move.rank:
            split = sum(len(hand[slot]) > 1 for slot, _ in move.groups if slot != JOKER_SLOT)
            weakest = min(strength[slot] for slot, _ in move.groups)
            return weakest - size / 2 + 20 * (split > size - 2) + 40 * move.jokers
        slot = move.groups[0][0]
        broken = size - move.jokers < len(hand[slot]) or (kept and not kept.isdisjoint(move.cards))
        bomb = table is not None and table.size < size >= FOUR
        return strength[slot] + 20 * bool(broken) + 40 * (move.jokers + bomb)

    return sorted(moves, key=reluctance)


def steady(position: Position) -> Move:
    return ranked(position)[0]


def careful(position: Position) -> Move:
    """Choose as `steady` does, but pass to save a high card while many low sets remain."""
    moves = ranked(position)
    high = (len(position.rules.ranks) - 1) * 4 / 5
    if position.table and is_too_early(position, moves[0], high, 1) and PASS in moves:
        return PASS
    return moves[0]


def is_too_early(position: Position, move: Move, high: float, slack: int) -> bool:
    """Whether `move` spends a `high` card while low sets outnumber high cards by over `slack`."""
    if not move.size or strengths(position)[move.groups[0][0]] < high:
        return False
    hand, strength = position.groups[position.turn], strengths(position)
    low_sets = sum(1 for slot in strength if hand[slot] and strength[slot] < high)
    high_cards = sum(len(hand[slot]) for slot in strength if strength[slot] >= high)
    return low_sets > high_cards + slack


def hoarding(position: Position) -> Move:
    """Choose as `careful` does, but if possible pass rather than split a set that isn't high."""
    move = careful(position)
    if breaks_set(position, move) and not is_high(position, move):
        return position.legal_moves()[-1]
    return move


def is_high(position: Position, move: Move) -> bool:
    """Whether a play is of one of the three strongest ranks, or of jokers."""
    return strengths(position)[move.groups[0][0]] >= len(position.rules.ranks) - 3


def least_wanted(position: Position, seat: int) -> list[Card]:
    """A seat's cards, least valuable first: by rank, with a bonus for `_better_kept` cards."""
    strength, kept = strengths(position), _better_kept(position, seat)
    return sorted(
        position.hand(seat), key=lambda card: strength[SLOT_OF[card]] + 4 * (card in kept)
    )


def weakest_cards(position: Position, seat: int, size: int) -> Cards:
    """The `size` least valuable cards of a seat: the obvious gift in the swap."""
    return in_order(least_wanted(position, seat)[:size])
