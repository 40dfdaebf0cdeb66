"""What may go on what, what it does, and under which rule. It knows no hands and no seats."""

from president.cards.deck import JOKER, Cards
from president.cards.moves import Shape
from president.rules.ruleset import Rules
from president.rules.topics import Reason, Topic
from president.rules.trick import Effects, Ruling, Trick

FOUR = 4

Finding = tuple[Reason | None, Topic]
"""The reason against a play, if there is one, and the rule that decided it."""


def marked_cards(rules: Rules, trick: Trick) -> Cards:
    """The cards whose suits can matter from here on. Of any other, the judge sees only the rank."""
    return (trick.opening,) if trick.opening else ()


def barred_finishes(rules: Rules, trick: Trick) -> tuple[str, ...]:
    """The ranks that nobody may go out on."""
    return rules.forbidden_finish


def on_pass(rules: Rules, trick: Trick, last_in_trick: bool) -> Ruling:
    if trick.top:
        return Ruling(None, "after-pass", trick)
    if trick.opening:
        return Ruling("must-lead", "must-open-with-card", trick)
    if rules.leader_may_pass:
        return Ruling("must-lead" if last_in_trick else None, "leader-may-pass", trick)
    return Ruling("must-lead", "must-lead", trick)


def on_play(rules: Rules, trick: Trick, play: Shape) -> Ruling:
    refusal, rule = _finding(rules, trick, play)
    if refusal:
        return Ruling(refusal, rule, trick)
    equal = trick.top is not None and (play.rank, play.size) == (trick.top.rank, trick.top.size)
    series = play.size + trick.series * equal if rules.uses("completing_four_clears") else 0
    effects = _effects(rules, trick, play, equal, series)
    revolts, flips = bool(effects.revolts), bool(effects.flips)
    after = Trick(play, series, trick.reversed ^ revolts ^ flips, trick.revolution ^ revolts)
    return Ruling(None, rule, after, effects)


def _finding(rules: Rules, trick: Trick, play: Shape) -> Finding:
    if not play.rank:
        return "mixed-ranks", "mixed-ranks"
    if trick.opening:
        opens = trick.opening in play.marked
        return None if opens else "must-open-with-card", "must-open-with-card"
    if not (top := trick.top):
        return None, "jokers" if play.jokers else "must-lead"
    if overriding := _overrides(rules, top, play):
        return None, overriding
    if play.size != top.size:
        return "wrong-count", "wrong-count"
    return _by_rank(rules, trick, top, play)


def _overrides(rules: Rules, top: Shape, play: Shape) -> Topic | None:
    """The rule by which a play goes on the top whatever its size and rank."""
    if _is_trump(rules, play) and top.rank != JOKER:
        return "trump-rank"
    if rules.four_beats_any and play.size >= FOUR > top.size:
        return "four-beats-any"
    return None


def _by_rank(rules: Rules, trick: Trick, top: Shape, play: Shape) -> Finding:
    if play.rank == top.rank == JOKER:
        return "equal-rank", "jokers"
    if play.rank == top.rank and rules.equal_rank == "forbidden":
        return "equal-rank", "equal-rank"
    if play.rank == top.rank:
        return None, "jokers" if play.jokers else "equal-rank"
    strength = rules.order(trick.reversed).index
    refusal: Reason | None = "too-weak" if strength(play.rank) < strength(top.rank) else None
    if trick.reversed and JOKER not in (play.rank, top.rank):
        return refusal, trick.reversed_by
    return refusal, "jokers" if play.jokers and not refusal else "too-weak"


def _effects(rules: Rules, trick: Trick, play: Shape, equal: bool, series: int) -> Effects:
    barred, of_skip_rank = barred_finishes(rules, trick), play.rank == rules.skip_rank
    by_size = {"never": False, "four-or-more": play.size >= FOUR, "exactly-four": play.size == FOUR}
    clears = _first(
        ("trump-rank", _is_trump(rules, play)),
        ("clear-rank", play.rank == rules.clear_rank),
        ("four-clears", by_size[rules.four_clears]),
        ("completing-four-clears", equal and series >= FOUR),
    )
    return Effects(
        matches=_first(("equal-rank", equal)),
        leaves_owner=_first(("equal-rank", equal and rules.equal_rank == "skips" and not clears)),
        cancels_passes=_first(("after-pass", rules.after_pass == "may-return")),
        fouls=_first(
            ("forbidden-finish", play.rank in barred or (play.jokers and JOKER in barred))
        ),
        revolts=_first(("revolution", rules.revolution and play.size >= FOUR)),
        flips=_first(("reverse-rank", play.rank == rules.reverse_rank)),
        clears=clears,
        skips=_first(
            ("skip-rank", of_skip_rank and play.size == 1),
            ("equal-rank", equal and rules.equal_rank in ("skips", "beats-and-skips")),
        ),
        just_misses=_first(("skip-rank", of_skip_rank and play.size > 1)),
    )


def _is_trump(rules: Rules, play: Shape) -> bool:
    return play.size == 1 and play.rank == rules.trump_rank


def _first(*causes: tuple[Topic, object]) -> Topic | None:
    """The first rule that applies. An effect happens once, however many rules would cause it."""
    for rule, applies in causes:
        if applies:
            return rule
    return None
