"""The swap that opens an example, one gift at a time."""

from dataclasses import dataclass, field

from president import Position
from president.cards.deck import RANK_OF, Cards, in_order
from president.cards.moves import Action, Ask, Gift
from president.cards.notation import read_ranks
from president.game import swap
from president.game.narration import ask_line, gift
from president.game.players import YOU
from president.game.swap import Exchange
from president.text.message import Words, sentences
from president_site.content import schema
from president_site.content.checks import suits
from president_site.content.checks.checking import Check
from president_site.model.example import PlayOn
from president_site.model.saved_game import Start


@dataclass
class Swap:
    start: Start
    dealt: Position
    exchanges: list[Exchange]
    given: dict[int, Cards] = field(default_factory=dict)
    """By the giver's seat."""
    asked: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """By the seat that was asked, the ranks named."""

    @property
    def due(self) -> list[tuple[int, Exchange]]:
        """Who may give next. A return waits for the gift that it answers, unless the two cross."""
        rules = self.dealt.rules
        cross = rules.uses("give_back") and not rules.uses("takes")
        return [
            (seat, each)
            for each in self.exchanges
            for seat in (each.low, each.high)
            if seat not in self.given and (seat == each.low or each.low in self.given or cross)
        ]

    def give(
        self, check: Check, stated: schema.Step, position: Position, seat: int
    ) -> tuple[Position, Words]:
        names = self.start.names
        if not (due := self.due):
            raise check.at["give"].fail(
                "No swap is due here. It needs 'last_round', rules with a swap, and to come first."
            )
        if not ((exchange := dict(due).get(seat)) and stated.give):
            giver, first = due[0]
            raise check.at.fail(
                f"The swap is not done: {names[giver]} must first 'give' cards to "
                f"{names[first.low + first.high - giver]}."
            )
        back, taker = seat == exchange.high, exchange.low + exchange.high - seat
        with check.at["give"].blame():
            cards = swap.read_gift(position, seat, exchange.size, stated.give).cards
        held = position.hand(seat)
        suits.must_be_told(check.at["give"], check.rules, stated.give, cards, True, held)
        asking = self.dealt.rules.uses("takes") and not back
        if stated.asked and not asking:
            raise check.at["asked"].fail(
                f"Put 'asked' on the step in which {names[taker]} gives, and is asked."
                if self.dealt.rules.uses("takes")
                else "Nobody asks for cards under these rules. Remove this, or set 'takes: asked'."
            )
        if asking:
            said = self._asking(check["asked"], stated.asked, exchange, cards)
        else:
            self._hold_to_duty(check["give"], seat, cards, back)
            said = ""
        self.given[seat] = cards
        after = swap.hand_over(position, seat, taker, cards)
        told = gift(names[seat], names[taker], cards, back and taker in self.given)
        return after if self.due else swap.settled(after), sentences(said, told) if said else told

    def _hold_to_duty(self, check: Check, seat: int, cards: Cards, back: bool) -> None:
        rules, hand = self.dealt.rules, self.dealt.hand(seat)
        if back and rules.uses("give_back") and not swap.is_weakest(rules, hand, cards):
            duty, due = "return their weakest as dealt", swap.weakest(rules, hand, len(cards))
        elif not back and not swap.is_strongest(rules, hand, cards):
            duty, due = "give their strongest", swap.strongest(rules, hand, len(cards))
        else:
            return
        raise check.at.fail(f"{self.start.names[seat]} must {duty}. Write 'give: {' '.join(due)}'.")

    def _asking(self, check: Check, stated: str | None, exchange: Exchange, cards: Cards) -> Words:
        """Left unstated, the ranks named are just those handed over."""
        asker, giver = (self.start.names[seat] for seat in (exchange.high, exchange.low))
        handed = tuple(RANK_OF[card] for card in reversed(cards))
        position, lines = self.dealt, []
        with check.at.blame():
            ranks = read_ranks(stated) if stated else handed
            for rank in ranks:
                if not (due := exchange.due):
                    raise check.at.fail(
                        f"{asker} has every card that is due before asking for {rank}. "
                        "End the list there."
                    )
                position, exchange = swap.asked(position, exchange, rank)
                lines.append(ask_line(asker, giver, rank, exchange.due < due))
        if sorted(brought := [RANK_OF[card] for card in exchange.given]) != sorted(handed):
            raise check.at.fail(
                f"Asking for these brings {' '.join(brought) or 'nothing'}, but {giver} gives "
                f"{' '.join(cards)}. List each rank named, in order, with any that {giver} lacks."
            )
        self.asked[exchange.low] = ranks
        return sentences(*lines)

    def play_on(self) -> PlayOn | None:
        """Seats the visitor at the next choice. None if a table would have swapped otherwise."""
        if not all(self.start.hands):
            return None
        match, moves = self.start.match(seed=0), list[Action]()
        while due := match.pending:
            if due.due:
                actions: list[Action] = list(map(Ask, self.asked.get(due.low, ())))
            else:
                returned = self._agrees(due) and self.given.get(due.high)
                actions = [Gift(returned)] if returned else []
            if not actions:
                break
            for action in actions:
                match = match.act(action)
            moves += actions
        if not all(map(self._agrees, match.exchanges)) or any(
            each.high in self.given and not each.returned for each in match.exchanges
        ):
            return None
        names, chooser = self.start.names, due.high if due else self.dealt.last_places[0]
        return PlayOn(self.start, tuple(moves), names.index(YOU) if YOU in names else chooser)

    def _agrees(self, made: Exchange) -> bool:
        """Whether a table's own exchange, as far as it has gone, is the one in the example."""
        up, down = self.given.get(made.low), self.given.get(made.high)
        return (not up or up == in_order(made.given)) and (
            not (down and made.returned) or down == in_order(made.returned)
        )
