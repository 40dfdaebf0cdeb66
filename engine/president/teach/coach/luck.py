"""Why a player's prospects swung between two of their own choices, through no fault of theirs."""

from collections.abc import Iterator, Sequence

from president.bots.certainty import possible_answers
from president.cards.deck import RANK_OF, Cards
from president.cards.names import cards_name
from president.game.events import TRICK_ENDS
from president.game.players import Player
from president.game.position import Position
from president.game.steps import Step
from president.rules.wording import play_name
from president.teach.coach.reasons import NEARLY_OUT
from president.text.message import Message, Words, sentences

MOST_SAID = 2


def explained(
    seat: int, own: Step | None, since: Sequence[Step], better: bool, names: Sequence[Player]
) -> Words:
    """`own` is the player's last move, if they made one, and `since` the rivals' moves after it."""
    steps = [own, *since] if own else since
    facts = [*_decisive(seat, steps, better, names)]
    if since:
        facts += (_for_better if better else _for_worse)(seat, own, since, names)
    if not facts:
        facts = [Message("luck-laid", count=sum(step.move.size for step in since))]
    return sentences(*facts[:MOST_SAID])


def _decisive(
    seat: int, steps: Sequence[Step], better: bool, names: Sequence[Player]
) -> Iterator[Message]:
    """Places taken, and the order turned."""
    for step in steps:
        for kind, who, _, _ in step.events:
            if kind == "fell" and (who != seat) == better:
                yield Message("luck-fell", player=names[who])
            elif who != seat and kind == ("fouled" if better else "went-out"):
                yield Message("luck-fouled" if better else "luck-went-out", player=names[who])
            elif who != seat and kind == "revolution":
                yield Message("luck-revolution", player=names[who])


def _for_better(
    seat: int, own: Step | None, since: Sequence[Step], names: Sequence[Player]
) -> Iterator[Message]:
    now, laid = since[-1].after, [step for step in since if step.move.size]
    if now.turn == seat and not now.table and not now.over:
        if own and own.move.size and not laid:
            yield Message("luck-held", cards=play_name(now.rules, own.move))
        else:
            yield Message("luck-lead")
    if any(jump.seat == seat for jump in now.jumps()):
        yield Message("luck-jump")
    if gone := _stronger_than_hand(now, seat, tuple(c for step in laid for c in step.move.cards)):
        yield Message("luck-gone", cards=cards_name(gone))
    if now.turn == seat and now.table and now.legal_moves()[0].size:
        yield Message("luck-fits", table=play_name(now.rules, now.table))
    for step in since:
        before, rival = step.before, step.before.turn
        if before.table and not step.move.size and rival != before.owner:
            said = {"player": names[rival], "table": play_name(now.rules, before.table)}
            if before.legal_moves()[0].size:
                yield Message("luck-passed", **said)
            elif possible_answers(before.view(seat), before).get(rival):
                yield Message("luck-no-answer", **said)


def _for_worse(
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


def _stronger_than_hand(position: Position, seat: int, cards: Cards) -> Cards:
    """Those at least as strong as a seat's best card."""
    strength, hand = position.rules.order(position.trick.revolution).index, position.hand(seat)
    best = max((strength(RANK_OF[card]) for card in hand), default=None)
    return tuple(card for card in cards if best is not None and strength(RANK_OF[card]) >= best)
