"""What a play is on a trick: a run, an equal play, an override, or a special card."""

from functools import lru_cache

from president.cards.deck import JOKER
from president.cards.moves import Shape
from president.cards.runs import Ranks, span
from president.rules.powers import Deed, Power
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
    """The rule by which a set goes on the top whatever its size, rank and suits."""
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
    """Above 0 if a set of the top's size has the better suit, and below if it has the worse."""
    if not (rules.suit_order and play.size == top.size and play.marked and top.marked):
        return 0
    ours, theirs = (max(map(rules.suit_order.index, each.suits)) for each in (play, top))
    return ours - theirs


def has_power_to(rules: Rules, deed: Deed) -> bool:
    """Whether any card does this."""
    return any(deed in power.does for _, power in rules.all_powers)


def power_to(rules: Rules, trick: Trick, play: Shape, deed: Deed) -> Topic | None:
    """The rule whose power makes a play do this."""
    top = trick.top
    coverable = top and top.rank not in (None, JOKER) and top.size == play.size
    if deed == "covers" and not (play.rank and coverable):
        return None
    if play.rank:
        return next((rule for rule, each in _powers(rules, trick, play) if deed in each.does), None)
    ranks = set(run_ranks(rules, trick, play) or ()) if rules.run_powers else set()
    through = (each for _, each in rules.all_powers if ranks.intersection(each.cards))
    return first(("run-powers", any(each.laid == "any" and deed in each.does for each in through)))


def _powers(rules: Rules, trick: Trick, play: Shape) -> list[tuple[Topic, Power]]:
    """The powers that a set has as it is laid here."""
    return [
        (rule, power)
        for rule, power in _own_powers(rules, play)
        if power.laid != "on-joker" or (trick.top and trick.top[:2] == ((JOKER,), 1))
    ]


@lru_cache(maxsize=1 << 12)
def _own_powers(rules: Rules, play: Shape) -> tuple[tuple[Topic, Power], ...]:
    return tuple(
        (rule, power)
        for rule, power in rules.all_powers
        if power.names(play) and (power.laid == "any" or play.size == 1)
    )


def first(*causes: tuple[Topic, object]) -> Topic | None:
    """The first rule that applies. An effect happens once, however many rules would cause it."""
    for rule, applies in causes:
        if applies:
            return rule
    return None
