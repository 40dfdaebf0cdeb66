from contextlib import suppress
from itertools import combinations
from random import Random

import pytest
from hypothesis import given

from president import Position, Rules, RulesError
from president.game.steps import attempt
from president.rules.option_kinds import NamingOption
from president.rules.options import DEFAULTS, IN_PLAY, OPTIONS
from president.rules.presets import PRESETS
from president.teach.compare.differences import differences
from president.teach.referee.move_words import outcome
from president.text.message import Message
from tests.engine.helpers import POWERS, any_rules, any_seed, base_for, quick
from trainer.mixes import random_power, random_rules

CLASSIC = Rules.preset("classic")


def demonstrations(first, second):
    return {each.option: each.demonstration for each in differences(first, second)}


def results(first, second, name):
    return [str(result) for result in demonstrations(first, second)[name].results]


@pytest.mark.parametrize("name", [name for name in OPTIONS if name not in ("titles", "notes")])
def test_any_two_values_of_an_option_are_shown_by_a_position_with_two_results(name):
    base, values = base_for(name), list(OPTIONS[name].values)
    if isinstance(OPTIONS[name], NamingOption):
        values = values[:1] + values[-2:]
    if name == "forbidden_finish":  # The strongest rank is the 2 unless the order can turn.
        base = base.but(revolution=True)
    for one, other in combinations(values, 2):
        found = differences(base.but(**{name: one}), base.but(**{name: other}))
        assert found
        for each in found:
            assert each.demonstration, (one, other)
            assert str(each.demonstration.results[0]) != str(each.demonstration.results[1])
            assert len(each.demonstration.scenario.moves) <= 4


@pytest.mark.parametrize("preset", list(PRESETS)[-6:])
def test_each_rule_of_a_preset_is_shown_against_classic(preset):
    rules = Rules.preset(preset)
    unshown = {each.option for each in differences(CLASSIC, rules) if not each.demonstration}
    # With one deck, whatever completes four is a jump-in too.
    assert unshown - {"titles"} == ({"completing_four_clears"} if rules.jump_in else set())


def test_each_power_is_shown_by_its_own_cards():
    rules = CLASSIC.but(jokers=1, powers=POWERS)
    found = differences(rules, CLASSIC.but(jokers=1))
    for power, each in zip(rules.powers, found, strict=True):
        assert [str(line) for line in each.values[0]] == [str(power.words(rules.jokers))]
        assert any(
            power.applies_to(move.shape(rules.suited_cards))
            for move in each.demonstration.scenario.moves
        )


@pytest.mark.parametrize(
    ("one", "other", "remark"),
    [
        ({}, {"titles": "dishwasher"}, "Only the names differ"),
        ({}, {"titles": "A, B, C, D, E"}, "Only the names differ"),
        ({}, {"notes": ["No talking"]}, "customs"),
        ({}, {"first_lead": "lowest-club"}, "no difference"),
        ({}, {"completing_four_clears": True}, "nothing to act on"),
        ({}, {"run_overlap": False, "jokers_wild": False, "points": "3 2"}, "nothing to act on"),
        ({"swap": "none"}, {"swap": "none", "takes": "asked"}, "nothing to act on"),
        ({"clear_rank": 8}, {"powers": "8 clears"}, "two ways"),
        ({"trump_rank": 2}, {"powers": "2 alone anything clears"}, "two ways"),
        ({"skip_rank": 8}, {"powers": "8 alone skips"}, "two ways"),
        ({"clear_rank": 8, "powers": "9 clears"}, {"powers": "8 9 clears"}, "no difference"),
        ({"reverse_rank": "J"}, {"powers": "JC JD JH JS flips"}, "no difference"),
        ({"clear_rank": 8}, {"clear_rank": 8, "powers": "8 skips"}, "no difference"),
        ({"forbidden_finish": "2"}, {"forbidden_finish": "strongest"}, "no difference"),
        ({"dealer": "last", "next_lead": "president", "first_lead": "first-seat"},
         {"dealer": "last", "next_lead": "first-lead", "first_lead": "first-seat"},
         "no difference"),
    ],
)  # fmt: skip
def test_some_changes_make_no_difference_in_play(one, other, remark):
    found = differences(CLASSIC.but(**one), CLASSIC.but(**other))
    assert found
    assert [each for each in found if each.demonstration or remark not in str(each.remark)] == []


def test_a_shorthand_and_its_power_stay_equal_beside_other_differences():
    one = CLASSIC.but(clear_rank=8, powers="9 clears", runs="one-suit", run_powers=True)
    other = CLASSIC.but(powers="8 9 clears", equal_rank="beats")
    shown = {each.option for each in differences(one, other) if each.demonstration}
    assert shown == {"runs", "run_powers", "equal_rank"}


def test_a_power_that_can_never_act_gets_no_demonstration():
    dead = CLASSIC.but(jokers=1, powers="3S on-joker clears; JK clears")
    found = differences(dead, CLASSIC.but(jokers=1))
    assert [str(each.label) for each in found if not each.demonstration] == [
        "Special card: three of spades"
    ]


def test_a_skip_is_told_from_a_clear_where_three_players_could_not_tell():
    one, other = (
        CLASSIC.but(one_turn_each=True, equal_rank=v) for v in ("clears", "beats-and-skips")
    )
    assert "Dan" in str(demonstrations(one, other)["equal_rank"].scenario.situation)


def test_a_power_that_is_narrower_than_a_shorthand_is_told_from_it():
    found = demonstrations(CLASSIC.but(clear_rank=8), CLASSIC.but(powers="8 alone clears"))
    assert [move.size for move in found["clear_rank"].scenario.moves] == [2]


def test_suits_are_named_where_they_decide():
    allowed, refused = results(CLASSIC, CLASSIC.but(suit_lock=True), "suit_lock")
    assert allowed.startswith("Allowed") and "locked to clubs" in refused
    one, other = (CLASSIC.but(suit_order=order) for order in ("C D H S", "C H D S"))
    assert {str(move) for move in demonstrations(one, other)["suit_order"].scenario.moves} == {
        "3D",
        "3H",
    }


def test_a_jump_in_is_shown_out_of_turn():
    assert "Out of turn" in str(
        demonstrations(CLASSIC, CLASSIC.but(jump_in=True))["jump_in"].scenario.situation
    )


def test_a_reordered_rank_is_shown_by_a_play_that_only_one_table_allows():
    found = results(Rules.preset("two-deck"), Rules.preset("two-low"), "ranks")
    assert {result.partition(".")[0] for result in found} == {"Allowed", "Not allowed"}


def test_five_of_a_kind_is_found_where_only_a_joker_can_make_it():
    rules = CLASSIC.but(four_clears="four-or-more")
    for jokers, matters in (0, False), (1, True):
        pair = rules.but(jokers=jokers), rules.but(jokers=jokers, four_clears="exactly-four")
        assert bool(demonstrations(*pair)["four_clears"]) == matters


def one_change(rules, rng):
    while True:
        name = rng.choice([*IN_PLAY, *["powers"] * 5])
        value = rng.choice(OPTIONS[name].values)
        if name == "powers":
            value = [
                *rules.powers[rng.randint(0, 1) :],
                random_power(rng, rules.ranks, rules.jokers),
            ]
        try:
            if (other := rules.but(**{name: value})) != rules:
                return other
        except RulesError:
            continue


def whole_rounds_agree(rules, other, rng, rounds=6):
    for seed in range(rounds):
        one, two = (
            Position.deal(each, 4, seed)._replace(last_places=(1, 2, 3, 0))
            for each in (rules, other)
        )
        while not one.over:
            move = rng.choice(
                [m for each in (one, two) for m in (*each.legal_moves(), *each.jumps())]
            )
            steps = attempt(one, move), attempt(two, move)
            if outcome(steps[:1]) != outcome(steps[1:]):
                return False
            one, two = (step.after for step in steps)
    return True


@quick(40)
@given(any_rules, any_seed)
def test_no_difference_is_claimed_only_if_whole_rounds_agree(rules, seed):
    other = one_change(rules, rng := Random(seed))
    if not any(each.demonstration for each in differences(rules, other)):
        assert whole_rounds_agree(rules, other, rng)


def test_the_suit_lock_is_not_shown_by_a_play_that_the_equal_rank_rule_refuses():
    allowed, refused = results(Rules.preset("party"), Rules.preset("daifugo"), "suit_lock")
    assert allowed.startswith("Allowed") and "locked to clubs" in refused


def test_a_table_where_the_rule_has_no_part_says_why():
    found = demonstrations(Rules.preset("party"), Rules.preset("daifugo"))
    said = {name: [*map(str, each.results)] for name, each in found.items() if each}
    assert said["jokers"] == ["There are no jokers here.", "Allowed."]
    assert said["powers"] == [
        "There are no jokers here.",
        "Allowed. The three of spades clears the table. Ben leads next.",
    ]
    assert said["run_overlap"][0] == "There are no runs here."
    assert said["completing_four_clears"][1].startswith("Another rule decides this here. Not")
    assert all(each.lower().count("allowed") <= 1 for both in said.values() for each in both)


@pytest.mark.parametrize(
    ("first", "second", "name"),
    [
        (Rules.preset("party"), Rules.preset("daifugo"), "trump_rank"),
        (CLASSIC.but(trump_rank="2"), CLASSIC, "trump_rank"),
        (CLASSIC.but(trump_rank="7"), CLASSIC, "trump_rank"),
        (CLASSIC.but(powers="10 anything clears"), CLASSIC, "powers"),
    ],
)
def test_a_card_that_beats_anything_is_shown_beating_something(first, second, name):
    assert [each.partition(".")[0] for each in results(first, second, name)] == [
        "Allowed",
        "Not allowed",
    ]


def with_only_that_changed(rules, other, difference):
    """`rules` with the other table's choice of this one thing or, if they can't take it, none."""
    name = difference.option
    values = getattr(other, name), DEFAULTS[name]
    if name == "powers":
        own = {
            power
            for power in {*rules.powers} ^ {*other.powers}
            if Message("special-cards", cards=power.cards_name) == difference.label
        }
        values = [*{*rules.powers} ^ own], [*{*rules.powers} - own]
    if name == "first_lead":
        rules = rules.but(must_open_with_card=False)
    for value in values:
        with suppress(RulesError):
            return rules.but(**{name: value})
    return rules


def check_each_position_turns_on_its_own_rule(first, second):
    for each in differences(first, second):
        if not each.demonstration or each.option in ("ranks", "decks", "jokers"):
            continue
        play, tables = each.demonstration.scenario.result, (first, second)
        real = [play(rules) for rules in tables]
        changed = [play(with_only_that_changed(a, b, each)) for a, b in (tables, tables[::-1])]
        turns = [now.noticed != then.noticed for now, then in zip(real, changed, strict=True)]
        assert any(turns), each.option
        for side, said in enumerate(map(str, each.demonstration.results)):
            assert said.endswith(str(real[side].words)), each.option
            if "Another rule decides" in said:
                assert not turns[side], each.option
            elif not (turns[side] or real[side].obstacle):
                # Nothing is said of other rules, so this one must account for all that is shown.
                assert changed[1 - side].noticed == real[side].noticed, each.option
                assert changed[1 - side].refused_by == real[side].refused_by, each.option


@pytest.mark.parametrize("first", list(PRESETS)[:-1])
def test_between_any_two_presets_each_position_turns_on_its_own_rule(first):
    for second in list(PRESETS)[list(PRESETS).index(first) + 1 :]:
        check_each_position_turns_on_its_own_rule(Rules.preset(first), Rules.preset(second))


@pytest.mark.parametrize("seed", range(1000, 1060))
@pytest.mark.slow
def test_between_random_mixes_each_position_turns_on_its_own_rule(seed):
    rng = Random(seed)
    check_each_position_turns_on_its_own_rule(random_rules(rng), random_rules(rng))


def test_a_reordered_rank_is_not_shown_by_a_card_that_beats_anything():
    first = CLASSIC.but(trump_rank="3", ranks="3 4 5 6")
    second = CLASSIC.but(ranks="5 4 3 6")
    moves = demonstrations(first, second)["ranks"].scenario.moves
    assert {str(move) for move in moves} == {"4H", "5H"}
