"""Every rule option, described once.

The editor, the JSON Schema, rulebooks, drills and comparisons are all derived from this class.
Its defaults are the `two-deck` game.
"""

from dataclasses import Field, dataclass, field, fields, replace
from typing import Any, Literal, TypeVar, cast, get_args

from president.cards.deck import JOKER, RANK_OF, RANKS
from president.rules.list_options import (
    NotesOption,
    PointsOption,
    PowersOption,
    RankListOption,
    SuitOrderOption,
    TitlesOption,
)
from president.rules.option_kinds import NamingOption, Option, Section
from president.rules.powers import Power
from president.rules.topics import Topic

T = TypeVar("T")

RankOrNone = Literal["none", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]

_DECKS = (RANKS[4:], RANKS, ("2", *RANKS[4:-1]), RANKS[4:-1])
_SUIT_ORDERS = ((), ("C", "D", "H", "S"), ("D", "C", "H", "S"), ("S", "C", "D", "H"))
_POWERS = ((), (Power(("9",), does=("turns",)),), (Power(("2",), "any", "one-more", ("clears",)),))
_TITLES = ("dishwasher", "scum", ("King", "Queen", "Knight", "Page", "Fool"))
_FIRST_LEADS = ("first-seat", "lowest-club", *(card for card in RANK_OF if card != JOKER))


def _option(default: T, option: Option) -> T:
    return field(default=default, metadata={"option": option})


# `Rules` has its own __repr__ and __eq__, so none are generated here.
@dataclass(frozen=True, repr=False, eq=False)
class Options:
    ranks: tuple[str, ...] = _option(RANKS[4:], RankListOption("cards", _DECKS, ordered=True))
    decks: Literal[1, 2] = _option(2, Option("cards", common=True))
    jokers: Literal[0, 1, 2, 3, 4] = _option(
        0,
        Option("cards", common=True, house=True, bends=("mixed-ranks",), mentions=("jokers_wild",)),
    )
    jokers_wild: bool = _option(True, Option("cards", house=True))
    spare_cards: Literal["dealt", "set-aside", "to-lowest"] = _option(
        "dealt", Option("cards", house=True, bends=("deal",))
    )

    equal_rank: Literal[
        "forbidden", "beats", "beats-and-skips", "skips", "clears", "match-or-skip"
    ] = _option("forbidden", Option("trick", common=True, mentions=("one_turn_each", "suit_order")))
    after_pass: Literal["out", "may-return"] = _option("out", Option("trick", common=True))
    leader_may_pass: bool = _option(False, Option("trick", bends=("must-lead",)))
    answer_size: Literal["same", "same-or-more", "more-beats"] = _option(
        "same", Option("trick", house=True, bends=("wrong-count",))
    )
    must_play: bool = _option(False, Option("trick", house=True, bends=("after-pass",)))
    owner_may_answer: bool = _option(False, Option("trick", house=True, bends=("trick-end",)))
    one_turn_each: bool = _option(False, Option("trick", house=True, bends=("trick-end",)))
    jump_in: bool = _option(False, Option("trick", house=True, bends=("wrong-count", "equal-rank")))

    four_clears: Literal["never", "four-or-more", "exactly-four"] = _option(
        "four-or-more", Option("special", common=True)
    )
    revolution: bool = _option(False, Option("special", common=True))
    skip_rank: RankOrNone = _option("none", NamingOption("special", usual="8"))
    clear_rank: RankOrNone = _option(
        "none", NamingOption("special", usual="2", common=True, house=True)
    )
    trump_rank: RankOrNone = _option(
        "none", NamingOption("special", usual="2", house=True, bends=("wrong-count",))
    )
    reverse_rank: RankOrNone = _option("none", NamingOption("special", usual="J", house=True))
    four_beats_any: bool = _option(False, Option("special", house=True, bends=("wrong-count",)))
    completing_four_clears: bool = _option(False, Option("special", house=True))
    powers: tuple[Power, ...] = _option(
        (), PowersOption("special", _POWERS, house=True, bends=("wrong-count",))
    )

    runs: Literal["none", "one-suit", "any-suits"] = _option(
        "none", Option("runs", house=True, bends=("mixed-ranks",))
    )
    run_overlap: bool = _option(True, Option("runs", house=True))
    run_revolution: Literal["none", 4, 5] = _option("none", Option("runs", house=True))
    run_powers: bool = _option(False, Option("runs", house=True))
    suit_lock: bool = _option(False, Option("runs", house=True))
    suit_order: tuple[str, ...] = _option(
        (), SuitOrderOption("runs", _SUIT_ORDERS, house=True, bends=("equal-rank",))
    )

    forbidden_finish: tuple[str, ...] = _option(
        (), RankListOption("finish", ((), ("2",), ("strongest",)), house=True, bends=("going-out",))
    )
    president_falls: bool = _option(False, Option("finish", house=True))
    going_out_clears: bool = _option(False, Option("finish", house=True))
    lead_after_out: Literal["next", "lowest-title", "highest-title"] = _option(
        "next", Option("finish", house=True, bends=("trick-end",))
    )
    titles: Literal["dishwasher", "scum"] | tuple[str, ...] = _option(
        "dishwasher", TitlesOption("finish", _TITLES)
    )

    first_lead: str = _option(
        "first-seat", NamingOption("start", _FIRST_LEADS, usual="lowest-club")
    )
    must_open_with_card: bool = _option(False, Option("start", house=True, mentions=("next_lead",)))

    swap: Literal["2+1", "3+2+1", "2", "1", "none"] = _option(
        "2+1", Option("next", common=True, mentions=("vices_from", "takes", "give_back"))
    )
    takes: Literal["strongest", "asked"] = _option(
        "strongest", Option("next", house=True, bends=("swap",))
    )
    give_back: Literal["any", "weakest"] = _option(
        "any", Option("next", house=True, bends=("swap",))
    )
    vices_from: Literal[4, 5] = _option(4, Option("next"))
    next_lead: Literal["last", "president", "first-lead"] = _option("last", Option("next"))
    reseat: bool = _option(False, Option("next"))
    dealer: Literal["rotates", "last"] = _option("rotates", Option("next"))

    scoring: Literal["none", "penalties", "points", "presidencies"] = _option(
        "none", Option("score", mentions=("points",))
    )
    points: tuple[int, ...] = _option(
        (), PointsOption("score", ((), (30, 20, 10)), house=True, bends=("scoring",))
    )

    notes: tuple[str, ...] = _option(
        (), NotesOption("notes", ((), ("Last place fetches the tea.",)), house=True)
    )


def _described(each: Field[Any]) -> Option:
    option: Option = each.metadata["option"]
    of_type = (False, True) if each.type is bool else get_args(each.type)
    topic = cast(Topic, each.name.replace("_", "-"))
    return replace(option, topic=topic, values=option.values or of_type)


OPTIONS = {each.name: _described(each) for each in fields(Options)}
SECTIONS: tuple[Section, ...] = get_args(Section)

IN_PLAY = tuple(
    name
    for name, option in OPTIONS.items()
    if (option.section in ("trick", "special", "runs", "finish") and name != "titles")
    or name == "jokers_wild"
)
"""The options that affect which moves are legal, or what they do."""

DEFAULTS: dict[str, Any] = {each.name: each.default for each in fields(Options)}
