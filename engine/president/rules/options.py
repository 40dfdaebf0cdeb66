"""Every rule option, described once.

The editor, the JSON Schema, rulebooks, drills and comparisons are all derived from this class.
Its defaults are the `two-deck` game.
"""

from dataclasses import Field, dataclass, field, fields, replace
from typing import Any, Literal, TypeVar, get_args

from president.cards.deck import JOKER, RANK_OF, RANKS
from president.rules.option_kinds import NamingOption, Option, RankListOption, Section

T = TypeVar("T")

RankOrNone = Literal["none", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]

_DECKS = (RANKS[4:], RANKS, ("2", *RANKS[4:-1]), RANKS[4:-1])
_FIRST_LEADS = ("first-seat", "lowest-club", *(card for card in RANK_OF if card != JOKER))


def _option(default: T, option: Option) -> T:
    return field(default=default, metadata={"option": option})


@dataclass(frozen=True, repr=False)
class Options:
    ranks: tuple[str, ...] = _option(
        RANKS[4:], RankListOption("ranks", "cards", _DECKS, ordered=True)
    )
    decks: Literal[1, 2] = _option(2, Option("decks", "cards", common=True))
    jokers: Literal[0, 1, 2, 3, 4] = _option(
        0, Option("jokers", "cards", common=True, house=True, bends=("mixed-ranks",))
    )

    equal_rank: Literal["forbidden", "beats", "beats-and-skips", "skips"] = _option(
        "forbidden", Option("equal-rank", "trick", common=True)
    )
    after_pass: Literal["out", "may-return"] = _option(
        "out", Option("after-pass", "trick", common=True)
    )
    leader_may_pass: bool = _option(False, Option("leader-may-pass", "trick", bends=("must-lead",)))

    four_clears: Literal["never", "four-or-more", "exactly-four"] = _option(
        "four-or-more", Option("four-clears", "special", common=True)
    )
    revolution: bool = _option(False, Option("revolution", "special", common=True))
    skip_rank: RankOrNone = _option("none", NamingOption("skip-rank", "special", usual="8"))
    clear_rank: RankOrNone = _option(
        "none", NamingOption("clear-rank", "special", usual="2", common=True, house=True)
    )
    trump_rank: RankOrNone = _option(
        "none", NamingOption("trump-rank", "special", usual="2", house=True, bends=("wrong-count",))
    )
    reverse_rank: RankOrNone = _option(
        "none", NamingOption("reverse-rank", "special", usual="J", house=True)
    )
    four_beats_any: bool = _option(
        False, Option("four-beats-any", "special", house=True, bends=("wrong-count",))
    )
    completing_four_clears: bool = _option(
        False, Option("completing-four-clears", "special", house=True)
    )

    forbidden_finish: tuple[str, ...] = _option(
        (),
        RankListOption(
            "forbidden-finish", "finish", ((), ("2",)), house=True, bends=("going-out",)
        ),
    )
    president_falls: bool = _option(False, Option("president-falls", "finish", house=True))
    titles: Literal["dishwasher", "scum"] = _option("dishwasher", Option("titles", "finish"))

    first_lead: str = _option(
        "first-seat", NamingOption("first-lead", "start", _FIRST_LEADS, usual="lowest-club")
    )
    must_open_with_card: bool = _option(False, Option("must-open-with-card", "start", house=True))

    swap: Literal["2+1", "2", "1", "none"] = _option(
        "2+1", Option("swap", "next", common=True, mentions=("vices_from",))
    )
    vices_from: Literal[4, 5] = _option(4, Option("vices-from", "next"))
    next_lead: Literal["last", "president"] = _option("last", Option("next-lead", "next"))
    reseat: bool = _option(False, Option("reseat", "next"))
    dealer: Literal["rotates", "last"] = _option("rotates", Option("dealer", "next"))

    scoring: Literal["none", "penalties", "points", "presidencies"] = _option(
        "none", Option("scoring", "score")
    )


def _described(each: Field[Any]) -> Option:
    option: Option = each.metadata["option"]
    of_type = (False, True) if each.type is bool else get_args(each.type)
    return replace(option, values=option.values or of_type)


OPTIONS = {each.name: _described(each) for each in fields(Options)}
SECTIONS: tuple[Section, ...] = get_args(Section)

IN_PLAY = tuple(
    name
    for name, option in OPTIONS.items()
    if option.section in ("trick", "special", "finish") and name != "titles"
)
"""The options that show in what a move may be, or does."""
