"""Simulated tables that answer "Find our rules", for its tests and its benchmark.

A table is a preset with two changes. Each is to an option drawn evenly from a list, and to a value
drawn evenly from all its others. A change that the engine refuses, or that leaves play as it was,
is drawn again. The table answers from its own rules, and the interview stops by itself.
"""

import time
from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random
from typing import Any

from president import Position, Rules, RulesError
from president.cards.deck import JOKER, RANK_OF, SUITS, grouped
from president.rules.list_options import STRONGEST
from president.rules.options import IN_PLAY, OPTIONS
from president.rules.powers import VALUES, Power
from president.rules.presets import PRESETS
from president.rules.trick import Trick
from president.teach.interview.findings import Response
from president.teach.interview.interview import Interview
from president.teach.interview.question import NEVER, InterviewQuestion, Picked

MISTAKES = MISSED_TICK, EXTRA_TICK, WRONG_CHOICE = "missed tick", "extra tick", "wrong choice"
ROUNDS_COMPARED = 400
OF_PLAY = (*IN_PLAY, "ranks", "decks", "jokers")
OF_ANY_KIND = tuple(name for name in OPTIONS if name not in ("titles", "notes"))


def drawn_value(rules: Rules, name: str, rng: Random) -> Any:
    if name == "powers":
        if rules.powers and rng.random() < 0.5:
            return ()
        rank = rng.choice(rules.order())
        some = [rank + suit for suit in rng.sample(SUITS, rng.randint(1, 2))]
        cards = (rank,) if rank == JOKER or rng.random() < 0.5 else tuple(some)
        does = tuple(rng.sample(VALUES["does"], rng.choice((0, 1, 1, 2))))
        laid, goes_on = rng.choice(VALUES["laid"]), rng.choice(VALUES["goes_on"])
        return (*rules.powers, Power(cards, laid, goes_on, does))
    if name == "forbidden_finish":
        return rng.sample([*rules.order(), STRONGEST], rng.randint(0, 2))
    if name == "suit_order":
        return rng.choice([(), *permutations(SUITS)])
    return rng.choice(OPTIONS[name].values)


def drawn_table(seed: int, options: Sequence[str] = OF_PLAY, changes: int = 2) -> Rules:
    rng = Random(seed)
    rules, left = Rules.preset(rng.choice([*PRESETS])), [*options]
    while len(left) > len(options) - changes:
        name = rng.choice(left)
        # Several tries, so that an option with two values is drawn as often as one with many.
        for _ in range(8):
            try:
                other = rules.but(**{name: drawn_value(rules, name, rng)})
            except RulesError:
                continue
            if other != rules:
                if not are_alike(rules, other):
                    rules = other
                    left.remove(name)
                break
    return rules


def are_alike(one: Rules, other: Rules) -> bool:
    """Whether two rule sets differ only in options of play, and play random rounds identically.

    The rounds are dealt from a few ranks in a row, so that rare plays are common.
    """
    differing = one.changes_from(other).keys() - (one.moot.keys() & other.moot.keys())
    if one.starting_card == other.starting_card:
        differing -= {"first_lead"}
    if not differing or differing - set(IN_PLAY):
        return not differing
    rng = Random(0)
    return all(_go_alike(one, other, rng) for _ in range(ROUNDS_COMPARED))


def _go_alike(one: Rules, other: Rules, rng: Random) -> bool:
    start, players = rng.randrange(len(one.ranks)), rng.randint(3, 5)
    ranks = (one.ranks * 2)[start : start + rng.choice((3, 4, 6, 8))]
    cards = [card for card in one.deck if RANK_OF[card] in (*ranks, JOKER)]
    rng.shuffle(cards)
    if rng.random() < 0.5:
        cards.sort(key=rng.choice([RANK_OF.__getitem__, lambda card: card[-1]]))
        cards = [
            card
            for n in rng.sample(range(6), 6)
            for card in cards[n * len(cards) // 6 : (n + 1) * len(cards) // 6]
        ]
    size = len(cards) // players
    hands = tuple(grouped(cards[n * size : (n + 1) * size]) for n in range(players))
    places = rng.sample(range(players), players)
    pair = [Position.fresh(each, hands, 0, places)._replace(trick=Trick()) for each in (one, other)]
    while not pair[0].over:
        jumps = [jump for each in pair for jump in each.jumps()]
        if any(each.cutting_in(seat).refusal(move) for each in pair for seat, move in jumps):
            return False
        moves = [move for each in pair for move in each.legal_moves()]
        if any(each.refusal(move) for each in pair for move in moves):
            return False
        move = max(rng.choices(moves, k=rng.choice((1, 1, 5))), key=lambda each: each.size)
        pair = [each.play(move) for each in pair]
        if len({(p.turn, p.table, p.places) for p in pair}) > 1:
            return False
    return True


def possible_mistakes(question: InterviewQuestion, picked: Picked, mistake: str) -> list[Picked]:
    """Every answer that differs from `picked` by one mistake of this kind."""
    ticked = picked - {NEVER}
    others = [choice.id for choice in question.choices if choice.id not in picked]
    if question.form == "one":
        return [Picked([each]) for each in others] if mistake == WRONG_CHOICE else []
    if mistake == MISSED_TICK:
        return [ticked - {each} for each in sorted(ticked)]
    return [ticked | {each} for each in others] if mistake == EXTRA_TICK else []


def interviewed(
    table: Rules,
    so_far: Iterable[Response] = (),
    unsure: float = 0,
    times: list[float] | None = None,
) -> Interview:
    """Interview `table` to the end. `unsure` is the share of questions that get "not sure"."""
    rng, interview = Random(hash(table)), Interview(so_far)
    while True:
        started = time.process_time()
        key = interview.next()
        if times is not None:
            times.append(time.process_time() - started)
        if not key:
            return interview
        picked = interview.question(key).under(table)
        interview = interview.answered(key, None if rng.random() < unsure else picked)


def with_a_mistake(flawless: Interview, table: Rules, mistake: str, seed: int = 0) -> Interview:
    """The same interview, had one of its answers been wrong."""
    rng = Random(f"{hash(table)} {mistake} {seed}")
    chances = [
        (n, key, wrong)
        for n, (key, picked) in enumerate(flawless.answers)
        if (wrong := possible_mistakes(flawless.question(key), picked or Picked(), mistake))
    ]
    n, key, wrong = rng.choice(chances)
    mistaken = Interview(flawless.answers[:n]).answered(key, rng.choice(wrong))
    return interviewed(table, mistaken.answers)
