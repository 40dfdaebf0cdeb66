"""Decide whether a play is legal, what it does, and by which rule. It sees no hands or seats."""

from president.cards.deck import JOKER, Cards, without
from president.cards.moves import Shape
from president.rules.effects import effects_of
from president.rules.ruleset import Rules
from president.rules.topics import Reason, Topic
from president.rules.traits import first, is_equal, jumps_in, overrides, run_ranks, suit_edge
from president.rules.trick import Effects, Ruling, Trick

Legality = tuple[Reason | None, Topic]
"""Why a play is refused (None if it is legal), and the rule that decided it."""


def marked_cards(rules: Rules, trick: Trick) -> Cards:
    """The cards whose suits can affect a ruling. Of other cards, the judge sees only the rank."""
    marked = rules.suited_cards
    return (*marked, trick.opening) if trick.opening and trick.opening not in marked else marked


def barred_finishes(rules: Rules, trick: Trick) -> tuple[str, ...]:
    """The ranks that nobody may go out on."""
    return rules.forbidden_finish and rules.barred(trick.reversed)


def reversed_by(rules: Rules, trick: Trick) -> Topic:
    """The rule that has reversed the ranks. If several could have, pick the most familiar."""
    if not trick.revolution:
        return flipped_by(rules)
    by_runs = rules.uses("run_revolution")
    return "revolution" if rules.revolution else "run-revolution" if by_runs else "powers"


def flipped_by(rules: Rules) -> Topic:
    by_power = any("flips" in power.does for power in rules.powers)
    return "powers" if by_power and not rules.uses("reverse_rank") else "reverse-rank"


def on_pass(rules: Rules, trick: Trick, pressed: bool) -> Ruling:
    """Judge a pass.

    `pressed`: for a leader, all others have passed; under `must_play`, the hand has an answer.
    """
    if trick.mover == "out-of-turn":
        return Ruling("out-of-turn", "jump-in", trick)
    if trick.mover == "owner":
        return Ruling(None, "owner-may-answer", trick, Effects(ends_trick="owner-may-answer"))
    if trick.top and pressed and rules.must_play:
        return Ruling("must-play", "must-play", trick)
    if trick.must_match:
        out = first(("one-turn-each", rules.one_turn_each))
        return Ruling(
            None, out or "equal-rank", trick._replace(must_match=False), Effects(sits_out=out)
        )
    if trick.top:
        return Ruling(None, "after-pass", trick, Effects(sits_out="after-pass"))
    if trick.opening:
        return Ruling("must-lead", "must-open-with-card", trick)
    if rules.leader_may_pass and not pressed:
        return Ruling(None, "leader-may-pass", trick, Effects(sits_out="leader-may-pass"))
    return Ruling("must-lead", "leader-may-pass" if rules.leader_may_pass else "must-lead", trick)


def allows(rules: Rules, trick: Trick, play: Shape) -> bool:
    """Whether a play is legal. Faster than `on_play`, which also works out the effects."""
    return _legality(rules, trick, play)[0] is None


def on_play(rules: Rules, trick: Trick, play: Shape) -> Ruling:
    refusal, rule = _legality(rules, trick, play)
    if refusal:
        return Ruling(refusal, rule, trick)
    top, equal = trick.top, is_equal(rules, trick, play)
    series = play.size + trick.series * (equal or jumps_in(rules, trick, play))
    lock = (
        "" if not top or overrides(rules, trick, play) else trick.lock or new_lock(rules, top, play)
    )
    effects = effects_of(rules, trick, play, series, lock)
    if top and effects.covers:
        play = play._replace(ranks=top.ranks)
    elif not play.rank:
        play = play._replace(ranks=run_ranks(rules, trick, play) or (), says=())
    counted = rules.jump_in or rules.uses("completing_four_clears")
    revolts, flips = bool(effects.revolts), bool(effects.flips)
    after = Trick(
        top=play,
        series=series if counted and play.rank and not effects.covers else 0,
        reversed=trick.reversed ^ revolts ^ flips,
        revolution=trick.revolution ^ revolts,
        backwards=trick.backwards ^ bool(effects.turns),
        lock=lock,
        must_match=bool(effects.binds),
    )
    return Ruling(None, rule, after, effects)


def _legality(rules: Rules, trick: Trick, play: Shape) -> Legality:
    if jumps_in(rules, trick, play):
        return None, "jump-in"
    if trick.mover == "out-of-turn":
        return "out-of-turn", "jump-in"
    if play.rank and play.rank not in rules.order():
        return "not-in-hand", "not-in-hand"
    if 0 < play.jokers < play.size and not rules.jokers_wild:
        return "mixed-ranks", "jokers-wild"
    if not (play.rank or run_ranks(rules, trick, play)):
        return "mixed-ranks", "mixed-ranks" if rules.runs == "none" else "runs"
    if trick.opening:
        opens = trick.opening in play.marked
        return None if opens else "must-open-with-card", "must-open-with-card"
    if not trick.top:
        return None, "runs" if not play.rank else "jokers" if play.jokers else "must-lead"
    return _as_answer(rules, trick, trick.top, play)


def _as_answer(rules: Rules, trick: Trick, top: Shape, play: Shape) -> Legality:
    if trick.must_match and not is_equal(rules, trick, play):
        return "must-match", "equal-rank"
    if overriding := overrides(rules, trick, play):
        return None, overriding
    if bool(play.rank) != bool(top.rank):
        return "wrong-kind", "runs"
    refusal, rule = (_set_on_set if play.rank else _run_on_run)(rules, trick, top, play)
    if trick.lock and not refusal and without(tuple(trick.lock), tuple(play.suits)) is None:
        return "wrong-suits", "suit-lock"
    return refusal, rule


def _set_on_set(rules: Rules, trick: Trick, top: Shape, play: Shape) -> Legality:
    if play.size == top.size:
        return _by_rank(rules, trick, top, play)
    if play.size < top.size or rules.answer_size == "same":
        return "wrong-count", "wrong-count"
    if rules.answer_size == "more-beats":
        return None, "answer-size"
    refusal, rule = _by_rank(rules, trick, top, play)
    return refusal, rule if refusal else "answer-size"


def _by_rank(rules: Rules, trick: Trick, top: Shape, play: Shape) -> Legality:
    if play.rank == top.rank == JOKER:
        return "equal-rank", "jokers"
    if play.rank == top.rank:
        if edge := suit_edge(rules, top, play):
            return "too-weak" if edge < 0 else None, "suit-order"
        if rules.equal_rank == "forbidden":
            return "equal-rank", "equal-rank"
        return None, "jokers" if play.jokers else "equal-rank"
    strength = rules.order(trick.reversed).index
    refusal: Reason | None = "too-weak" if strength(play.rank) < strength(top.rank) else None
    if trick.reversed and JOKER not in (play.rank, top.rank):
        return refusal, reversed_by(rules, trick)
    return refusal, "jokers" if play.jokers and not refusal else "too-weak"


def _run_on_run(rules: Rules, trick: Trick, top: Shape, play: Shape) -> Legality:
    if play.size != top.size:
        return "wrong-count", "runs"
    strength = rules.order(trick.reversed).index
    ahead = min(map(strength, run_ranks(rules, trick, play) or ())) - min(map(strength, top.ranks))
    if not ahead:
        return "equal-rank", "runs"
    if 0 < ahead < play.size:
        return None if rules.run_overlap else "too-weak", "run-overlap"
    rule = reversed_by(rules, trick) if trick.reversed else "runs"
    return "too-weak" if ahead < 0 else None, rule


def new_lock(rules: Rules, top: Shape, play: Shape) -> str:
    """The suits that `play` locks by matching those of `top`, or "" if it locks none."""
    locks = rules.suit_lock and play.suits == top.suits and not (play.jokers or top.jokers)
    return play.suits if locks else ""
