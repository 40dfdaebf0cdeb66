"""Drills that ask which moves are legal."""

from random import Random

from president.cards.deck import JOKER, RANK_OF, Card
from president.cards.moves import PASS, Move
from president.cards.names import card_name
from president.game.flaws import flaw
from president.game.steps import Step
from president.game.what_if import Turn, glimpse, opening_with, table_of, take_turn
from president.rules.precedents import precedents, reversal
from president.rules.ruleset import Rules
from president.rules.topics import Topic
from president.rules.traits import FOUR
from president.teach import claims
from president.teach.claims import Claim
from president.teach.drills.drill import Drill, Tries
from president.text.message import Message, sentences

MISCONCEPTIONS: dict[str, Topic] = {
    "leader-passes": "must-lead",
    "run-is-a-set": "mixed-ranks",
    "any-lead-opens": "must-open-with-card",
    "high-beats-many": "wrong-count",
    "more-beats-fewer": "wrong-count",
    "two-beats-all": "trump-rank",
    "four-is-a-bomb": "four-beats-any",
    "equal-is-enough": "equal-rank",
    "count-is-enough": "too-weak",
    "place-of-two": "ranks",
    "joker-lifts": "jokers",
    "forgot-revolution": "revolution",
    "forgot-flip": "reverse-rank",
}
"""Each false belief, and the rule that it gets wrong."""


def make(topic: Topic, rules: Rules, rng: Random) -> Drill:
    pool, order = list(rules.deck), rules.order()
    opens = topic == "must-open-with-card"
    size = 0 if opens else rng.choice((0, 1, 1, 2, 2, 2, 3))
    table = _draw(pool, rng.choice(rules.ranks), size, rng) or PASS
    reversed = not opens and bool(reversal(rules, table.size > 0)) and rng.random() < 0.4
    if flaw(glimpse(rules, table.cards, reversed)):
        return make(topic, rules, rng)
    for card in table.cards:
        pool.remove(card)
    position = table_of(rules, table.cards, reversed)
    position = opening_with(position, rules.deck) if opens else position
    size = table.size or 2
    possible = precedents(rules, position.trick).possible
    telling = [play for play, ruling in possible.items() if ruling.rule == topic]
    ranks = [*rng.sample(order, 4), table.rank or order[0], order[-1]]
    moves = [
        _draw(pool, rank, n, rng) for rank in ranks for n in (size, rng.choice((1, size + 1, 4)))
    ]
    moves += [
        play
        for play in rng.sample(telling, min(2, len(telling)))
        if set(play.cards).isdisjoint(table.cards)
    ]
    if size > 1 and len(rules.ranks) > size:
        run = rules.ranks[rng.randrange(len(rules.ranks) - size + 1) :][:size]
        singles = [_draw(pool, rank, 1, rng) or PASS for rank in run]
        moves.append(Move.of(card for single in singles for card in single.cards))
    if rules.jokers and (natural := _draw(pool, rng.choice(rules.ranks), size - 1, rng)):
        moves.append(Move.of((*natural.cards, JOKER)))
    candidates = [
        move
        for move in dict.fromkeys([PASS, *filter(None, moves)])
        if not flaw(glimpse(rules, table.cards, reversed, move.cards))
    ]
    rng.shuffle(candidates)
    steps = [take_turn(position, Turn(move)) for move in candidates]
    right = [(step, claims.legal(step)) for step in steps if step.ruling.legal]
    wrong = {
        belief: (step, _corrected(step, belief))
        for step in steps
        if (belief := misconception(step))
    }
    options = [*right[: rng.choice((1, 2))], *list(wrong.values())[:3]]
    prompt = Message("drill-answer" if position.table else "drill-lead")
    if position.opening:
        prompt = Message("drill-open", card=card_name(position.opening))
    return Drill(prompt, Tries([step for step, _ in options]), [claim for _, claim in options])


def misconception(step: Step) -> str | None:
    """The one false belief that would make a refused move look legal, unless it takes more."""
    move, table, rule = step.move, step.before.table, step.ruling.rule
    match step.refusal:
        case "must-lead":
            return "leader-passes"
        case "mixed-ranks":
            return "run-is-a-set"
        case "must-open-with-card":
            return "any-lead-opens"
        case "equal-rank":
            return "equal-is-enough"
        case "too-weak" if move.jokers:
            return "joker-lifts"
        case "too-weak" if rule != "too-weak":
            return "forgot-revolution" if rule == "revolution" else "forgot-flip"
        case "too-weak" if table:
            return "place-of-two" if "2" in (move.rank, table.rank) else "count-is-enough"
        case "wrong-count" if table and _outranks(step, table):
            if move.size == 1 and move.rank == "2":
                return "two-beats-all"
            if move.size >= FOUR > table.size:
                return "four-is-a-bomb"
            return "high-beats-many" if move.size < table.size else "more-beats-fewer"
    return None


def _outranks(step: Step, table: Move) -> bool:
    strength = step.before.rules.order(step.before.reversed).index
    return strength(step.move.rank) > strength(table.rank)


def _corrected(step: Step, belief: str) -> Claim:
    claim, correction = claims.legal(step), Message(f"misconception-{belief}")
    return claim._replace(reason=sentences(claim.reason, correction), topic=MISCONCEPTIONS[belief])


def _draw(pool: list[Card], rank: str, size: int, rng: Random) -> Move | None:
    cards = [card for card in pool if RANK_OF[card] == rank]
    return Move.of(rng.sample(cards, size)) if 0 < size <= len(cards) else None
