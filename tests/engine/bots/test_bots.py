"""The bots play legally and sensibly under any rules, from their own view alone."""

from random import Random

import pytest

from president import Match, Position, PresidentError, Rules, bots
from president.bots import rules_of_thumb
from president.cards.deck import RANK_OF
from president.game.swap import askable
from tests.engine.helpers import at, random_rules, random_turns
from tests.engine.seating import average_place
from tests.engine.yardstick import Yardstick

CLASSIC = Rules.preset("classic")
every_bot = pytest.mark.parametrize("name", bots.NAMES)


def choice(name, position, seed=1):
    return bots.create(name, seed).choose(position.view(position.turn))


def ranks(cards):
    return " ".join(RANK_OF[card] for card in cards) or "pass"


def test_an_unknown_name_gets_a_suggestion():
    assert bots.NAMES == ("easy", "rash", "steady", "hoarder", "tidy", "eager", "expert")
    with pytest.raises(PresidentError, match="Did you mean 'expert'"):
        bots.create("exprt")


@every_bot
def test_a_bot_will_not_move_out_of_turn(name):
    with pytest.raises(PresidentError, match="not this player's turn"):
        bots.create(name).choose(at("3 | 4 | 5").view(1))


@pytest.mark.parametrize("seed", range(18))
def test_bots_get_through_a_swap_and_two_rounds_under_any_rules(seed):
    rules, players = random_rules(Random(seed)), 3 + seed % 6
    seated = [bots.create(bots.NAMES[(seed + seat) % 7], seed) for seat in range(players)]
    match = Match.start(rules, players, seed, rounds=2)
    while not match.over:
        if match.position.over:
            match = match.next_round()
        elif (asking := match.asking) and seed % 2:
            ranks = askable(rules, asking)
            match = match.ask(seated[asking.high].ask(match.view(asking.high), ranks))
        elif (jumps := match.position.jumps()) and (
            move := seated[jumps[0].seat].jump_in(match.view(jumps[0].seat))
        ):
            match = match.play(jumps[0]._replace(move=move))
        elif swap := match.pending:
            match = match.give_back(seated[swap.high].give_back(match.view(swap.high), swap.size))
        else:
            match = match.play(seated[match.position.turn].choose(match.view(match.position.turn)))
    assert len(match.results) == 2


@every_bot
def test_changing_unseen_cards_cannot_change_a_choice(name):
    rng, changed = Random(1), 0
    for seed in range(8):
        start = Position.deal(random_rules(rng), 3 + seed % 6, seed)
        start = start._replace(last_places=tuple(range(start.players)))
        for position, _ in list(random_turns(start, rng))[::8]:
            other = position.view(position.turn).imagine(rng)
            changed += other.hands != position.hands
            assert choice(name, other) == choice(name, position)
        other = start.view(0).imagine(rng)
        gifts = [bots.create(name, 1).give_back(each.view(0), 2) for each in (start, other)]
        assert gifts[0] == gifts[1]
    assert changed > 30


@pytest.mark.parametrize(
    ("hand", "keywords", "expected"),
    [
        ("4 4 9 K", {}, "4 4"),
        ("4 4 9 K", {"table": "3"}, "9"),
        ("4 9 9 K K", {"table": "5"}, "9"),
        ("4 5", {"table": "A"}, "pass"),
        ("4 9 K K", {"revolution": True, "reversed": True}, "K K"),
        ("4 9 K", {"revolution": True, "reversed": True, "table": "Q"}, "9"),
        ("4 9 K K JK", {"jokers": 1, "table": "5 5"}, "K K"),
        ("4 9 JK", {"jokers": 1, "table": "5 5"}, "9 JK"),
        ("9 9 JK", {"jokers": 1}, "9 9 JK"),
        ("4 2", {"forbidden_finish": "2"}, "2"),
        ("9 9 2", {"forbidden_finish": "2", "table": "5 5"}, "pass"),
        ("9 JK", {"jokers": 1, "forbidden_finish": "JK"}, "JK"),
        ("4 9 2", {"trump_rank": "2", "revolution": True, "reversed": True}, "9"),
        ("4 4 4 4 K K", {"four_beats_any": True, "table": "5"}, "K"),
        ("4 4 4 4 6", {"four_beats_any": True, "table": "K"}, "4 4 4 4"),
        ("4 9", {"leader_may_pass": True}, "4"),
        ("4H 5H 6H 9C", {"runs": "one-suit"}, "4 5 6"),
        ("4H 5H 6H 9C", {"runs": "one-suit", "table": "3"}, "9"),
        ("3S 4H 9C", {"preset": "tycoon-full"}, "4"),
        ("6 6 9", {"preset": "dutch", "table": "5"}, "6 6"),
    ],
)
def test_steady_sheds_its_weakest_whole_set(hand, keywords, expected):
    assert ranks(choice("steady", at(f"{hand} | 10 | 10", **keywords)).cards) == expected


@every_bot
def test_every_bot_goes_out_when_it_can(name):
    position = at("9 9 | 10 | 10", table="5 5")
    assert {choice(name, position, seed).size for seed in range(10)} == {2}


def test_the_careful_policy_saves_a_high_card_until_the_end_is_near():
    assert rules_of_thumb.careful(at("3 4 5 6 2 | 10 | 10", table="K")).rank is None
    assert rules_of_thumb.careful(at("3 2 | 10 | 10", table="K")).rank == "2"


def test_the_careful_policy_plays_where_it_must():
    assert rules_of_thumb.careful(at("3 4 5 6 2 | 10 | 10", table="K", must_play=True)).rank == "2"


def test_a_bot_jumps_in_unless_that_leaves_it_a_forbidden_finish():
    def jump(hand):
        position = at(f"9 4 | K | {hand}", "college").play("9")
        return bots.create("steady").jump_in(position.view(2))

    assert jump("9 9 9 5").size == 3
    assert jump("9 9 9 2") is jump("9 9 5") is None


def test_a_bot_asks_for_the_best_rank_that_another_hand_may_hold():
    view = at("2 2 2 2 4 | K | 5", "college").view(0)
    assert bots.create("steady").ask(view, ["2", "K", "Q"]) == "K"


def test_the_expert_takes_a_sure_win_that_steady_misses():
    position = at("3 2 | 10 | 10")
    assert (choice("steady", position).rank, choice("expert", position).rank) == ("3", "2")


def test_the_expert_gives_back_loose_cards_rather_than_split_a_set():
    hands = "3 3 3 3 4 5 2 2 | 6 7 8 9 10 J | 6 7 8 9 | 6 7 8 9 10 J"
    view = at(hands, last_places=(0, 1, 3, 2)).view(0)
    assert ranks(bots.create("steady").give_back(view, 2)) == "3 3"
    assert ranks(bots.create("expert", 1).give_back(view, 2)) == "4 5"


def place_against(name, rivals, deals):
    places = [average_place(name, rivals, CLASSIC, 4, False, deal) for deal in range(deals)]
    return sum(places) / deals


@pytest.mark.slow
def test_the_bots_are_listed_from_the_weakest():
    easy, rash, steady, hoarder, tidy, eager, expert = (
        place_against(name, "steady", 100) for name in bots.NAMES
    )
    assert easy > rash > max(steady, hoarder) >= min(steady, hoarder) > max(eager, tidy)
    assert min(eager, tidy) > expert < 2


def test_each_style_is_as_it_is_described():
    rng, slams = Random(1), 0
    for seed in range(10):
        for position, _ in random_turns(Position.deal(CLASSIC, 4, seed), rng):
            plays = [move for move in position.legal_moves() if move.size]
            assert bool(choice("eager", position).size) == bool(plays)
            assert not rules_of_thumb.breaks_set(position, choice("tidy", position))
            hoarded = choice("hoarder", position)
            assert not rules_of_thumb.breaks_set(position, hoarded) or hoarded.rank in (
                "K",
                "A",
                "2",
            )
            if (rash := choice("rash", position, seed)) != choice("steady", position):
                assert rash == plays[-1] and rash.rank in ("K", "A", "2")
                slams += 1
    assert slams > 20


def test_the_yardstick_always_plays_the_same_moves():
    position, bot, moves = Position.deal(Rules.preset("tycoon"), 4, 1), Yardstick(1), []
    for _ in range(6):
        moves.append(bot.choose(position.view(position.turn)))
        position = position.play(moves[-1])
    assert ", ".join(map(str, moves)) == "3C 3D, pass, 10S JK, pass, pass, JS"
