"""`:cards[9H 9S]` draws cards in a line of a page."""

from president.cards.deck import Cards
from president_site.content.prose.inline_cards import CardsPattern
from president_site.render.cards import row
from president_site.render.markup import h, in_our_language


class InlineCards(CardsPattern):
    def stand_in(self, cards: Cards) -> str:
        return self.md.htmlStash.store(h("span", row(cards, "inline"), **in_our_language()))
