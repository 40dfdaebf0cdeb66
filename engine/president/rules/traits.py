"""Classify a play on a trick: as a run, a jump-in, an equal play, an override or a special card."""

from functools import lru_cache

from president.cards.deck import JOKER
from president.cards.moves import Shape
from president.cards.runs import Ranks, span
from president.rules.powers import Power, PowerEffect
from president.rules.ruleset import Rules
from president.rules.topics import Topic
from president.rules.trick import Trick

FOUR = 4


def run_ranks(rules: Rules, trick: Trick, play: Shape) -> Ranks | None:
    """The ranks that a play spans, in the normal order, if it is a run here."""
    if rules.runs == "none" or (rules.runs == "one-suit" and len(set(play.suits)) > 1):
        return None
    step = -1 if trick.reversed else 1
    ranks = span(rules.ranks[::step], play)
    return ranks and ranks[::step]


def jumps_in(rules: Rules, trick: Trick, play: Shape) -> bool:
    return (
        rules.jump_in
        and trick.may_jump
        and trick.top is not None
        and play.rank == trick.top.rank
        and not play.jokers
        and 0 < trick.series == FOUR - play.size
    )


def overrides(rules: Rules, trick: Trick, play: Shape) -> Topic | None:
    """The rule, if any, that lets a set go on the top play whatever its size, rank and suits."""
    if not (play.rank and (top := trick.top)):
        return None
    if jumps_in(rules, trick, play):
        return "jump-in"
    for rule, power in _powers(rules, trick, play):
        reach = {"same-size": play.size, "one-more": play.size + 1}.get(power.goes_on)
        goes = power.goes_on == "anything" or (top.rank and top.size == reach)
        if power.laid == "on-joker" or (goes and top.rank != JOKER):
            return rule
    return "four-beats-any" if rules.four_beats_any and play.size >= FOUR > top.size else None


def is_equal(rules: Rules, trick: Trick, play: Shape) -> bool:
    top = trick.top
    return (
        top is not None
        and (play.rank, play.size) == (top.rank, top.size)
        and play.rank not in (None, JOKER)
        and not suit_edge(rules, top, play)
        and not overrides(rules, trick, play)
        and not power_to(rules, trick, play, "covers")
    )


def suit_edge(rules: Rules, top: Shape, play: Shape) -> int:
    """Compare two sets' best suits: above 0 if `play`'s is better, below 0 if `top`'s, else 0."""
    if not (rules.suit_order and play.size == top.size and play.marked and top.marked):
        return 0
    ours, theirs = (max(map(rules.suit_order.index, each.suits)) for each in (play, top))
    return ours - theirs


def has_power_to(rules: Rules, effect: PowerEffect) -> bool:
    """Whether any card has this effect."""
    return any(effect in power.does for _, power in rules.all_powers)


def power_to(rules: Rules, trick: Trick, play: Shape, effect: PowerEffect) -> Topic | None:
    """The rule whose power gives `play` this effect here, if any."""
    top = trick.top
    coverable = top and top.rank not in (None, JOKER) and top.size == play.size
    if effect == "covers" and not (play.rank and coverable):
        return None
    if play.rank:
        powers = _powers(rules, trick, play)
        return next((rule for rule, each in powers if effect in each.does), None)
    ranks = set(run_ranks(rules, trick, play) or ()) if rules.run_powers else set()
    in_run = (each for _, each in rules.all_powers if ranks.intersection(each.cards))
    return "run-powers" if any(p.laid == "any" and effect in p.does for p in in_run) else None


def _powers(rules: Rules, trick: Trick, play: Shape) -> list[tuple[Topic, Power]]:
    """The powers that a set has when it is played on this trick."""
    return [
        (rule, power)
        for rule, power in _powers_on_any_trick(rules, play)
        if power.laid != "on-joker" or (trick.top and trick.top[:2] == ((JOKER,), 1))
    ]


@lru_cache(maxsize=1 << 12)
def _powers_on_any_trick(rules: Rules, play: Shape) -> tuple[tuple[Topic, Power], ...]:
    return tuple(
        (rule, power)
        for rule, power in rules.all_powers
        if power.applies_to(play) and (power.laid == "any" or play.size == 1)
    )


def first(*causes: tuple[Topic, object]) -> Topic | None:
    """Return the first rule whose condition holds, as an effect is credited to only one rule."""
    for rule, applies in causes:
        if applies:
            return rule
    return None
