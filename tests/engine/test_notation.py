"""Cards as people type them."""

import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from president import PASS, Move, NotationError, PresidentError, Rules
from president.cards.moves import Gift, Pass, Run, Set, read_action
from president.cards.notation import read_cards
from president.rules.options import OPTIONS
from tests.engine.helpers import at, quick, refuses

cases = pytest.mark.parametrize

FORMS = {
    "9H 9S": ["9H 9S", "9h 9s", "9H,9S", " 9H ,\t9S ", "9H9S", "9H; 9S", "9H + 9S", "9H and 9S.",
              "9H/9S", "9H-9S", "[9H, 9S]", "9♥ 9♠", "9♥9♠", "9 ♡ 9 ♤", "♥9 ♠9", ["9H", "9S"],
              "9♥\ufe0f 9♠\ufe0f", "\uff19\uff28\u00a09S", "nine of hearts, nine of spades"],
    "10S": ["10S", "TS", "ts", "10♠", "ten of spades", "the 10 of Spades", "10 spades",
            "a 10 of spades"],
    "JC JD": ["jack of clubs, jack of diamonds", "Jack of Clubs Jack of Diamonds", "J♣ & J♦"],
    "9 9": ["9 9", "9, 9", "99", "two nines", "Two 9s", "two 9's", "2 nines", "nine nine", [9, 9],
            "a pair of nines", "pair of 9s", "pair 9", "double nine", ["two nines"]],
    "2 2": ["2 2", "two twos", "two 2s", "a pair of twos", "two deuces"],
    "6 6 6": ["three sixes", "3 sixes", "triple 6", "666"],
    "K K K K": ["four kings", "quad kings", "four Ks", "KKKK"],
    "10 10": ["10 10", "1010", "tt", "two tens", "two 10s"],
    "A": ["A", "a", "ace", "an ace", "one ace", "1 ace", "a single ace"],
    "8": ["8", "eight", "an 8", "a lone eight"],
    "2": ["2", "two", "a two", "one 2", "a deuce"],
    "2C": ["two of clubs", "a two of clubs", "2 of clubs", "a 2 of clubs"],
    "7C 7C": ["7C 7C", "two sevens of clubs", "two 7C"],
    "7S 7S": ["two sevens of spades", "two 7♠"],
    "JK": ["JK", "jk", "joker", "a joker", "🃏"],
    "K K JK": ["two kings and a joker", "K K JK", "KK + joker"],
    "JK JK": ["two jokers", "2 jokers", "JK JK"],
    "A K Q": ["A K Q", "ace king queen"],
}  # fmt: skip


@cases(("text", "cards"), [(text, cards) for cards, texts in FORMS.items() for text in texts])
def test_cards_are_read_as_people_type_them(text, cards):
    assert read_cards(text) == cards.split()


@cases("text", ["pass", "Pass", " PASS. ", "pass!", ["pass"]])
def test_a_pass(text):
    assert Move.parse(text) == PASS
    assert str(PASS) == "pass"


def test_a_move_has_one_spelling():
    assert str(Move.parse("jk ts 10c")) == "10C 10S JK"


def test_bare_ranks_take_free_suits_from_the_hand():
    position = at("9D 9H 9S | 3 | 4")
    assert str(position.read("two nines")) == "9D 9H"
    assert str(position.read("9 9D")) == "9D 9H"


@cases(
    ("text", "counted", "listed"),
    [
        ("a 2", "2", "A 2"),
        ("A K", "K", "A K"),
        ("a 9h", "9H", "A 9H"),
        ("a 9♠", "9S", "A 9S"),
        ("2 9s", "9 9", "2 9S"),
        ("3 Ks", "K K K", "3 KS"),
        ("two nine", "9 9", "2 9"),
        ("three ace", "A A A", "3 A"),
    ],
)
def test_text_that_reads_two_ways_is_refused_with_both_spellings(text, counted, listed):
    _, *offered = re.findall("'(.+?)'", str(refuses(NotationError, Move.parse, text)))
    assert [" ".join(read_cards(spelling)) for spelling in offered] == [counted, listed]


@cases("text", ["", " ,", [], "1H", "11", "9X", "H", "♥", "nines", "pair of", "9H pass", "nine of",
                "9 of cups", "joker of hearts", "98", "7-10", "9H " * 400])  # fmt: skip
def test_anything_else_is_refused(text):
    refuses(NotationError, Move.parse, text)


WORDS = (
    "a an one two twelve pair single double of and the nine nines sixes hearts club ace joker "
    "jokers pass 1 2 9 99 10 t j jk 2s 9s as 9H ♥ ♠ 🃏 , . ' - none no"
)
typed = st.text(max_size=12) | st.builds(
    str.join, st.sampled_from([" ", ""]), st.lists(st.sampled_from(WORDS.split()), max_size=6)
)
POSITION = at("9 9 A JK | 3 | 4", jokers=2)


@quick(300)
@given(typed, st.sampled_from(list(OPTIONS)))
def test_whatever_is_typed_only_the_engines_own_errors_come_out(text, option):
    for attempt in (
        lambda: POSITION.play(text),
        lambda: POSITION.play(text.split()),
        lambda: POSITION.setup(POSITION.rules, [text, "3", "4"], table=text),
        lambda: Rules.preset(text),
        lambda: Rules(**{option: text}),
    ):
        with suppress(PresidentError):
            attempt()


@pytest.mark.parametrize(
    ("text", "kind"),
    [("pass", Pass), ("9H JK", Set), ("JK JK", Set), ("7H 8H 9H", Run), ("give 9H 9S", Gift)],
)
def test_each_kind_of_action_has_its_type_and_reads_back(text, kind):
    action = read_action(text)
    assert (type(action), str(action)) == (kind, text)
