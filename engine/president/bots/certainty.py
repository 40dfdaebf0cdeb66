"""What a player who counts cards can be sure of, however the unseen ones lie."""

from president.bots import solver
from president.cards.deck import grouped
from president.cards.moves import PASS, Move
from president.game.position import Position, View
from president.game.setup.what_if import holding
from president.rules.ruling_cache import precedents

MOST_RANKS = 6
"""With more than this in hand, a sure way out is too rare to look for."""
DUEL_CARDS = 14
DUEL_BUDGET = 1_500


def possible_answers(view: View, after: Position) -> dict[int, list[Move]]:
    """For each rival but its owner, the unseen plays that they could still lay on the table."""
    if not after.table:
        return {}
    # Whatever binds the next player, a later one is free, and may jump in.
    free = after.trick._replace(must_match=False, mover="next", may_jump=True)
    known, found = precedents(after.rules, free), {}
    answers = known.plays(grouped(view.unseen))
    for seat, held in enumerate(view.counts):
        if seat not in (view.seat, after.owner, *after.places):
            fitting = [answer for answer in answers if answer.size <= held]
            if seat in after.passed:
                fitting = [m for m in fitting if known.ruling(m).effects.overrides == "jump-in"]
            found[seat] = fitting
    return found


def next_lead(view: View, after: Position) -> Position | None:
    """The player's own lead, if that is sure to come next."""
    if after.table:
        if after.owner != view.seat or any(possible_answers(view, after).values()):
            return None
        while after.table:
            if after.refusal(PASS):
                return None
            after = after.play(PASS)
    return after if after.turn == view.seat and not after.over else None


def runs_out(view: View, after: Position) -> bool:
    """Whether leads that nobody can answer, and then a last play, take the best place left."""
    if view.seat in after.places:
        return after.places.index(view.seat) == view.position.places.index(None)
    hand = after.groups[view.seat]
    if len(hand) - hand.count(()) > MOST_RANKS or not (lead := next_lead(view, after)):
        return False
    held = sum(map(len, hand))
    if any(move.size == held and runs_out(view, lead.play(move)) for move in lead.legal_moves()):
        return True
    sets = [Move.of(group) for group in hand if 0 < len(group) < held]
    sets.sort(key=lambda move: not lead.ruling(move).effects.fouls)
    led = (lead.play(move) for move in sets if not lead.refusal(move))
    sure = next((each for each in led if next_lead(view, each)), None)
    return sure is not None and runs_out(view, sure)


def duel_wins(view: View, moves: list[Move]) -> list[Move]:
    """Against one last rival the unseen cards are their hand, and the solver knows which moves win.

    None are known to where that is not so, or where there is too much to work out.
    """
    position, unseen = view.position, view.unseen
    rivals = [seat for seat, held in enumerate(view.counts) if held and seat != view.seat]
    is_open = len(rivals) == 1 and view.counts[rivals[0]] == len(unseen)
    if not is_open or position.turn != view.seat or sum(view.counts) > DUEL_CARDS:
        return []
    known = holding(position, unseen, rivals[0])
    search = solver.Search(known, view.seat, DUEL_BUDGET)
    try:
        return [move for move in moves if search.wins(known.play(move))]
    except solver.TooHard:
        return []
