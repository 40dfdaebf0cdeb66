"""Work out what a legal play does: clear the table, skip a player, and so on."""

from president.cards.deck import JOKER
from president.cards.moves import Shape
from president.rules.ruleset import Rules
from president.rules.traits import FOUR, first, is_equal, jumps_in, overrides, power_to
from president.rules.trick import Effects, Trick


def effects_of(rules: Rules, trick: Trick, play: Shape, series: int, lock: str) -> Effects:
    """List a legal play's effects. `series` and `lock` are the `Trick`'s values after the play."""
    equal = is_equal(rules, trick, play)
    on_equal = rules.equal_rank if equal else None
    of_a_kind = play.size if play.rank else 0
    by_size = {"never": False, "four-or-more": of_a_kind >= FOUR, "exactly-four": of_a_kind == FOUR}
    clears = power_to(rules, trick, play, "clears") or first(
        ("four-clears", by_size[rules.four_clears]),
        ("jump-in", jumps_in(rules, trick, play)),
        ("completing-four-clears", rules.completing_four_clears and equal and series >= FOUR),
        ("equal-rank", on_equal == "clears"),
    )
    long_run = (
        not play.rank and rules.run_revolution != "none" and play.size >= rules.run_revolution
    )
    held = {*play.ranks, *[JOKER] * play.jokers}
    skips_if_single = (
        (rule, power.laid == "alone" and "skips" in power.does and power.applies_to(play))
        for rule, power in rules.all_powers
    )
    return Effects(
        overrides=overrides(rules, trick, play),
        matches=first(("equal-rank", equal)),
        leaves_owner=first(("equal-rank", on_equal == "skips" and not clears)),
        cancels_passes=first(("after-pass", rules.after_pass == "may-return")),
        sits_out=first(("one-turn-each", rules.one_turn_each)),
        fouls=first(("forbidden-finish", held.intersection(rules.barred(trick.reversed)))),
        covers=power_to(rules, trick, play, "covers"),
        locks=first(("suit-lock", lock and not trick.lock)),
        unlocks=first(("suit-lock", trick.lock and not lock)),
        binds=first(("equal-rank", on_equal == "match-or-skip")),
        revolts=first(
            ("revolution", rules.revolution and of_a_kind >= FOUR), ("run-revolution", long_run)
        )
        or power_to(rules, trick, play, "revolts"),
        flips=power_to(rules, trick, play, "flips"),
        turns=power_to(rules, trick, play, "turns"),
        clears=clears,
        clears_if_last=first(("going-out-clears", rules.going_out_clears)),
        skips=power_to(rules, trick, play, "skips")
        or first(("equal-rank", on_equal in ("skips", "beats-and-skips"))),
        just_misses=first(*skips_if_single) if of_a_kind > 1 else None,
    )
