"""Who gets to jump in at the practice table, and when.

Your chance comes first, and the table waits until you take or decline it. Whether the table waits
never depends on a rival's hand, so a pause gives nothing away.
"""

from collections.abc import Sequence

from president import Match, bots
from president.cards.deck import RANK_OF
from president.cards.moves import Jump, Move
from president.game.position import Position
from president.rules.traits import FOUR


def plays(position: Position, seat: int) -> list[Move]:
    """The plays with which `seat` could jump in now, in turn or not."""
    if not position.open_to_jumps:
        return []
    moment = position.cutting_in(seat)
    return [
        move for move in moment.legal_moves() if moment.ruling(move).effects.overrides == "jump-in"
    ]


def is_offered(states: Sequence[Match], seat: int) -> bool:
    """Whether the table, in the last of `states`, waits for `seat` to jump in out of turn.

    A declined chance is not offered again after each pass, so a save need not record it.
    """

    def has_chance(match: Match) -> bool:
        return match.position.turn != seat and bool(plays(match.position, seat))

    now = states[-1]
    return has_chance(now) and not (_just_passed(now) and has_chance(states[-2]))


def rivals_go_first(match: Match, seat: int) -> bool:
    """Whether, as far as `seat` can tell, a rival could jump in on the play just made."""
    position = match.position
    top = position.trick.top
    if not (top and position.open_to_jumps and match.plays) or _just_passed(match):
        return False
    seen = (*position.hand(seat), *(card for _, move in match.plays for card in move.cards))
    dealt, gone = (sum(RANK_OF[c] == top.rank for c in cards) for cards in (match.rules.deck, seen))
    return dealt - gone >= FOUR - position.trick.series and not plays(position, seat)


def by_rival(match: Match, seat: int, level: str) -> Jump | None:
    """The first jump-in that a bot wants to make."""
    position = match.position
    for rival in (jump.seat for jump in position.jumps() if jump.seat != seat):
        # Seeded by the cards, so that a bot that misses a jump-in misses it in a replay too.
        bot = bots.create(level, seed=f"{position.table} {position.hand(rival)}")
        if move := bot.jump_in(match.view(rival)):
            return Jump(rival, move)
    return None


def _just_passed(match: Match) -> bool:
    return bool(match.plays) and not match.plays[-1][1].size
