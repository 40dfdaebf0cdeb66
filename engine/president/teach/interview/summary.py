"""An interview's result as lines, and the questions that let the visitor correct a line."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from president.cards.deck import RANK_OF, SLOT
from president.rules.option_kinds import Section
from president.rules.options import OPTIONS
from president.rules.wording import option_sentence
from president.teach.interview.findings import Response
from president.teach.interview.interview import BARELY_WORTH_ASKING, WORTH_ASKING, Interview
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
    OPTION_TRAITS,
    changed,
    playable,
    special_ranks,
    traits_of,
)
from president.teach.interview.question import Alternative, InterviewQuestion, Key
from president.teach.rulebook import is_stated
from president.text.message import Words

_ALWAYS_SHOWN = ("jokers", "equal_rank", "swap", "scoring")


class Line(NamedTuple):
    name: str
    section: Section
    words: Words
    assumed: bool
    """Whether the line is a guess, which the answers have not settled."""
    in_use: bool = True
    """False if the line says that the table does not use a rule."""


def lines(interview: Interview) -> Iterator[Line]:
    rules = interview.rules
    for name, option in OPTIONS.items():
        if name == SPECIAL:
            yield Line(SPECIAL, "special", line_words(rules, SPECIAL), interview.ticked is None)
            for rank in filter(special_ranks(rules).__contains__, rules.order()):
                yield Line(rank, "special", line_words(rules, rank), _is_assumed(interview, rank))
        elif name in LINES and name not in (*rules.moot, "notes"):
            assumed = _is_assumed(interview, name)
            in_use = is_stated(rules, name) or name in _ALWAYS_SHOWN
            yield Line(name, option.section, option_sentence(rules, name), assumed, in_use)


def _is_assumed(interview: Interview, line: str) -> bool:
    """Whether a line is unusual and unconfirmed, or another value fits the answers as well."""
    if line in interview.unconfirmed:
        return True
    best, guesses = interview.best, interview.guesses
    questions = [*map(interview.question, interview.askable_keys)]
    for trait in TRAITS_OF[line]:
        probes = [probe for each in questions for probe in each.probes if trait in probe.reads]
        mistakes = guesses.mistakes(best, trait)
        for other in guesses.changes(best, trait):
            if guesses.mistakes(other, trait) <= mistakes and any(
                probe.expected(other) != probe.expected(best) for probe in probes
            ):
                return True
    return False


def _is_about(key: Key, line: str) -> bool:
    """Whether a question helps to settle `line`, which is about special cards or finishes."""
    if line == FINISH:
        return key.kind in ("finishes", "reversed_finishes")
    card = key.subject.partition(" ")[0]
    return key.kind.startswith("card_") and line in (SPECIAL, RANK_OF.get(card, card))


def without_answers_on(interview: Interview, line: str) -> Interview:
    """The interview without the answers that must be given again to correct `line`."""
    kept = (
        Response(without_lines(key, _affected_lines(line)) if key.kind == CONFIRM else key, picked)
        for key, picked in interview.answers
        if not (key.kind == "special" if line == SPECIAL else _is_about(key, line))
    )
    return Interview(kept, interview.presets)


def _affected_lines(line: str) -> Collection[str]:
    """The lines about cards that correcting `line` may change."""
    return (*SLOT, SPECIAL) if line == SPECIAL else () if line in OPTION_TRAITS else (line,)


def next_for_correction(interview: Interview, line: str, is_first: bool) -> Key | None:
    """The next question in correcting `line`, or None when that is done.

    An option takes one question, which sets it. Cards are asked about until little doubt is left.
    """
    if line in OPTION_TRAITS:
        return Key("mend", line, interview.deck) if is_first else None
    keys = [key for key in interview.askable_keys if _is_about(key, line)]
    # A visitor who corrects a line doubts it, however sure the guess is.
    key = interview.most_informative(keys, WORTH_ASKING if line == SPECIAL else BARELY_WORTH_ASKING)
    if key or (not is_first and interview.answers[-1].key.kind == CONFIRM):
        return key
    return interview.confirmation_for(_affected_lines(line))


def as_shown(interview: Interview, key: Key) -> InterviewQuestion:
    """The question to display. In a correction, each choice is the line as it would then read."""
    question, name = interview.question(key), key.subject
    if key.kind != "mend" or question.prompt != OPTIONS[name].label:
        return question

    def worded(choice: Alternative) -> Alternative:
        profile = changed(interview.best, {name: OPTIONS[name].read(name, choice.id)})
        rules = playable(traits_of(profile))
        return choice._replace(words=option_sentence(rules, name)) if rules else choice

    return question._replace(choices=tuple(map(worded, question.choices)))
