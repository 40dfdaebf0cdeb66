import re
from random import Random

import pytest
from hypothesis import given

from president import Move, Position, Rules
from president.cards.deck import RANKS
from president.game.setup.what_if import Turn, dummy_position, take_turn
from president.rules.options import OPTIONS
from president.teach.compare.differences import differences
from president_site.widgets.compare.calls import compare
from president_site.widgets.drills.calls import drill
from president_site.widgets.editor import calls
from president_site.widgets.rulebook.calls import book
from tests.engine.helpers import any_rules, base_for, quick, random_turns
from tests.generator.widgets.html_text import text


@pytest.mark.parametrize("name", OPTIONS)
def test_the_rulebook_changes_with_every_value_of_every_option(name):
    values = list(OPTIONS[name].values)[:4]
    base = base_for(name).but(ranks=Rules.preset("classic").ranks)
    books = {
        book(base.but(**{name: value}).spelling)["sheet"].partition("</h2>")[2] for value in values
    }
    assert len(books) == len(values)


@quick(5)
@given(any_rules, any_rules)
@pytest.mark.slow
def test_any_two_rule_sets_compare_and_drill(first, second):
    html = compare(*({"name": "<b>", "rules": rules.spelling} for rules in (first, second)))
    assert html.count("<section") >= len(first.changes_from(second))
    assert "<small><b>" not in html
    assert "data-right" in drill(first.spelling, {}, 1)


def sheet(preset, **options):
    return text(book(Rules.preset(preset, **options).spelling)["sheet"])


@quick(40)
@given(any_rules)
def test_following_a_sheet_makes_its_deck(rules):
    said = text(book(rules.spelling)["sheet"])
    out = re.search(r"Take out the (.*?)\.", said)
    ranks = 13 - len(set(re.split(", | and ", out[1])) - {"jokers"}) if out else 13
    jokers = re.search(r"The deck has (\w+) joker", said)
    assert bool(jokers) != bool(out and "jokers" in out[1])
    count = (52 + 52 * ("two decks" in said)) * ranks // 13 + (
        ["no", "one", "two", "three", "four"].index(jokers[1]) if jokers else 0
    )
    assert f"That makes {count} cards" in said and count == len(rules.deck)


def test_a_sheet_says_what_to_take_out_and_never_contradicts_itself():
    assert "Take out the 3s, 4s, 5s, 6s and jokers. That makes 72 cards" in sheet("two-deck")
    assert "Take out the 2s, 3s, 4s, 5s, 6s and jokers." in sheet("no-twos")
    both = sheet("classic", clear_rank=2, trump_rank=2)
    assert "alone or in a set, clears" in both and "ordinary" not in both


@pytest.mark.parametrize(
    ("base", "idle"),
    [({}, {"completing_four_clears": True}), ({"clear_rank": "J"}, {"reverse_rank": "J"})],
)
def test_a_rule_that_can_never_act_is_left_off_the_sheet_and_the_editor_says_so(base, idle):
    plain, rules = Rules.preset(**base), Rules.preset(**base, **idle)
    assert list(rules.idle) == list(idle)
    for seed in range(10):
        for position, move in random_turns(Position.deal(rules, 4, seed), Random(seed)):
            assert position._replace(rules=plain).play(move)[1:] == position.play(move)[1:]
    assert (
        sheet("two-deck", **base, **idle).partition("Print")[2]
        == sheet("two-deck", **base).partition("Print")[2]
    )
    assert "does nothing" in str(
        calls.edit(calls.values(rules.spelling), "", "classic")["options"][next(iter(idle))][
            "sentence"
        ]
    )


@pytest.mark.parametrize("preset", ["classic", "two-deck", "tycoon"])
def test_any_one_change_compares_with_a_deck_of_another_size(preset):
    for name in (
        "four_clears",
        "four_beats_any",
        "revolution",
        "completing_four_clears",
        "equal_rank",
    ):
        for value in OPTIONS[name].values:
            changed = Rules.preset(preset, **{name: value})
            for other in ("classic", "two-deck"):
                found = {each.option for each in differences(changed, Rules.preset(other))}
                assert found == changed.changes_from(Rules.preset(other)).keys()


@quick(40)
@given(any_rules)
def test_an_imagined_play_is_refused_as_not_in_hand_just_when_the_deck_lacks_it(rules):
    for rank in RANKS:
        for copies in (1, 2, 3):
            for suits in ("S", "CDHS"):
                move = Move.of([rank + suit for suit in suits] * copies)
                exists = rank in rules.ranks and copies <= rules.decks
                assert take_turn(dummy_position(rules), Turn(move)).refusal == (
                    None if exists else "not-in-hand"
                )
