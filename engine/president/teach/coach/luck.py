"""Explains the luck that changed a player's expected place between two of their choices."""

from collections.abc import Iterator, Sequence

from president.bots.rules_of_thumb import height
from president.cards.deck import Cards
from president.cards.moves import Move
from president.cards.names import cards_name
from president.game.events import TRICK_ENDS
from president.game.players import Player
from president.game.position import View
from president.game.steps import Step
from president.rules.wording import play_name
from president.teach.coach.counting import could_lay
from president.teach.coach.reasons import NEARLY_OUT
from president.text.message import Message, Words, sentences

MOST_SENTENCES = 2


def explain(
    turns: Sequence[tuple[View, Step]], better: bool, names: Sequence[Player]
) -> Words | None:
    """Say what went well (if `better`) or badly in `turns`. None if chance played no part.

    Each step in `turns` comes with what the player could see just before it.
    """
    if not turns:
        return None
    seat, steps = turns[0][0].seat, [step for _, step in turns]
    own, since = (steps[0], steps[1:]) if steps[0].before.turn == seat else (None, steps)
    laid = sum(step.move.size for step in since)
    # A rival's pass is not luck if the player could tell that they had nothing to play.
    passes = [
        step
        for view, step in turns
        if step.before.turn != seat and step.before.table and not step.move.size
        if could_lay(view, step.before)
    ]
    if not (laid or passes):
        return None
    facts = [*_major_events(seat, steps, better, names)]
    if better:
        facts += _good_luck(seat, own, since, passes, names)
    else:
        facts += _bad_luck(seat, own, since, names)
    if laid and not facts:
        facts = [Message("luck-laid", count=laid)]
    return sentences(*facts[:MOST_SENTENCES]) if facts else None


def _major_events(
    seat: int, steps: Sequence[Step], better: bool, names: Sequence[Player]
) -> Iterator[Message]:
    """Sentences about players going out, fouling or falling, and about revolutions."""
    for step in steps:
        for kind, who, _, _ in step.events:
            if kind == "fell" and (who != seat) == better:
                yield Message("luck-fell", player=names[who])
            elif who != seat and kind == ("fouled" if better else "went-out"):
                yield Message("luck-fouled" if better else "luck-went-out", player=names[who])
            elif who != seat and kind == "revolution":
                yield Message("luck-revolution", player=names[who])


def _good_luck(
    seat: int,
    own: Step | None,
    since: Sequence[Step],
    passes: Sequence[Step],
    names: Sequence[Player],
) -> Iterator[Message]:
    now, laid = since[-1].after, [step for step in since if step.move.size]
    if now.turn == seat and not now.table and not now.over:
        if own and own.move.size and not laid:
            yield Message("luck-held", cards=play_name(now.rules, own.move))
        else:
            yield Message("luck-lead")
    if any(jump.seat == seat for jump in now.jumps()):
        yield Message("luck-jump")
    if gone := _strong_cards_spent(seat, [own, *since] if own else since):
        yield Message("luck-gone", cards=cards_name(gone))
    if now.turn == seat and now.table and now.legal_moves()[0].size:
        yield Message("luck-fits", table=play_name(now.rules, now.table))
    for step in passes:
        before, rival = step.before, step.before.turn
        if before.table and rival != before.owner:
            said = {"player": names[rival], "table": play_name(now.rules, before.table)}
            had_answer = before.legal_moves()[0].size
            yield Message("luck-passed" if had_answer else "luck-no-answer", **said)


def _bad_luck(
    seat: int, own: Step | None, since: Sequence[Step], names: Sequence[Player]
) -> Iterator[Message]:
    now, rules = since[-1].after, since[-1].after.rules
    answer = next((step for step in since if step.move.size or step.event(*TRICK_ENDS)), None)
    if own and own.move.size and own.after.table and answer and answer.move.size:
        cards, play = play_name(rules, own.move), play_name(rules, answer.move)
        yield Message("luck-beaten", player=names[answer.before.turn], cards=cards, play=play)
    movers = dict.fromkeys(step.before.turn for step in since if step.move.size)
    for rival in sorted(movers, key=lambda rival: len(now.hand(rival))):
        if 0 < len(now.hand(rival)) <= NEARLY_OUT and not now.over:
            yield Message("luck-down-to", player=names[rival], count=len(now.hand(rival)))
            break
    if now.turn == seat and now.table and not now.over and not now.legal_moves()[0].size:
        yield Message("luck-stuck", table=play_name(rules, now.table))
    if leads := [step for step in since if step.move.size and not step.before.table]:
        play = play_name(rules, leads[-1].move)
        yield Message("luck-led", player=names[leads[-1].before.turn], play=play)


def _strong_cards_spent(seat: int, steps: Sequence[Step]) -> Cards:
    """The cards that rivals played which are at least as strong as the best that `seat` holds.

    The result is empty if the rank order changed during `steps`.
    """
    now = steps[-1].after
    hand = now.hand(seat)
    orders = {now.reversed, now.trick.revolution, *(step.before.reversed for step in steps)}
    if not hand or len(orders) > 1:
        return ()
    best = max(height(now, Move.of([card])) for card in hand)
    spent = (card for step in steps if step.before.turn != seat for card in step.move.cards)
    return tuple(card for card in spent if height(now, Move.of([card])) >= best)
