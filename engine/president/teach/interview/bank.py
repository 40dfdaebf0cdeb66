"""Which interview questions exist, and how to build one from its key.

Those that show no position, about the deck, the swap, the score and the like, are made here.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import Any

from president.cards.deck import JOKER, RANK_OF, RANKS, SUITS, TWO_LOW
from president.cards.names import rank_name
from president.rules.options import OPTIONS
from president.rules.ruleset import Rules
from president.rules.traits import has_power_to
from president.teach.interview.lines import CONFIRM, confirmation
from president.teach.interview.positions import POSITION_QUESTIONS, cards
from president.teach.interview.profile import (
    FINISH_TRAITS,
    TRAITS,
    Profile,
    card_traits,
    special_ranks,
)
from president.teach.interview.question import (
    NEVER,
    Alternative,
    Deck,
    InterviewQuestion,
    Key,
    Probe,
)
from president.text.message import Message

OPENING = (("pick", "ranks"), ("ticks", "extras"), ("special", ""))
"""The kind and subject of the first questions. They settle the cards that the others show."""

PICK_ONE = ("ranks", "jokers", "first_lead", "swap", "scoring", "points", "titles", "spare_cards")
"""The options that are asked about directly, as a choice of one value."""

TICKS: dict[str, dict[str, tuple[str, Sequence[Any]]]] = {
    "extras": {"second-deck": ("decks", [2]), "jokers": ("jokers", [1, 2, 3, 4])},
    "trade": {
        "asks": ("takes", ["asked"]),
        "returns-weakest": ("give_back", ["weakest"]),
        "four-have-vices": ("vices_from", [4]),
    },
    "between": {
        "reseat": ("reseat", [True]),
        "last-deals": ("dealer", ["last"]),
        "last-leads": ("next_lead", ["last"]),
        "president-leads": ("next_lead", ["president"]),
    },
    "opening": {"must-open": ("must_open_with_card", [True])},
}
"""For each tick-box question and each of its boxes: an option, and the values that tick the box."""

_KINDS_FOR_EVERY_TABLE = (
    *("on_a_pair", "on_one_suit", "leads", "equal", "completing"),
    *("another_turn", "going_out", "finishes"),
)


@lru_cache(maxsize=1 << 9)
def question(key: Key, presets: tuple[Rules, ...]) -> InterviewQuestion | None:
    """Build the question that `key` describes, or return None if the deck has no cards for it."""
    kind, subject, deck = key
    if kind == CONFIRM:
        return confirmation(deck, subject)
    if kind in ("pick", "mend"):
        return _pick_one(deck, subject, values_of(subject, deck, presets))
    return _MAKERS[kind](deck, subject)


def candidates(deck: Deck, guess: Profile, rules: Rules) -> Iterator[tuple[str, str]]:
    """Each question's kind and subject that suits `guess`. `rules` is that guess as `Rules`."""
    runs, wild = rules.runs != "none", rules.jokers and rules.jokers_wild
    yield from ((kind, "") for kind in _KINDS_FOR_EVERY_TABLE)
    yield from (("on_its_rank", suit) for suit in (SUITS if rules.suit_order else "C"))
    yield "of_a_kind", "CDHS"
    if deck.decks > 1 or (wild and guess[TRAITS["four_clears"]] != "never"):
        yield "of_a_kind", "CDHSS" if deck.decks > 1 else "CDHS*"
    if runs:
        yield from (("on_a_run", ""), ("long_runs", ""))
    if any(guess[TRAITS[name]] for name in FINISH_TRAITS) and _may_reverse(rules):
        yield "reversed_finishes", ""
    for rank in deck.special:
        suits = guess[TRAITS[f"{rank} suits"]][::-1]
        pair = (suits * deck.decks + "*" * wild)[:2] if rank != JOKER else "*" * min(deck.jokers, 2)
        lone = cards(rank, suits[0])[0]
        yield "card_suits", rank
        for written in dict.fromkeys([lone, " ".join(cards(rank, pair))]):
            yield from ((kind, written) for kind in ("card_does", "card_goes_on"))
            if guess[TRAITS[f"{rank} goes"]]:
                yield "card_does_on_stronger", written
        if deck.jokers > (rank == JOKER) and guess[TRAITS[f"{rank} joker"]]:
            yield "card_does_on_joker", lone
        if runs and rank != JOKER:
            yield "card_does_in_run", rank
    needless = {
        "trade": rules.swap == "none",
        "opening": not rules.starting_card,
        "jokers": not rules.jokers,
        "points": rules.scoring != "points",
    }
    for kind, subjects in ("pick", PICK_ONE), ("ticks", TICKS):
        yield from ((kind, each) for each in subjects if not needless.get(each))


def _may_reverse(rules: Rules) -> bool:
    by_power = has_power_to(rules, "flips") or has_power_to(rules, "revolts")
    return by_power or rules.uses("revolution") or rules.uses("run_revolution")


def values_of(name: str, deck: Deck, presets: Sequence[Rules]) -> list[Any]:
    """The values to offer for an option: its usual ones, and those that the presets have."""
    own = [getattr(preset, name) for preset in presets]
    if name == "ranks":
        return [*dict.fromkeys([RANKS, TWO_LOW, *own])]
    if name == "titles":
        return [*dict.fromkeys(["scum", "dishwasher", *own])]
    if name == "first_lead":
        alike = [
            each.first_lead for each in presets if len(each.ranks) // 10 == len(deck.ranks) // 10
        ]
        named = [card for card in alike if RANK_OF.get(card) in deck.ranks]
        lowest = ["lowest-club"] * (deck.ranks[0] + "C" not in named)
        return [*dict.fromkeys([*lowest, *named, "first-seat"])]
    return [*dict.fromkeys([*OPTIONS[name].values, *own])]


def _pick_one(deck: Deck, name: str, values: Sequence[Any]) -> InterviewQuestion:
    option = OPTIONS[name]
    prompt = Message(f"find-ask-{option.topic}") if name in PICK_ONE else option.label
    choices = tuple(
        Alternative(option.text(value), cards=sum(map(cards, value, "SHCD" * 4), ()))
        if name == "ranks"
        else Alternative(option.text(value), _words(name, value))
        for value in values
    )
    ids = {choice.id: choice.id for choice in choices} | {NEVER: NEVER}

    def observe(rules: Rules) -> list[str]:
        return [text if (text := option.text(getattr(rules, name))) in ids else NEVER]

    return InterviewQuestion(prompt, "one", choices, (Probe(deck, [name], observe, ids),))


def _words(name: str, value: Any) -> Message:
    option = OPTIONS[name]
    if name in ("swap", "scoring", "titles", "points", "first_lead"):
        return Message(f"find-value-{option.topic}", **option.arguments(value))
    return option.brief(value).but(capital=True)


def _ticks(deck: Deck, subject: str) -> InterviewQuestion:
    def holds(name: str, values: Sequence[Any], rules: Rules) -> list[str]:
        return [name] * (getattr(rules, name) in values and name not in rules.moot)

    claims = TICKS[subject].items()
    needs = {"takes": ["swap"], "give_back": ["swap"], "must_open_with_card": ["first_lead"]}
    probes = (
        Probe(deck, [name, *needs.get(name, ())], partial(holds, name, values), {name: id})
        for id, (name, values) in claims
    )
    choices = tuple(Alternative(id, Message(f"find-tick-{id}")) for id, _ in claims)
    return InterviewQuestion(Message(f"find-ask-{subject}"), "some", choices, tuple(probes))


def _special(deck: Deck, _: str) -> InterviewQuestion:
    choices = (Alternative(r, cards=cards(r, "SHCD"[n % 4])) for n, r in enumerate(deck.order))
    probes = (Probe(deck, card_traits(rank), special_ranks, {rank: rank}) for rank in deck.order)
    prompt, note = Message("find-ask-special"), Message("find-ask-special.note")
    return InterviewQuestion(prompt, "cards", tuple(choices), tuple(probes), note=note)


def _card_suits(deck: Deck, rank: str) -> InterviewQuestion | None:
    def observe(rules: Rules) -> list[str]:
        named = {each for _, power in rules.all_powers for each in power.cards}
        return [suit for suit in SUITS if named & {rank, rank + suit}]

    if rank == JOKER:
        return None
    choices = tuple(Alternative(suit, cards=(rank + suit,)) for suit in SUITS)
    found = Probe(deck, card_traits(rank), observe, dict(zip(SUITS, SUITS, strict=True)))
    return InterviewQuestion(
        Message("find-ask-suits", ranks=rank_name(rank, 2)), "cards", choices, (found,)
    )


_MAKERS = POSITION_QUESTIONS | {"ticks": _ticks, "special": _special, "card_suits": _card_suits}
