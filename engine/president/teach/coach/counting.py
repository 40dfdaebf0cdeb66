"""Lists what the rivals could play, as far as a player who counts cards can tell.

`bots/certainty.py` overestimates the rivals' answers, which is safe for a proof. The coach shows
this module's answers to a learner, so each must be a play that the rival could really get to make.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from president.bots.certainty import while_all_pass
from president.cards.deck import JOKER, RANK_OF, Cards, grouped, without
from president.cards.moves import Move
from president.cards.names import move_name, rank_name
from president.game.position import Position, View
from president.rules.ruling_cache import rulings_on
from president.text.message import Message, Words, listed

MOST_NAMED = 3


class Reply(NamedTuple):
    """A play that a rival could make next in this trick."""

    moment: Position
    """The position with that rival to move, in turn or jumping in."""
    move: Move


def could_lay(view: View, moment: Position) -> list[Move]:
    """The plays that the rival to move may hold, allowing for cards handed over in the swap."""
    rival, judged = moment.turn, rulings_on(moment.rules, moment.trick)
    elsewhere = sum((cards for seat, cards in enumerate(view.known) if seat != rival), ())
    unknown = view.counts[rival] - len(view.known[rival])

    def fits_hand(play: Move) -> bool:
        suited = judged.marked if play.rank or moment.rules.runs == "one-suit" else ()
        needed, known = (
            Counter(card if card in suited else RANK_OF[card] for card in cards)
            for cards in (play.cards, view.known[rival])
        )
        return (needed - known).total() <= unknown

    return [*filter(fits_hand, judged.plays(grouped(without(view.unseen, elsewhere) or ())))]


def replies(view: View, position: Position) -> list[Reply]:
    """Every play that a rival could be the next to make in this trick."""
    turns = [
        moment.cutting_in(rival)
        for moment in while_all_pass(position)
        if moment.table and not moment.over
        for rival, held in enumerate(view.counts)
        if held and rival != view.seat and (rival == moment.turn or moment.open_to_jumps)
    ]
    return [Reply(turn, move) for turn in turns for move in could_lay(view, turn)]


def ranks_of(found: Sequence[Reply]) -> list[str] | None:
    """The ranks of the replies in `found`, weakest first. None if any of them is a run."""
    ranks = {move.rank for _, move in found}
    if None in ranks:
        return None
    order = found[0].moment.rules.order(found[0].moment.reversed) if found else ()
    return [rank for rank in order if rank in ranks]


def in_words(found: Sequence[Reply]) -> Words:
    """Name replies, which must all be sets, as in "the three of spades or jokers"."""
    ranks, names = ranks_of(found) or (), list[Words]()
    for rank in ranks:
        ours = [each for each in found if each.move.rank == rank]
        plays = dict.fromkeys(move for _, move in ours)
        names += [rank_name(rank, 2)] if _in_any_suit(ours) else (move_name(p, True) for p in plays)
    if len(names) > MOST_NAMED:
        return Message("so-many-ranks", count=len(ranks))
    return listed(names, last="list-or")


def _in_any_suit(found: Sequence[Reply]) -> bool:
    """Whether suits make no difference to these replies, which must all be of one rank."""
    rules, rank = found[0].moment.rules, found[0].move.rank
    cards: Cards = tuple(card for card in rules.deck if RANK_OF[card] == rank)
    jokers = (JOKER,) * max(move.jokers for _, move in found) if rank != JOKER else ()
    usable = set[str]()
    for trick, size in {(moment.trick, move.size) for moment, move in found}:
        plays = rulings_on(rules, trick).plays(grouped(cards + jokers))
        usable.update(
            c for play in plays if (play.rank, play.size) == (rank, size) for c in play.cards
        )
    # `plays` lists only one of several interchangeable cards, so count the others as usable too.
    plain = set(cards) - set(rules.suited_cards)
    return set(cards) <= usable | (plain if plain & usable else set())
