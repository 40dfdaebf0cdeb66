"""The engine against the plain model in model.py, under every mix of options."""

from collections import Counter
from random import Random

import pytest

from president import PASS, Match, Move, Position
from president.cards.moves import Jump
from president.rules.ruling_cache import EVERY_SUIT_UP_TO
from tests.engine.helpers import actions, at, random_rules, swapped
from tests.engine.model import Model, rank_of, spelt
from tests.sweeps import sampled


def small_round(rng):
    """Short hands from a few neighbouring ranks and suits, so that rare plays meet often."""
    rules, players = random_rules(rng), rng.randint(3, 6)
    first = rng.randrange(len(rules.ranks) - 3)
    near, suits = rules.ranks[first : first + rng.randint(3, 6)], rng.sample("CDHS", 2)
    special = {card for _, power in rules.all_powers for card in power.cards} | {"JK"}
    by_suit = rng.random() < 0.4

    def rarity(card):
        usual = card[-1] in suits if by_suit else rank_of(card) in near
        return rng.random() - usual - (card in special or rank_of(card) in special) / 2

    cards = sorted(rules.deck, key=rarity)[: players * rng.randint(3, 9)]
    rng.shuffle(cards)
    hands = [cards[seat::players] for seat in range(players)]
    last = rng.sample(range(players), players) if rng.random() < 0.6 else ()
    return Position.setup(rules, hands, rng.randrange(players), last_places=last)


def choices(position):
    own = [(position.turn, move) for move in position.legal_moves()]
    return [*own, *position.jumps()]


def tries(model, rng):
    """Legal or not, in turn or not, held or not, with jokers that say anything."""
    rules, anyone = model.rules, rng.randrange(len(model.hands))
    for seat in model.turn, anyone:
        hand, holdings = sorted(model.hands[seat].elements()), list(model.holdings(seat))
        yield seat, (), ()
        yield seat, rng.sample(rules.deck, rng.randint(1, 2)), ()
        for play in rng.sample(holdings, min(len(holdings), 6)):
            yield seat, play.cards, rng.sample(play.says, rng.randint(0, len(play.says)))
        for _ in range(3):
            cards = rng.sample(hand, min(len(hand), rng.randint(1, 4)))
            yield seat, cards, rng.choices(rules.ranks, k=rng.randint(0, cards.count("JK")))


def assert_same_state(position, model):
    assert list(position.places) == model.places
    if position.over:
        return
    trick, top = position.trick, model.top
    assert (position.turn, position.owner) == (model.turn, model.owner)
    assert set(position.passed) == model.passed & model.holders - {model.owner}
    assert (position.reversed, position.backwards) == (model.reversed, model.direction < 0)
    assert (Counter(trick.lock), trick.must_match) == (model.lock or Counter(), model.bound)
    assert (trick.top and trick.top.ranks) == (top and top.ranks)
    assert all(Counter(position.hand(seat)) == model.hands[seat] for seat in model.holders)


def assert_same_choices(position, model):
    listed = []
    for seat, move in choices(position):
        assert not model.refusal(seat, move.cards, move.says), move
        listed.append((seat, model.read(move.cards, move.says) if move.size else None))
    ours, theirs = (
        Counter(play and model.choice(seat, play) for seat, play in each)
        for each in (listed, model.moves())
    )
    assert ours == theirs


def compare_a_round(position, rng):
    model, codes = Model(position), set()
    while True:
        assert_same_state(position, model)
        small = max(map(len, position.hands)) <= EVERY_SUIT_UP_TO
        if small:
            assert_same_choices(position, model)
        for seat, cards, says in tries(model, rng) if small else ():
            code = position.cutting_in(seat).refusal(Move.of(cards, says))
            assert code == model.refusal(seat, cards, says), (position, seat, cards, says)
            codes.add(code)
        if position.over:
            return codes
        legal = actions(position)
        plays = [each for each in legal if each != PASS]
        action = rng.choice(plays if plays and rng.random() < 0.5 else legal)
        seat, move = action if isinstance(action, Jump) else (position.turn, action)
        # Any move will do as well with its jokers silent, if it is still legal.
        if move.says and rng.random() < 0.3 and not model.refusal(seat, move.cards):
            move = Move.of(move.cards)
        assert not model.refusal(seat, move.cards, move.says)
        position, model = position.play(Jump(seat, move)), model.after(seat, move.cards, move.says)


@pytest.mark.parametrize("batch", sampled(range(8), 0, 1, 2))
def test_short_rounds_go_as_the_model_says(batch):
    codes = set()
    for seed in range(batch * 40, batch * 40 + 40):
        codes |= compare_a_round(small_round(rng := Random(seed)), rng)
    assert len(codes) > 10


@pytest.mark.parametrize("seed", range(12))
def test_whole_rounds_go_as_the_model_says(seed):
    rng = Random(seed)
    compare_a_round(Position.deal(random_rules(rng), rng.randint(3, 8), seed), rng)


def endings(position):
    return sum(endings(position.play(action)) for action in actions(position)) or 1


def model_endings(model):
    return sum(model_endings(model.after(seat, *spelt(play))) for seat, play in model.moves()) or 1


@pytest.mark.parametrize(
    ("position", "count"),
    [
        # The 3 is led. Then the 4 goes on it, or the 5, or neither.
        (at("3 | 4 | 5"), 3),
        # Nobody can answer the 5, so there is never a choice.
        (at("5 | 4 | 3"), 1),
        (at("9 9 K | J J 7 | 8 Q", "two-deck"), 303),
        (at("7 8 | 8 9 | 7 J | 9 K", "eight-skips"), 258),
        (at("6 6 2 | 6 6 9 | 4 2", "party"), 304),
        (at("5 5 5 JK | 3 8 | 4 K | 9", "tycoon", last_places=[1, 0, 2, 3]), 494),
        (at("5H 6H JK | 9H 10H JH | 3S 8D", "daifugo"), 530),
        (at("JK 5 | 3S 8 | JK 9 | K", "tycoon-full", last_places=[2, 1, 0, 3]), 34),
        (at("6 9 | 6 2 | 6 6 K", "french"), 153),
        (at("5 9 9 | 5 5 K | 9 J", "dutch"), 529),
        (at("6 9 | 4 2 | 6 6 6 K", "college"), 267),
        (at("3 9 | 4 5 | 9 K", owner_may_answer=True, powers="9 turns; 4 same-size covers"), 99),
    ],
)
def test_the_number_of_ways_a_round_can_go(position, count):
    assert endings(position) == model_endings(Model(position)) == count


def hand_sizes(rules, players, dealer, last):
    each, spare = divmod(len(rules.deck), players)
    lucky = [(dealer + 1 + step) % players for step in range(spare)]
    if rules.spare_cards == "set-aside":
        lucky = []
    elif rules.spare_cards == "to-lowest" and last:
        lucky = last[::-1][:spare]
    return [each + (seat in lucky) for seat in range(players)]


def trades(rules, last):
    """(low, high, cards) for each pair. The smallest decks don't deal three cards each."""
    swap = "2+1" if rules.swap == "3+2+1" and len(last) < 6 else rules.swap
    sizes = [] if swap == "none" else [int(size) for size in swap.split("+")]
    sizes = sizes if len(last) >= rules.vices_from else sizes[:1]
    most = len(rules.deck) // len(last)
    return [(last[-1 - n], last[n], min(size, most)) for n, size in enumerate(sizes)]


def strengths(rules, cards):
    ranks, suits = [*rules.ranks, "JK"], "".join(rules.suit_order)
    return sorted((ranks.index(rank_of(card)), suits.find(card[-1])) for card in cards)


def points(rules, places, player):
    place, players = places.index(player), len(places)
    if rules.scoring != "points":
        return {"none": 0, "penalties": place, "presidencies": place == 0}[rules.scoring]
    if place == players - 1:
        return 0
    return [*rules.points, *[0] * players][place] if rules.points else players - place


def assert_rightly_started(match):
    rules, position = match.rules, match.position
    last, dealer = list(position.last_places), match.seating.index(match.dealer)
    assert list(map(len, position.hands)) == hand_sizes(rules, position.players, dealer, last)
    assert sorted(sum(position.hands, position.hidden)) == sorted(rules.deck)
    assert [each[:3] for each in match.exchanges] == (trades(rules, last) if last else [])
    for low, high, size, given, returned, _ in match.exchanges:
        assert len(given) == len(returned) == size
        lower, higher = (Counter(position.hand(seat)) for seat in (low, high))
        lower = lower + Counter(given) - Counter(returned)
        higher = higher + Counter(returned) - Counter(given)
        if rules.takes == "strongest":
            assert strengths(rules, given) == strengths(rules, lower.elements())[-size:]
        if rules.give_back == "weakest":
            assert strengths(rules, returned) == strengths(rules, higher.elements())[:size]
    if last and rules.next_lead != "first-lead":
        assert (position.turn, position.opening) == (last[-(rules.next_lead == "last")], None)
        return
    card = rules.ranks[0] + "C" if rules.first_lead == "lowest-club" else rules.first_lead
    holders = [seat for seat, hand in enumerate(position.hands) if card in hand]
    assert position.turn in (holders or [(dealer + 1) % position.players])
    assert position.opening == (card if holders and rules.must_open_with_card else None)


@pytest.mark.parametrize("batch", range(4))
def test_matches_go_from_round_to_round_as_the_rules_say(batch):
    for seed in range(batch * 30, batch * 30 + 30):
        rules = random_rules(rng := Random(seed))
        match = Match.start(rules, players := rng.randint(3, 8), seed)
        for _ in range(2):
            assert_rightly_started(match)
            while not match.position.over:
                match = match.play(rng.choice(actions(match.position)))
            results, before = match.results, match
            totals = [sum(points(rules, each, n) for each in results) for n in range(players)]
            assert list(match.totals) == totals
            match = swapped(match.next_round(), rng)
            seating = match.seating
            assert seating == (results[-1] if rules.reseat else before.seating)
            assert tuple(seating[seat] for seat in match.position.last_places) == results[-1]
            left = seating[(seating.index(before.dealer) + 1) % players]
            assert match.dealer == (results[-1][-1] if rules.dealer == "last" else left)
        assert_rightly_started(match)
