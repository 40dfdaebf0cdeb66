"""Name the false belief that would make a refused move look legal."""

from president.cards.deck import JOKER
from president.game.steps import Step
from president.rules.topics import Topic
from president.rules.traits import FOUR
from president.teach.course import claims
from president.teach.course.claims import Claim
from president.text.message import Message, sentences

_TOPIC_OF: dict[str, Topic] = {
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
    "size-is-enough": "answer-size",
    "power-stretches": "powers",
}
"""The rule that a false belief gets wrong. For the rest, it is the one that refused the move."""

_BY_REASON = {
    "must-lead": "leader-passes",
    "must-open-with-card": "any-lead-opens",
    "must-match": "higher-will-do",
    "must-play": "may-always-pass",
    "out-of-turn": "cut-in-freely",
    "wrong-kind": "kinds-mix",
    "wrong-suits": "any-suit-will-do",
}
_BY_RULE = {
    "mixed-ranks": "run-is-a-set",
    "jokers-wild": "joker-is-wild",
    "run-overlap": "overlap-will-do",
    "suit-order": "suits-are-alike",
}


def misconception(step: Step) -> str | None:
    """The false belief behind a refused move. None if it is legal, or no one belief explains it."""
    move, trick, rule, refusal = step.move, step.before.trick, step.ruling.rule, step.refusal
    if not refusal:
        return None
    if belief := _BY_REASON.get(refusal) or _BY_RULE.get(rule):
        return belief
    if rule == "runs":
        return "nearly-a-run" if refusal == "mixed-ranks" else "any-run-will-do"
    if refusal == "equal-rank":
        return "equal-is-enough"
    if not trick.top or refusal == "not-in-hand":
        return None
    if _looks_special(step):
        return "power-stretches"
    strength = step.before.rules.order(trick.reversed).index
    if refusal == "too-weak":
        if move.size > trick.top.size:
            return "size-is-enough"
        if move.jokers and move.rank:
            return "joker-lifts"
        if rule != "too-weak":
            return "forgot-revolution" if trick.revolution else "forgot-flip"
        return "place-of-two" if "2" in (move.rank, trick.top.rank) else "count-is-enough"
    if strength(move.rank) <= strength(trick.top.rank):
        return None
    if move.size == 1 and move.rank == "2":
        return "two-beats-all"
    if move.size >= FOUR > trick.top.size:
        return "four-is-a-bomb"
    return "high-beats-many" if move.size < trick.top.size else "more-beats-fewer"


def explained(step: Step) -> Claim:
    """The claim that a move is legal. If a false belief says so, the reason corrects that too."""
    claim = claims.legal(step)
    if not (belief := misconception(step)):
        return claim
    reason = sentences(claim.reason, Message(f"misconception-{belief}"))
    return claim._replace(reason=reason, topic=_TOPIC_OF.get(belief, claim.topic))


def _looks_special(step: Step) -> bool:
    """Whether the move's rank has a power to go on plays that other ranks can't."""
    on_jokers = bool(step.before.table and step.before.table.rank == JOKER)
    powers = (
        power
        for power in step.before.rules.powers
        if power.goes_on != "usual" or (power.laid == "on-joker" and on_jokers)
    )
    return any(step.move.rank in power.ranks for power in powers)
