"""Statements about a move that a question can offer, each with its truth and an explanation.

Most functions take the `step` that was played, and return the claim that they are named for. With
`stated` false, the claim is the negative one, such as "The table is not cleared".
"""

from collections.abc import Sequence
from typing import NamedTuple

from president.cards.deck import JOKER, RANK_OF
from president.cards.names import rank_name, suits_name
from president.game import standings
from president.game.events import PLACINGS, REVERSALS, TRICK_ENDS
from president.game.narration import describe_events, describe_kinds, place_name
from president.game.players import Player
from president.game.steps import Step
from president.game.verdicts import top_name
from president.rules.judge import reversed_by
from president.rules.ruling_cache import reversal_rule
from president.rules.titles import Title, title_name
from president.rules.topics import Reason, Topic
from president.rules.traits import run_ranks
from president.rules.wording import option_sentence, play_name
from president.text.message import Message, Words, capital, sentences

Names = Sequence[Player]


class Claim(NamedTuple):
    text: Words
    true: bool
    reason: Words
    topic: Topic | None
    """The rule that the claim tests. None if it is a matter of strategy."""


def legal(step: Step) -> Claim:
    text = capital(play_name(step.before.rules, step.move))
    return Claim(text, step.ruling.legal, step.verdict, step.ruling.rule)


def reasons(step: Step) -> list[Claim]:
    """Claims about why a move was refused: the true reason first, and then clearly false ones."""
    rules, rule = step.before.rules, step.ruling.rule

    def because(reason: str, rule: Topic) -> Message:
        by_runs = rules.runs != "none" and rule != "jokers-wild"
        return Message(f"because-{reason}", rule="runs" if by_runs else rule)

    rebuttals = _false_reasons_for_play(step) if step.move.size else _false_reasons_for_pass(step)
    return [
        Claim(because(str(step.refusal), rule), True, step.verdict, rule),
        *(
            Claim(because(other, topic), False, reason, topic)
            for other, (topic, reason) in rebuttals.items()
            if other != step.refusal
        ),
    ]


Rebuttals = dict[Reason | Topic, tuple[Topic, Message]]
"""For each false reason, its rule and a sentence that says why it doesn't apply."""


def _false_reasons_for_pass(step: Step) -> Rebuttals:
    if step.before.table:
        return {"must-lead": ("must-lead", Message("not-leading"))}
    if step.before.rules.must_play:
        return {"out-of-turn": ("trick-end", Message("not-out-of-turn"))}
    return {"after-pass": ("after-pass", Message("not-forced-to-play"))}


def _false_reasons_for_play(step: Step) -> Rebuttals:
    rules, trick, move, table = step.before.rules, step.before.trick, step.move, step.before.table
    is_run = not move.rank and bool(run_ranks(rules, trick, move.shape(rules.suited_cards)))
    rebuttals: Rebuttals = {}
    if (move.rank or is_run) and (rules.jokers_wild or move.jokers in (0, move.size)):
        rebuttals["mixed-ranks"] = "mixed-ranks", Message("not-mixed", count=move.size, run=is_run)
    if not (table and trick.top):
        rebuttals["wrong-count"] = "wrong-count", Message("no-count-to-match")
        rebuttals["too-weak"] = "too-weak", Message("no-rank-to-beat")
        return rebuttals
    top, strength = top_name(rules, trick, table), rules.order(trick.reversed).index
    ranks = ({RANK_OF[card] for card in move.cards} - {JOKER}).union(move.says) or {JOKER}
    ahead = min(map(strength, ranks)) - max(map(strength, trick.top.ranks))
    if move.size == table.size:
        rebuttals["wrong-count"] = "wrong-count", Message("not-wrong-count", count=move.size)
    if ahead > 0 or (ahead == 0 and table.rank and not rules.suit_order):
        rebuttals["too-weak"] = "too-weak", Message("not-too-weak", table=top, higher=ahead > 0)
    if ranks.isdisjoint(trick.top.ranks):
        rebuttals["equal-rank"] = "equal-rank", Message("not-equal", table=top)
    if is_run and not table.rank:
        rebuttals["wrong-kind"] = "runs", Message("not-wrong-kind")
    if rules.suit_lock and not trick.lock:
        rebuttals["wrong-suits"] = "suit-lock", Message("not-locked")
    return rebuttals


def turn(step: Step, names: Names, seat: int, earlier: Sequence[Step] = ()) -> Claim:
    true = not step.after.over and step.after.turn == seat
    text = Message("claim-turn", player=names[seat])
    rule = _sits_out_by(step) if seat in step.after.passed else step.deciding_rule(earlier)
    return Claim(text, true, _explain_turn(step, names, seat), rule)


def leads(step: Step, names: Names, seat: int) -> Claim:
    text, goes_on = Message("claim-leads-next", player=names[seat]), cleared(step, names, False)
    if goes_on.true:
        return goes_on._replace(text=text, true=False)
    return turn(step, names, seat)._replace(text=text)


def cleared(step: Step, names: Names, stated: bool) -> Claim:
    after, table = step.after, step.after.table
    goes_on = table and Message("trick-goes-on", table=top_name(after.rules, after.trick, table))
    reason = describe_kinds(step, names, *TRICK_ENDS, "round-over") or sentences(
        goes_on or Message("nobody-has-led"), describe_kinds(step, names, "owners-turn")
    )
    true = stated == (table is None) and not after.over
    return Claim(Message("claim-cleared", so=stated), true, reason, step.deciding_rule())


def skipped(step: Step, names: Names, seat: int | None) -> Claim:
    event = step.event("skipped")
    text = (
        Message("claim-no-skip") if seat is None else Message("claim-skipped", player=names[seat])
    )
    unmatched = step.event("bound") or (step.before.trick.must_match and not step.move.size)
    reason = _explain_skip(step, names) or sentences(
        Message("no-skip", bound=bool(unmatched)), describe_kinds(step, names, "bound", *TRICK_ENDS)
    )
    return Claim(text, seat == (event and event.seat), reason, step.deciding_rule())


def reversed_order(step: Step, names: Names, stated: bool) -> Claim:
    after, event = step.after, step.event(*REVERSALS)
    reason = describe_kinds(step, names, *REVERSALS) or Message(
        "order-stands", reversed=after.reversed
    )
    standing = (
        reversed_by(after.rules, after.trick) if after.reversed else reversal_rule(after.rules)
    )
    rule = event.rule if event else standing or "revolution"
    return Claim(Message("claim-reversed", so=stated), stated == after.reversed, reason, rule)


def locked(step: Step, names: Names, stated: bool) -> Claim:
    rules, lock = step.after.rules, step.after.trick.lock
    reason = describe_kinds(step, names, "locked", "unlocked", *TRICK_ENDS, "round-over") or (
        Message("lock-stands", suits=suits_name(lock))
        if lock
        else Message("no-lock", possible=rules.suit_lock)
    )
    return Claim(Message("claim-locked", so=stated), stated == bool(lock), reason, "suit-lock")


def backwards(step: Step, names: Names, stated: bool) -> Claim:
    actual, event = step.after.backwards, step.event("turned")
    reason = describe_kinds(step, names, "turned") or Message("way-stands", backwards=actual)
    rule = event.rule if event else "powers"
    return Claim(Message("claim-backwards", so=stated), stated == actual, reason, rule)


def bound(step: Step, names: Names, stated: bool) -> Claim:
    """The claim that the next player must match the table or miss a turn."""
    reason = describe_kinds(step, names, "bound", *TRICK_ENDS, "round-over") or Message(
        "nobody-bound"
    )
    true = stated == step.after.trick.must_match
    return Claim(Message("claim-bound", so=stated), true, reason, "equal-rank")


def over(step: Step, names: Names, stated: bool) -> Claim:
    reason = describe_kinds(step, names, "left-over", "round-over") or Message(
        "still-holding", count=step.after.places.count(None)
    )
    return Claim(Message("claim-over", so=stated), stated == step.after.over, reason, "round-over")


def placed(step: Step, names: Names, seat: int, title: Title) -> Claim:
    after, player = step.after, names[seat]
    text = Message("claim-becomes", player=player, title=title_name(after.rules, title))
    if seat not in after.places:
        return Claim(text, False, Message("no-place-yet", player=player), "going-out")
    place = after.places.index(seat)
    placing = [event for event in step.events if event.seat == seat and event.kind in PLACINGS]
    reason = describe_events(step, names, placing) or Message(
        "already-placed", player=player, title=place_name(after, place)
    )
    true = title == standings.title(after.rules, after.players, place)
    return Claim(text, true, reason, step.deciding_rule())


def plays_on(step: Step, names: Names, seat: int) -> Claim:
    true, player = seat not in step.after.places, names[seat]
    reason = describe_kinds(step, names, *PLACINGS) or _explain_turn(step, names, seat)
    reason = Message("no-place-yet", player=player) if true else reason
    return Claim(Message("claim-plays-on", player=player), true, reason, step.deciding_rule())


def _sits_out_by(step: Step) -> Topic:
    return "one-turn-each" if step.after.rules.one_turn_each else "after-pass"


def _explain_skip(step: Step, names: Names) -> Words:
    """Say whom a move skipped and why, or return "" if it skipped nobody."""
    if not (event := step.event("skipped")):
        return ""
    cause = Message(f"skips-{event.rule}", rank=rank_name(str(step.move.rank)))
    return sentences(cause, describe_events(step, names, [event]))


def _explain_turn(step: Step, names: Names, seat: int) -> Words:
    """Say why it is, or is not, the turn of `seat`."""
    after, player = step.after, names[seat]
    if after.over:
        return Message("event-round-over")
    if seat in after.places:
        return Message("is-out", player=player)
    if seat in after.passed:
        once = _sits_out_by(step) == "one-turn-each"
        return Message("has-had-turn" if once else "has-passed", player=player)
    if after.table is None and seat != after.turn:
        return sentences(
            Message("not-leader", player=player), _explain_turn(step, names, after.turn)
        )
    if after.table is None:
        by_title = any(event.rule == "lead-after-out" for event in step.events)
        return sentences(
            describe_kinds(step, names, "went-out", "fouled", "turned", *TRICK_ENDS),
            option_sentence(after.rules, "lead_after_out") if by_title else None,
            describe_kinds(step, names, "leads"),
        )
    if (skip := step.event("skipped")) and skip.seat == seat:
        return _explain_skip(step, names)
    standing = Message("way-stands", backwards=True) if after.backwards else None
    return sentences(
        describe_kinds(step, names, "turned") or standing,
        _explain_skip(step, names),
        describe_kinds(step, names, "owners-turn")
        or Message("next-in-trick", player=names[after.turn]),
        Message("passes-cancelled") if step.ruling.effects.cancels_passes else None,
    )
