"""Proofs with the other hands hidden, held against a search of every deal."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from random import Random

import pytest

from president import Position
from president.bots.playouts import Playouts
from president.bots.proofs import Prover
from president.cards.deck import grouped, without
from president.cards.moves import Gift, Jump
from president.teach.coach.measuring import measure
from tests.engine.helpers import at, random_rules
from tests.sweeps import sampled


def seen(hands, *options, **keywords):
    """The first player's view, in which every card that is in no hand has been played."""
    return at(hands, *options, **keywords)._replace(hidden=()).view(0)


def endgame(rng):
    rules = random_rules(rng)
    deck = rng.sample(rules.deck, 9)
    sizes = rng.randint(2, 4), *rng.choice([(2, 2), (1, 3), (0, 4), (1, 2, 1)])
    position = Position.setup(rules, [[deck.pop() for _ in range(size)] for size in sizes])
    return position._replace(hidden=(), trick=position.trick._replace(opening=None))


def deals(pool, sizes):
    if not sizes:
        yield ()
    for hand in combinations(pool, sizes[0]) if sizes else ():
        yield from ((grouped(hand), *rest) for rest in deals(without(pool, hand), sizes[1:]))


@cache
def wins_in_all(positions, place):
    """Seat 0 must choose one move for all the positions, and learns only from the others' moves."""
    one = next(iter(positions))
    if one.places[place] is not None or 0 in one.places:
        return one.places[place] == 0
    for seat in (*one.seats_after(one.turn), one.turn):
        outcomes = defaultdict(set)
        for each in positions:
            for move in each.cutting_in(seat).legal_moves():
                outcomes[move].add(each.play(Jump(seat, move)))
        if any(wins_in_all(frozenset(each), place) == (seat == 0) for each in outcomes.values()):
            return seat == 0
    return one.turn != 0


@pytest.mark.parametrize("batch", sampled(range(4), 0))
def test_a_move_is_sure_just_when_one_line_of_play_wins_in_every_deal(batch):
    found = Counter()
    for seed in range(batch * 60, batch * 60 + 60):
        view = (position := endgame(Random(seed))).view(0)
        dealt = deals(view.unseen, view.counts[1:])
        every = [position._replace(groups=(position.groups[0], *each)) for each in dealt]
        for move in position.legal_moves():
            found[proof := Prover().is_sure(view, move)] += 1
            after = frozenset(each.play(move) for each in every)
            is_unknown = proof is None and position.rules.must_play
            assert is_unknown or proof == wins_in_all(after, position.places.index(None)), seed
    assert min(found[True], found[False]) > 30


def test_a_proof_that_runs_out_of_budget_claims_nothing():
    view = seen("3 9 9 | 4 | 5 6")
    assert [Prover(n).is_sure(view, view.position.read("9 9")) for n in (1, 9)] == [None, True]


def test_a_gift_can_be_proved_but_not_refuted():
    view = seen("3C 4C 2C 2D | 5 6 7 | 8", last_places=[0, 1, 2], next_lead="president")
    proofs = [Prover().is_sure(view, Gift(gift)) for gift in (("3C", "4C"), ("2C", "2D"))]
    assert proofs == [True, None]


def test_of_two_sure_moves_neither_is_the_best():
    view = seen("7 9 9 | 3 | 4 5 6")
    found = measure(view, [view.position.read("7"), view.position.read("9 9")], 100)
    assert (found.best, found.sure) == (None, [0, 1])


def test_playouts_win_an_endgame_that_has_become_sure():
    view = seen("8 K A A | 4 A | 9 10 A")
    lead = [view.position.read("8")]
    plain, proving = (Playouts(view, Random(1), prover=each) for each in (None, Prover()))
    places = [(*proving.deal(lead), *plain.deal(lead)) for _ in range(50)]
    assert all(ours <= theirs for ours, theirs in places)
    assert any(ours < theirs for ours, theirs in places)


def test_playouts_cannot_overrule_a_move_that_wins_every_deal_face_up():
    view = seen(
        "8C 8D 9C 10H AD | 7D JC | 7S JD", "eight-skips", skip_rank=7, trump_rank="A",
        powers="10 anything revolts", suit_lock=True, suit_order="S C D H", owner_may_answer=True,
        going_out_clears=True,
    )  # fmt: skip
    found = measure(view, [view.position.read("A"), view.position.read("8D")], 400)
    assert found.places[1] < found.places[0]
    assert (found.best, found.sure, found.face_up_winner) == (None, [], 0)
