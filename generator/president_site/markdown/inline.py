"""`:cards[9H 9S]` draws cards in a line of a page."""

from president.cards.deck import Cards
from president_site.content.inline_cards import CardsPattern
from president_site.render.html.cards import row


class InlineCards(CardsPattern):
    def stand_in(self, cards: Cards) -> str:
        return self.md.htmlStash.store(row(cards, "inline"))
