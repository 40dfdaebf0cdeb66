"""Find "go out first, whatever they do" puzzles, by dealing small endgames and solving them."""

from collections import Counter
from itertools import islice
from random import Random
from typing import Literal, NamedTuple

from president import solver
from president.bots import policy
from president.cards.deck import JOKER, RANK_OF, grouped, without
from president.cards.moves import Move
from president.game.flaws import flaw
from president.game.position import Position
from president.game.steps import attempt
from president.rules.precedents import reversal
from president.rules.ruleset import Rules
from president.text.errors import PresidentError
from president.text.message import Message

Theme = Literal[
    "pass", "forbidden", "reverses", "clears", "skips", "joker", "splits", "strongest", "longest",
    "keeps-low", "weakest",
]  # fmt: skip
Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")
HERO = 0

_HERO_CARDS = {"easy": (3, 5), "medium": (5, 6), "hard": (6, 7)}
_RIVAL_CARDS = (2, 5)
_MIN_CHOICES = 3
_BUDGET = 1_500
"""Small, so that every puzzle is quick to defend in a browser."""
_ATTEMPTS = 5_000
_CHOSEN_FROM = {"easy": 4, "medium": 2, "hard": 1}
"""Puzzles found for each one kept, for a variety of ideas. Hard ones are too rare to waste."""


class Puzzle(NamedTuple):
    position: Position
    solution: Move
    """The only winning first move, up to suits."""
    grade: Grade
    """By `traps`: one is easy, two medium, more hard."""
    theme: Theme

    @property
    def idea(self) -> Message:
        return Message(f"puzzle-idea-{self.theme}")


def find(rules: Rules, count: int, seed: int | str = 0) -> list[Puzzle]:
    """Different puzzles for seat 0, in equal numbers of each grade, easiest first."""
    rng = Random(seed)
    wanted = Counter(GRADES[index * len(GRADES) // count] for index in range(count))
    pools: dict[Grade, dict[object, Puzzle]] = {grade: {} for grade in GRADES}
    # The hunt for hard puzzles turns up easier ones on the way.
    for grade in reversed(GRADES):
        for _ in range(_ATTEMPTS * wanted[grade]):
            if len(pools[grade]) >= _CHOSEN_FROM[grade] * wanted[grade]:
                break
            if (position := _deal(rules, grade, rng)) and (puzzle := _puzzle(position)):
                pools[puzzle.grade][_up_to_suits(position)] = puzzle
        if len(pools[grade]) < wanted[grade]:
            raise PresidentError(f"These rules yield too few {grade} puzzles. Ask for fewer.")
    chosen: list[Puzzle] = []
    for grade in reversed(GRADES):
        pool = sorted(pools[grade].values(), key=lambda each: len(each.position.hand(HERO)))
        for _ in range(wanted[grade]):
            themes = [puzzle.theme for puzzle in chosen]
            chosen.append(freshest := min(pool, key=lambda each: themes.count(each.theme)))
            pool.remove(freshest)
    return sorted(chosen, key=lambda puzzle: GRADES.index(puzzle.grade))


def traps(position: Position, budget: int = solver.BUDGET) -> int:
    """How often the rivals can make the hero's most natural move a losing one, in a won game."""
    search = solver.Search(position, HERO, budget)
    known: dict[object, int] = {}

    def count(position: Position) -> int:
        if search.settled(position):
            return 0
        if (key := position.future) not in known:
            after = [position.play(move) for move in solver.natural_order(position)]
            if position.turn != HERO:
                known[key] = max(map(count, after))
            elif search.wins(after[0]):
                known[key] = count(after[0])
            else:
                known[key] = 1 + min(count(each) for each in after if search.wins(each))
        return known[key]

    return count(position)


def theme(position: Position, move: Move) -> Theme:
    """The most telling thing that is true of a move."""
    if not move.rank:
        return "pass"
    step = attempt(position, move)
    order = position.rules.order(position.reversed)
    plays = [other for other in position.legal_moves() if other.size]
    strengths = [order.index(str(other.rank)) for other in plays]
    sizes = [other.size for other in plays]
    facts: dict[Theme, object] = {
        "forbidden": step.ruling.effects.fouls,
        "reverses": bool(step.event("revolution")) != bool(step.event("flipped")),
        "clears": step.event("cleared"),
        "skips": step.event("skipped"),
        "joker": move.jokers,
        "splits": policy.breaks_set(position, move),
        "weakest": order.index(move.rank) == min(strengths),
        "longest": move.size == max(sizes) > min(sizes),
        "strongest": order.index(move.rank) == max(strengths),
    }
    return next((theme for theme, holds in facts.items() if holds), "keeps-low")


def _puzzle(position: Position) -> Puzzle | None:
    try:
        if not (solution := _only_win(position)):
            return None
        grade = GRADES[min(traps(position, _BUDGET), len(GRADES)) - 1]
    except solver.TooHard:
        return None
    table = position.table.cards if position.table else ()
    stated = Position.setup(position.rules, position.hands, table=table, reversed=position.reversed)
    return Puzzle(stated, solution, grade, theme(position, solution))


def _only_win(position: Position) -> Move | None:
    """The one winning move, if there is a real choice and the obvious moves fail."""
    obvious, *others = solver.natural_order(position)
    if len(others) + 1 < _MIN_CHOICES:
        return None
    search = solver.Search(position, HERO, _BUDGET)
    if search.wins(position.play(obvious)):
        return None
    wins = list(islice((move for move in others if search.wins(position.play(move))), 2))
    order = position.rules.order(position.reversed)
    lowest = min((order.index(move.rank), move.size) for move in (obvious, *others) if move.rank)
    if len(wins) != 1 or (wins[0].rank and (order.index(wins[0].rank), wins[0].size) == lowest):
        return None
    return wins[0]


def _deal(rules: Rules, grade: Grade, rng: Random) -> Position | None:
    # Drawing from a few ranks makes for sets, and for hands that meet each other.
    ranks = [*rng.sample(rules.ranks, min(len(rules.ranks), rng.randint(5, 8))), JOKER]
    pool = [card for card in rules.deck if RANK_OF[card] in ranks]
    rng.shuffle(pool)
    reversed = bool(reversal(rules, after_a_play=False)) and rng.randrange(3) == 0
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
    return None if position.opening or flaw(position) else position


def _up_to_suits(position: Position) -> object:
    hands = tuple(tuple(map(len, hand)) for hand in position.groups)
    return hands, position.trick
