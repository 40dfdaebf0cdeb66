"""Whether a position could come up under its rules, and if not, why not."""

from collections.abc import Sequence
from operator import gt
from typing import Literal, NamedTuple

from president.cards.deck import JOKER, SLOT, grouped
from president.cards.moves import PASS
from president.cards.names import rank_name
from president.game import dealing, standings
from president.game.placing import going_out
from president.game.players import DEFAULT_NAMES, Player
from president.game.position import Position
from president.rules.history import possible_rulings
from president.rules.judge import barred_finishes
from president.rules.ruling_cache import reversal_rule, rulings_on
from president.rules.topics import Topic
from president.rules.wording import play_name
from president.text.message import Message

SetupPart = Literal["hands", "table", "beneath", "reversed", "turned", "turn", "last_places"]


class Flaw(NamedTuple):
    part: SetupPart
    """The argument of `Position.setup` that is at fault."""
    rule: Topic
    words: Message


def flaw(
    position: Position, names: Sequence[Player] = DEFAULT_NAMES, just_dealt: bool = False
) -> Flaw | None:
    """Say why no game reaches this position, or return None. Hands may be partial or empty."""
    rules, table = position.rules, position.table or PASS
    shown = zip(SLOT, rules.supply, grouped(table.cards), *position.groups, strict=True)
    for rank, most, *groups in shown:
        if sum(map(len, groups)) > most:
            return too_many(rank)
    held = [sum(map(len, hand)) for hand in position.groups]
    held[position.top_seat or 0] += table.size
    dealt = dealing.hand_sizes(rules, position.players, 0, position.last_places)
    untouched = sum(held) == sum(dealt) and not table.size
    room = max(dealt) - min(held)  # The most cards that anyone can have played earlier.
    return (
        _size_flaw(position, names, held, dealt)
        or _seat_flaw(position, names)
        or (_start_flaw(position, names) if just_dealt or untouched else None)
        or (None if position.over else _table_flaw(position, names, room))
    )


def too_many(rank: str) -> Flaw:
    rule: Topic = "jokers" if rank == JOKER else "decks"
    return Flaw("hands", rule, Message("flaw-too-many", ranks=rank_name(rank, 2)))


def _size_flaw(
    position: Position, names: Sequence[Player], held: list[int], dealt: list[int]
) -> Flaw | None:
    if any(map(gt, sorted(held), sorted(dealt))):
        big = Message("flaw-big-hand", deck=len(position.rules.deck), players=position.players)
        return Flaw("hands", "deal", big)
    # The dealer is unknown, so check each seat's count only if the dealer makes no difference.
    over = [seat for seat, count in enumerate(held) if count > dealt[seat]]
    if over and dealt == dealing.hand_sizes(position.rules, len(held), 1, position.last_places):
        return Flaw("hands", "spare-cards", Message("flaw-spare-card", player=names[over[0]]))
    return None


def _seat_flaw(position: Position, names: Sequence[Player]) -> Flaw | None:
    rules, places, last = position.rules, position.places, position.last_places
    if not last:
        return None
    clockwise = [(last[0] + step) % len(last) for step in range(len(last))]
    if list(standings.next_seating(rules, clockwise, last)) != clockwise:
        return Flaw("last_places", "reseat", Message("flaw-seating"))
    if (first := places[0]) is None:
        return None
    for kind, seat, rule, place in going_out(rules, (None,) * len(last), last, first, None):
        if kind == "fell":
            fell = Message("flaw-fallen", player=names[seat], first=names[first])
            # The fallen President may not be last: a forbidden finish can take that place first.
            fouls = seat in places and barred_finishes(rules, position.trick)
            if places[place] != seat and not fouls:
                return Flaw("hands", rule, fell)
            if seat == position.owner and not (position.over or _may_have_skipped(position)):
                return Flaw("table", rule, fell)
    return None


def _start_flaw(position: Position, names: Sequence[Player]) -> Flaw | None:
    rules, last = position.rules, position.last_places
    stated: dict[SetupPart, object] = {
        "table": position.table,
        "reversed": position.reversed,
        "turned": position.backwards,
        "hands": position.places.count(None) < position.players,
    }
    for part in filter(stated.get, stated):
        return Flaw(part, "deal", Message("flaw-just-dealt"))
    leader = (position.turn - len(position.passed)) % position.players
    # If no hand shows the starting card, any leader is accepted, as the dealer is unknown.
    due = dealing.starting_card_holders(rules, position.groups) or [leader]
    if not dealing.uses_first_lead(rules, last):
        due = [standings.later_leader(rules, last)]
    if leader in due:
        return None
    rule: Topic = "next-lead" if last else "first-lead"
    return Flaw("turn", rule, Message("flaw-leader", player=names[due[0]]))


def _table_flaw(position: Position, names: Sequence[Player], room: int) -> Flaw | None:
    rules, trick, table = position.rules, position.trick, position.table or PASS
    effects = rulings_on(rules, trick.swept()).ruling(table).effects
    # Four of a kind may stay even if it would clear, so that a question can ask what beats it.
    tolerated = None, "four-clears" if table.size == 4 else None
    clears = effects.clears if effects.clears not in tolerated else None
    if not clears and position.top_seat in position.places:
        clears = effects.clears_if_last
    if clears:
        return Flaw("table", clears, Message("flaw-cleared", table=play_name(rules, table)))
    # An owner is never skipped.
    may_skip = position.turn == position.owner or _may_have_skipped(position)
    if effects.skips and not may_skip:
        skipped = Message(
            "flaw-skipped", table=play_name(rules, table), player=names[position.turn]
        )
        return Flaw("table", effects.skips, skipped)
    for way in possible_rulings(rules, table, position.groups, room):
        same_order = way.after.reversed == trick.reversed
        if same_order and way.effects.clears in tolerated and (may_skip or not way.effects.skips):
            return None
    rule = effects.flips or effects.revolts or reversal_rule(rules) or "ranks"
    if trick.reversed:
        return Flaw("reversed", rule, Message("flaw-not-reversed"))
    return Flaw("reversed", rule, Message("flaw-reversed", table=play_name(rules, table)))


def _may_have_skipped(position: Position) -> bool:
    """Whether a player between the top play's seat and the player to move may have been skipped."""
    if position.top_seat is None or not position.table:
        return False
    led = rulings_on(position.rules, position.trick.swept()).ruling(position.table)
    # With one turn each, whoever is skipped sits out like those who passed.
    gone = (*position.places, *(() if led.effects.sits_out else position.passed))
    return any(
        seat not in gone for seat in position.seats_between(position.top_seat, position.turn)
    )
