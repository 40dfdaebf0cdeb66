"""Search for a few moves that go one way under some rules and another way under others."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from president.cards.deck import JOKER, RANK_OF, SUITS, Cards, without
from president.cards.moves import PASS, Move
from president.game.position import Position
from president.game.setup.what_if import Turn, dummy_position, take_turn
from president.rules.options import OPTIONS
from president.rules.ruleset import Rules
from president.rules.ruling_cache import rulings_on
from president.teach.referee.move_words import outcome

ORDINARY_RANKS = 3
"""How many ranks with no special rule to try: a play, a stronger one, and one between them."""
EFFORT_AFTER_A_FIND = 200
"""How many more moves are tried once a sequence is found."""

_TURN_ORDER_OPTIONS = ("after_pass", "owner_may_answer", "one_turn_each", "lead_after_out")
"""These options take many moves to show, but any few cards will do."""

SearchNode = tuple[Position, Position, list[Turn], Cards]
"""The position at each table, the turns taken so far, and the cards not yet laid."""

Start = Callable[[Rules], Position]
"""Makes the same starting position under any rules."""


def starts_for(name: str, players: int) -> list[Start]:
    """The starts to try for an option. If titles matter, each seat is President in one."""
    start, seats = partial(dummy_position, players=players), tuple(range(players))
    if name not in ("president_falls", "lead_after_out"):
        return [start]
    return [partial(start, last_places=seats[n + 1 :] + seats[: n + 1]) for n in seats]


def candidate_turns(
    name: str, tables: Sequence[Rules], special: Sequence[str], rng: Random | None = None
) -> list[Turn]:
    """One move of each kind that option `name` may affect, in cards that all `tables` have.

    The moves use the `special` ranks and cards, and a few ordinary ranks, which `rng` picks if
    given.
    """
    suits = rng.sample(SUITS, len(SUITS)) if rng else SUITS
    shared = Counter(tables[0].deck)
    for rules in tables:
        shared &= Counter(rules.deck)
    every = [card for card in shared if card != JOKER]
    jokers = (JOKER,) * shared[JOKER]
    groups = {
        rank: tuple(rank + suit for n in (0, 1) for suit in suits if shared[rank + suit] > n)
        for rank in dict.fromkeys(RANK_OF[card] for card in every)
    }
    count = ORDINARY_RANKS + (name in _TURN_ORDER_OPTIONS)
    ranks = [
        *_ordinary_ranks_first(list(groups), tables, rng)[:count],
        *(RANK_OF.get(each, each) for each in special),
    ]
    if name in _TURN_ORDER_OPTIONS and not special:
        size = rng.choice((1, 1, 2)) if rng else 1
        return _turns(name, [Move.of(groups[rank][:size]) for rank in ranks])
    plays = [
        Move.of(cards)
        for size in (1, 2, 4, 5, 3)
        for rank in dict.fromkeys(ranks)
        for cards in _sets(groups.get(rank, ()), jokers, size, special, name == "suit_order")
    ]
    plays += [Move.of(jokers[: n + 1]) for n in range(len(jokers))]
    if jokers and groups and name == "jokers_wild":
        plays[:0] = [Move.of((groups[rank][0], JOKER)) for rank in ranks if rank in groups]
    if any(rules.runs != "none" for rules in tables) and (special or name.startswith("run")):
        runs = [run for run in _runs(tables[0].ranks, suits) if all(map(shared.get, run))]
        plays += map(Move.of, rng.sample(runs, len(runs)) if rng else runs)
    return _turns(name, list(dict.fromkeys(plays)))


def _turns(name: str, plays: Sequence[Move]) -> list[Turn]:
    return [
        *(Turn(play, seat=2) for play in plays if name == "jump_in"),
        *map(Turn, plays),
        Turn(PASS, could_answer=name == "must_play"),
        *(Turn(play, last_cards=True) for play in plays if OPTIONS[name].section == "finish"),
    ]


def named_cards(rules: Rules, name: str) -> list[str]:
    """The ranks and cards that an option singles out."""
    if name == "powers":
        return [card for power in rules.powers for card in power.cards]
    return rules.named_ranks.get(name, [])


def _ordinary_ranks_first(
    ranks: list[str], tables: Sequence[Rules], rng: Random | None
) -> list[str]:
    """Sort ranks so that those with no special rule come first.

    With `rng`, shuffle instead one time in four: the ordinary ones may all be high.
    """
    taken = {rank for rules in tables for each in rules.named_ranks.values() for rank in each}
    ranks = rng.sample(ranks, len(ranks)) if rng else ranks
    return ranks if rng and rng.random() < 0.25 else sorted(ranks, key=taken.__contains__)


def _sets(
    group: Cards, jokers: Cards, size: int, special: Sequence[str], every_suit: bool
) -> list[Cards]:
    """A few sets of `size` from one rank's cards, varying the suits and any special cards."""
    if size > len(group):
        return [group + jokers[: size - len(group)]] if 0 < size - len(jokers) <= len(group) else []
    if every_suit and size == 1:
        return [(card,) for card in group]
    by_power = tuple(sorted(group, key=special.__contains__))
    alone = [(card,) for card in group if size == 1 and card in special]
    return [group[:size], group[-size:], by_power[:size], by_power[-size:], *alone]


def _runs(ranks: Sequence[str], suits: Sequence[str]) -> Iterator[Cards]:
    """Runs to try. Those one rank apart differ in suit, so one deck can supply overlapping runs."""
    for size in 3, 4, 5:
        for low in range(len(ranks) - size + 1):
            yield tuple(rank + suits[low % len(suits)] for rank in ranks[low : low + size])
    for low in range(len(ranks) - 2):
        yield tuple(map(str.__add__, ranks[low : low + 3], suits))


def divergences(
    one: Position, other: Position, turns: Sequence[Turn], most: int, effort: int
) -> Iterator[list[Turn]]:
    """Yield sequences of up to `most` turns in which only the last goes differently at the tables.

    Short ones tend to come first. The search stops after trying `effort` moves.
    """
    queue = deque[SearchNode]([(one, other, [], one.rules.deck)])
    seen = set()
    while queue and effort > 0:
        left, right, made, spare = queue.popleft()
        is_last, promising = len(made) + 1 == most, deque[SearchNode]()
        judges = [rulings_on(each.rules, each.trick) for each in (left, right)]
        alike = _state(left) == _state(right)
        for turn in turns:
            if (rest := without(spare, turn.move.cards)) is None:
                continue
            if turn.move.size and turn.seat is None:  # Ask the judge first, as it is much faster.
                ours, theirs = (judge.ruling(turn.move) for judge in judges)
                ends_alike = is_last and alike and not turn.last_cards and ours == theirs
                if ends_alike or (ours.refusal and theirs.refusal):
                    continue
            effort -= 1
            steps = take_turn(left, turn), take_turn(right, turn)
            if outcome(steps[:1]) != outcome(steps[1:]):
                yield [*made, turn]
                effort = min(effort, EFFORT_AFTER_A_FIND)
                continue
            afters = steps[0].after, steps[1].after
            # Only rules that depend on titles need moves after a player has gone out.
            stops = turn.last_cards and (made or not left.last_places)
            if steps[0].refusal or is_last or stops or afters[0].over:
                continue
            if (state := (*map(_state, afters), *(each.trick for each in afters))) not in seen:
                seen.add(state)
                # Search first where the tables differ in hidden state, such as a suit lock.
                (queue if state[0] == state[1] else promising).append(
                    (*afters, [*made, turn], rest)
                )
        queue.extendleft(reversed(promising))


def _state(position: Position) -> object:
    """A comparable form of a position, without the details that only some rules track."""
    top = position.trick.top
    trick = position.trick._replace(series=0, top=top and top._replace(marked=()))
    return position._replace(groups=(), trick=trick).future_key
