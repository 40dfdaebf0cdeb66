"""What can have come before the cards on the table, as far as the order and direction go."""

from collections.abc import Iterator, Sequence

from president.cards.deck import Hand, grouped
from president.cards.moves import Move
from president.rules.ruleset import Rules
from president.rules.ruling_cache import openings, precedents, reversal
from president.rules.traits import FOUR, has_power_to
from president.rules.trick import Ruling, Trick


def layings(rules: Rules, table: Move, hands: Sequence[Hand], room: int) -> Iterator[Ruling]:
    """The ruling on `table` after each kind of history, the simplest first.

    Earlier plays are of at most `room` cards, and of none in `hands`. Anything can be led, so
    after a revolution in an earlier trick no other history is needed.
    """

    def led(start: Trick) -> Ruling:
        return (
            precedents(rules, start).ruling(table) if table.size else Ruling(None, "ranks", start)
        )

    yield led(Trick())
    if not reversal(rules):
        return
    plays = _plays(rules, _unseen(rules, grouped(table.cards), *hands), room)
    if any(ruling.effects.revolts for ruling in openings(rules, plays)):
        yield led(Trick(reversed=True, revolution=True))
    elif table.size:
        answers = (precedents(rules, each).ruling(table) for each in _tricks(rules, plays, Trick()))
        yield from (answer for answer in answers if answer.legal)


def pasts(rules: Rules, shown: Sequence[Hand], room: int) -> Iterator[Trick]:
    """The tricks that plays which are not `shown` can have led up to, the simplest first.

    Each such play is of at most `room` cards.
    """
    yield Trick()
    if not (reversal(rules) or has_power_to(rules, "turns")):
        return
    plays = _plays(rules, _unseen(rules, *shown), room)
    changes = {(bool(e.effects.revolts), bool(e.effects.turns)) for e in openings(rules, plays)}
    starts = [Trick()]
    for start in starts:
        for revolts, turns in sorted(changes):
            revolution, backwards = start.revolution ^ revolts, start.backwards ^ turns
            if (later := Trick(revolution=revolution, backwards=backwards).swept()) not in starts:
                starts.append(later)
                yield later
    for start in starts:
        yield from _tricks(rules, plays, start)


def _unseen(rules: Rules, *hands: Hand) -> Hand:
    """The deck less these cards. One that is shown twice stands for another of its rank."""
    rest = [list(group) for group in grouped(rules.deck)]
    for hand in hands:
        for left, group in zip(rest, hand, strict=True):
            for card in group[: len(left)]:
                left.remove(card if card in left else left[0])
    return tuple(map(tuple, rest))


def _plays(rules: Rules, supply: Hand, room: int) -> list[Move]:
    """Of sets that differ only in their jokers, the one with most, which has the weakest suits."""
    found = {}
    for play in precedents(rules, Trick()).samples(supply):
        if play.size <= room:
            shape = play.shape(rules.suited_cards)
            named = tuple(power.names(shape) for power in rules.powers) if play.rank else ()
            found[frozenset(shape.ranks + shape.says), play.size, named] = play
    return list(found.values())


def _tricks(rules: Rules, plays: Sequence[Move], start: Trick) -> Iterator[Trick]:
    """The tricks that `plays` can build up, the shortest first.

    A card may serve in several plays, which can only let too much pass. An answer that leaves the
    order as at the start is left out, as a lead would have done as well.
    """
    tricks, seen = [start], set[Trick]()
    for trick in tricks:
        for ruling in map(precedents(rules, trick).ruling, plays):
            if ruling.refusal or ruling.effects.clears or (after := _eased(ruling.after)) in seen:
                continue
            if after.reversed != start.reversed or not trick.top:
                seen.add(after)
                tricks.append(after)
                yield after


def _eased(trick: Trick) -> Trick:
    """Without the demands that other suits, another player or a missed turn would have avoided."""
    return trick._replace(lock="", must_match=False, may_jump=False, series=min(trick.series, FOUR))
