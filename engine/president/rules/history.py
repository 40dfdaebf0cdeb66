"""Work out which earlier plays could explain the order of ranks and the direction of play."""

from collections.abc import Iterator, Sequence

from president.cards.deck import Hand, grouped
from president.cards.moves import Move
from president.rules.ruleset import Rules
from president.rules.ruling_cache import opening_rulings, reversal_rule, rulings_on
from president.rules.traits import FOUR, has_power_to
from president.rules.trick import Ruling, Trick


def possible_rulings(
    rules: Rules, table: Move, hands: Sequence[Hand], room: int
) -> Iterator[Ruling]:
    """Yield the ruling on `table` after each kind of earlier play, the simplest first.

    Earlier plays have at most `room` cards, and use none in `hands`. If an earlier trick could
    have had a revolution, `table` is only tried as a lead, since leads cover both orders.
    """

    def led(start: Trick) -> Ruling:
        return (
            rulings_on(rules, start).ruling(table) if table.size else Ruling(None, "ranks", start)
        )

    yield led(Trick())
    if not reversal_rule(rules):
        return
    plays = _sample_leads(rules, _unseen(rules, grouped(table.cards), *hands), room)
    if any(ruling.effects.revolts for ruling in opening_rulings(rules, plays)):
        yield led(Trick(reversed=True, revolution=True))
    elif table.size:
        answers = (rulings_on(rules, each).ruling(table) for each in _tricks(rules, plays, Trick()))
        yield from (answer for answer in answers if answer.legal)


def earlier_tricks(rules: Rules, shown: Sequence[Hand], room: int) -> Iterator[Trick]:
    """Yield the tricks that plays of cards not `shown` could have led to, the simplest first.

    Each such play has at most `room` cards.
    """
    yield Trick()
    if not (reversal_rule(rules) or has_power_to(rules, "turns")):
        return
    plays = _sample_leads(rules, _unseen(rules, *shown), room)
    changes = {
        (bool(e.effects.revolts), bool(e.effects.turns)) for e in opening_rulings(rules, plays)
    }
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
    """Return the deck without `hands`. A card listed too often removes another of its rank."""
    rest = [list(group) for group in grouped(rules.deck)]
    for hand in hands:
        for left, group in zip(rest, hand, strict=True):
            for card in group[: len(left)]:
                left.remove(card if card in left else left[0])
    return tuple(map(tuple, rest))


def _sample_leads(rules: Rules, supply: Hand, room: int) -> list[Move]:
    """List sample leads from `supply`, of at most `room` cards.

    Of sets that differ only in jokers, keep the one with the most, as it has the weakest suits.
    """
    found = {}
    for play in rulings_on(rules, Trick()).samples(supply):
        if play.size <= room:
            shape = play.shape(rules.suited_cards)
            named = tuple(power.applies_to(shape) for power in rules.powers) if play.rank else ()
            found[frozenset(shape.ranks + shape.says), play.size, named] = play
    return list(found.values())


def _tricks(rules: Rules, plays: Sequence[Move], start: Trick) -> Iterator[Trick]:
    """Yield the tricks that `plays` can build on `start`, the shortest first.

    A card may be used in several plays, so this errs towards allowing too much. An answer that
    leaves the order as it was at the start is skipped, since a lead gives the same trick.
    """
    tricks, seen = [start], set[Trick]()
    for trick in tricks:
        for ruling in map(rulings_on(rules, trick).ruling, plays):
            if ruling.refusal or ruling.effects.clears or (after := _relaxed(ruling.after)) in seen:
                continue
            if after.reversed != start.reversed or not trick.top:
                seen.add(after)
                tricks.append(after)
                yield after


def _relaxed(trick: Trick) -> Trick:
    """Drop the lock, duty to match and jump-in, as the unknown plays could have avoided them."""
    return trick._replace(lock="", must_match=False, may_jump=False, series=min(trick.series, FOUR))
