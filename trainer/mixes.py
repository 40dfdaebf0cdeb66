"""Random rules, for training, benchmarks and tests."""

from random import Random
from typing import Any

from president import Rules
from president.cards.deck import RANKS
from president.rules.options import OPTIONS
from president.rules.powers import VALUES


def random_power(rng: Random, ranks: list[str], jokers: int) -> dict[str, object]:
    named = [*ranks, *(rank + suit for rank in ranks for suit in "HS"), *["JK"] * jokers]
    return {
        "cards": rng.sample(named, rng.randint(1, 3)),
        "laid": rng.choice(["any", "any", "alone", "on-joker" if jokers else "any"]),
        "goes_on": rng.choice(["usual", *VALUES["goes_on"]]),
        "does": rng.sample(VALUES["does"], rng.randint(1, 2)),
    }


def random_rules(rng: Random) -> Rules:
    """Rules with a random value for every option, adjusted so that none contradicts another."""
    options: dict[str, Any] = {
        name: rng.choice(list(option.values)) for name, option in OPTIONS.items()
    }
    if rng.random() < 0.5:  # Few ranks make big sets and equal plays common.
        options["ranks"] = rng.sample(RANKS, rng.randint(4, 6))
    ranks = list(options["ranks"])
    for name in ("clear_rank", "trump_rank", "reverse_rank"):
        options[name] = rng.choice(["none", rng.choice(ranks)])
    free = [rank for rank in ranks if rank not in (options["clear_rank"], options["trump_rank"])]
    options["skip_rank"] = rng.choice(["none", rng.choice(free)])
    options["forbidden_finish"] = rng.sample(
        [*ranks, "strongest", *["JK"] * bool(options["jokers"])], rng.randint(0, 2)
    )
    options["powers"] = [
        random_power(rng, ranks, options["jokers"]) for _ in range(rng.randint(0, 3))
    ]
    card = rng.choice(ranks) + rng.choice("CDHS")
    options["first_lead"] = rng.choice(["first-seat", "lowest-club", card])
    options["must_open_with_card"] &= options["first_lead"] != "first-seat"
    if options["suit_lock"]:
        options |= {"answer_size": "same", "runs": rng.choice(["none", "one-suit"])}
    options["leader_may_pass"] &= not options["must_play"]
    options["one_turn_each"] &= options["after_pass"] == "out" and not options["owner_may_answer"]
    return Rules(**options)
