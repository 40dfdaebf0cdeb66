"""Plays beneath the table, and a direction, are refused only if no game brings them about."""

from random import Random

import pytest

from president import Match, Move, Position, Rules
from president.game.setup.past_flaws import past_flaw, pile_flaw
from tests.engine.helpers import actions, at, random_rules, swapped
from tests.sweeps import sampled

JACK_BACK = {"reverse_rank": "J"}
ONE_TURN = {"one_turn_each": True}
SEVEN = "3C, 4C, 5C, 6C, 7C, 8C, 9C"
FULL = " ".join(rank + "{0}" for rank in Rules.preset("classic").ranks)


@pytest.mark.parametrize(
    ("pile", "hand", "reversed", "options", "why"),
    [
        ("JD, KD", "", False, JACK_BACK, "order"),
        ("KD, QD", "", True, JACK_BACK, "order"),
        ("JD, 9D", "", True, JACK_BACK, None),
        ("9D, 5D", "", True, JACK_BACK, None),
        ("9D, 5D", "JC JD JH JS", True, JACK_BACK, "order"),
        ("9C, 9D, 9H", "9S", True, {"powers": "9 revolts", "equal_rank": "beats"}, None),
        ("9C, 9D", "9H 9S", True, {"powers": "9 revolts", "equal_rank": "beats"}, "order"),
        (SEVEN, "", False, ONE_TURN, None),
        (f"{SEVEN}, 10C", "", False, ONE_TURN, "seats"),
        (SEVEN, "", False, {"skip_rank": 5, **ONE_TURN}, "seats"),
        (SEVEN, "KC KD KH KS AC AD AH AS", False, ONE_TURN, "seats"),
        ("9C, 9D, 9H, 9S", "", False, {"equal_rank": "skips"}, None),
        ("9C, 9D, 9H, 9S, 9C", "", False, {"equal_rank": "skips", "decks": 2}, "seats"),
    ],
)
def test_a_pile_needs_an_order_and_players_to_lay_it(pile, hand, reversed, options, why):
    rules, plays = Rules.preset("classic", **options), list(map(Move.parse, pile.split(",")))
    found = pile_flaw(rules, plays, reversed, tuple(hand.split()), out_of_turn=False)
    assert (found and found.words.id) == (why and f"flaw-pile-{why}")


@pytest.mark.parametrize(
    ("hands", "keywords", "part"),
    [
        ("9 9 | 9 | 4", {"powers": "9 turns"}, None),
        ("9 9 | 9 | 9", {"powers": "9 turns"}, "turned"),
        ("9 9 | 9 | 4", {"powers": "9 turns", "table": "9"}, "turned"),
        ("9 9 | 4 | 4", {"powers": "9 turns", "table": "9"}, None),
        ("9 9 | 9 | 4", {"powers": "9 turns", "table": "K", "beneath": ["9"]}, "turned"),
        ("3 | 4 | 5", {"powers": "9 turns revolts"}, "turned"),
        ("3 | 4 | 5", {"powers": "9 turns revolts", "reversed": True}, None),
        ("4 | 4 | 5", {"powers": "3S on-joker turns", "jokers": 1, "table": "3S"}, None),
        ("JK | 4 | 5", {"powers": "3S on-joker turns", "jokers": 1}, "turned"),
    ],
)
def test_play_is_turned_only_if_a_card_out_of_sight_can_have_done_it(hands, keywords, part):
    position = at(hands, turned=True, **keywords)
    beneath = [Move.parse(each, position.rules.deck[::-1]) for each in keywords.get("beneath", ())]
    found = past_flaw(position, beneath)
    assert (found and found.part) == part


@pytest.mark.parametrize(("beneath", "is_sound"), [("4C 5C", True), ("3C 4C 5C", False)])
def test_a_player_who_holds_a_whole_deal_has_laid_nothing(beneath, is_sound):
    hands = f"{FULL.format('H')} | AD | KD | QD"
    position = at(hands, table="6C", beneath=beneath.split())
    assert (not past_flaw(position, list(map(Move.parse, beneath.split())))) == is_sound


@pytest.mark.parametrize("batch", sampled(range(4), 0))
def test_whatever_play_reaches_is_accepted(batch):
    for seed in range(batch * 12, batch * 12 + 12):
        rules = random_rules(rng := Random(seed))
        match, pile = Match.start(rules, rng.randint(3, 8), seed, rounds=2), []
        while not match.over:
            if match.position.over:
                match, pile = swapped(match.next_round(), rng), []
            position: Position = match.position
            assert not past_flaw(position, pile[:-1]), (seed, position, pile)
            if pile[1:]:
                hand = position.hand(position.turn)
                assert not pile_flaw(rules, pile, position.reversed, hand, False), (seed, pile)
            action = rng.choice(actions(position))
            match = match.play(action)
            laid = [match.position.table] if getattr(action, "move", action).size else []
            pile = pile + laid if match.position.table else []
