"""Whether a position could come up under its rules, and if not, why not."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from president.cards.deck import SLOT
from president.cards.moves import PASS
from president.cards.names import move_name, rank_name
from president.game import dealing, standings
from president.game.placing import going_out
from president.game.players import STAND_INS, Player
from president.game.position import Position
from president.rules.history import Supply, layings, unseen
from president.rules.judge import barred_finishes
from president.rules.precedents import precedents, reversal
from president.rules.topics import Topic
from president.text.message import Message

Part = Literal["hands", "table", "reversed", "turn", "last_places"]


class Flaw(NamedTuple):
    part: Part
    """The argument of `Position.setup` that is at fault."""
    rule: Topic
    words: Message


def flaw(
    position: Position, names: Sequence[Player] = STAND_INS, just_dealt: bool = False
) -> Flaw | None:
    """Why no game reaches this position. A hand may be shown in part, or not at all."""
    rules, table, players = position.rules, position.table or PASS, position.players
    supply = unseen(rules, table, *filter(any, position.groups))
    if min(supply) < 0:
        ranks = rank_name(list(SLOT)[supply.index(min(supply))], 2)
        return Flaw("hands", "decks", Message("flaw-too-many", ranks=ranks))
    held = [sum(map(len, hand)) for hand in position.groups]
    held[position.owner or 0] += table.size
    each, extra = divmod(len(rules.deck), players)
    if max(held) > each + 1 or held.count(each + 1) > extra:
        return Flaw(
            "hands", "deal", Message("flaw-big-hand", deck=len(rules.deck), players=players)
        )
    room = each + bool(extra) - min(held)  # The most cards that anyone can have laid earlier.
    return (
        _in_seats(position, names)
        or (_at_start(position, names) if just_dealt or not (any(supply) or table.size) else None)
        or (None if position.over else _on_table(position, names, supply, room))
    )


def _in_seats(position: Position, names: Sequence[Player]) -> Flaw | None:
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
            # Those who went out on a barred card may have taken the worst places already.
            fouls = seat in places and barred_finishes(rules, position.trick)
            if places[place] != seat and not fouls:
                return Flaw("hands", rule, fell)
            if seat == position.owner and not (position.over or _passed_over(position)):
                return Flaw("table", rule, fell)
    return None


def _at_start(position: Position, names: Sequence[Player]) -> Flaw | None:
    rules, last = position.rules, position.last_places
    stated: dict[Part, object] = {
        "table": position.table,
        "reversed": position.reversed,
        "hands": position.places.count(None) < position.players,
    }
    for part in filter(stated.get, stated):
        return Flaw(part, "deal", Message("flaw-just-dealt"))
    leader = (position.turn - len(position.passed)) % position.players
    # With no starting card in sight it turns on who dealt, which is not stated.
    due = dealing.holders_of_start(rules, position.groups) or [leader]
    if not dealing.starts_as_first(rules, last):
        due = [standings.later_leader(rules, last)]
    if leader in due:
        return None
    rule: Topic = "next-lead" if last else "first-lead"
    return Flaw("turn", rule, Message("flaw-leader", player=names[due[0]]))


def _on_table(
    position: Position, names: Sequence[Player], supply: Supply, room: int
) -> Flaw | None:
    rules, trick, table = position.rules, position.trick, position.table or PASS
    effects = precedents(rules, trick.swept()).ruling(table).effects
    # Four of a kind is let stand, so that one can ask what would answer it.
    stays = None, "four-clears" if table.size == 4 else None
    if effects.clears and effects.clears not in stays:
        return Flaw("table", effects.clears, Message("flaw-cleared", table=move_name(table)))
    may_skip = _passed_over(position)
    if effects.skips and not may_skip:
        skipped = Message("flaw-skipped", table=move_name(table), player=names[position.turn])
        return Flaw("table", effects.skips, skipped)
    for way in layings(rules, table, supply, room):
        same_order = way.after.reversed == trick.reversed
        if same_order and way.effects.clears in stays and (may_skip or not way.effects.skips):
            return None
    rule = effects.flips or effects.revolts or reversal(rules) or "ranks"
    if trick.reversed:
        return Flaw("reversed", rule, Message("flaw-not-reversed"))
    return Flaw("reversed", rule, Message("flaw-reversed", table=move_name(table)))


def _passed_over(position: Position) -> bool:
    """Whether anyone still in the trick sits between its owner and the player to move."""
    if (owner := position.owner) is None:
        return False
    players, gone = position.players, (*position.passed, *position.places)
    steps = range(1, (position.turn - owner) % players)
    return any((owner + step) % players not in gone for step in steps)
