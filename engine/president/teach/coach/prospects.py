"""Facts about the outcome of one choice, as its player can see them. `reasons.py` uses them."""

from collections import Counter
from functools import cached_property

from president.bots.certainty import while_all_pass
from president.bots.judgement.choices import MoveOrGift, after_move
from president.bots.rules_of_thumb import height
from president.bots.weighing import Weighed
from president.cards.deck import RANK_OF, Cards, grouped, without
from president.cards.moves import Gift, Move
from president.game.position import Position, View
from president.game.setup.what_if import holding
from president.game.steps import attempt
from president.rules.ruling_cache import rulings_on
from president.rules.wording import play_name
from president.teach.coach import counting
from president.teach.coach.counting import Reply
from president.text.message import Message


def _kind(view: View, choice: MoveOrGift) -> str:
    if isinstance(choice, Gift):
        return "give"
    if view.position.turn != view.seat:
        return "jump" if choice.size else "let-go"
    return "pass" if not choice.size else "play" if view.position.table else "lead"


def choice_message(id: str, view: View, choice: MoveOrGift) -> Message:
    """The message `id` about a choice. Its arguments are `did` (the kind of choice) and `cards`."""
    spelled = choice if isinstance(choice, Gift) else view.position.spelled_out(choice)
    return Message(id, did=_kind(view, choice), cards=play_name(view.position.rules, spelled))


class Prospect:
    """One choice, with the hand that it leaves (`kept`) and the position that follows (`after`)."""

    def __init__(self, view: View, weighed: Weighed) -> None:
        self.view, self.weighed, self.choice = view, weighed, weighed.choice
        self.name = choice_message("doing", view, self.choice)
        self.kept: Cards = without(view.hand, self.choice.cards) or ()
        self.after: Position = view.position
        if isinstance(self.choice, Move):
            self.after = after_move(view.position, view.seat, self.choice)

    def holds(self, rank: str) -> int:
        return sum(RANK_OF[card] == rank for card in self.kept)

    def saves(self, other: "Prospect") -> list[str]:
        """The ranks of which this choice keeps more cards than `other` does, weakest first."""
        return [rank for rank in other.ranks if self.holds(rank) > other.holds(rank)]

    @cached_property
    def ranks(self) -> list[str]:
        """The ranks played or given, weakest first in the order that will hold after this trick."""
        order = self.after.rules.order(self.after.trick.revolution)
        return sorted({RANK_OF[card] for card in self.choice.cards}, key=order.index)

    @cached_property
    def answers(self) -> list[Reply]:
        return counting.replies(self.view, self.after)

    def finishes(self, rival: int) -> list[Reply]:
        """The answers with which a rival would go out."""
        last = rival, self.view.counts[rival]
        return [each for each in self.answers if (each.moment.turn, each.move.size) == last]

    @cached_property
    def leads_next(self) -> bool:
        """Whether the next lead is sure to be the player's."""
        last = while_all_pass(self.after)[-1]
        is_lead = last.turn == self.view.seat and not (last.table or last.over)
        return isinstance(self.choice, Move) and is_lead and not self.answers

    @property
    def owns_trick(self) -> bool:
        return bool(self.choice.cards) and self.after.owner == self.view.seat

    @property
    def smallest_answer(self) -> int:
        """The number of cards in the smallest possible answer, or 0 if there is none."""
        return min((move.size for _, move in self.answers), default=0)

    @cached_property
    def comeback(self) -> Move | None:
        """An unbeatable play still in hand that could retake the trick after a rival's answer."""
        view, after = self.view, self.after
        if not self.owns_trick or self.leads_next:
            return None
        again = after._replace(turn=view.seat, owner=after.seats_after(view.seat)[0])
        for play in [move for move in again.legal_moves() if move.size][-2:]:
            if counting.replies(view, again.play(play)):
                continue
            laid = {turn.play(play) for turn in self._next_turns if not turn.refusal(play)}
            if laid and not any(counting.replies(view, each) for each in laid):
                return play
        return None

    @cached_property
    def _next_turns(self) -> set[Position]:
        """The positions at the player's next turn in this trick, after a rival's answer."""
        turns = set[Position]()
        for moment, move in self.answers:
            if move.size < self.view.counts[moment.turn]:
                # Give the rival spare cards, so that the play doesn't put them out.
                answered = holding(moment, move.cards * 2).play(move)
                moments = while_all_pass(holding(answered, (), moment.turn))
                turns.update(m for m in moments if m.table and m.turn == self.view.seat)
        return turns

    @cached_property
    def skipped(self) -> int | None:
        position, choice = self.view.position, self.choice
        if isinstance(choice, Gift) or position.turn != self.view.seat:
            return None
        skip = attempt(position, choice).event("skipped")
        return skip.seat if skip else None

    @cached_property
    def ends_in_foul(self) -> bool:
        """Whether the choice is a forbidden finish, or leaves only cards that would be one."""
        position, after = self.view.position, self.after
        barred = position.rules.barred
        if not self.kept:
            return any(RANK_OF[card] in barred(position.reversed) for card in self.choice.cards)
        orders = after.reversed, after.trick.revolution
        return all(RANK_OF[card] in barred(order) for card in self.kept for order in orders)

    @cached_property
    def runs(self) -> list[Move]:
        """The runs left in the hand that need no joker."""
        after = self.after
        if after.rules.runs == "none":
            return []
        plays = rulings_on(after.rules, after.trick.swept()).plays(grouped(self.kept))
        return [play for play in plays if not (play.rank or play.jokers)]

    def keeps(self, cards: Cards) -> bool:
        """Whether `cards` are left in the hand, ignoring suits that don't matter."""
        if any(card in self.after.rules.suited_cards for card in cards):
            return without(self.kept, cards) is not None
        return all(self.holds(rank) >= n for rank, n in Counter(RANK_OF[c] for c in cards).items())

    @cached_property
    def is_best_of_its_size(self) -> bool:
        """Whether the choice is a set, and no same-size set in the hand outranks or beats it."""
        position, play = self.view.position, self.choice
        is_flipped = position.reversed != position.trick.revolution
        if is_flipped or not (isinstance(play, Move) and play.rank):
            return False
        rules, hand = position.rules, position.groups[self.view.seat]
        lead = rulings_on(rules, position.trick.swept())
        on_top = rulings_on(rules, lead.ruling(play).after).plays(hand)
        return self.after.trick.revolution == position.reversed and not any(
            height(position, move) > height(position, play)
            or (move in on_top and move.rank != play.rank)
            for move in lead.plays(hand)
            if move.rank and move.size == play.size
        )
