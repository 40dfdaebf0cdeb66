"""Statements that a question can offer, each with its truth and the reason for it."""

from collections.abc import Sequence
from typing import NamedTuple

from president.cards.deck import JOKER, RANK_OF
from president.cards.names import capital, counted, does, rank_name, whom, whose
from president.game import standings
from president.game.narration import event_sentence, move_name, place_name, verdict
from president.game.what_if import Step
from president.rules import topics


class Claim(NamedTuple):
    text: str
    true: bool
    reason: str
    topic: str


def legal(step: Step) -> Claim:
    reason = verdict(step.before, step.move)
    return Claim(capital(move_name(step.move)), not step.refusal, reason, topics.of_step(step))


def reasons(step: Step) -> list[Claim]:
    """Why a move is refused: the true reason, and others that are plainly not so."""
    position, move, table = step.before, step.move, step.before.table
    top = move_name(table or move)
    order = position.rules.order(position.reversed)
    ranks = {RANK_OF[card] for card in move.cards} - {JOKER} or set(move.cards)
    cleared = {}
    if move.rank:
        cleared["mixed-ranks"] = "One card is one rank." if move.size == 1 else "They are one rank."
    if table and move.size:
        lowest = min(order.index(rank) for rank in ranks) - order.index(str(table.rank))
        if move.size == table.size:
            cleared["wrong-count"] = f"The number is right: {counted(move.size, 'card')} each."
        if lowest >= 0:
            cleared["too-weak"] = (
                f"Its rank is high enough for {top}."
                if lowest
                else "Its rank is the same, not lower."
            )
        if table.rank not in ranks:
            cleared["equal-rank"] = f"It is not the same rank as {top}."
    elif not move.size:
        cleared["after-pass"] = "Holding a play never stops you passing. Being the leader does."
    else:
        cleared["wrong-count"] = "With no cards to answer, there is no number to match."
        cleared["too-weak"] = "With no cards to answer, nothing is too weak."
    code = str(step.refusal)
    cleared.pop(code, None)
    texts = {
        "must-lead": "The leader has to lay something",
        "after-pass": "Nobody may pass while they have a legal play",
        "not-in-hand": "Those cards are not all in the hand",
        "mixed-ranks": "It mixes ranks",
        "must-open-with-card": "It leaves out the starting card",
        "wrong-count": "It is the wrong number of cards",
        "too-weak": "It is too weak",
        "equal-rank": "It is only equal",
    }
    return [
        Claim(texts[code], True, verdict(position, move), topics.of_step(step)),
        *(Claim(texts[other], False, reason, other) for other, reason in cleared.items()),
    ]


def turn(step: Step, names: Sequence[str], seat: int) -> Claim:
    true = not step.after.over and step.after.turn == seat
    text = f"It is {whose(names[seat])} turn"
    return Claim(text, true, _whereabouts(step, names, seat), topics.of_outcome(step))


def leads(step: Step, names: Sequence[str], seat: int) -> Claim:
    claim, goes_on = turn(step, names, seat), cleared(step, names, False)
    text = does(names[seat], "lead next")
    if goes_on.true:
        return goes_on._replace(text=text, true=False)
    return claim._replace(text=text)


def cleared(step: Step, names: Sequence[str], stated: bool) -> Claim:
    table = step.after.table
    reason = _told(step, names, "cleared", "trick-won", "round-over") or (
        f"The trick goes on, with {move_name(table)} to answer." if table else "Nobody has led yet."
    )
    text = "The table is cleared" if stated else "The trick goes on"
    true = stated == (table is None) and not step.after.over
    return Claim(text, true, reason, topics.of_outcome(step))


def skipped(step: Step, names: Sequence[str], seat: int | None) -> Claim:
    actual = next((event.seat for event in step.events if event.kind == "skipped"), None)
    text = "Nobody is skipped" if seat is None else does(names[seat], "are skipped")
    reason = _skip(step, names) or " ".join(
        ["Nobody misses a turn.", _told(step, names, "cleared", "trick-won")]
    )
    return Claim(text, seat == actual, reason.strip(), topics.of_outcome(step))


def reversed_order(step: Step, names: Sequence[str], stated: bool) -> Claim:
    text = "Low cards now beat high ones" if stated else "High cards now beat low ones"
    reason = _told(step, names, "revolution", "flipped", "flipped-back") or (
        "The order is still reversed." if step.after.reversed else "The order has not changed."
    )
    by_rank = step.before.rules.reverse_rank != "none" and not step.before.rules.revolution
    topic = "reverse-rank" if by_rank else "revolution"
    return Claim(text, stated == step.after.reversed, reason, topic)


def over(step: Step, names: Sequence[str], stated: bool) -> Claim:
    holders = capital(counted(step.after.holders.bit_count(), "player"))
    reason = _told(step, names, "left-over", "round-over") or f"{holders} still hold cards."
    text = "The round is over" if stated else "The round goes on"
    return Claim(text, stated == step.after.over, reason, "round-over")


def placed(step: Step, names: Sequence[str], seat: int, title: str) -> Claim:
    after, name = step.after, names[seat]
    text = does(name, f"become {title}")
    if seat not in after.places:
        return Claim(text, False, f"{does(name, 'have')} no place yet.", "going-out")
    place = after.places.index(seat)
    told = [e for e in step.events if e.seat == seat and e.kind in _PLACINGS]
    reason = (
        event_sentence(step, told[0], names)
        if told
        else f"{does(name, 'are')} {place_name(after, place)}."
    )
    true = title == standings.title(after.rules, after.players, place)
    return Claim(text, true, reason, topics.of_outcome(step))


_PLACINGS = ("went-out", "fouled", "fell", "left-over")


def _told(step: Step, names: Sequence[str], *kinds: str) -> str:
    return " ".join(event_sentence(step, e, names) for e in step.events if e.kind in kinds)


def _skip(step: Step, names: Sequence[str]) -> str:
    """The skip that a move made, with its cause, or ""."""
    by_rank = step.move.size == 1 and step.move.rank == step.before.rules.skip_rank
    cause = f"A lone {rank_name(str(step.move.rank))}" if by_rank else "An equal play"
    told = _told(step, names, "skipped")
    return told and f"{cause} takes the next player's turn away. {told}"


def _whereabouts(step: Step, names: Sequence[str], seat: int) -> str:
    """Why the turn is, or is not, at `seat`."""
    after, name = step.after, names[seat]
    if after.over:
        return "The round is over."
    if seat in after.places:
        return f"{does(name, 'are')} out of the round."
    if seat in after.passed:
        return f"{does(name, 'have passed')}, and must sit out."
    if after.table is None and seat != after.turn:
        return f"The lead does not go to {whom(name)}. {_whereabouts(step, names, after.turn)}"
    if after.table is None:
        return _told(step, names, "went-out", "fouled", "cleared", "trick-won", "leads")
    if any(event.kind == "skipped" and event.seat == seat for event in step.events):
        return _skip(step, names)
    following = f"{does(names[after.turn], 'are')} the next player still in the trick."
    if after.rules.after_pass == "may-return":
        following += " Here every play cancels the passes before it."
    return f"{_skip(step, names)} {following}".strip()
