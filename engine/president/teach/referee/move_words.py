"""Describe moves by imaginary players, for the referee, comparisons and drills."""

from collections import Counter
from collections.abc import Sequence

from president.cards.deck import RANK_OF, SLOT, grouped
from president.cards.moves import Jump, Move
from president.cards.names import card_name, rank_name
from president.game.narration import describe_events
from president.game.players import DEFAULT_NAMES
from president.game.position import Position
from president.game.setup.flaws import Flaw, flaw
from president.game.setup.what_if import Turn
from president.game.steps import Step
from president.game.verdicts import top_name
from president.rules.ruleset import Rules
from president.rules.wording import play_name
from president.text.message import Message, Words, sentences, series


def outcome(steps: Sequence[Step]) -> list[object]:
    """What players would notice after each step, in a form that can be compared."""
    return [
        (ruling.legal, after.turn, after.table, after.reversed, after.backwards, after.places)
        for _, _, ruling, _, after in steps
    ]


def last_round(position: Position) -> Message | None:
    """Say how the round before finished, if there was one."""
    order = series(DEFAULT_NAMES[seat] for seat in position.last_places)
    return Message("finished-last-round", order=order) if order else None


def action(step: Step, turn: Turn) -> Message:
    player, play = DEFAULT_NAMES[step.before.turn], play_name(step.before.rules, step.move)
    if not turn.move.size:
        return Message("passes-with-answer" if turn.could_answer else "event-passed", player=player)
    if isinstance(step.action, Jump):
        return Message("cuts-in", player=player, play=play, last=turn.last_cards)
    id = "lays-last-cards" if turn.last_cards else "event-played"
    return Message(id, player=player, play=play, leading=not step.before.table)


def consequence(step: Step, brief: bool = False) -> Words:
    """The ruling on a move. `brief` omits the play to beat, unless it counts as another rank."""
    if step.refusal == "not-in-hand":
        return supply(step.before.rules, step.move)
    if step.refusal:
        return sentences(Message("ruled-refused"), step.verdict)
    allowed = Message("ruled-costly" if step.event("fouled") else "ruled-allowed")
    return sentences(allowed, aftermath(step, brief))


def aftermath(step: Step, brief: bool = False) -> Words:
    """Say what a legal move did, and who plays next."""
    after, said = step.after, describe_events(step, DEFAULT_NAMES, step.events[1:])
    if not after.table or after.over or step.event("bound", "owners-turn"):
        return said
    if brief and after.trick.top and after.trick.top.rank == after.table.rank:
        return sentences(said, Message("goes-next", player=DEFAULT_NAMES[after.turn]))
    table = top_name(after.rules, after.trick, after.table)
    return sentences(said, Message("is-next", player=DEFAULT_NAMES[after.turn], table=table))


def flaw_in(steps: Sequence[Step]) -> Flaw | None:
    """Why no deal could give the players all the cards laid in `steps`, or None if one could."""
    start = steps[0].before
    laid = (
        grouped(card for step in steps if step.before.turn == seat for card in step.move.cards)
        for seat in range(start.players)
    )
    return flaw(start._replace(groups=tuple(laid)))


def supply(rules: Rules, move: Move) -> Message:
    """Say which card of a lead the deck is short of, or else that the lead is allowed."""
    for card in Counter(move.cards) - Counter(rules.deck):
        if not rules.supply[SLOT[RANK_OF[card]]]:
            return Message("deck-lacks", ranks=rank_name(RANK_OF[card], 2))
        return Message("deck-is-short", card=card_name(card), count=rules.deck.count(card))
    return Message("ruled-allowed")
