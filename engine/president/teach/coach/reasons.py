"""Explains why one choice is better than another.

The network says whether the difference lies more in the trick or in the hand that is left. The
reason given is the first fact of that kind which is true of one choice and not of the other.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from president.bots.judgement import inputs, network
from president.bots.weighing import Weighed
from president.cards.deck import JOKER, RANK_OF
from president.cards.moves import Gift
from president.cards.names import rank_name, set_name
from president.game.players import Player
from president.game.position import View
from president.rules.wording import play_name
from president.teach.coach.counting import Reply, in_words, ranks_of
from president.teach.coach.prospects import Prospect
from president.text.message import Argument, Message, Words, listed, sentences

Motive = Literal[
    "out", "foul", "runs-out", "duel", "stops", "hinders", "lead", "denies", "skips", "harder",
    "comeback", "contests", "order", "forbidden", "one-by-one", "splits", "saves",
    "power", "run", "sheds", "fewer", "waits", "larger", "banks", "best-set", "keeps", "judged",
]  # fmt: skip
Advantage = tuple[Motive, dict[str, Argument]]
"""A reason to prefer a choice, with the arguments for its message, `why-MOTIVE`."""

NEARLY_OUT = 3
USE_ORDER_AFTER_TRICK = "order", "saves", "sheds", "forbidden"
"""The motives whose messages assume the rank order that will hold once the trick is over."""


class Explanation(NamedTuple):
    motive: Motive
    words: Words

    @property
    def idea(self) -> Message:
        """A hint that names no cards."""
        return Message(f"why-{self.motive}.idea")


def reason(
    view: View, better: Weighed, worse: Weighed, names: Sequence[Player], advised: bool = False
) -> Explanation:
    """Say why `better` beats `worse`. Set `advised` if the previous sentence named `better`."""
    best, other = Prospect(view, better), Prospect(view, worse)
    in_trick, in_hand = _trick_advantages(best, other, names), _hand_advantages(best, other)

    def worded(fact: Advantage) -> Message:
        return Message(
            f"why-{fact[0]}", best=best.name, other=other.name, advised=advised, **fact[1]
        )

    if proved := _proved_advantage(best, other, names):
        # The "runs-out" message mentions only the better choice, so add the other's drawback.
        flaw: Words = ""
        if proved[0] == "runs-out" and other.owns_trick and ranks_of(other.answers):
            stops = (worded(fact) for fact in in_trick if fact[0] == "stops")
            exposed = Message("why-exposed", other=other.name, many=in_words(other.answers))
            flaw = next(stops, exposed)
        return Explanation(proved[0], sentences(worded(proved), flaw))
    in_hand_first = _lies_in_hand(better, worse)
    facts = chain(in_hand, in_trick) if in_hand_first else chain(in_trick, in_hand)
    fact = next(chain(facts, _minor_advantages(best, other)), ("judged", {}))
    flipped = any(
        p.reversed != p.trick.revolution for p in (view.position, best.after, other.after)
    )
    caveat = Message("why-after-flip") if flipped and fact[0] in USE_ORDER_AFTER_TRICK else None
    return Explanation(fact[0], sentences(worded(fact), caveat))


def _lies_in_hand(better: Weighed, worse: Weighed) -> bool:
    """Whether `better` gains more from the hand that it leaves than from the trick."""
    if not (better.features and worse.features):
        return False

    def judged(hand: Weighed, trick: Weighed) -> float:
        held = [each for each in hand.features if each in inputs.OF_THE_HAND]
        rest = [each for each in trick.features if each not in inputs.OF_THE_HAND]
        return network.trained()(held + rest)

    return judged(hand=better, trick=worse) < judged(hand=worse, trick=better)


def _proved_advantage(best: Prospect, other: Prospect, names: Sequence[Player]) -> Advantage | None:
    view, proof = best.view, best.weighed.proof
    place: dict[str, Argument] = {"place": round(best.weighed.place)}
    if other.ends_in_foul and not best.ends_in_foul:
        return "foul", {"now": not other.kept}
    if proof == "out" and not best.ends_in_foul:
        return "out", place
    if proof == "runs-out":
        return "runs-out", place
    if proof == "duel" and not other.weighed.proof:
        rival = next(seat for seat, held in enumerate(view.counts) if held and seat != view.seat)
        return "duel", {"player": names[rival]}
    return None


def _trick_advantages(
    best: Prospect, other: Prospect, names: Sequence[Player]
) -> Iterator[Advantage]:
    view, position = best.view, best.view.position
    if isinstance(best.choice, Gift):
        return
    for seat in position.seats_after(view.seat) if best.owns_trick or best.leads_next else ():
        ours, theirs = best.finishes(seat), other.finishes(seat)
        rival: dict[str, Argument] = {"player": names[seat], "count": view.counts[seat]}
        if theirs and not ours:
            yield "stops", rival
        elif view.counts[seat] <= NEARLY_OUT and (fewer := _fewer_ranks(ours, theirs)):
            yield "hinders", rival | fewer
    if best.leads_next and not other.leads_next and not other.weighed.proof:
        yield "lead", {}
    passed_up = best.owns_trick and not other.choice.cards and other.after.owner != view.seat
    if passed_up and position.owner is not None and 0 < view.counts[position.owner] <= NEARLY_OUT:
        yield "denies", {"player": names[position.owner], "count": view.counts[position.owner]}
    # A skip is no advantage over clearing the table, which also denies that rival a turn.
    if best.skipped is not None and other.skipped is None and other.after.table:
        yield "skips", {"player": names[best.skipped]}
    if best.comeback and not (other.comeback or other.leads_next):
        yield "comeback", {"cards": play_name(position.rules, best.comeback)}
    if harder := _harder(best, other):
        yield "harder", harder
    if passed_up and not other.leads_next and ranks_of(best.answers):
        yield "contests", {"few": in_words(best.answers)}


def _harder(one: Prospect, other: Prospect) -> dict[str, Argument] | None:
    """Name what can answer each play, if fewer ranks answer `one` and it has no fewer cards."""
    both_laid = one.owns_trick and other.owns_trick
    if both_laid and len(one.choice.cards) >= len(other.choice.cards):
        return _fewer_ranks(one.answers, other.answers)
    return None


def _fewer_ranks(few: Sequence[Reply], many: Sequence[Reply]) -> dict[str, Argument] | None:
    """Both lists of answers in words, if `few` has at least one rank, but fewer than `many`."""
    if 0 < len(ranks_of(few) or ()) < len(ranks_of(many) or ()):
        return {"few": in_words(few), "many": in_words(many)}
    return None


def _hand_advantages(best: Prospect, other: Prospect) -> Iterator[Advantage]:
    view, rules = best.view, best.after.rules
    order = rules.order(best.after.trick.revolution)
    spent, shed = best.saves(other), other.saves(best)

    def stronger(rank: str) -> int:
        return sum(order.index(RANK_OF[card]) > order.index(rank) for card in view.unseen)

    def counted(rank: str, count: int) -> dict[str, Argument]:
        above, unseen = stronger(rank), len(view.unseen)
        share: dict[str, Argument] = {"count": above, "unseen": unseen, "all": above == unseen}
        return {"cards": set_name(rank, count), "rank": rank, **share}

    def is_strong(rank: str) -> bool:
        return 3 * stronger(rank) <= len(view.unseen) and 2 * order.index(rank) >= len(order)

    if best.after.trick.revolution != other.after.trick.revolution:
        high = sum(2 * order.index(RANK_OF[card]) >= len(order) for card in best.kept)
        if 2 * high > len(best.kept):
            yield "order", {"high": high, "count": len(best.kept), "all": high == len(best.kept)}
        return
    if barred := [rank for rank in shed if rank in rules.barred(best.after.trick.revolution)]:
        yield "forbidden", {"ranks": rank_name(barred[0], 2)}
    if spent and best.ranks == other.ranks == spent and is_strong(spent[0]):
        yield "one-by-one", {"cards": set_name(spent[0], best.holds(spent[0]))}
    spends_higher = spent and (not shed or order.index(spent[-1]) > order.index(shed[-1]))
    if spends_higher and is_strong(rank := spent[-1]):
        count = best.holds(rank) - other.holds(rank)
        wins_trick = other.leads_next and (other.owns_trick or not other.after.table)
        if wins_trick and not best.choice.cards:
            yield "banks", {"cards": set_name(rank, count)}
        # Don't call a rank the highest one left if a special card could still beat it.
        elif stronger(rank) or not (other.owns_trick and other.answers):
            yield "saves", counted(rank, count)
    for rank in other.ranks:
        whole = best.holds(rank) == 0 or rank not in best.ranks
        if rank != JOKER and other.holds(rank) and whole and not is_strong(rank):
            yield "splits", {"ranks": rank_name(rank, 2)}
    special = {each for _, power in rules.all_powers for each in power.cards}
    for card in other.choice.cards:
        if card in best.kept and not other.keeps((card,)) and {card, RANK_OF[card]} & special:
            yield "power", {"cards": play_name(rules, Gift((card,)))}
    broken = [run for run in best.runs if not other.keeps(run.cards)]
    if broken and len(best.runs) > len(other.runs):
        yield "run", {"cards": play_name(rules, max(broken, key=lambda run: run.size))}
    if shed and (not spent or order.index(shed[0]) < order.index(spent[0])) and stronger(shed[0]):
        yield "sheds", counted(shed[0], other.holds(shed[0]))
    ours, theirs = (len({RANK_OF[card] for card in each.kept}) for each in (best, other))
    if ours < theirs and not other.runs:
        yield "fewer", {"count": ours, "more": Message("number", count=theirs)}


def _minor_advantages(best: Prospect, other: Prospect) -> Iterator[Advantage]:
    """Weak reasons, which are given only if there is no other."""
    position, spent = best.view.position, best.saves(other)
    if not spent:
        return
    if harder := _harder(other, best):
        yield "waits", harder
    ours, theirs = best.smallest_answer, other.smallest_answer
    is_larger_set = len(other.ranks) == 1 and len(other.choice.cards) > len(best.choice.cards)
    if not position.table and is_larger_set and 0 < ours < theirs:
        yield "larger", {"count": ours, "size": Message("number", count=theirs)}
    keeps_it = best.keeps(other.choice.cards) and not other.keeps(other.choice.cards)
    same_order = best.after.trick.revolution == other.after.trick.revolution
    if position.table and same_order and keeps_it and other.is_best_of_its_size:
        yield "best-set", {}
    yield "keeps", {"cards": listed(set_name(r, best.holds(r) - other.holds(r)) for r in spent)}
