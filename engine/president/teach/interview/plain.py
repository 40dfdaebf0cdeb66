"""Interview questions that show no position: about the deck, the swap, the score and the like."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from president.cards.deck import JOKER, RANK_OF, RANKS, SUITS, TWO_LOW
from president.cards.names import rank_name
from president.rules.options import OPTIONS
from president.rules.ruleset import Rules
from president.teach.interview.positions import cards
from president.teach.interview.profile import card_traits, special_ranks
from president.teach.interview.question import NEVER, Alternative, Deck, InterviewQuestion, Probe
from president.text.message import Message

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


def pick_one(deck: Deck, name: str, values: Sequence[Any], prompt: Message) -> InterviewQuestion:
    option = OPTIONS[name]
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


def ticks(deck: Deck, subject: str) -> InterviewQuestion:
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


def special(deck: Deck, _: str) -> InterviewQuestion:
    choices = (Alternative(r, cards=cards(r, "SHCD"[n % 4])) for n, r in enumerate(deck.order))
    probes = (Probe(deck, card_traits(rank), special_ranks, {rank: rank}) for rank in deck.order)
    prompt, note = Message("find-ask-special"), Message("find-ask-special.note")
    return InterviewQuestion(prompt, "cards", tuple(choices), tuple(probes), note=note)


def card_suits(deck: Deck, rank: str) -> InterviewQuestion | None:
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


OPTION_QUESTIONS: dict[str, Callable[[Deck, str], InterviewQuestion | None]] = {
    make.__name__: make for make in (ticks, special, card_suits)
}
