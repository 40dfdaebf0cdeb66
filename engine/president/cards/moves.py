"""What a player can do: pass, play a set or a run, jump in, or take part in the swap."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from president.cards.deck import (
    JOKER,
    RANK_OF,
    SLOT,
    Card,
    Cards,
    Hand,
    grouped,
    in_order,
    without,
)
from president.cards.notation import (
    NotationError,
    Text,
    choose_suits,
    is_pass,
    read_cards,
    read_joker_ranks,
    read_ranks,
)
from president.text.message import Message


class Shape(NamedTuple):
    """A play, reduced to what the judge needs. Plays of one shape get the same ruling."""

    ranks: tuple[str, ...]
    """A set's rank, or a run's ranks without its jokers. In `Trick.top`, a run has all of them."""
    size: int
    jokers: int
    marked: Cards = ()
    """The play's cards whose suits matter: see `judge.marked_cards`."""
    says: tuple[str, ...] = ()

    @property
    def rank(self) -> str | None:
        """The rank of a set, or None for a run."""
        return self.ranks[0] if len(self.ranks) == 1 and not self.says else None

    @property
    def suits(self) -> str:
        """The suits of the marked cards, in alphabetical order."""
        return "".join(sorted(card[-1] for card in self.marked))


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """A `Pass`, a `Set` or a `Run`. Make one with `of` or `parse`. `str(move)` is its notation."""

    written: Cards
    """The cards as notation, with `JK=7` for a joker that stands for a 7."""
    cards: Cards = field(compare=False)
    says: tuple[str, ...] = field(compare=False)
    """The ranks that the jokers are declared to stand for. Empty unless the move is a run."""
    rank: str | None = field(compare=False)
    size: int = field(compare=False)
    jokers: int = field(compare=False)
    groups: tuple[tuple[int, Cards], ...] = field(compare=False)
    """The cards as (slot, cards) pairs, which match a `Hand`'s groups. Jokers come last."""

    @staticmethod
    def of(cards: Iterable[Card], says: Iterable[str] = ()) -> "Move":
        return _move(in_order(cards), tuple(sorted(says, key=SLOT.__getitem__)) if says else ())

    @staticmethod
    def parse(text: Text, pool: Iterable[Card] = ()) -> "Move":
        """Read a move. A bare rank such as "9" gets its suit from `pool`."""
        if is_pass(text):
            return PASS
        if not (wanted := read_cards(text)):
            raise NotationError(Message("no-move-written"))
        return Move.of(choose_suits(wanted, pool), read_joker_ranks(text))

    def shape(self, marked: Cards = ()) -> Shape:
        """Reduce the move to its `Shape`. `marked` are the cards whose suits matter."""
        return _shape(self.cards, self.says, marked)

    def taken_from(self, hand: Hand) -> Hand | None:
        """Return `hand` without this move's cards, or None if it lacks any of them."""
        rest = list(hand)
        for slot, cards in self.groups:
            if (group := without(hand[slot], cards)) is None:
                return None
            rest[slot] = group
        return tuple(rest)

    def __str__(self) -> str:
        return " ".join(self.written) or "pass"

    def __repr__(self) -> str:
        return f"<Move {self}>"


class Pass(Move):
    __slots__ = ()


class Set(Move):
    """Cards of one rank. Jokers take the rank of the cards beside them."""

    __slots__ = ()
    rank: str


class Run(Move):
    """Cards of several ranks. The judge decides if they are consecutive under the rules."""

    __slots__ = ()


class Gift(NamedTuple):
    """Cards handed over in the swap."""

    cards: Cards

    def __str__(self) -> str:
        return _GIVE + " ".join(self.cards)


class Ask(NamedTuple):
    """A request for a rank in the swap, under `takes: asked`."""

    rank: str

    def __str__(self) -> str:
        return _ASK + self.rank


class Jump(NamedTuple):
    """A move by a player whose turn it is not."""

    seat: int
    move: Move

    def __str__(self) -> str:
        return f"{_JUMP}{self.seat} {self.move}"


Action = Move | Gift | Ask | Jump

_GIVE, _ASK, _JUMP = "give ", "ask ", "jump "


def read_action(text: str, pool: Iterable[Card] = ()) -> Action:
    """Parse what `str(action)` wrote. A bare rank such as "9" gets its suit from `pool`."""
    if text.startswith(_GIVE):
        return Gift(in_order(choose_suits(read_cards(text.removeprefix(_GIVE)), pool)))
    if text.startswith(_ASK):
        return Ask(read_rank(text.removeprefix(_ASK)))
    if jump := re.fullmatch(_JUMP + "([0-7]) (.+)", text):
        return Jump(int(jump[1]), Move.parse(jump[2], pool))
    return Move.parse(text, pool)


def read_rank(text: str) -> str:
    if len(ranks := read_ranks(text)) != 1:
        raise NotationError(Message("not-a-rank", word=text.upper()[:40]))
    return ranks[0]


@lru_cache(maxsize=1 << 15)
def _move(cards: Cards, says: tuple[str, ...]) -> Move:
    natural = {RANK_OF[card] for card in cards} - {JOKER}
    ranks = natural.union(says) if natural else set(cards)
    kind = {0: Pass, 1: Set}.get(len(ranks), Run)
    says = says if kind is Run else ()
    written = (*cards[: len(cards) - len(says)], *(f"{JOKER}={rank}" for rank in says))
    groups = tuple((slot, group) for slot, group in enumerate(grouped(cards)) if group)
    rank = ranks.pop() if kind is Set else None
    return kind(written, cards, says, rank, len(cards), cards.count(JOKER), groups)


PASS = Move.of(())


@lru_cache(maxsize=1 << 15)
def _shape(cards: Cards, says: tuple[str, ...], marked: Cards) -> Shape:
    move = _move(cards, says)
    ranks = [move.rank] if move.rank else [RANK_OF[card] for card in cards if card != JOKER]
    natural = enumerate(cards[: move.size - move.jokers])
    seen = (card for n, card in natural if cards[:n].count(card) < marked.count(card))
    return Shape(tuple(ranks), move.size, move.jokers, tuple(seen), says)


@lru_cache(maxsize=1 << 14)
def sets(group: Cards, jokers: int, marked: Cards) -> tuple[Move, ...]:
    """List a set of each shape that one rank's cards and some jokers can make, smallest first."""
    spare = 0 if JOKER in group else jokers
    suits_matter = any(card in marked for card in group)
    found: dict[Shape, Move] = {}
    for size in range(1, len(group) + spare + 1):
        for wild in range(max(0, size - len(group)), min(spare, size - 1) + 1):
            natural = size - wild
            for cards in combinations(group, natural) if suits_matter else [group[:natural]]:
                move = Move.of(cards + (JOKER,) * wild)
                found.setdefault(move.shape(marked), move)
    return tuple(found.values())


@lru_cache(maxsize=1 << 12)
def sample_sets(group: Cards, jokers: int, classes: tuple[Cards, ...]) -> tuple[Move, ...]:
    """Like `sets`, but list one set per size and combination of `classes` that contain it."""
    found: dict[object, Cards] = {}
    for size in range(1, len(group) + 1):
        for cards in combinations(group, size) if classes else [group[:size]]:
            found.setdefault((size, *(without(each, cards) is None for each in classes)), cards)
    wilds = range(1 if JOKER in group else jokers + 1)
    moves = (Move.of(cards + (JOKER,) * wild) for wild in wilds for cards in found.values())
    return tuple(sorted(moves, key=lambda move: move.size))
