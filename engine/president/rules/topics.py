"""The names of the rules. Rulings, links, hints, mastery and drills all hang on them."""

from typing import Literal, get_args

Reason = Literal[
    "round-over",
    "must-lead",
    "not-in-hand",
    "mixed-ranks",
    "must-open-with-card",
    "wrong-count",
    "too-weak",
    "equal-rank",
]
"""Why a move is refused, in the order that the reasons are tried."""

Topic = Literal[
    "ranks",
    "must-lead",
    "mixed-ranks",
    "not-in-hand",
    "wrong-count",
    "too-weak",
    "equal-rank",
    "after-pass",
    "trick-end",
    "four-clears",
    "going-out",
    "round-over",
    "titles",
    "swap",
    "decks",
    "deal",
    "leader-may-pass",
    "revolution",
    "skip-rank",
    "first-lead",
    "vices-from",
    "next-lead",
    "reseat",
    "dealer",
    "scoring",
    "jokers",
    "clear-rank",
    "trump-rank",
    "reverse-rank",
    "four-beats-any",
    "completing-four-clears",
    "forbidden-finish",
    "president-falls",
    "must-open-with-card",
]
"""Every rule, in the order that a learner meets them."""

REASONS: tuple[Reason, ...] = get_args(Reason)
TOPICS: tuple[Topic, ...] = get_args(Topic)
