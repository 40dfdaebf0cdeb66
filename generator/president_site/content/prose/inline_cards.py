"""The Markdown syntax `:cards[9H 9S]`, which both pages and quiz prose use to draw cards."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from re import Match
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor

from president import NotationError
from president.cards.deck import Cards
from president.cards.notation import choose_suits, read_cards

ReportMistake = Callable[[str, str], None]
"""Takes the text at fault, and what is wrong with it."""


def named_cards(text: str) -> Cards:
    if not (wanted := read_cards(text)):
        raise NotationError("Name some cards here, like 9H 9S.")
    return choose_suits(wanted, ())


class CardsPattern(InlineProcessor, ABC):
    report: ReportMistake

    @classmethod
    def add_to(cls, markdown: Markdown, report: ReportMistake) -> None:
        # The pattern is loose so that a misspelling is reported rather than printed.
        processor = cls(r"(?<![\w:]):+([cC][aArR]\w{1,4})\[([^\]]*)(\])?", markdown)
        processor.report = report
        # After code spans, and before links claim the square brackets.
        markdown.inlinePatterns.register(processor, "president-cards", 175)

    @abstractmethod
    def replacement_for(self, cards: Cards) -> Element | str:
        """The element or HTML that replaces `:cards[...]` in the document."""

    def read(self, text: str) -> Element | str:
        return self.replacement_for(named_cards(text))

    def handleMatch(  # type: ignore[override]
        self, m: Match[str], data: str
    ) -> tuple[Element | str, int, int]:
        try:
            if m[1].lower() != "cards":
                raise NotationError(f"':{m[1]}[' draws nothing. Did you mean ':cards['?")
            if not m[3]:
                raise NotationError("Close the cards with ']'.")
            return self.read(m[2]), m.start(), m.end()
        except NotationError as error:
            self.report(m[0].split("\n")[0], str(error))
            return "", m.start(), m.end()
