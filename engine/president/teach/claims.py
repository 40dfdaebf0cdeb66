"""Statements that a question can offer, each with its truth and the reason for it."""

from collections.abc import Sequence
from typing import NamedTuple

from president.cards.deck import JOKER, RANK_OF
from president.cards.names import move_name, rank_name
from president.game import standings
from president.game.events import PLACINGS, REVERSALS, TRICK_ENDS
from president.game.narration import place_name, told, told_of
from president.game.players import Player
from president.game.steps import Step
from president.rules.judge import reversed_by
from president.rules.precedents import reversal
from president.rules.titles import Title
from president.rules.topics import Topic
from president.text.message import Message, Words, capital, sentences

Names = Sequence[Player]


class Claim(NamedTuple):
    text: Words
    true: bool
    reason: Words
    topic: Topic | None
    """None where it is a matter of choosing well, and of no rule."""


def legal(step: Step) -> Claim:
    return Claim(capital(move_name(step.move)), step.ruling.legal, step.verdict, step.ruling.rule)


def reasons(step: Step) -> list[Claim]:
    """Why a move is refused: the true reason, and others that are plainly not so."""
    position, move, table = step.before, step.move, step.before.table
    order = position.rules.order(position.reversed)
    ranks = {RANK_OF[card] for card in move.cards} - {JOKER} or set(move.cards)
    not_so: dict[Topic, Message] = {}
    if move.rank:
        not_so["mixed-ranks"] = Message("not-mixed", count=move.size)
    if table and move.size:
        top = move_name(table)
        lowest = min(order.index(rank) for rank in ranks) - order.index(str(table.rank))
        if move.size == table.size:
            not_so["wrong-count"] = Message("not-wrong-count", count=move.size)
        if lowest >= 0:
            not_so["too-weak"] = Message("not-too-weak", table=top, higher=lowest > 0)
        if table.rank not in ranks:
            not_so["equal-rank"] = Message("not-equal", table=top)
    elif not move.size:
        not_so["after-pass"] = Message("not-forced-to-play")
    else:
        not_so["wrong-count"] = Message("no-count-to-match")
        not_so["too-weak"] = Message("no-rank-to-beat")
    return [
        Claim(Message(f"because-{step.refusal}"), True, step.verdict, step.ruling.rule),
        *(
            Claim(Message(f"because-{other}"), False, reason, other)
            for other, reason in not_so.items()
            if other != step.refusal
        ),
    ]


def turn(step: Step, names: Names, seat: int, earlier: Sequence[Step] = ()) -> Claim:
    true = not step.after.over and step.after.turn == seat
    text = Message("claim-turn", player=names[seat])
    rule = "after-pass" if seat in step.after.passed else step.deciding_rule(earlier)
    return Claim(text, true, _whereabouts(step, names, seat), rule)


def leads(step: Step, names: Names, seat: int) -> Claim:
    text, goes_on = Message("claim-leads-next", player=names[seat]), cleared(step, names, False)
    if goes_on.true:
        return goes_on._replace(text=text, true=False)
    return turn(step, names, seat)._replace(text=text)


def cleared(step: Step, names: Names, stated: bool) -> Claim:
    table = step.after.table
    reason = told_of(step, names, *TRICK_ENDS, "round-over") or (
        Message("trick-goes-on", table=move_name(table)) if table else Message("nobody-has-led")
    )
    true = stated == (table is None) and not step.after.over
    return Claim(Message("claim-cleared", so=stated), true, reason, step.deciding_rule())


def skipped(step: Step, names: Names, seat: int | None) -> Claim:
    event = step.event("skipped")
    text = (
        Message("claim-no-skip") if seat is None else Message("claim-skipped", player=names[seat])
    )
    reason = _skip(step, names) or sentences(Message("no-skip"), told_of(step, names, *TRICK_ENDS))
    return Claim(text, seat == (event and event.seat), reason, step.deciding_rule())


def reversed_order(step: Step, names: Names, stated: bool) -> Claim:
    after, event = step.after, step.event(*REVERSALS)
    reason = told_of(step, names, *REVERSALS) or Message("order-stands", reversed=after.reversed)
    standing = reversed_by(after.rules, after.trick) if after.reversed else reversal(after.rules)
    rule = event.rule if event else standing or "revolution"
    return Claim(Message("claim-reversed", so=stated), stated == after.reversed, reason, rule)


def over(step: Step, names: Names, stated: bool) -> Claim:
    reason = told_of(step, names, "left-over", "round-over") or Message(
        "still-holding", count=step.after.places.count(None)
    )
    return Claim(Message("claim-over", so=stated), stated == step.after.over, reason, "round-over")


def placed(step: Step, names: Names, seat: int, title: Title) -> Claim:
    after, player = step.after, names[seat]
    text = Message("claim-becomes", player=player, title=title)
    if seat not in after.places:
        return Claim(text, False, Message("no-place-yet", player=player), "going-out")
    place = after.places.index(seat)
    placing = [event for event in step.events if event.seat == seat and event.kind in PLACINGS]
    reason = told(step, names, placing) or Message(
        "already-placed", player=player, title=place_name(after, place)
    )
    true = title == standings.title(after.rules, after.players, place)
    return Claim(text, true, reason, step.deciding_rule())


def _skip(step: Step, names: Names) -> Words:
    """The skip that a move made, with its cause, or ""."""
    if not (event := step.event("skipped")):
        return ""
    cause = Message(f"skips-{event.rule}", rank=rank_name(str(step.move.rank)))
    return sentences(cause, told(step, names, [event]))


def _whereabouts(step: Step, names: Names, seat: int) -> Words:
    """Why the turn is, or is not, at `seat`."""
    after, player = step.after, names[seat]
    if after.over:
        return Message("event-round-over")
    if seat in after.places:
        return Message("is-out", player=player)
    if seat in after.passed:
        return Message("has-passed", player=player)
    if after.table is None and seat != after.turn:
        return sentences(
            Message("not-leader", player=player), _whereabouts(step, names, after.turn)
        )
    if after.table is None:
        return told_of(step, names, "went-out", "fouled", *TRICK_ENDS, "leads")
    if (skip := step.event("skipped")) and skip.seat == seat:
        return _skip(step, names)
    return sentences(
        _skip(step, names),
        Message("next-in-trick", player=names[after.turn]),
        Message("passes-cancelled") if step.ruling.effects.cancels_passes else None,
    )
