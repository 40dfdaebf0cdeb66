"""What the rulebook asks of the engine."""

from typing import TypedDict

from president import Rules
from president.rules.topics import TOPICS
from president.rules.wording import rule_sentence
from president_site.model.links import Spelling, saved_rules
from president_site.render.markup import Html, join
from president_site.widgets.rulebook import html


class Book(TypedDict):
    book: Html
    sheet: Html
    topics: dict[str, Html]
    """Each rule by itself, for a link to it."""


def book(spelling: Spelling) -> Book:
    return book_of(saved_rules(spelling))


def book_of(rules: Rules) -> Book:
    topics: dict[str, Html] = {topic: join(rule_sentence(rules, topic)) for topic in TOPICS}
    return {"book": html.rulebook(rules), "sheet": html.sheet(rules), "topics": topics}


CALLS = (book,)
