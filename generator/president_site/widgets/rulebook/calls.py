"""The rulebook's engine call."""

from typing import TypedDict

from president.rules.topics import TOPICS
from president.rules.wording import rule_sentence
from president_site.model.links import Spelling, saved_rules
from president_site.render.markup import Html, join
from president_site.widgets.rulebook import html


class RulebookHtml(TypedDict):
    book: Html
    sheet: Html
    topics: dict[str, Html]
    """Each rule by itself, to show when a link points to it."""


def book(spelling: Spelling) -> RulebookHtml:
    rules = saved_rules(spelling)
    topics: dict[str, Html] = {topic: join(rule_sentence(rules, topic)) for topic in TOPICS}
    return {"book": html.rulebook(rules), "sheet": html.sheet(rules), "topics": topics}


CALLS = (book,)
