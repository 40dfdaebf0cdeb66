"""Finds "go out first, whatever they do" puzzles, by dealing small endgames and solving them."""

from collections import Counter
from itertools import islice
from random import Random
from typing import Literal, NamedTuple, get_args

from president.bots import solver
from president.bots.rules_of_thumb import breaks_set, height
from president.cards.deck import JOKER, RANK_OF, grouped, without
from president.cards.moves import Move
from president.game.position import Position
from president.game.setup.flaws import flaw
from president.game.steps import attempt
from president.rules.ruleset import Rules
from president.rules.ruling_cache import reversal_rule
from president.text.errors import PresidentError
from president.text.message import Message

Theme = Literal[
    "pass", "forbidden", "reverses", "clears", "skips", "turns", "locks", "joker", "run",
    "splits", "strongest", "longest", "keeps-low", "weakest",
]  # fmt: skip
Difficulty = Literal["easy", "medium", "hard"]
GRADES: tuple[Difficulty, ...] = get_args(Difficulty)
HERO = 0

_HERO_CARDS = {"easy": (3, 5), "medium": (5, 6), "hard": (6, 7)}
_RIVAL_CARDS = (2, 5)
_MIN_CHOICES = 3
_BUDGET = 1_500
"""The solver's budget. It is small, so that a browser can quickly find the rivals' replies."""
_ATTEMPTS = 5_000
_CHOSEN_FROM = {"easy": 4, "medium": 2, "hard": 1}
"""How many puzzles to find for each one kept, to vary the themes. Hard ones are rare."""


class FoundPuzzle(NamedTuple):
    position: Position
    solution: Move
    """The only winning first move, up to suits that don't matter."""
    grade: Difficulty
    """Easy if `traps` finds one trap, medium if two, and hard if more."""
    theme: Theme

    @property
    def idea(self) -> Message:
        return Message(f"puzzle-idea-{self.theme}")


def find(rules: Rules, count: int, seed: int | str = 0) -> list[FoundPuzzle]:
    """Find `count` different puzzles for seat 0, spread evenly over the grades, easiest first."""
    rng = Random(seed)
    wanted = Counter(GRADES[index * len(GRADES) // count] for index in range(count))
    pools: dict[Difficulty, dict[object, FoundPuzzle]] = {grade: {} for grade in GRADES}
    # The hunt for hard puzzles turns up easier ones on the way.
    for grade in reversed(GRADES):
        for _ in range(_ATTEMPTS * wanted[grade]):
            if len(pools[grade]) >= _CHOSEN_FROM[grade] * wanted[grade]:
                break
            if puzzle := one_try(rules, grade, rng):
                pools[puzzle.grade][_up_to_suits(puzzle.position)] = puzzle
        if len(pools[grade]) < wanted[grade]:
            raise PresidentError(f"These rules yield too few {grade} puzzles. Ask for fewer.")
    chosen: list[FoundPuzzle] = []
    for grade in reversed(GRADES):
        pool = sorted(pools[grade].values(), key=lambda each: len(each.position.hand(HERO)))
        for _ in range(wanted[grade]):
            themes = [puzzle.theme for puzzle in chosen]
            chosen.append(freshest := min(pool, key=lambda each: themes.count(each.theme)))
            pool.remove(freshest)
    return sorted(chosen, key=lambda puzzle: GRADES.index(puzzle.grade))


def one_try(rules: Rules, grade: Difficulty, rng: Random) -> FoundPuzzle | None:
    """Deal one endgame sized for `grade`. Usually returns None, and a puzzle's grade may differ."""
    position = _deal(rules, grade, rng)
    return position and _puzzle(position)


def traps(position: Position, budget: int = solver.BUDGET) -> int:
    """How many times the rivals can make the hero's most natural move lose, in a won position."""
    search = solver.Search(position, HERO, budget)
    known: dict[object, int] = {}

    def count(position: Position) -> int:
        if search.is_decided(position):
            return 0
        if (key := position.future_key) not in known:
            jumps = [(jump.seat, position.play(jump)) for jump in position.jumps()]
            own = [after for seat, after in jumps if seat == HERO and search.wins(after)]
            others = (count(after) for seat, after in jumps if seat != HERO)
            known[key] = count(own[0]) if own else max(in_turn(position), *others, 0)
        return known[key]

    def in_turn(position: Position) -> int:
        after = [position.play(move) for move in solver.natural_order(position)]
        if position.turn != HERO:
            return max(map(count, after))
        if search.wins(after[0]):
            return count(after[0])
        return 1 + min(count(each) for each in after if search.wins(each))

    return count(position)


def theme(position: Position, move: Move) -> Theme:
    """The most notable feature of a move, which the puzzle's hint points to."""
    if not move.size:
        return "pass"
    step = attempt(position, move)
    plays = [other for other in position.legal_moves() if other.size]
    heights = [height(position, play) for play in plays]
    sizes = [other.size for other in plays]
    facts: dict[Theme, object] = {
        "forbidden": step.ruling.effects.fouls,
        "reverses": bool(step.event("revolution")) != bool(step.event("flipped")),
        "clears": step.event("cleared"),
        "skips": step.event("skipped"),
        "turns": step.event("turned"),
        "locks": step.event("locked"),
        "joker": move.jokers,
        "run": not move.rank,
        "splits": breaks_set(position, move),
        "weakest": height(position, move) == min(heights),
        "longest": move.size == max(sizes) > min(sizes),
        "strongest": height(position, move) == max(heights),
    }
    return next((theme for theme, holds in facts.items() if holds), "keeps-low")


def _puzzle(position: Position) -> FoundPuzzle | None:
    try:
        if not (solution := _only_win(position)):
            return None
        grade = GRADES[min(traps(position, _BUDGET), len(GRADES)) - 1]
    except solver.TooHard:
        return None
    table = position.table.cards if position.table else ()
    stated = Position.setup(position.rules, position.hands, table=table, reversed=position.reversed)
    return FoundPuzzle(stated, solution, grade, theme(position, solution))


def _only_win(position: Position) -> Move | None:
    """The one winning move, if there is a real choice and the obvious moves fail."""
    obvious, *others = solver.natural_order(position)
    if len(others) + 1 < _MIN_CHOICES:
        return None
    search = solver.Search(position, HERO, _BUDGET)
    if search.wins(position.play(obvious)):
        return None
    wins = list(islice((move for move in others if search.wins(position.play(move))), 2))
    costs = {move: (height(position, move), move.size) for move in (obvious, *others) if move.size}
    return wins[0] if len(wins) == 1 and costs.get(wins[0]) != min(costs.values()) else None


def _deal(rules: Rules, grade: Difficulty, rng: Random) -> Position | None:
    # Dealing from a few ranks gives more sets, and more plays that rivals can answer.
    ranks = rng.sample(rules.ranks, min(len(rules.ranks), rng.randint(5, 8)))
    if rules.runs != "none":
        first = rng.randint(0, len(rules.ranks) - len(ranks))
        ranks = list(rules.ranks[first : first + len(ranks)])
    pool = [card for card in rules.deck if RANK_OF[card] in (*ranks, JOKER)]
    rng.shuffle(pool)
    reversed = bool(reversal_rule(rules, after_a_play=False)) and rng.randrange(3) == 0
    alike = tuple(card for card in pool if RANK_OF[card] == RANK_OF[pool[0]])
    table = alike[: rng.choice((0, 0, 0, 1, 1, 2))]
    cards = list(without(tuple(pool), table) or ())
    rivals = [rng.randint(*_RIVAL_CARDS) for _ in range(rng.randint(2, 3))]
    sizes = [rng.randint(*_HERO_CARDS[grade]), *rivals]
    if sum(sizes) > len(cards):
        return None
    start = Position.fresh(
        rules, tuple(grouped(cards.pop() for _ in range(size)) for size in sizes), HERO
    )
    position = start.facing(table, reversed, owner=len(rivals))
    return None if position.opening or position.jumps() or flaw(position) else position


def _up_to_suits(position: Position) -> object:
    hands = tuple(tuple(map(len, hand)) for hand in position.groups)
    return hands, position.trick
