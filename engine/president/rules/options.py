"""Every rule option, described once.

The editor, the JSON Schema, rulebooks and at-a-glance tables are all derived from this class.
Its defaults are the `two-deck` game.
"""

from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from president.cards.deck import RANKS
from president.rules.option_kinds import Option, RankListOption, per_card, per_rank
from president.rules.option_kinds import Wording as W

T = TypeVar("T")

CARDS, TRICK, SPECIAL, FINISH, START, NEXT, SCORE = SECTIONS = (
    "The cards",
    "Playing a trick",
    "Special plays",
    "Going out",
    "The first lead",
    "The next round",
    "Keeping score",
)


def _option(default: T, option: Option) -> T:
    return field(default=default, metadata={"option": option})


# fmt: off
@dataclass(frozen=True, repr=False)
class Options:
    ranks: tuple[str, ...] = _option(RANKS[4:], RankListOption(
        "Ranks, weakest first", CARDS,
        {ranks: W("", "") for ranks in (RANKS[4:], RANKS, ("2", *RANKS[4:-1]), RANKS[4:-1])},
        template=W("{ranks}", "From weakest to strongest, the ranks are {ranks}."), ordered=True))
    decks: int = _option(2, Option("Decks", CARDS, {
        1: W("One", "Play with one deck."),
        2: W("Two", "Play with two decks shuffled together."),
    }, common=True))
    jokers: int = _option(0, Option("Jokers", CARDS, {0: W("None", "Leave the jokers out.")} | {
        count: W(brief, f"The deck has {brief.lower()}. A joker joins any set as one more card of "
                 "its rank. Jokers with no other card are the strongest play of their size, and "
                 "nothing equals them.")
        for count, brief in enumerate(("One joker", "Two jokers", "Three jokers", "Four jokers"), 1)
    }, common=True, house=True))

    equal_rank: str = _option("forbidden", Option("Playing an equal rank", TRICK, {
        "forbidden": W("Not allowed", "An equal rank is not enough: you must go higher."),
        "beats": W("Allowed", "You may answer with an equal rank. It counts like any other play."),
        "beats-and-skips": W("Allowed, and skips", "You may answer with an equal rank. It counts "
                             "like any other play, and the next player misses a turn."),
        "skips": W("Skips, but can't win the trick", "You may answer with an equal rank, and the "
                   "next player misses a turn. The trick still belongs to the player you matched."),
    }, common=True))
    after_pass: str = _option("out", Option("After a pass", TRICK, {
        "out": W("Out for the trick", "Once you pass, you sit out until the trick ends."),
        "may-return": W("May come back", "A pass lasts only until somebody plays. Then you are "
                        "back in the trick."),
    }, common=True))
    leader_may_pass: bool = _option(False, Option("The leader may pass", TRICK, {
        False: W("No", "The leader must lay cards and may not pass."),
        True: W("Yes", "The leader may pass, and the lead moves on. The last player who could "
                "lead must."),
    }))

    four_clears: str = _option("four-or-more", Option("Four of a kind clears", SPECIAL, {
        "never": W("No", "Laying four of a kind is not, by itself, enough to end the trick."),
        "four-or-more": W("Four or more", "Four or more of a rank in one play clear the table, "
                          "and their player leads."),
        "exactly-four": W("Exactly four", "Four of a rank in one play clear the table, and their "
                          "player leads. This rule is for exactly four, never more."),
    }, common=True))
    revolution: bool = _option(False, Option("Revolution", SPECIAL, {
        False: W("No", "There are no revolutions."),
        True: W("Yes", "Four or more of a rank in one play turn the rank order upside down, until "
                "the round ends or someone does it again."),
    }, common=True))
    skip_rank: str = _option("none", Option("Rank that skips", SPECIAL, per_rank(
        W("None", "No rank makes the next player miss a turn."),
        "A lone {}", "One {} makes the next player miss a turn. This rule is for a lone card, "
        "never a set.")))
    clear_rank: str = _option("none", Option("Rank that clears", SPECIAL, per_rank(
        W("None", "No rank clears the table by itself."),
        "Any {}", "Any {}, alone or in a set, clears the table, and its player leads.",
    ), common=True, house=True))
    trump_rank: str = _option("none", Option("Rank that beats anything", SPECIAL, per_rank(
        W("None", "No lone card goes on everything."),
        "A lone {}", "One {} laid alone is a trump: it goes on anything except a play of only "
        "jokers, and clears the table, even as a lead. A set of them is no trump."), house=True))
    reverse_rank: str = _option("none", Option("Rank that reverses a trick", SPECIAL, per_rank(
        W("None", "No rank turns the order upside down."),
        "Any {}", "Any {}, alone or in a set, turns the rank order upside down until "
        "the trick ends."), house=True))
    four_beats_any: bool = _option(False, Option("Four of a kind is a bomb", SPECIAL, {
        False: W("No", "Four of a kind is no bomb: it must be a lead, or an answer to four."),
        True: W("Yes", "Four or more of a rank go on any play of one to three cards, and set a new "
                "size for the trick."),
    }, house=True))
    completing_four_clears: bool = _option(False, Option("Completing four clears", SPECIAL, {
        False: W("No", "Equal plays in a row do not add up to four of a kind."),
        True: W("Yes", "An equal play that makes four or more of one rank in a row "
                "clears the table, and its player leads."),
    }, house=True))

    forbidden_finish: tuple[str, ...] = _option((), RankListOption(
        "Ranks you can't finish on", FINISH,
        {(): W("None", "You may go out on any card."), ("2",): W("", "")},
        template=W("{ranks}", "Going out on a play that holds any {names} puts you in the worst "
                   "place still free."), house=True))
    president_falls: bool = _option(False, Option("The President falls", FINISH, {
        False: W("No", "A President who is not first out plays on like anyone else."),
        True: W("Yes", "If somebody else takes first place, the reigning President drops out at "
                "once, into the worst place still free."),
    }, house=True))
    titles: str = _option("dishwasher", Option("Last place is called", FINISH, {
        "dishwasher": W("Dishwasher", "First out is President, second is Vice President, and last "
                        "is the Dishwasher."),
        "scum": W("Scum", "First out is President, second is Vice President, and last is the "
                  "Scum."),
    }))

    first_lead: str = _option("first-seat", Option("Who leads round one", START, {
        "first-seat": W("Left of the dealer", "In round one, the player left of the dealer leads."),
        "lowest-club": W("Lowest club", "In round one, whoever holds the lowest club leads."),
    } | per_card("The {}", "In round one, whoever holds the {} leads.")))
    must_open_with_card: bool = _option(False, Option("That card must be played", START, {
        False: W("No", "The first lead may be any card or set."),
        True: W("Yes", "The very first play must include that card."),
    }, house=True))

    swap: str = _option("2+1", Option("Cards swapped", NEXT, {
        "2+1": W("Two, and one for the vices", "A new round opens with a trade. Last place must "
                 "part with their best two cards, and the President, who gets them, picks two to "
                 "send back. The vices make the same trade with a single card."),
        "2": W("Two", "A new round opens with one trade. Last place must part with their best two "
               "cards, and the President, who gets them, picks two to send back."),
        "1": W("One", "A new round opens with one trade. Last place must part with their best "
               "card, and the President, who gets it, picks one to send back."),
        "none": W("None", "No cards are swapped."),
    }, common=True))
    vices_from: int = _option(4, Option("Second-last is a vice", NEXT, {
        count: W(f"From {count} players", f"Second-last counts as a vice only with {count} or "
                 "more players.")
        for count in (4, 5)
    }))
    next_lead: str = _option("last", Option("Who leads later rounds", NEXT, {
        "last": W("Last place", "From round two, whoever came last leads."),
        "president": W("The President", "From round two, the President leads."),
    }))
    reseat: bool = _option(False, Option("Change seats", NEXT, {
        False: W("No", "Everyone keeps their seat."),
        True: W("In finishing order", "After a round, sit clockwise in finishing order."),
    }))
    dealer: str = _option("rotates", Option("Who deals", NEXT, {
        "rotates": W("The deal moves left", "The deal passes to the left of the last dealer."),
        "last": W("Last place", "Whoever came last deals."),
    }))

    scoring: str = _option("none", Option("Scoring", SCORE, {
        "none": W("Places only", "Nobody keeps score: the titles are the prize."),
        "penalties": W("Penalties", "The President gets no penalty, and each later place one "
                       "more. The lowest total wins."),
        "points": W("Points", "The President gets as many points as there are players, each "
                    "later place one less, and last place none. The highest total wins."),
        "presidencies": W("Presidencies", "Count how often each player is President. The most "
                          "presidencies win."),
    }))
# fmt: on


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Options)}

_CLASSIC: dict[str, Any] = {
    "ranks": RANKS,
    "decks": 1,
    "four_clears": "never",
    "first_lead": "3C",
    "vices_from": 5,
    "titles": "scum",
    "reseat": True,
    "scoring": "penalties",
}

PRESETS: dict[str, tuple[str, dict[str, Any]]] = {
    "two-deck": ("Two decks", {}),
    "two-low": ("2 is lowest", {"ranks": "2 7 8 9 10 J Q K A"}),
    "no-twos": ("Without the 2", {"ranks": "7 8 9 10 J Q K A"}),
    "eight-skips": ("One deck, 8 skips", {"decks": 1, "skip_rank": "8", "swap": "none"}),
    "hearts-seven": ("Hearts 7 starts", {"first_lead": "7H"}),
    "classic": ("Classic", _CLASSIC),
    "revolution": ("Revolution", _CLASSIC | {"revolution": True, "four_clears": "four-or-more"}),
    "equal-skip": ("Equal skips", _CLASSIC | {"equal_rank": "skips"}),
    "party": (
        "Party",
        _CLASSIC
        | {
            "equal_rank": "beats-and-skips",
            "completing_four_clears": True,
            "trump_rank": "2",
            "forbidden_finish": "2",
        },
    ),
    "tycoon": (
        "Tycoon",
        _CLASSIC
        | {
            "jokers": 2,
            "revolution": True,
            "clear_rank": "8",
            "president_falls": True,
        },
    ),
}
"""Each preset's title, and the options in which it differs from the defaults."""

ALIASES = {f"pr-00{number}": name for number, name in enumerate(list(PRESETS)[:5], 2)}
"""The Felt Club app's template codes."""
