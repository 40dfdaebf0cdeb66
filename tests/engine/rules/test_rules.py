"""Presets, option values as people type them, and rules that contradict themselves."""

from dataclasses import FrozenInstanceError

import pytest

from president import Rules, RulesError
from president.rules.options import OPTIONS
from president.rules.presets import PRESETS
from tests.engine.helpers import answer, refuses

cases = pytest.mark.parametrize

TWO_DECK = {
    "ranks": "7 8 9 10 J Q K A 2", "decks": "2", "four_clears": "four-or-more",
    "revolution": "false", "equal_rank": "forbidden", "skip_rank": "none",
    "leader_may_pass": "false", "first_lead": "first-seat", "next_lead": "last", "swap": "2+1",
    "vices_from": "4", "titles": "dishwasher", "reseat": "false", "dealer": "rotates",
    "scoring": "none", "after_pass": "out", "jokers": "0", "clear_rank": "none",
    "trump_rank": "none", "four_beats_any": "false", "completing_four_clears": "false",
    "reverse_rank": "none", "forbidden_finish": "none", "must_open_with_card": "false",
    "president_falls": "false",
}  # fmt: skip
CLASSIC = TWO_DECK | {
    "ranks": "3 4 5 6 7 8 9 10 J Q K A 2", "decks": "1", "four_clears": "never", "first_lead": "3C",
    "vices_from": "5", "titles": "scum", "reseat": "true", "scoring": "penalties",
}  # fmt: skip
ABROAD = CLASSIC | {"vices_from": "4", "reseat": "false"}
JAPANESE = ABROAD | {
    "revolution": "true", "clear_rank": "8", "powers": "3S on-joker clears", "first_lead": "3D",
    "scoring": "points",
}  # fmt: skip
JUMPING = ABROAD | {"completing_four_clears": "true", "jump_in": "true", "forbidden_finish": "2"}
EXPECTED = {
    "two-deck": (72, TWO_DECK),
    "two-low": (72, TWO_DECK | {"ranks": "2 7 8 9 10 J Q K A"}),
    "no-twos": (64, TWO_DECK | {"ranks": "7 8 9 10 J Q K A"}),
    "eight-skips": (36, TWO_DECK | {"decks": "1", "skip_rank": "8", "swap": "none"}),
    "hearts-seven": (72, TWO_DECK | {"first_lead": "7H"}),
    "classic": (52, CLASSIC),
    "revolution": (52, CLASSIC | {"revolution": "true", "four_clears": "four-or-more"}),
    "equal-skip": (52, CLASSIC | {"equal_rank": "skips"}),
    "party": (52, CLASSIC | {"equal_rank": "beats-and-skips", "completing_four_clears": "true",
                             "trump_rank": "2", "forbidden_finish": "2"}),
    "tycoon": (54, CLASSIC | {"jokers": "2", "revolution": "true", "clear_rank": "8",
                              "president_falls": "true"}),
    "daifugo": (53, JAPANESE | {"jokers": "1", "runs": "one-suit", "run_overlap": "false",
                                "run_revolution": "5", "run_powers": "true", "suit_lock": "true",
                                "titles": "Daifugō\nFugō\nHeimin\nHinmin\nDaihinmin"}),
    "tycoon-full": (54, JAPANESE | {"jokers": "2", "president_falls": "true", "points": "30 20 10",
                                    "titles": "Tycoon\nRich\nCommoner\nPoor\nBeggar"}),
    "french": (52, JUMPING | {"equal_rank": "match-or-skip", "clear_rank": "2",
                              "give_back": "weakest", "first_lead": "QH"}),
    "german": (32, ABROAD | {"ranks": "7 8 9 10 J Q K A", "first_lead": "7D", "dealer": "last",
                             "give_back": "weakest", "scoring": "none", "titles": "dishwasher"}),
    "dutch": (52, ABROAD | {"answer_size": "same-or-more", "equal_rank": "beats",
                            "first_lead": "3D"}),
    "college": (52, JUMPING | {"equal_rank": "beats-and-skips", "trump_rank": "2",
                               "takes": "asked"}),
}  # fmt: skip


@cases("name", PRESETS | EXPECTED)
def test_each_preset_has_its_cards_and_options(name):
    rules = Rules.preset(name)
    size, expected = EXPECTED[name]
    options = {key: OPTIONS[key].text(getattr(rules, key)) for key in expected}
    assert (len(rules.deck), options) == (size, expected)
    assert not any(rules.uses(key) for key in OPTIONS.keys() - expected), "A new option is off."
    assert repr(rules) == f"Rules.preset({name!r})"


def test_two_deck_is_the_default():
    assert Rules() == Rules.preset() == Rules.preset("two-deck")


@cases(
    ("typed", "name"),
    [
        ("PR-002", "two-deck"),
        ("PR-003", "two-low"),
        ("PR-004", "no-twos"),
        ("PR-005", "eight-skips"),
        ("pr-006", "hearts-seven"),
        ("Two-Deck", "two-deck"),
        (" equal skip ", "equal-skip"),
        ("two_low", "two-low"),
    ],
)
def test_a_preset_is_also_known_by_its_code_and_loose_spellings(typed, name):
    assert Rules.preset(typed) == Rules.preset(name)


@cases(("preset", "code"), [("two-deck", None), ("classic", None), ("two-low", "too-weak")])
def test_the_2_is_highest_unless_the_ranks_say_otherwise(preset, code):
    assert answer("A", "2", preset) == code


def test_rules_are_a_frozen_value():
    rules = Rules.preset("classic", vices_from=4)
    assert {rules, Rules.preset("classic", vices_from="4")} == {rules}
    assert Rules.preset("classic").vices_from == 5
    refuses(FrozenInstanceError, setattr, rules, "decks", 2)


@cases(
    ("name", "value", "spellings"),
    [
        ("revolution", True, [True, "true", "Yes", "ON"]),
        ("reseat", False, [False, "False", "no", "off"]),
        ("decks", 1, [1, "1", "one"]),
        ("decks", 2, [2, " 2 ", "Two"]),
        ("jokers", 0, [0, "0", "none", "no", False]),
        ("four_clears", "never", ["Never", "no", False]),
        ("equal_rank", "beats-and-skips", ["Beats and skips", "beats_and_skips"]),
        ("skip_rank", "8", [8, "8", "eight", "eights"]),
        ("skip_rank", "none", ["None", None, False, "off"]),
        ("clear_rank", "10", [10, "T", "ten"]),
        ("reverse_rank", "J", ["j", "Jack", "jacks"]),
        ("first_lead", "7H", ["7h", "7♥", "seven of hearts"]),
        ("first_lead", "lowest-club", ["Lowest club"]),
        ("swap", "2+1", ["2+1", "2 + 1"]),
        ("swap", "1", [1, "one"]),
        ("swap", "none", ["none", "no", 0]),
        ("ranks", ("A", "2", "3", "10"), ["a 2 3 t", "A, 2, 3, 10", ["A", 2, 3, 10]]),
        ("forbidden_finish", ("8", "10", "2", "JK"), ["2 JK 8 10", [8, "ten", "twos", "joker"]]),
        ("forbidden_finish", (), ["none", None, [], ""]),
        ("swap", "3+2+1", ["3 + 2 + 1"]),
        ("run_revolution", 5, [5, "5", "five"]),
        (
            "suit_order",
            ("D", "C", "H", "S"),
            ["d c h s", "♦ ♣ ♥ ♠", "diamonds, clubs, hearts, spades"],
        ),
        ("points", (30, 20, 10), ["30 20 10", "30, 20, 10", [30, "20", 10]]),
        ("notes", ("Hats on.",), ["Hats on.", [" Hats on. "]]),
    ],
)
def test_values_are_read_as_people_type_them(name, value, spellings):
    for spelling in spellings:
        assert getattr(Rules.preset("classic", **{"jokers": 1, name: spelling}), name) == value


@cases(
    "options",
    [
        {"decks": 3},
        {"decks": True},
        {"jokers": 5},
        {"vices_from": 3},
        {"revolution": "maybe"},
        {"skip_rank": "8H"},
        {"skip_rank": "8 9"},
        {"first_lead": "7"},
        {"ranks": "7 8 9 9 10"},
        {"ranks": "7 8 9"},
        {"ranks": "7 8 9 10 JK"},
        {"ranks": "7 8 9 X"},
        {"colour": "red"},
        {"suit_order": "C D H H"},
        {"points": "30 -20"},
        {"points": "1001"},
        {"points": "1,000 500"},
        {"titles": ["King", "Queen"]},
        {"titles": ["K" * 25, "b", "c", "d", "e"]},
        {"notes": list("abcdefghijk")},
        {"powers": [{"cards": 8}]},
        {"powers": [{"cards": 8, "does": "explodes"}]},
    ],
    ids=str,
)
def test_an_unknown_option_or_value_is_refused(options):
    assert refuses(RulesError, Rules.preset, **options).option in options


@cases(
    ("options", "words"),
    [
        ({"skip_rank": 3}, "three, but this deck has none"),
        ({"clear_rank": 4}, "four, but this deck has none"),
        ({"trump_rank": 5}, "five, but this deck has none"),
        ({"reverse_rank": 6}, "six, but this deck has none"),
        ({"forbidden_finish": "2 JK"}, "joker, but this deck has none"),
        ({"first_lead": "3C"}, "three of clubs, but this deck has none"),
        ({"skip_rank": 8, "clear_rank": 8}, "cannot both skip and clear"),
        ({"skip_rank": 8, "trump_rank": 8}, "cannot both skip and clear"),
        ({"must_open_with_card": True}, "if a card decides who leads"),
        ({"suit_lock": True, "runs": "any-suits"}, "Suits cannot lock"),
        ({"suit_lock": True, "answer_size": "more-beats"}, "may have more cards"),
        ({"must_play": True, "leader_may_pass": True}, "pass"),
        ({"one_turn_each": True, "after_pass": "may-return"}, "one turn"),
        ({"one_turn_each": True, "owner_may_answer": True}, "one turn"),
        ({"powers": "3S clears"}, "three of spades, but this deck has none"),
        ({"powers": "7S on-joker clears"}, "joker"),
    ],
)
def test_contradictions_are_refused_with_the_reason(options, words):
    error = refuses(RulesError, Rules.preset, "two-deck", **options)
    assert error.option in options
    assert words in str(error)


@cases(
    ("short", "power"),
    [
        ("skip_rank", {"laid": "alone", "does": "skips"}),
        ("clear_rank", {"does": "clears"}),
        ("trump_rank", {"laid": "alone", "goes_on": "anything", "does": "clears"}),
        ("reverse_rank", {"does": "flips"}),
    ],
)
def test_a_rank_option_is_short_for_a_power(short, power):
    [(_, meant)] = Rules(**{short: 9}).all_powers
    assert (meant,) == Rules(powers=[{"cards": 9, **power}]).powers


def test_a_misspelling_gets_a_suggestion():
    assert "'classic'?" in str(refuses(RulesError, Rules.preset, "clasic"))
    assert "'revolution'?" in str(refuses(RulesError, Rules.preset, revolutoin=True))
    assert "'may-return'?" in str(refuses(RulesError, Rules.preset, after_pass="return"))
    reverses = {"cards": 9, "does": "reverse"}
    assert "flips, revolts, turns" in str(refuses(RulesError, Rules.preset, powers=reverses))
    assert "'strongest'" in str(refuses(RulesError, Rules.preset, forbidden_finish="highest"))
