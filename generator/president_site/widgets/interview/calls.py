"""Find our rules. The page keeps what the visitor did, and each screen follows from that alone."""

import json
from dataclasses import replace
from functools import cache
from typing import NotRequired, TypedDict

from president import Rules
from president.teach.interview import double_checks, summary
from president.teach.interview.interview import Interview
from president.teach.interview.lines import LINES
from president.teach.interview.question import Deck, Key
from president.text.message import Message, Words
from president_site.model import links
from president_site.model.links import NamedRules, Spelling
from president_site.render.markup import Html
from president_site.widgets.interview import html as drawn

ANY_DOUBT = 1e-3
"""In bits: what makes a question worth putting to somebody who asks for more."""


class Deed(TypedDict):
    """An answer, or else a wish: "finish", "more", or the name of a line to mend."""

    question: NotRequired[str]
    picked: NotRequired[list[str] | None]
    wish: NotRequired[str]


class Asking(TypedDict):
    html: Html
    question: str
    count: Words


class Found(TypedDict):
    html: Html
    rules: Spelling


class Shareable(NamedRules):
    link: str


def screen(deeds: list[Deed], presets: list[NamedRules]) -> Asking | Found:
    """Raises if the last deed mended a line so that it contradicts another."""
    with links.reading("rules"):
        interview, wish = _replayed(deeds, presets)
    rules = interview.rules
    if wish in LINES:
        key = summary.next_to_mend(interview, wish, "wish" in deeds[-1])
    elif wish == "more":
        key = _any_doubt(interview)
    else:
        key = None if wish else interview.next()
    if key:
        count = "" if wish in LINES else Message("find-number", count=interview.asked + 1)
        is_again = bool(count and interview.times_asked(key))
        html = drawn.asked(key, summary.in_full(interview, key), is_again)
        return {"html": html, "question": json.dumps(key), "count": count}
    has_more = bool(_any_doubt(interview))
    html = drawn.summary(rules, [*summary.lines(interview)], has_more)
    return {"html": html, "rules": rules.spelling}


def named(name: str, rules: Spelling) -> Shareable:
    result: NamedRules = {"name": links.read_name(name), "rules": rules}
    return {**result, "link": links.rules_link(result)}


def _any_doubt(interview: Interview) -> Key | None:
    return (
        double_checks.to_repeat(interview)
        or interview.most_telling(least=ANY_DOUBT)
        or double_checks.to_confirm(interview)
    )


def _replayed(deeds: list[Deed], presets: list[NamedRules]) -> tuple[Interview, str]:
    interview, wish = Interview((), [_preset(json.dumps(each)) for each in presets]), ""
    for deed in deeds:
        if "wish" in deed:
            interview = summary.reopened(interview, wish := deed["wish"])
        else:
            kind, subject, (ranks, decks, jokers, special) = json.loads(deed["question"])
            key = Key(kind, subject, Deck(tuple(ranks), decks, jokers, tuple(special)))
            interview.question(key)
            interview = interview.answered(key, deed["picked"])
    return interview, wish


@cache
def _preset(named: str) -> Rules:
    preset = json.loads(named)
    return replace(links.read_rules(preset["rules"]), name=preset["name"])


CALLS = screen, named
