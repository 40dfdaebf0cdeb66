"""Find options that contradict each other, or that leave another option with no effect."""

from president.cards.deck import JOKER, RANK_OF, SLOT
from president.cards.names import card_name, rank_name
from president.rules.option_kinds import RulesError
from president.rules.options import DEFAULTS, OPTIONS, Options
from president.rules.powers import SHORTHANDS, Power
from president.text.message import Message

MIN_RANKS = 4
"""Four ranks are sixteen cards, which is two each for eight players."""


def refuse_contradictions(rules: Options) -> None:
    if len(rules.ranks) < MIN_RANKS or JOKER in rules.ranks:
        raise RulesError(Message("too-few-ranks", count=MIN_RANKS), "ranks")
    for name in (*SHORTHANDS, "first_lead"):
        _refuse_missing(rules, name, getattr(rules, name))
    _refuse_missing(rules, "forbidden_finish", *rules.forbidden_finish)
    for power in rules.powers:
        refuse_power(rules, power)
    for name in ("clear_rank", "trump_rank"):
        if getattr(rules, name) == rules.skip_rank != "none":
            raise RulesError(Message("skips-and-clears", rank=rank_name(rules.skip_rank)), name)
    if rules.must_open_with_card and rules.first_lead == "first-seat":
        raise RulesError(Message("no-card-to-open-with"), "must_open_with_card")
    clashes = (
        ("suit_lock", "lock-and-mixed-runs", rules.runs == "any-suits"),
        ("suit_lock", "lock-and-larger-answers", rules.answer_size != "same"),
        ("must_play", "must-play-and-leader-passes", rules.leader_may_pass),
        ("one_turn_each", "one-turn-and-return", rules.after_pass == "may-return"),
        ("one_turn_each", "one-turn-and-owner", rules.owner_may_answer),
    )
    for name, why, clash in clashes:
        if clash and getattr(rules, name):
            raise RulesError(Message(f"clash-{why}"), name)


def refuse_power(rules: Options, power: Power) -> None:
    """Raise RulesError if the deck lacks a card that the power needs."""
    _refuse_missing(rules, "powers", *power.cards)
    if power.laid == "on-joker" and not rules.jokers:
        raise RulesError(Message("power-needs-joker", cards=power.cards_name), "powers")


def moot(rules: Options) -> dict[str, str]:
    """Map each option that has no effect, whatever its value, to the option that causes this."""
    needs = (
        ("jokers", rules.jokers, ("jokers_wild",)),
        ("equal_rank", rules.equal_rank != "forbidden", ("completing_four_clears",)),
        ("runs", rules.runs != "none", ("run_overlap", "run_revolution", "run_powers")),
        ("swap", rules.swap != "none", ("takes", "give_back")),
        ("scoring", rules.scoring == "points", ("points",)),
    )
    found = {name: cause for cause, met, names in needs if not met for name in names}
    by_rank = any(
        power.acts_in_runs and set(power.cards) & set(rules.ranks) for power in rules.powers
    )
    if not by_rank and rules.clear_rank == rules.reverse_rank == DEFAULTS["clear_rank"]:
        found.setdefault("run_powers", "powers")
    return found


def cancelled(rules: Options) -> dict[str, str]:
    """Map each option that has no effect with its present value to the option that causes this."""
    found = {}
    if rules.reverse_rank == rules.clear_rank:
        found["reverse_rank"] = "clear_rank"
    for name in "skip_rank", "reverse_rank":
        clearing = (each for each in rules.powers if "clears" in each.does)
        ways = "any", SHORTHANDS[name].laid
        if any(getattr(rules, name) in each.cards and each.laid in ways for each in clearing):
            found[name] = "powers"
    if rules.run_revolution != "none" and rules.run_revolution > len(rules.ranks):
        found["run_revolution"] = "ranks"
    return found


def _refuse_missing(rules: Options, name: str, *named: str) -> None:
    for each in named:
        rank = RANK_OF.get(each, each)
        if rank in SLOT and not (rules.jokers if rank == JOKER else rank in rules.ranks):
            what = rank_name(each) if each == rank else card_name(each)
            missing = Message("option-names-missing", option=OPTIONS[name].label, what=what)
            raise RulesError(missing, name)
