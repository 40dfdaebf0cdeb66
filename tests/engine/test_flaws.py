"""A position has a flaw just when no game reaches it."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given

from president import PASS, Match, Move, Position, Rules, SetupError
from president.cards.deck import grouped, without
from president.game import dealing, standings
from president.game.flaws import flaw
from president.game.what_if import glimpse
from president.rules.precedents import precedents
from president.rules.trick import Trick
from president.teach import puzzles
from president.teach.disputes import flaw_in
from president.teach.drills import legality, options
from tests.engine.helpers import any_players, any_rules, any_seed, at, quick, random_rules

JACK_BACK = {"reverse_rank": "J"}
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
    ],
)
def test_a_flaw_names_the_part_and_the_rule(hands, keywords, part, rule):
    assert flaw(at(hands, **keywords))[:2] == (part, rule)


def test_with_the_whole_deck_in_hand_only_the_rightful_leader_can_be_to_move():
    dealt = Position.deal(Rules.preset("classic"), 4, seed=1)
    found = [flaw(Position.setup(dealt.rules, dealt.hands, turn)) for turn in range(4)]
    assert [turn for turn in range(4) if not found[turn]] == [dealt.turn]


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


@quick(120)
@given(any_rules, any_players, any_seed)
def test_whatever_play_reaches_is_accepted(rules, players, seed):
    rng, match = Random(seed), Match.start(rules, players, seed, rounds=2)
    while not match.over:
        position = match.position
        if position.over:
            match = match.next_round()
        elif due := match.pending:
            match = match.give_back(rng.sample(position.hand(due.high), due.size))
        else:
            assert not flaw(position, just_dealt=not match.plays)
            table, hand = (position.table or PASS).cards, position.hand(position.turn)
            assert not flaw(glimpse(rules, table, position.reversed, hand))
            match = match.play(rng.choice(position.legal_moves()))
        assert not (match.position.over and flaw(match.position))


def small_position(rng):
    """Anything that a quiz file could state, late in a round with a deck of four ranks."""
    while len((rules := random_rules(rng)).ranks) > 4:
        pass
    players, pool = rng.choice((3, 4)), rng.sample(rules.deck, len(rules.deck))
    plays = precedents(rules, Trick()).plays(grouped(pool))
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
        sizes = Counter(dealing.recipients(rules, players, rng.randrange(players)))
        pool = rng.sample(target.hidden, len(target.hidden))
        if rng.random() < 0.7:  # Sets make for revolutions.
            ranks = rng.sample(rules.order(), len(rules.order()))
            pool.sort(key=lambda card: ranks.index(Move.of([card]).rank))
        for seat in rng.sample(range(players), players):
            hands[seat] += [pool.pop() for _ in range(sizes[seat] - len(hands[seat])) if pool]
        if pool or any(len(hands[seat]) > sizes[seat] for seat in sizes):
            continue
        # Without last round's places it may be any round, and so anybody's lead.
        leader = standings.later_leader(rules, last) if last else rng.randrange(players)
        start = Position.fresh(rules, tuple(map(grouped, hands)), leader, last)
        stack, known = [start._replace(trick=Trick())], set()
        while stack and len(known) < 300:
            if seen(position := stack.pop()) == goal:
                return True
            if position.over or (key := (position.future, position.places)) in known:
                continue
            known.add(key)
            kept = target.hand(turn := position.turn) + (table if turn == target.owner else ())
            spare = without(position.hand(turn), kept) or ()
            moves = precedents(rules, position.trick).plays(grouped(spare))
            moves += [PASS, Move.of(table)] if turn == target.owner and not spare else [PASS]
            moves = [move for move in moves if position.ruling(move).legal]
            after = map(position.play, rng.sample(moves, len(moves)))
            stack += [
                each
                for each in after
                if all(seat in (None, due) for seat, due in zip(each.places, goal[-1], strict=True))
            ]
    return False


def test_in_small_decks_just_what_is_accepted_can_be_reached():
    verdicts = Counter()
    for seed in range(150):
        position = small_position(rng := Random(seed))
        found, rules = flaw(position), position.rules
        led = precedents(rules, Trick()).ruling(position.table or PASS)
        # Seating is settled before the deal, and four of a kind is let stand on purpose.
        if (found and found.rule == "reseat") or led.effects.clears == "four-clears":
            continue
        assert reached(position, rng, 3 if found else 400) == (not found), (seed, position, rules)
        verdicts[bool(found)] += 1
    assert min(verdicts[True], verdicts[False]) > 15


@quick(150)
@given(any_rules, any_seed)
def test_drills_show_only_what_can_come_up(rules, seed):
    drill = legality.make("too-weak", rules, Random(seed))
    for step in drill.situation.steps if drill else ():
        table = step.before.table or PASS
        assert not flaw(glimpse(rules, table, step.before.reversed, step.move.cards))
    drill = options.of_option("president_falls", rules, Random(seed))
    assert not (drill and flaw_in(drill.situation.steps))


def test_puzzles_show_only_what_can_come_up():
    rules = Rules.preset("tycoon", skip_rank=5, reverse_rank="J")
    dealt = [puzzles._deal(rules, "easy", Random(seed)) for seed in range(200)]
    tables = {each.table.rank for each in dealt if each and each.table}
    assert "9" in tables and "8" not in tables
