"""A complete written rulebook for exactly one set of rules."""

from itertools import islice

from president.cards.deck import JOKER, RANKS
from president.game.players import MAX_PLAYERS, MIN_PLAYERS
from president.rules.option_kinds import Section
from president.rules.options import OPTIONS, SECTIONS
from president.rules.precedents import precedents
from president.rules.ruleset import Rules
from president.rules.trick import Trick
from president.rules.wording import general, option_sentence
from president.text.message import Message, Words, listed, sentences

AIM = Message("book-aim", least=MIN_PLAYERS, most=MAX_PLAYERS)

_OFTEN_ASSUMED = ("four_beats_any", "leader_may_pass", "reseat", "swap", "scoring")
"""A rule that is off goes unsaid, unless it is one of these."""


def section_title(section: Section) -> Message:
    return Message(f"section-{section}")


def is_told(rules: Rules, name: str) -> bool:
    """Whether an option is in use. Tables with runs also disagree on overlap, whichever it is."""
    return rules.uses(name) or (name == "run_overlap" and name not in rules.moot)


def sections(rules: Rules) -> dict[Section, list[Words]]:
    """Each section's rules, in the order that a table needs them."""
    said: dict[Section, list[Words]] = {section: [] for section in SECTIONS}
    for name, option in OPTIONS.items():
        binds_the_lead = name == "must_open_with_card" and rules.starting_card
        if rules.uses(name) or name in _OFTEN_ASSUMED or binds_the_lead:
            said[option.section].append(option_sentence(rules, name))
    ranks, decks, *jokers = said["cards"]
    unused = [Message("book-rank", rank=r) for r in (*RANKS, JOKER) if r not in rules.order()]
    # What plays can do shows in the leads, and in the answers to the weakest card and pair.
    led = precedents(rules, Trick()).possible.values()
    answers = [
        each for lead in islice(led, 2) for each in precedents(rules, lead.after).possible.values()
    ]
    has_exceptions = any(
        "wrong-count" in each.bends and rules.uses(name) for name, each in OPTIONS.items()
    )
    return {
        "cards": [
            sentences(decks, Message("book-take-out", ranks=listed(unused)) if unused else None),
            *jokers,
            Message("book-deck-size", deck=len(rules.deck)),
            sentences(ranks, Message("book-suits")),
            Message("book-deal"),
        ],
        "start": said["start"]
        + [Message("book-lots")] * bool(rules.starting_card and rules.decks > 1),
        "trick": [
            Message("book-lead"),
            sentences(
                Message("book-answer", equal=any(each.effects.matches for each in answers)),
                Message("book-exceptions") if has_exceptions else None,
            ),
            *said["trick"],
            general("trick-end"),
        ],
        "special": said["special"]
        + [Message("book-skips")] * any(each.effects.skips for each in (*led, *answers)),
        "finish": [general("going-out"), general("round-over"), *said["finish"]],
        "next": said["next"],
        "score": said["score"] + [Message("book-length")] * rules.uses("scoring"),
    }
