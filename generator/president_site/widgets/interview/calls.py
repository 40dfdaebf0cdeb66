"""The engine calls of "Find our rules". Each screen follows from the visitor's actions alone."""

import json
from dataclasses import replace
from typing import NotRequired, TypedDict

from president.teach.interview import summary
from president.teach.interview.interview import Interview
from president.teach.interview.lines import LINES
from president.teach.interview.question import Deck, Key
from president.text.message import Message, Words
from president_site.model import links
from president_site.model.links import NamedRules, Spelling
from president_site.render.markup import Html
from president_site.widgets.interview import html


class VisitorAction(TypedDict):
    """An answer to a `question`, or a `wish`: "finish", "more", or a line to correct."""

    question: NotRequired[str]
    picked: NotRequired[list[str] | None]
    wish: NotRequired[str]


class QuestionScreen(TypedDict):
    html: Html
    question: str
    count: Words


class SummaryScreen(TypedDict):
    html: Html
    rules: Spelling


class SharedRules(NamedRules):
    link: str


def screen(
    actions: list[VisitorAction], presets: list[NamedRules]
) -> QuestionScreen | SummaryScreen:
    """The screen after `actions`. Raises if the last one made the rules contradict each other."""
    with links.reading("rules"):
        interview, wish = _replayed(actions, presets)
    rules = interview.rules
    if wish in LINES:
        key = summary.next_for_correction(interview, wish, "wish" in actions[-1])
    elif wish in ("", "more"):
        key = interview.next(thorough=wish == "more")
    else:
        key = None
    if key:
        count = "" if wish in LINES else Message("find-number", count=interview.asked + 1)
        is_again = bool(count and interview.times_asked(key))
        shown = html.asked(key, summary.as_shown(interview, key), is_again)
        return {"html": shown, "question": json.dumps(key), "count": count}
    has_more = bool(interview.next(thorough=True))
    shown = html.summary(rules, [*summary.lines(interview)], has_more)
    return {"html": shown, "rules": rules.spelling}


def named(name: str, rules: Spelling) -> SharedRules:
    result: NamedRules = {"name": links.read_name(name), "rules": rules}
    return {**result, "link": links.rules_link(result)}


def _replayed(actions: list[VisitorAction], presets: list[NamedRules]) -> tuple[Interview, str]:
    """The interview after `actions`, and the latest wish, if any."""
    known = [replace(links.read_rules(each["rules"]), name=each["name"]) for each in presets]
    interview, wish = Interview((), known), ""
    for action in actions:
        if "wish" in action:
            interview = summary.without_answers_on(interview, wish := action["wish"])
        else:
            kind, subject, (ranks, decks, jokers, special) = json.loads(action["question"])
            key = Key(kind, subject, Deck(tuple(ranks), decks, jokers, tuple(special)))
            interview.question(key)  # Raises if no such question exists.
            interview = interview.answered(key, action["picked"])
    return interview, wish


CALLS = screen, named
