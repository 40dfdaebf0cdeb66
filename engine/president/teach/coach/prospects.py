"""What a choice would come to, as far as its player can see: the facts that reasons are made of."""

from functools import cached_property

from president.bots import certainty
from president.bots.judgement.choices import Choice, made
from president.bots.weighing import Weighed
from president.cards.deck import RANK_OF, Cards, without
from president.cards.moves import Gift, Move
from president.game.position import Position, View
from president.game.steps import attempt
from president.rules.precedents import precedents
from president.rules.wording import play_name
from president.text.message import Message


def deed(view: View, choice: Choice) -> str:
    """What kind of thing a choice is, for a sentence to choose by."""
    if isinstance(choice, Gift):
        return "give"
    if view.position.turn != view.seat:
        return "jump" if choice.size else "let-go"
    return "pass" if not choice.size else "play" if view.position.table else "lead"


def named(id: str, view: View, choice: Choice) -> Message:
    """A message about one choice, which chooses by `did` and may show its `cards`."""
    spelled = choice if isinstance(choice, Gift) else view.position.spelled_out(choice)
    return Message(id, did=deed(view, choice), cards=play_name(view.position.rules, spelled))


class Prospect:
    def __init__(self, view: View, weighed: Weighed) -> None:
        self.view, self.weighed, self.choice = view, weighed, weighed.choice
        self.name = named("doing", view, self.choice)
        self.kept: Cards = without(view.hand, self.choice.cards) or ()
        self.after: Position = view.position
        if isinstance(self.choice, Move):
            self.after = made(view.position, view.seat, self.choice)

    def holds(self, rank: str) -> int:
        return sum(RANK_OF[card] == rank for card in self.kept)

    def saves(self, other: "Prospect") -> list[str]:
        """The ranks of which it leaves more than the other does, weakest first."""
        return [rank for rank in other.ranks if self.holds(rank) > other.holds(rank)]

    @cached_property
    def ranks(self) -> list[str]:
        """Those that it parts with, weakest first by the order that lasts."""
        order = self.after.rules.order(self.after.trick.revolution)
        return sorted({RANK_OF[card] for card in self.choice.cards}, key=order.index)

    @cached_property
    def answers(self) -> dict[int, list[Move]]:
        return certainty.possible_answers(self.view, self.after)

    @cached_property
    def leads_next(self) -> bool:
        return isinstance(self.choice, Move) and bool(certainty.next_lead(self.view, self.after))

    @property
    def owns_trick(self) -> bool:
        return bool(self.choice.cards) and self.after.owner == self.view.seat

    def answering_ranks(self, finisher: int | None = None) -> list[str] | None:
        """The ranks that can answer the table, or just those on which one rival would go out.

        None if any of the answers is a run.
        """
        answers = [move for moves in self.answers.values() for move in moves]
        if finisher is not None:
            held = self.view.counts[finisher]
            answers = [move for move in self.answers.get(finisher, ()) if move.size == held]
        ranks = {move.rank for move in answers}
        order = self.after.rules.order(self.after.reversed)
        return None if None in ranks else [rank for rank in order if rank in ranks]

    @property
    def smallest_answer(self) -> int:
        """In cards, or 0 if there is none."""
        return min((move.size for moves in self.answers.values() for move in moves), default=0)

    @cached_property
    def comeback(self) -> Move | None:
        """A play still in hand that goes on this one, and that nobody could answer."""
        view, after = self.view, self.after
        if not self.owns_trick or self.leads_next or after.rules.one_turn_each:
            return None
        again = after._replace(turn=view.seat, owner=after.seats_after(view.seat)[0])
        plays = [move for move in again.legal_moves() if move.size][-2:]
        return next((m for m in plays if certainty.next_lead(view, again.play(m))), None)

    @cached_property
    def skipped(self) -> int | None:
        position, choice = self.view.position, self.choice
        if isinstance(choice, Gift) or position.turn != self.view.seat:
            return None
        skip = attempt(position, choice).event("skipped")
        return skip.seat if skip else None

    @cached_property
    def ends_in_foul(self) -> bool:
        """Whether it is a forbidden finish, or leaves nothing but cards that are one."""
        position, left = self.view.position, self.kept or self.choice.cards
        barred = position.rules.barred((self.after if self.kept else position).reversed)
        return (all if self.kept else any)(RANK_OF[card] in barred for card in left)

    @cached_property
    def runs(self) -> list[Move]:
        """Those left in hand that need no joker."""
        after = self.after
        if after.rules.runs == "none":
            return []
        lead = precedents(after.rules, after.trick.swept())
        plays = lead.plays(self.view.position.groups[self.view.seat])
        natural = (play for play in plays if not (play.rank or play.jokers))
        return [run for run in natural if without(self.kept, run.cards) is not None]
