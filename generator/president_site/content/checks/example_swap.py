"""Check the swap of cards that opens an example, one gift at a time."""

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
from president_site.content.checks.checking import Check
from president_site.model.example import PlayOn
from president_site.model.saved_game import Start


@dataclass
class ExampleSwap:
    start: Start
    dealt: Position
    exchanges: list[Exchange]
    given: dict[int, Cards] = field(default_factory=dict)
    """The cards given so far, by the giver's seat."""
    asked: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """The ranks asked for so far, by the seat of the player who was asked."""

    @property
    def due(self) -> list[tuple[int, Exchange]]:
        """The seats that may give next. The low seat gives first, unless both gifts are forced."""
        rules = self.dealt.rules
        at_once = rules.uses("give_back") and not rules.uses("takes")
        return [
            (seat, each)
            for each in self.exchanges
            for seat in (each.low, each.high)
            if seat not in self.given and (seat == each.low or each.low in self.given or at_once)
        ]

    def give(
        self, check: Check, stated: schema.ExampleStep, position: Position, seat: int
    ) -> tuple[Position, Words]:
        """Check one step of the swap. Return the position after it, and its narration."""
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
        check["give"].require_suits(stated.give, cards, True, position.hand(seat))
        asking = self.dealt.rules.uses("takes") and not back
        if stated.asked and not asking:
            raise check.at["asked"].fail(
                f"Put 'asked' on the step in which {names[taker]} gives, and is asked."
                if self.dealt.rules.uses("takes")
                else "Nobody asks for cards under these rules. Remove this, or set 'takes: asked'."
            )
        narration: Words = gift(names[seat], names[taker], cards, back and taker in self.given)
        if asking:
            asks = self._verify_asks(check["asked"], stated.asked, exchange, cards)
            narration = sentences(asks, narration)
        else:
            self._verify_forced_gift(check["give"], seat, cards, back)
        self.given[seat] = cards
        after = swap.hand_over(position, seat, taker, cards)
        return after if self.due else swap.round_start(after), narration

    def _verify_forced_gift(self, check: Check, seat: int, cards: Cards, back: bool) -> None:
        rules, hand = self.dealt.rules, self.dealt.hand(seat)
        if back and rules.uses("give_back") and not swap.is_weakest(rules, hand, cards):
            duty, due = "return their weakest as dealt", swap.weakest(rules, hand, len(cards))
        elif not back and not swap.is_strongest(rules, hand, cards):
            duty, due = "give their strongest", swap.strongest(rules, hand, len(cards))
        else:
            return
        raise check.at.fail(f"{self.start.names[seat]} must {duty}. Write 'give: {' '.join(due)}'.")

    def _verify_asks(
        self, check: Check, stated: str | None, exchange: Exchange, cards: Cards
    ) -> Words:
        """Check and narrate the ranks asked for. They default to those of the cards given."""
        asker, giver = (self.start.names[seat] for seat in (exchange.high, exchange.low))
        handed = tuple(RANK_OF[card] for card in reversed(cards))
        position, lines = self.dealt, []
        with check.at.blame():
            ranks = read_ranks(stated) if stated else handed
            for rank in ranks:
                if not (owed := exchange.due):
                    raise check.at.fail(
                        f"{asker} has every card that is due before asking for {rank}. "
                        "End the list there."
                    )
                position, exchange = swap.asked(position, exchange, rank)
                lines.append(ask_line(asker, giver, rank, exchange.due < owed))
        if sorted(brought := [RANK_OF[card] for card in exchange.given]) != sorted(handed):
            raise check.at.fail(
                f"Asking for these brings {' '.join(brought) or 'nothing'}, but {giver} gives "
                f"{' '.join(cards)}. List each rank named, in order, with any that {giver} lacks."
            )
        self.asked[exchange.low] = ranks
        return sentences(*lines)

    def play_on(self) -> PlayOn | None:
        """A game that resumes in mid-swap, or None if a real game can't repeat the swap so far."""
        if not all(self.start.hands):
            return None
        match, moves = self.start.match(seed=0), list[Action]()
        while pending := match.pending:
            if pending.due:
                actions: list[Action] = list(map(Ask, self.asked.get(pending.low, ())))
            else:
                returned = self._agrees(pending) and self.given.get(pending.high)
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
        names, chooser = self.start.names, pending.high if pending else self.dealt.last_places[0]
        return PlayOn(self.start, tuple(moves), names.index(YOU) if YOU in names else chooser)

    def _agrees(self, made: Exchange) -> bool:
        """Whether a real game's exchange, as far as it has gone, matches the example's."""
        up, down = self.given.get(made.low), self.given.get(made.high)
        return (not up or up == in_order(made.given)) and (
            not (down and made.returned) or down == in_order(made.returned)
        )
