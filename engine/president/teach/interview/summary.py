"""What an interview found, line by line, and how each line is mended.

A line is named for its option, or for its rank if it is about a special card.
"""

from collections.abc import Iterator
from typing import NamedTuple

from president.cards.deck import RANK_OF, SLOT
from president.cards.names import rank_name
from president.rules.option_kinds import Section
from president.rules.options import OPTIONS
from president.rules.wording import OPTION_OF, option_sentence
from president.teach.interview.interview import Interview
from president.teach.interview.profile import (
    BARRED,
    TRAITS,
    WHOLE,
    changed,
    of_card,
    playable,
    special_ranks,
)
from president.teach.interview.question import Choice, Key, Question
from president.teach.rulebook import is_told
from president.text.message import Message, Words, listed, sentences

SPECIAL, FINISH = "powers", "forbidden_finish"
LINES = (*WHOLE, SPECIAL, FINISH, *SLOT)

_ALWAYS_TOLD = ("jokers", "equal_rank", "swap", "scoring")


class Line(NamedTuple):
    name: str
    section: Section
    words: Words
    assumed: bool
    """The answers would fit something else just as well."""
    in_use: bool = True
    """False for a rule that the table does without."""


def lines(interview: Interview) -> Iterator[Line]:
    rules = interview.rules
    for name, option in OPTIONS.items():
        if name == SPECIAL:
            yield from _special_cards(interview)
        elif name in LINES and name not in (*rules.moot, "notes"):
            assumed = _is_assumed(interview, [*BARRED] if name == FINISH else [name])
            in_use = is_told(rules, name) or name in _ALWAYS_TOLD
            yield Line(name, option.section, option_sentence(rules, name), assumed, in_use)


def _special_cards(interview: Interview) -> Iterator[Line]:
    rules = interview.rules
    ranks = [rank for rank in rules.order() if rank in special_ranks(rules)]
    told = any(key.kind == "special" and picked is not None for key, picked in interview.answers)
    names = listed(rank_name(rank, 2) for rank in ranks)
    yield Line(SPECIAL, "special", Message("find-special", count=len(ranks), ranks=names), not told)
    for rank in ranks:
        said = (
            power.words(rules.jokers)
            if topic == "powers"
            else option_sentence(rules, OPTION_OF[topic])
            for topic, power in rules.all_powers
            if rank in power.ranks
        )
        yield Line(rank, "special", sentences(*said), _is_assumed(interview, of_card(rank)))


def _is_assumed(interview: Interview, traits: list[str]) -> bool:
    """Whether another value fits the answers as well, though some question would tell it apart."""
    best, guesses = interview.best, interview.guesses
    questions = [*map(interview.question, interview.askable)]
    for trait in traits:
        probes = [probe for each in questions for probe in each.probes if trait in probe.reads]
        slips = guesses.slips(best, trait)
        for other in guesses.changes(best, trait):
            if guesses.slips(other, trait) <= slips and any(
                probe.expected(other) != probe.expected(best) for probe in probes
            ):
                return True
    return False


def _concerns(key: Key, line: str) -> bool:
    """Whether a question is one of those that settle a line about cards."""
    if line == FINISH:
        return key.kind in ("finishes", "reversed_finishes")
    card = key.subject.partition(" ")[0]
    return key.kind.startswith("card_") and line in (SPECIAL, RANK_OF.get(card, card))


def reopened(interview: Interview, line: str) -> Interview:
    """Without the answers that must be given again to mend a line."""
    kept = (
        answer
        for answer in interview.answers
        if not (answer.key.kind == "special" if line == SPECIAL else _concerns(answer.key, line))
    )
    return Interview(kept, interview.presets)


def next_to_mend(interview: Interview, line: str, is_first: bool) -> Key | None:
    """An option is set outright. Cards are asked about again, until there is little doubt."""
    if line in WHOLE:
        return Key("mend", line, interview.deck) if is_first else None
    keys = [key for key in interview.askable if _concerns(key, line)]
    # Whoever mends a line doubts it, however sure the guess is.
    return interview.most_telling(keys) if line == SPECIAL else interview.most_telling(keys, 1e-3)


def in_full(interview: Interview, key: Key) -> Question:
    """A question as it is put. In mending, each choice is the line as it would then read."""
    question, name = interview.question(key), key.subject
    if key.kind != "mend" or question.prompt != OPTIONS[name].label:
        return question

    def worded(choice: Choice) -> Choice:
        profile = changed(interview.best, {name: OPTIONS[name].read(name, choice.id)})
        rules = playable(tuple(zip(TRAITS, profile, strict=True)))
        return choice._replace(words=option_sentence(rules, name)) if rules else choice

    return question._replace(choices=tuple(map(worded, question.choices)))
