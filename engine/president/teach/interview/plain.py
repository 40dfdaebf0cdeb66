"""Questions that need no position: about the deck, the swap, the score and the like."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from president.cards.deck import JOKER, RANK_OF, RANKS, SUITS, TWO_LOW
from president.cards.names import rank_name
from president.rules.options import OPTIONS
from president.rules.ruleset import Rules
from president.teach.interview.positions import cards
from president.teach.interview.profile import of_card, special_ranks
from president.teach.interview.question import NEVER, Choice, Deck, Probe, Question
from president.text.message import Message

PICK_ONE = ("ranks", "jokers", "first_lead", "swap", "scoring", "points", "titles", "spare_cards")
"""The options that get a question to themselves."""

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
"""By question and choice, an option and the values for which the choice holds."""


def values_of(name: str, deck: Deck, presets: Sequence[Rules]) -> list[Any]:
    """What is worth offering for an option: its usual values, and those of the presets."""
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


def pick_one(deck: Deck, name: str, values: Sequence[Any], prompt: Message) -> Question:
    option = OPTIONS[name]
    choices = tuple(
        Choice(option.text(value), cards=sum(map(cards, value, "SHCD" * 4), ()))
        if name == "ranks"
        else Choice(option.text(value), _words(name, value))
        for value in values
    )
    ids = {choice.id: choice.id for choice in choices} | {NEVER: NEVER}

    def observe(rules: Rules) -> list[str]:
        return [text if (text := option.text(getattr(rules, name))) in ids else NEVER]

    return Question(prompt, "one", choices, (Probe(deck, [name], observe, ids),))


def _words(name: str, value: Any) -> Message:
    option = OPTIONS[name]
    if name in ("swap", "scoring", "titles", "points", "first_lead"):
        return Message(f"find-value-{option.topic}", **option.arguments(value))
    return option.brief(value).but(capital=True)


def ticks(deck: Deck, subject: str) -> Question:
    def holds(name: str, values: Sequence[Any], rules: Rules) -> list[str]:
        return [name] * (getattr(rules, name) in values and name not in rules.moot)

    claims = TICKS[subject].items()
    needs = {"takes": ["swap"], "give_back": ["swap"], "must_open_with_card": ["first_lead"]}
    probes = (
        Probe(deck, [name, *needs.get(name, ())], partial(holds, name, values), {name: id})
        for id, (name, values) in claims
    )
    choices = tuple(Choice(id, Message(f"find-tick-{id}")) for id, _ in claims)
    return Question(Message(f"find-ask-{subject}"), "some", choices, tuple(probes))


def special(deck: Deck, _: str) -> Question:
    choices = (Choice(r, cards=cards(r, "SHCD"[n % 4])) for n, r in enumerate(deck.order))
    probes = (Probe(deck, of_card(rank), special_ranks, {rank: rank}) for rank in deck.order)
    prompt, note = Message("find-ask-special"), Message("find-ask-special.note")
    return Question(prompt, "cards", tuple(choices), tuple(probes), note=note)


def card_suits(deck: Deck, rank: str) -> Question | None:
    def observe(rules: Rules) -> list[str]:
        named = {each for _, power in rules.all_powers for each in power.cards}
        return [suit for suit in SUITS if named & {rank, rank + suit}]

    if rank == JOKER:
        return None
    choices = tuple(Choice(suit, cards=(rank + suit,)) for suit in SUITS)
    found = Probe(deck, of_card(rank), observe, dict(zip(SUITS, SUITS, strict=True)))
    return Question(Message("find-ask-suits", ranks=rank_name(rank, 2)), "cards", choices, (found,))


PLAIN_QUESTIONS: dict[str, Callable[[Deck, str], Question | None]] = {
    make.__name__: make for make in (ticks, special, card_suits)
}
