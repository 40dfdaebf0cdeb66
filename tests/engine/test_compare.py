from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from president import Position, Rules, RulesError
from president.rules.options import OPTIONS
from president.teach.compare import differences
from tests.engine.helpers import any_rules, quick

BASE = Rules.preset("classic", first_lead="7C", equal_rank="beats")
IN_A_TRICK = [name for name, option in OPTIONS.items() if option.section in ("trick", "special")]


@pytest.mark.parametrize("name", [name for name in OPTIONS if name != "titles"])
def test_every_option_is_shown_by_a_position_with_two_results(name):
    value = next(value for value in OPTIONS[name].values if value != getattr(BASE, name))
    evidence = differences(BASE, BASE.but(**{name: value}))[name]
    assert str(evidence.results[0]) != str(evidence.results[1])
    assert len(evidence.moves) <= 4


@pytest.mark.parametrize(
    "change",
    [
        {"titles": "dishwasher"},
        {"first_lead": "lowest-club"},
        {"completing_four_clears": True},
    ],
)
def test_some_changes_make_no_difference_in_play(change):
    classic = Rules.preset("classic")
    assert list(differences(classic, classic.but(**change)).values()) == [None]


def test_a_reordered_rank_is_shown_by_a_play_that_only_one_table_allows():
    results = differences(Rules.preset("two-deck"), Rules.preset("two-low"))["ranks"].results
    assert {str(result).partition(".")[0] for result in results} == {"Allowed", "Not allowed"}


def test_five_of_a_kind_is_found_where_only_a_joker_can_make_it():
    rules = Rules.preset("classic", four_clears="four-or-more")
    for jokers, matters in (0, False), (1, True):
        pair = rules.but(jokers=jokers), rules.but(jokers=jokers, four_clears="exactly-four")
        assert bool(differences(*pair)["four_clears"]) == matters


@quick(120)
@given(any_rules, st.sampled_from(IN_A_TRICK), st.integers(0, 999))
def test_no_difference_is_claimed_only_if_whole_rounds_agree(rules, name, seed):
    rng = Random(seed)
    try:
        other = rules.but(**{name: rng.choice(list(OPTIONS[name].values))})
    except RulesError:
        other = rules
    assume(other != rules)
    if differences(rules, other)[name] is None:
        for deal in range(20):
            one, two = (Position.deal(each, 4, deal) for each in (rules, other))
            while not one.over:
                assert (one.legal_moves(), one.turn) == (two.legal_moves(), two.turn)
                move = rng.choice(one.legal_moves())
                one, two = one.play(move), two.play(move)
