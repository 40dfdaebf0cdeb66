"""Something true that speaks for a move or a gift."""

from dataclasses import dataclass
from typing import Generic, Literal

from president.bots import policy
from president.bots.playouts import A
from president.cards.deck import RANK_OF, SLOT_OF, grouped
from president.cards.moves import Gift, Move
from president.cards.names import cards_name
from president.game import swap
from president.game.position import Position, View
from president.game.steps import attempt
from president.game.verdicts import top_name
from president.rules.precedents import precedents
from president.rules.wording import play_name
from president.text.message import Message

Motive = Literal[
    "stuck", "pass-take", "pass-lead", "pass-foul", "pass-set", "pass-save", "out", "foul",
    "forbidden", "revolution", "clears", "unanswerable", "too-many", "flips", "skips", "joker",
    "run", "splits", "weakest", "cheapest", "whole", "give-weakest", "give-whole", "give-spare",
    "let-go",
]  # fmt: skip


@dataclass(frozen=True)
class Hint(Generic[A]):
    move: A
    motive: Motive
    reason: Message

    @property
    def idea(self) -> Message:
        """A nudge that names no cards."""
        return Message(f"hint-{self.motive}")


def for_move(view: View, move: Move) -> Hint[Move]:
    position, rules = view.position, view.position.rules
    after = position.play(move)
    motive = _play_motive(view, move) if move.size else _pass_motive(position)
    rest = [card for card in after.hand(view.seat) if RANK_OF[card] == move.rank]
    reason = Message(
        f"hint-{motive}.reason",
        cards=play_name(rules, move),
        count=move.size,
        leading=not position.table,
        reversed=position.reversed,
        table=top_name(rules, position.trick, position.table) if position.table else "",
        answer=play_name(rules, policy.steady(position)),
        rest=cards_name(rest),
        place=after.places.index(view.seat) + 1 if view.seat in after.places else 0,
    )
    return Hint(move, motive, reason)


def for_jump(view: View, move: Move) -> Hint[Move]:
    """Out of turn, where a pass stands for letting the chance go."""
    if not move.size:
        return Hint(move, "let-go", Message("hint-let-go.reason"))
    return for_move(view._replace(position=view.position.cutting_in(view.seat)), move)


def for_gift(view: View, gift: Gift) -> Hint[Gift]:
    slots, hand = [SLOT_OF[card] for card in gift.cards], view.position.groups[view.seat]
    whole = all(slots.count(slot) == len(hand[slot]) for slot in slots)
    rules = view.position.rules
    weakest = swap.is_weakest(rules, view.hand, gift.cards)
    motive: Motive = "give-weakest" if weakest else "give-whole" if whole else "give-spare"
    return Hint(
        gift,
        motive,
        Message(f"hint-{motive}.reason", cards=play_name(rules, gift), count=len(slots)),
    )


def unanswerable(view: View, move: Move) -> bool:
    """Whether no rival could answer a play, however the unseen cards lie."""
    after = view.position.play(move)
    if not after.table:
        return True
    most = max(count for seat, count in enumerate(view.counts) if seat != view.seat)
    # Whatever binds the next player, a later one is free, and may jump in.
    free = after.trick._replace(must_match=False, mover="next", may_jump=True)
    answers = precedents(after.rules, free).plays(grouped(view.unseen))
    return all(answer.size > most for answer in answers)


def _pass_motive(position: Position) -> Motive:
    plays = [move for move in position.legal_moves() if move.size]
    if not plays:
        return "stuck"
    if position.turn == position.owner:
        return "pass-take"
    if not position.table:
        return "pass-lead"
    if not policy.steady(position).size:
        return "pass-foul"
    return "pass-set" if all(policy.breaks_set(position, move) for move in plays) else "pass-save"


def _play_motive(view: View, move: Move) -> Motive:
    """The first that holds, from the most telling to the least."""
    position, step = view.position, attempt(view.position, move)
    after, height = step.after, policy.height(position, step.move)
    answers = [policy.height(position, other) for other in position.legal_moves() if other.size]
    singles = [
        policy.height(position, Move.of([card])) for card in view.hand if card not in move.cards
    ]
    rivals = [count for seat, count in enumerate(view.counts) if count and seat != view.seat]
    facts: dict[Motive, object] = {
        "foul": step.event("fouled"),
        "out": step.event("went-out"),
        "revolution": step.event("revolution"),
        "forbidden": step.ruling.effects.fouls,
        "clears": not after.table and after.turn == view.seat,
        "unanswerable": after.owner == view.seat and unanswerable(view, move),
        "flips": step.event("flipped"),
        "skips": step.event("skipped"),
        "too-many": not position.table and min(rivals) < move.size,
        "joker": move.jokers,
        "run": not move.rank,
        "splits": policy.breaks_set(position, move),
        "weakest": all(single >= height for single in singles),
        "cheapest": position.table and height == min(answers),
    }
    return next((motive for motive, holds in facts.items() if holds), "whole")
