"""A position has a flaw just when no game reaches it."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given

from president import PASS, Match, Move, Position, Rules, SetupError
from president.cards.deck import grouped, without
from president.game import dealing, standings
from president.game.setup.flaws import flaw
from president.game.setup.what_if import partial_position
from president.rules.ruling_cache import rulings_on
from president.rules.trick import Trick
from president.teach.course import puzzles
from president.teach.drills import legality, options
from president.teach.referee.move_words import flaw_in
from tests.engine.helpers import actions, any_rules, any_seed, at, quick, random_rules, swapped
from tests.sweeps import sampled

JACK_BACK = {"reverse_rank": "J"}
ON_JOKER = {"jokers": 1, "powers": "3 on-joker flips"}
LONG_RUNS = {"ranks": "3 9 10 J Q", "runs": "one-suit", "run_revolution": 4}
ELEVEN = "3 3 3 3 4 4 4 4 5 5 5"
TO_LOWEST = {"spare_cards": "to-lowest", "last_places": [0, 1, 2, 3, 4]}
REIGN = {"last_places": [0, 1, 2, 3]}


@pytest.mark.parametrize(
    ("hands", "keywords", "part", "rule"),
    [
        ("3 | 4 | 5", {"table": "8", "clear_rank": 8}, "table", "clear-rank"),
        ("3 | 4 | 5", {"table": "2", "trump_rank": 2}, "table", "trump-rank"),
        ("3 | 4 | 5", {"table": "8", "skip_rank": 8}, "table", "skip-rank"),
        ("3 | 4 | 5", {"table": "J", **JACK_BACK}, "reversed", "reverse-rank"),
        ("3 | 4 | 5", {"table": "Q", "reversed": True, **JACK_BACK}, "reversed", "reverse-rank"),
        (
            "J J | J | 5",
            {"table": "9 9", "reversed": True, **JACK_BACK},
            "reversed",
            "reverse-rank",
        ),
        ("3 | | 5 | 6", {"president_falls": True, **REIGN}, "hands", "president-falls"),
        (
            " | 4 | | 6",
            {"president_falls": True, "turn": 1, "table": "9", **REIGN},
            "table",
            "president-falls",
        ),
        ("3 | 4 | 5", {"last_places": [0, 2, 1]}, "last_places", "reseat"),
        ("3 3 3 3 4 4 4 4 | 5 | 6 | 7 | 8 | 9 | J | Q", {}, "hands", "deal"),
        ("3 | 4 | 5", {"table": "9 9", "powers": "9 clears"}, "table", "powers"),
        ("3 | 4 | 5", {"table": "9H", "powers": "9H skips"}, "table", "powers"),
        ("3 | 4 | 5", {"table": "9", "powers": "9 skips turns"}, "table", "powers"),
        ("3 | 4 | 5", {"table": "7H 8H 9H", "preset": "daifugo"}, "table", "run-powers"),
        ("3 | 4 | 5", {"table": "6H 7H JK", "preset": "daifugo"}, "table", "run-powers"),
        ("3 | 4 | ", {"table": "9", "going_out_clears": True}, "table", "going-out-clears"),
        ("9 9 | 9 | 5", {"table": "9", "powers": "9 revolts"}, "reversed", "powers"),
        ("JK | 4 | 5", {"table": "3", "reversed": True, **ON_JOKER}, "reversed", "powers"),
        ("10D | 10H | 10S", {"table": "9C 10C JC QC", **LONG_RUNS}, "reversed", "run-revolution"),
        (f"{ELEVEN} | 6 | 7 | 8 | 9", {"spare_cards": "set-aside"}, "hands", "deal"),
        (f"{ELEVEN} | 6 | 7 | 8 | 9", TO_LOWEST, "hands", "spare-cards"),
    ],
)
def test_a_flaw_names_the_part_and_the_rule(hands, keywords, part, rule):
    assert flaw(at(hands, **keywords))[:2] == (part, rule)


@pytest.mark.parametrize(
    ("hands", "keywords"),
    [
        ("3 | 4 | 5", {"table": "9S", "powers": "9H skips"}),
        ("3 | 4 | 5", {"table": "9", "owner": 2, "powers": "9 skips turns"}),
        ("3 | 4 | 5", {"table": "9", "owner": 0, "skip_rank": 9, "owner_may_answer": True}),
        ("3 | 4 | 5", {"table": "9", "owner": 1, "skip_rank": 9, "one_turn_each": True}),
        ("3 | 4 | 5", {"table": "JK=5 6H 7H", "preset": "daifugo"}),
        ("6 | 4 | 5", {"table": "3", "reversed": True, **ON_JOKER}),
        ("6 | 4 | 5", {"table": "K", "reversed": True, "powers": "K same-size", **JACK_BACK}),
        ("10D | 10H | 3S", {"table": "9C 10C JC QC", **LONG_RUNS}),
        (f"6 | 7 | 8 | {ELEVEN} | 9", TO_LOWEST),
    ],
)
def test_what_only_looks_odd_is_no_flaw(hands, keywords):
    assert not flaw(at(hands, **keywords))


@pytest.mark.parametrize(
    "keywords",
    [{}, {"spare_cards": "set-aside"}, {"next_lead": "first-lead", "last_places": range(5)}],
)
def test_with_the_whole_deal_in_hand_only_the_rightful_leader_can_be_to_move(keywords):
    options = {name: value for name, value in keywords.items() if name != "last_places"}
    dealt = Position.deal(Rules.preset("classic", **options), 5, seed=1)
    hands = "|".join(map(" ".join, dealt.hands))
    found = [flaw(at(hands, turn=turn, **keywords)) for turn in range(5)]
    assert [turn for turn in range(5) if not found[turn]] == [dealt.turn]


def test_a_reversal_is_a_flip_if_the_hands_leave_no_four_for_a_revolution():
    rules = {"ranks": "3 9 J Q", "revolution": True, **JACK_BACK}
    position = at("3 | J | Q", table="9", reversed=True, **rules)
    assert (flaw(position), position.trick.revolution) == (None, False)


def test_four_of_a_kind_is_let_stand():
    assert not flaw(at("7 | 8 | J", "two-deck", table="9 9 9 9"))


@pytest.mark.parametrize(
    ("hands", "keywords", "places"),
    [
        (" | 4 | | 6", {"turn": 1, "table": "9"}, (2, 0, None, None)),
        ("3 | 4 | ", {"table": "2", "forbidden_finish": "2"}, (None, None, 2)),
        (
            " | | 5 | 6",
            {"turn": 2, "president_falls": True, "last_places": [1, 2, 3, 0]},
            (0, None, None, 1),
        ),
    ],
)
def test_those_who_are_out_have_the_places_that_play_would_have_given(hands, keywords, places):
    position = at(hands, **keywords)
    assert (position.places, flaw(position)) == (places, None)


def restated(position):
    """As a quiz file would state it, if one can: it has no words for places."""
    stated = Position.setup(
        position.rules,
        position.hands,
        position.turn,
        table=position.table and str(position.table),
        owner=position.owner,
        passed=position.passed,
        reversed=position.reversed,
        last_places=position.last_places,
        turned=position.backwards,
    )
    alike = (stated.backwards, stated.places) == (position.backwards, position.places)
    return stated if alike else position


def assert_a_match_is_accepted(seed):
    rules = random_rules(rng := Random(seed))
    match = Match.start(rules, rng.randint(3, 8), seed, rounds=2)
    while not match.over:
        if match.position.over:
            match = swapped(match.next_round(), rng)
        position = match.position
        assert not flaw(position, just_dealt=not match.plays), (seed, position)
        hand = position.hand(position.turn)
        assert not flaw(partial_position(rules, position.table or (), position.reversed, hand)), (
            seed
        )
        if rng.random() < 0.2:
            assert not flaw(restated(position)), (seed, position)
        match = match.play(rng.choice(actions(position)))
        assert not (match.position.over and flaw(match.position))


@pytest.mark.parametrize("batch", sampled(range(4), 0))
def test_whatever_play_reaches_is_accepted(batch):
    for seed in range(batch * 15, batch * 15 + 15):
        assert_a_match_is_accepted(seed)


def small_position(rng):
    """Anything that a quiz file could state, late in a round with a deck of four ranks."""
    while len((rules := random_rules(rng)).ranks) > 4:
        pass
    players, pool = rng.choice((3, 4)), rng.sample(rules.deck, len(rules.deck))
    plays = rulings_on(rules, Trick()).plays(grouped(pool))
    size = rng.choice((0, 1, 1, 2, 4))
    table = rng.choice([play for play in plays if play.size == size] or [PASS]).cards
    pool = list(without(tuple(pool), table))
    hands = [[pool.pop()] * (rng.random() < 0.8) for _ in range(players)]
    last = rng.sample(range(players), players) if rng.random() < 0.6 else ()
    try:
        return Position.setup(
            rules,
            hands,
            rng.randrange(players),
            table=table,
            reversed=rng.random() < 0.4,
            last_places=last,
        )
    except SetupError:
        return small_position(rng)


def seen(position):
    trick, sizes = position.trick, [len(hand) for hand in position.hands]
    top = position.table and (position.table.rank, position.table.size)
    order = trick.reversed, trick.revolution
    return top, order, sizes, position.turn, position.owner, position.passed, position.places


def reached(target, rng, deals):
    """Whether some deal of the cards that are out of sight can be played down to `target`."""
    rules, players, last = target.rules, target.players, target.last_places
    goal, table = seen(target), (target.table or PASS).cards
    for _ in range(deals):
        hands = [list(hand) for hand in target.hands]
        hands[target.owner or 0] += table
        sizes = Counter(dealing.recipients(rules, players, rng.randrange(players), last))
        pool = rng.sample(target.hidden, len(target.hidden))
        if rng.random() < 0.7:  # Sets make for revolutions.
            ranks = rng.sample(rules.order(), len(rules.order()))
            pool.sort(key=lambda card: ranks.index(Move.of([card]).rank))
        for seat in rng.sample(range(players), players):
            hands[seat] += [pool.pop() for _ in range(sizes[seat] - len(hands[seat])) if pool]
        if any(len(hands[seat]) != sizes[seat] for seat in sizes):
            continue
        # Without last round's places it may be any round, and so anybody's lead.
        leader = rng.randrange(players)
        if not dealing.uses_first_lead(rules, last):
            leader = standings.later_leader(rules, last)
        start = Position.fresh(rules, tuple(map(grouped, hands)), leader, last)
        stack, known = [start._replace(trick=Trick())], set()
        while stack and len(known) < 300:
            if seen(position := stack.pop()) == goal:
                return True
            if position.over or (key := (position.future_key, position.places)) in known:
                continue
            known.add(key)
            kept = target.hand(turn := position.turn) + (table if turn == target.owner else ())
            spare = without(position.hand(turn), kept) or ()
            moves = rulings_on(rules, position.trick).plays(grouped(spare))
            moves += [PASS, Move.of(table)] if turn == target.owner and not spare else [PASS]
            moves = [move for move in moves if position.ruling(move).legal]
            after = map(position.play, rng.sample(moves, len(moves)))
            stack += [
                each
                for each in after
                if all(seat in (None, due) for seat, due in zip(each.places, goal[-1], strict=True))
            ]
    return False


@pytest.mark.slow
def test_in_small_decks_nothing_flawed_can_be_reached_and_nearly_all_else_can():
    verdicts = Counter()
    for seed in range(120):
        position = small_position(rng := Random(seed))
        found, rules = flaw(position), position.rules
        led = rulings_on(rules, Trick()).ruling(position.table or PASS)
        # Seating is settled before the deal, and four of a kind is let stand on purpose.
        if (found and found.rule == "reseat") or led.effects.clears == "four-clears":
            continue
        # Whether a player could have kept a card back under `must_play` is not looked into.
        if found or not rules.must_play:
            verdicts[bool(found), reached(position, rng, 3 if found else 100)] += 1
    assert not verdicts[True, True]
    assert min(verdicts[True, False], verdicts[False, True]) > 15 * max(verdicts[False, False], 1)


@pytest.mark.slow
@quick(150)
@given(any_rules, any_seed)
def test_drills_show_only_what_can_come_up(rules, seed):
    drill = legality.make("too-weak", rules, Random(seed))
    for step in drill.situation.steps if drill else ():
        table = step.before.table or PASS
        assert not flaw(partial_position(rules, table, step.before.reversed, step.move.cards))
    drill = options.of_option("president_falls", rules, Random(seed))
    assert not (drill and flaw_in(drill.situation.steps))


def test_puzzles_show_only_what_can_come_up():
    rules = Rules.preset("tycoon", skip_rank=5, reverse_rank="J")
    dealt = [puzzles._deal(rules, "easy", Random(seed)) for seed in range(200)]
    tables = {each.table.rank for each in dealt if each and each.table}
    assert "9" in tables and "8" not in tables
