"""What an interview found, line by line, and how each line is mended."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from president.cards.deck import RANK_OF, SLOT
from president.rules.option_kinds import Section
from president.rules.options import OPTIONS
from president.rules.wording import option_sentence
from president.teach.interview.double_checks import reading_back, unconfirmed
from president.teach.interview.findings import Answer
from president.teach.interview.interview import Interview
from president.teach.interview.lines import (
    CONFIRM,
    FINISH,
    LINES,
    SPECIAL,
    TRAITS_OF,
    line_words,
    without_lines,
)
from president.teach.interview.profile import (
    TRAITS,
    WHOLE,
    changed,
    playable,
    special_ranks,
)
from president.teach.interview.question import Choice, Key, Question
from president.teach.rulebook import is_told
from president.text.message import Words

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
            assumed = _is_assumed(interview, name)
            in_use = is_told(rules, name) or name in _ALWAYS_TOLD
            yield Line(name, option.section, option_sentence(rules, name), assumed, in_use)


def _special_cards(interview: Interview) -> Iterator[Line]:
    rules = interview.rules
    ranks = [rank for rank in rules.order() if rank in special_ranks(rules)]
    yield Line(SPECIAL, "special", line_words(rules, SPECIAL), interview.ticked is None)
    for rank in ranks:
        yield Line(rank, "special", line_words(rules, rank), _is_assumed(interview, rank))


def _is_assumed(interview: Interview, line: str) -> bool:
    """Whether a line is rare and unconfirmed, or another value fits the answers as well."""
    if line in unconfirmed(interview):
        return True
    best, guesses = interview.best, interview.guesses
    questions = [*map(interview.question, interview.askable)]
    for trait in TRAITS_OF[line]:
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
        Answer(without_lines(key, _mended_with(line)) if key.kind == CONFIRM else key, picked)
        for key, picked in interview.answers
        if not (key.kind == "special" if line == SPECIAL else _concerns(key, line))
    )
    return Interview(kept, interview.presets)


def _mended_with(line: str) -> Collection[str]:
    """The lines about cards that mending one line may change."""
    return (*SLOT, SPECIAL) if line == SPECIAL else () if line in WHOLE else (line,)


def next_to_mend(interview: Interview, line: str, is_first: bool) -> Key | None:
    """An option is set outright. Cards are asked about again, until there is little doubt."""
    if line in WHOLE:
        return Key("mend", line, interview.deck) if is_first else None
    keys = [key for key in interview.askable if _concerns(key, line)]
    # Whoever mends a line doubts it, however sure the guess is.
    key = interview.most_telling(keys) if line == SPECIAL else interview.most_telling(keys, 1e-3)
    if key or (not is_first and interview.answers[-1].key.kind == CONFIRM):
        return key
    return reading_back(interview, _mended_with(line))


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
