"""Which interview questions exist, and how to build one from its key."""

from collections.abc import Iterator
from functools import lru_cache

from president.cards.deck import JOKER, SUITS
from president.rules.options import OPTIONS
from president.rules.ruleset import Rules
from president.rules.traits import has_power_to
from president.teach.interview.lines import CONFIRM, confirmation
from president.teach.interview.plain import OPTION_QUESTIONS, PICK_ONE, TICKS, pick_one, values_of
from president.teach.interview.positions import POSITION_QUESTIONS, cards
from president.teach.interview.profile import FINISH_TRAITS, TRAITS, Profile
from president.teach.interview.question import Deck, InterviewQuestion, Key
from president.text.message import Message

OPENING = (("pick", "ranks"), ("ticks", "extras"), ("special", ""))
"""The kind and subject of the first questions. They settle the cards that the others show."""

_OF_ANY_TABLE = (
    *("on_a_pair", "on_one_suit", "leads", "equal", "completing"),
    *("another_turn", "going_out", "finishes"),
)


@lru_cache(maxsize=1 << 9)
def question(key: Key, presets: tuple[Rules, ...]) -> InterviewQuestion | None:
    """Build the question that `key` describes, or return None if the deck has no cards for it."""
    kind, subject, deck = key
    if kind == CONFIRM:
        return confirmation(deck, subject)
    if kind not in ("pick", "mend"):
        return (POSITION_QUESTIONS | OPTION_QUESTIONS)[kind](deck, subject)
    option = OPTIONS[subject]
    prompt = Message(f"find-ask-{option.topic}") if subject in PICK_ONE else option.label
    return pick_one(deck, subject, values_of(subject, deck, presets), prompt)


def candidates(deck: Deck, guess: Profile, rules: Rules) -> Iterator[tuple[str, str]]:
    """The kind and subject of each question that makes sense if `guess` (as `rules`) is right."""
    runs, wild = rules.runs != "none", rules.jokers and rules.jokers_wild
    yield from ((kind, "") for kind in _OF_ANY_TABLE)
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
