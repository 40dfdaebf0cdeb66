"""Endless questions under any rules. Each wrong option stands for one misconception."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from president.cards.deck import JOKER, RANK_OF, Card
from president.cards.moves import PASS, Move
from president.game import standings
from president.game.what_if import Step, Turn, follow, table_of, take_turn
from president.rules import topics
from president.rules.options import OPTIONS
from president.rules.ruleset import Rules
from president.teach import claims, round_claims
from president.teach.claims import Claim
from president.text.errors import RulesError
from president.words.compare import NAMES
from president.words.drills import MISCONCEPTIONS, elsewhere

TRIES = 40
SLIP_WEIGHT = 3
"""How many times likelier a topic becomes with each recent slip."""

_USUAL_RANK = {"skip_rank": "8", "clear_rank": "2", "trump_rank": "2", "reverse_rank": "J"}
_SET_SIZE = {"four_clears": 4, "revolution": 4, "completing_four_clears": 2}
_TRICK_OPTIONS = ("after_pass", "equal_rank", *_SET_SIZE, *_USUAL_RANK)


class Drill(NamedTuple):
    claims: Sequence[Claim]
    """A false claim's reason ends with the misconception behind it."""
    tries: Sequence[Step] = ()
    """For "which are legal?": the move behind each claim."""
    steps: Sequence[Step] = ()
    """For "what happens next?": the moves so far."""
    places: Sequence[str] = ()
    """For "what follows this round?": the finishing order."""


def make(rules: Rules, slips: Mapping[str, int], seed: int) -> tuple[str, Drill]:
    """A topic, likelier the more `slips` it has, and a drill with a trap on it."""
    rng = Random(seed)
    makers: list[tuple[str, Callable[[Rules, Random], Drill]]] = [
        *((topic, _legal) for topic in dict.fromkeys(t for t, _ in MISCONCEPTIONS.values())),
        *((topics.of_option(name), partial(_next, name)) for name in _TRICK_OPTIONS),
        *((topics.of_option(name), partial(_after, name)) for name in ("swap", "next_lead")),
        ("trick-end", partial(_next, "after_pass")),
    ]
    while True:
        weights = [1 + SLIP_WEIGHT * min(slips.get(topic, 0), 5) for topic, _ in makers]
        topic, maker = makers.pop(rng.choices(range(len(makers)), weights)[0])
        for _ in range(TRIES):
            drill = maker(rules, rng)
            truths = {claim.true for claim in drill.claims}
            if len(truths) == 2 and any(claim.topic == topic for claim in drill.claims):
                return topic, drill


def misconception(step: Step) -> str:
    """The one false belief that would make a refused move look legal, or "" if it takes more."""
    position, move, table = step.before, step.move, step.before.table
    if not (table and move.rank):
        return {"must-lead": "leader-passes", "mixed-ranks": "run-is-a-set"}.get(
            str(step.refusal), ""
        )
    order = position.rules.order(position.reversed)
    stronger = order.index(move.rank) > order.index(str(table.rank))
    if step.refusal == "wrong-count" and stronger:
        if move.size == 1 and move.rank == "2":
            return "two-beats-all"
        if move.size >= 4 > table.size:
            return "four-is-a-bomb"
        return "high-beats-many" if move.size < table.size else "more-beats-fewer"
    if step.refusal != "too-weak":
        return "equal-is-enough" if step.refusal == "equal-rank" else ""
    if move.jokers:
        return "joker-lifts"
    if position.reversed and table.rank != JOKER:
        return "forgot-revolution" if position.revolution else "forgot-flip"
    return "place-of-two" if "2" in (move.rank, table.rank) else "count-is-enough"


def _draw(pool: list[Card], rank: str, size: int, rng: Random) -> Move | None:
    cards = [card for card in pool if RANK_OF[card] == rank]
    return Move.of(rng.sample(cards, size)) if 0 < size <= len(cards) else None


def _legal(rules: Rules, rng: Random) -> Drill:
    pool, order = list(rules.deck), rules.order()
    table = _draw(pool, rng.choice(rules.ranks), rng.choice((0, 1, 1, 2, 2, 2, 3)), rng) or PASS
    for card in table.cards:
        pool.remove(card)
    can_reverse = rules.revolution or (table.size > 0 and rules.reverse_rank != "none")
    position = table_of(rules, table.cards, can_reverse and rng.random() < 0.4)
    size = table.size or 2
    ranks = [*rng.sample(order, 4), table.rank or order[0], order[-1], rules.trump_rank]
    moves = [
        _draw(pool, rank, n, rng) for rank in ranks for n in (size, rng.choice((1, size + 1, 4)))
    ]
    if size > 1 and len(rules.ranks) > size:
        run = rules.ranks[rng.randrange(len(rules.ranks) - size + 1) :][:size]
        singles = [_draw(pool, rank, 1, rng) or PASS for rank in run]
        moves.append(Move.of(card for single in singles for card in single.cards))
    if rules.jokers and (natural := _draw(pool, rng.choice(rules.ranks), size - 1, rng)):
        moves.append(Move.of((*natural.cards, JOKER)))
    candidates = list(dict.fromkeys([PASS, *filter(None, moves)]))
    rng.shuffle(candidates)
    right, wrong = list[tuple[Step, Claim]](), dict[str, tuple[Step, Claim]]()
    for step in (take_turn(position, Turn(move)) for move in candidates):
        claim = claims.legal(step)
        if claim.true:
            right.append((step, claim))
        elif belief := misconception(step):
            topic, thought = MISCONCEPTIONS[belief]
            wrong[belief] = step, claim._replace(reason=f"{claim.reason} {thought}", topic=topic)
    options = [*right[: rng.choice((1, 2))], *list(wrong.values())[:3]]
    return Drill([claim for _, claim in options], tries=[step for step, _ in options])


def _beliefs(name: str, rules: Rules) -> Iterator[Rules]:
    """The same rules, but for one option as another table would have it."""
    values = list(OPTIONS[name].values)
    if name in _USUAL_RANK:
        values = ["none" if getattr(rules, name) != "none" else _USUAL_RANK[name]]
    for value in values:
        if value != getattr(rules, name):
            with suppress(RulesError):
                yield rules.but(**{name: value})


def _walk(name: str, rules: Rules, rng: Random) -> list[Turn]:
    """A few legal moves of one trick, leaning toward those that the option bears on."""
    position, pool, turns = table_of(rules), list(rules.deck), list[Turn]()
    special = {getattr(rules, name), _USUAL_RANK.get(name)} if name in _USUAL_RANK else set()
    size = _SET_SIZE.get(name) or rng.choice((1, 1, 2))
    for _ in range(rng.randint(4, 7) if name == "after_pass" else rng.randint(1, 3)):
        top = position.table.rank if position.table else None
        drawn = (_draw(pool, rank, size, rng) for rank in rules.order(position.reversed))
        legal = [m for m in drawn if m and not take_turn(position, Turn(m)).refusal]
        telling = [move for move in legal if move.rank in (top, *special)]
        passes = top is not None and (
            not legal or rng.random() < (0.5 if name == "after_pass" else 0.2)
        )
        move = (
            PASS if passes else rng.choice(telling if telling and rng.random() < 0.6 else legal[:3])
        )
        for card in move.cards:
            pool.remove(card)
        turns.append(Turn(move))
        position = take_turn(position, turns[-1]).after
        if not position.table:
            break
    return turns


def _next(name: str, rules: Rules, rng: Random) -> Drill:
    turns = _walk(name, rules, rng)
    steps = follow(table_of(rules), turns)
    last, found = steps[-1], dict[str, Claim]()
    facets: list[tuple[Callable[[Step], object], Callable[..., Claim]]] = [
        (lambda step: step.after.turn, claims.turn),
        (lambda step: step.after.table is None, claims.cleared),
        (lambda step: step.after.reversed, claims.reversed_order),
    ]
    for belief in _beliefs(name, rules):
        believed = follow(table_of(belief), turns)
        if believed[-1].refusal or [s.before.turn for s in believed] != [
            s.before.turn for s in steps
        ]:
            continue
        for facet, claim_of in facets:
            if facet(believed[-1]) != facet(last):
                true, false = (claim_of(last, NAMES, facet(step)) for step in (last, believed[-1]))
                reason = f"{false.reason} {elsewhere(belief, name)}"
                found |= {
                    true.text: true,
                    false.text: false._replace(reason=reason, topic=topics.of_option(name)),
                }
    neighbour = claims.turn(last, NAMES, (last.before.turn + 1) % last.before.players)
    if not neighbour.true:
        true = claims.turn(last, NAMES, last.after.turn)
        reason = f"{neighbour.reason} {MISCONCEPTIONS['always-the-neighbour'][1]}"
        found = {true.text: true, neighbour.text: neighbour._replace(reason=reason)} | found
    return Drill(list(found.values()), steps=steps)


def _after(name: str, rules: Rules, rng: Random) -> Drill:
    players = rng.randint(4, 6)
    places = rng.sample(NAMES[:players], players)

    def statements(under: Rules) -> list[Claim]:
        if name == "next_lead":
            leader = standings.later_leader(under, places)
            return [round_claims.leads(under, player, leader, round_one=False) for player in places]
        gifts = [(-1, 0, 2), (-1, 0, 1), (-2, 1, 1)]
        return [
            *(
                round_claims.gives(under, places, {}, places[low], places[high], n)
                for low, high, n in gifts
            ),
            round_claims.keeps(under, places, places[1]),
        ]

    found = {claim.text: claim for claim in statements(rules) if claim.true}
    for belief in _beliefs(name, rules):
        for claim, believed in zip(statements(rules), statements(belief), strict=True):
            if believed.true and not claim.true:
                found[claim.text] = claim._replace(
                    reason=f"{claim.reason} {elsewhere(belief, name)}"
                )
    return Drill(list(found.values()), places=places)
