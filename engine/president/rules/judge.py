"""What may go on what, and what it does. Nothing here knows about hands or seats."""

from typing import NamedTuple

from president.cards.deck import JOKER, SLOT
from president.cards.moves import Shape
from president.rules.ruleset import Rules

FOUR = 4

_RANK = tuple(SLOT)


class Effect(NamedTuple):
    equal: bool
    takes_over: bool
    skips: bool
    clears: str | None
    """The option under which it clears."""
    revolts: bool
    flips: bool


def refusal(rules: Rules, top: Shape | None, reversed: bool, shape: Shape) -> str | None:
    """The reason code against laying `shape` on `top`, if there is one."""
    if top is None:
        return None
    (rank, size), (top_rank, top_size) = _named(shape), _named(top)
    if size == 1 and rank == rules.trump_rank and top_rank != JOKER:
        return None
    if rules.four_beats_any and size >= FOUR > top_size:
        return None
    if size != top_size:
        return "wrong-count"
    if rank == top_rank:
        return "equal-rank" if rules.equal_rank == "forbidden" or rank == JOKER else None
    order = rules.order(reversed)
    return "too-weak" if order.index(rank) < order.index(top_rank) else None


def allowed(rules: Rules, top: Shape | None, reversed: bool) -> dict[Shape, Effect]:
    """Every shape that may go on `top`, weakest first in the normal order, with its effect."""
    known: dict[Shape, Effect] | None = rules._memo.get((top, reversed))
    if known is None:
        sizes = range(1, FOUR * rules.decks + rules.jokers + 1)
        known = rules._memo[top, reversed] = {
            shape: _effect(rules, top, shape)
            for shape in ((slot, size) for slot in rules.slots for size in sizes)
            if not refusal(rules, top, reversed, shape)
        }
    return known


def _effect(rules: Rules, top: Shape | None, shape: Shape) -> Effect:
    rank, size = _named(shape)
    equal = shape == top
    return Effect(
        equal=equal,
        takes_over=not (equal and rules.equal_rank == "skips"),
        skips=(size == 1 and rank == rules.skip_rank) or (equal and "skips" in rules.equal_rank),
        clears=_clears(rules, rank, size),
        revolts=rules.revolution and size >= FOUR,
        flips=rank == rules.reverse_rank,
    )


def _clears(rules: Rules, rank: str, size: int) -> str | None:
    if rank == rules.trump_rank and size == 1:
        return "trump_rank"
    if rank == rules.clear_rank:
        return "clear_rank"
    by_size = {"never": False, "four-or-more": size >= FOUR, "exactly-four": size == FOUR}
    return "four_clears" if by_size[rules.four_clears] else None


def _named(shape: Shape) -> tuple[str, int]:
    return _RANK[shape[0]], shape[1]
