"""Drills that ask which moves are legal."""

from collections.abc import Iterator, Sequence
from random import Random

from president.cards.deck import JOKER, RANK_OF, SUITS, Cards, in_order, without
from president.cards.moves import PASS, Move
from president.cards.names import card_name
from president.cards.runs import SHORTEST
from president.game.position import Position
from president.game.setup.flaws import flaw
from president.game.setup.what_if import (
    Turn,
    dummy_position,
    holding,
    opening_with,
    partial_position,
    take_turn,
)
from president.game.steps import Step, attempt
from president.rules.options import OPTIONS
from president.rules.ruleset import Rules
from president.rules.ruling_cache import reversal_rule, rulings_on
from president.rules.topics import Topic
from president.rules.traits import FOUR
from president.teach.course import claims
from president.teach.course.claims import Claim
from president.teach.drills.drill import MOST_RIGHT, MOST_WRONG, Belief, Drill, LegalitySituation
from president.teach.drills.misconceptions import explained, misconception
from president.text.message import Message

OfferedMove = tuple[Step, Claim]
"""A move that the learner is asked about, and the claim that it is legal."""


def make(topic: Topic, rules: Rules, rng: Random) -> Drill | None:
    """A drill on `topic` with a random play on the table, or None if no deal could give that."""
    opens = topic == "must-open-with-card"
    size = 0 if opens else rng.choice((0, 1, 1, 2, 2, 2, 3))
    table = _set(rules.deck, rng.choice(rules.ranks), size, rng)
    if topic == "runs" and size and rng.random() < 0.85:
        low = rng.randrange(len(rules.ranks) - SHORTEST)
        table = _run(rules, rules.ranks[low:][: rng.choice((3, 3, 4))], rng)
    reversed = not opens and bool(reversal_rule(rules, table.size > 0)) and rng.random() < 0.4
    if flaw(partial_position(rules, table, reversed)):
        return None
    position = dummy_position(rules, table, reversed)
    position = opening_with(position, rules.deck) if opens else position
    return _drill(position, (), _offers(position, table.cards, topic, rng))


def after(steps: Sequence[Step], belief: Belief, rng: Random) -> Drill | None:
    """A drill that offers the last move of `steps`, which `belief` misjudges, among others."""
    *earlier, last = steps
    position, topic = last.before, OPTIONS[belief.name].topic
    if position.trick.mover == "owner" or position.places.count(None) < position.players:
        return None  # A picture of the table could not show this situation.
    pile: list[Move] = []
    for step in earlier:
        pile = [*pile, *[step.move] * bool(step.move.size)] if step.after.table else []
    laid = tuple(card for step in earlier for card in step.move.cards)
    if not last.move.size and position.table:
        return _from_a_hand(position, tuple(pile[:-1]), laid, rng)
    claim = explained(last)
    if last.refusal and not (misconception(last) and claim.topic == topic):
        claim = belief.explain(claims.legal(last))
    offers = _offers(position, laid, topic, rng, (last, claim._replace(topic=topic)))
    return _drill(position, tuple(pile[:-1]), offers)


def _from_a_hand(
    position: Position, beneath: tuple[Move, ...], laid: Cards, rng: Random
) -> Drill | None:
    """A drill that shows a hand and asks if a pass is legal. Half the hands hold a legal play."""
    rules, table = position.rules, position.table or PASS
    pool = without(rules.deck, laid) or ()
    size = position.trick.top.size if position.trick.top else 1
    steps = [take_turn(position, Turn(_set(pool, rank, size, rng))) for rank in rules.ranks]
    plays = [step for step in rng.sample(steps, len(steps)) if step.move.size]
    right = [step.move for step in plays if not step.refusal][: rng.choice((0, 1))]
    moves = [*right, *[step.move for step in plays if step.refusal][:2]]
    hand = in_order(card for move in moves for card in move.cards)
    if not hand or flaw(partial_position(rules, table, position.reversed, hand)):
        return None
    tried = [attempt(holding(position, hand), move) for move in (PASS, *moves)]
    offers = [(step, explained(step)) for step in tried if misconception(step) or not step.refusal]
    passed = tried[0], offers[0][1]._replace(topic="must-play")
    return _drill(position, beneath, [passed, *offers[1:]], hand)


def _drill(
    position: Position, beneath: tuple[Move, ...], offers: Sequence[OfferedMove], hand: Cards = ()
) -> Drill:
    prompt = Message("drill-answer" if position.table else "drill-lead")
    if position.opening:
        prompt = Message("drill-open", card=card_name(position.opening))
    elif position.trick.mover == "out-of-turn":
        prompt = Message("drill-jump")
    elif hand:
        prompt = Message("drill-hand")
    tries = LegalitySituation([step for step, _ in offers], beneath, hand)
    return Drill(prompt, tries, [claim for _, claim in offers])


def _offers(
    position: Position, laid: Cards, topic: Topic, rng: Random, *given: OfferedMove
) -> list[OfferedMove]:
    """The `given` moves, a legal one or two, and a refused one for each of a few misconceptions."""
    rules, table = position.rules, position.table or PASS
    pool = without(rules.deck, laid) or ()
    moves = [
        position.spelled_out(move)
        for move in _candidates(position, pool, topic, rng)
        if move.size and without(pool, move.cards) is not None
    ]
    # No hand is shown, so offer a pass only where its legality doesn't depend on one.
    if not (rulings_on(rules, position.trick).forces_answers or position.trick.mover != "next"):
        moves.append(PASS)
    moves = [move for move in dict.fromkeys(moves) if move not in [step.move for step, _ in given]]
    steps = [take_turn(position, Turn(move)) for move in rng.sample(moves, len(moves))]
    # Prefer moves on the topic. If a move is given, also prefer plays to a pass: they teach more.
    steps.sort(key=lambda step: (step.ruling.rule != topic, bool(given) and not step.move.size))
    offers, used = list(given), [misconception(step) for step, _ in given]
    most_right = rng.randint(1, MOST_RIGHT)
    for step in steps:
        mistake, right = misconception(step), sum(claim.true for _, claim in offers)
        if not step.refusal:
            wanted = right < most_right
        else:  # Offer each misconception once, or twice in a drill on runs or jump-ins.
            again = used.count(mistake) >= 1 + (step.ruling.rule == topic in ("runs", "jump-in"))
            wanted = bool(mistake) and not again and len(offers) - right < MOST_WRONG
        if wanted and not flaw(partial_position(rules, table, position.reversed, step.move.cards)):
            offers.append((step, explained(step)))
            used.append(mistake)
    return offers


def _candidates(position: Position, pool: Cards, topic: Topic, rng: Random) -> Iterator[Move]:
    """Sets and runs that are legal or nearly so. Some may be empty, or need cards that are gone."""
    rules, top = position.rules, position.trick.top
    order, size = rules.order(), top.size if top else 2
    possible = rulings_on(rules, position.trick).possible
    on_topic = [play for play, ruling in possible.items() if ruling.rule == topic]
    usual = [play for play in possible if play.size == size and not play.jokers]
    for plays in on_topic, usual:
        yield from rng.sample(plays, min(2, len(plays)))
    special = rules.named_ranks["powers"] if topic == "powers" else []
    for rank in *rng.sample(order, 4), *special, top.ranks[0] if top else order[0], order[-1]:
        yield from (_set(pool, rank, n, rng) for n in (size, rng.choice((1, size + 1, FOUR))))
    if rules.jokers and size > 1:
        yield Move.of((*_set(pool, rng.choice(rules.ranks), size - 1, rng).cards, JOKER))
    if rules.uses("runs") and (topic == "runs" or (top and not top.rank)):
        yield from _near_runs(rules, max(size, SHORTEST), rng)
    elif 1 < size < len(rules.ranks):
        ranks = rules.ranks[rng.randrange(len(rules.ranks) - size + 1) :][:size]
        yield Move.of(rank + rng.choice(SUITS) for rank in ranks)


def _near_runs(rules: Rules, size: int, rng: Random) -> Iterator[Move]:
    ranks, lows = rules.ranks, range(len(rules.ranks) - size + 1)
    yield from (_run(rules, ranks[low:][:size], rng) for low in rng.sample(lows, min(4, len(lows))))
    longer = ranks[rng.choice(lows) :][: size + 1]
    yield _run(rules, longer, rng)
    yield _run(rules, (longer[0], *longer[2:]), rng, wild=False)
    yield _run(rules, (*ranks[1 - size :], ranks[0]), rng, wild=False)
    *most, last = _run(rules, longer[:size], rng, wild=False).cards
    yield Move.of([*most, RANK_OF[last] + rng.choice(SUITS)])


def _run(rules: Rules, ranks: Sequence[str], rng: Random, wild: bool = True) -> Move:
    """A run of `ranks` in suits that the rules allow. With `wild`, it sometimes has a joker."""
    suit, says = rng.choice(SUITS), list[str]()
    if wild and rules.jokers and rules.jokers_wild and rng.random() < 0.35:
        says.append(rng.choice(ranks))
    suits = SUITS if rules.runs == "any-suits" else (suit,)
    return Move.of((JOKER if rank in says else rank + rng.choice(suits) for rank in ranks), says)


def _set(pool: Cards, rank: str, size: int, rng: Random) -> Move:
    """A random set of `rank` from `pool`, or a move of no cards if the pool has too few."""
    cards = [card for card in pool if RANK_OF[card] == rank]
    return Move.of(rng.sample(cards, size) if size <= len(cards) else ())
