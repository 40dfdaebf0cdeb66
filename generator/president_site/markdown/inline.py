"""`:cards[9H 9S]` draws cards in a line of text."""

import re
from collections.abc import Callable

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor

from president import NotationError
from president.cards.notation import choose_suits, read_cards
from president_site.render.html.cards import row
from president_site.render.html.markup import Html

Report = Callable[[str, str], None]
"""Takes the text at fault, and what is wrong with it."""


def drawn(text: str, size: str) -> Html:
    if not (wanted := read_cards(text)):
        raise NotationError("Name some cards here, like 9H 9S.")
    return row(choose_suits(wanted, ()), size)


class InlineCards(InlineProcessor):
    report: Report

    @classmethod
    def add_to(cls, markdown: Markdown, report: Report) -> None:
        # The pattern is loose so that a misspelling is reported rather than printed.
        processor = cls(r"(?<![\w:]):+([cC][aArR]\w{1,4})\[([^\]]*)(\])?", markdown)
        processor.report = report
        # After code spans, and before links claim the square brackets.
        markdown.inlinePatterns.register(processor, "president-cards", 175)

    def handleMatch(  # type: ignore[override]
        self, m: re.Match[str], data: str
    ) -> tuple[str, int, int]:
        html = Html()
        try:
            if m[1].lower() != "cards":
                raise NotationError(f"':{m[1]}[' draws nothing. Did you mean ':cards['?")
            if not m[3]:
                raise NotationError("Close the cards with ']'.")
            html = drawn(m[2], "inline")
        except NotationError as error:
            self.report(m[0].split("\n")[0], str(error))
        return self.md.htmlStash.store(html), m.start(), m.end()
