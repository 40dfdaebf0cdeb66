"""Quick proofs that a player who counts cards will go out next, whatever the rivals hold."""

from president.bots import solver
from president.cards.deck import grouped
from president.cards.moves import PASS, Move
from president.game.position import Position, View
from president.game.setup.what_if import holding
from president.rules.ruling_cache import rulings_on

MOST_RANKS = 6
"""With more ranks than this in hand, a guaranteed way out is too rare to look for."""
DUEL_CARDS = 14
DUEL_BUDGET = 1_500


def while_all_pass(position: Position) -> list[Position]:
    """`position`, and each one that follows it if everybody passes, up to the next lead."""
    moments = [position]
    while position.table and not position.refusal(PASS):
        moments.append(position := position.play(PASS))
    return moments


def _may_be_answered(view: View, after: Position) -> bool:
    """Whether some rival could beat the viewer's play on the table with cards not yet seen."""
    # A duty to match binds only the next player. A later one is free, and may jump in.
    free = after.trick._replace(must_match=False, mover="next", may_jump=True)
    known = rulings_on(after.rules, free)
    answers = known.plays(grouped(view.unseen))
    return any(
        seat not in after.passed or known.ruling(answer).effects.overrides == "jump-in"
        for seat, held in enumerate(view.counts)
        if seat != view.seat and seat not in after.places
        for answer in answers
        if answer.size <= held
    )


def _guaranteed_lead(view: View, after: Position) -> Position | None:
    """The position in which the viewer leads next, or None if a rival might prevent that."""
    if after.table and (after.owner != view.seat or _may_be_answered(view, after)):
        return None
    lead = while_all_pass(after)[-1]
    return lead if lead.turn == view.seat and not (lead.table or lead.over) else None


def runs_out(view: View, after: Position) -> bool:
    """Whether the viewer, from `after`, takes the best free place by leading unbeatable sets."""
    if view.seat in after.places:
        return after.places.index(view.seat) == view.position.places.index(None)
    hand = after.groups[view.seat]
    if len(hand) - hand.count(()) > MOST_RANKS or not (lead := _guaranteed_lead(view, after)):
        return False
    held = sum(map(len, hand))
    if any(move.size == held and runs_out(view, lead.play(move)) for move in lead.legal_moves()):
        return True
    sets = [Move.of(group) for group in hand if 0 < len(group) < held]
    sets.sort(key=lambda move: not lead.ruling(move).effects.fouls)
    led = (lead.play(move) for move in sets if not lead.refusal(move))
    sure = next((each for each in led if _guaranteed_lead(view, each)), None)
    return sure is not None and runs_out(view, sure)


def duel_wins(view: View, moves: list[Move]) -> list[Move]:
    """The `moves` that force a win against one last rival, whose hand is the unseen cards.

    The list is empty if that hand can't be deduced, or if the search would be too long.
    """
    position, unseen = view.position, view.unseen
    rivals = [seat for seat, held in enumerate(view.counts) if held and seat != view.seat]
    hand_is_known = len(rivals) == 1 and view.counts[rivals[0]] == len(unseen)
    if not hand_is_known or position.turn != view.seat or sum(view.counts) > DUEL_CARDS:
        return []
    known = holding(position, unseen, rivals[0])
    search = solver.Search(known, view.seat, DUEL_BUDGET)
    try:
        return [move for move in moves if search.wins(known.play(move))]
    except solver.TooHard:
        return []
