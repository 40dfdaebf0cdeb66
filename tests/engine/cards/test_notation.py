"""Cards as people type them."""

import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from president import PASS, Move, NotationError, PresidentError, Rules, RulesError
from president.cards.moves import Gift, Pass, Run, Set, read_action
from president.cards.notation import read_cards, read_named, read_ranks
from president.rules.options import OPTIONS
from tests.engine.helpers import at, quick, refuses

cases = pytest.mark.parametrize

FORMS = {
    "9H 9S": ["9H 9S", "9h 9s", "9H,9S", " 9H ,\t9S ", "9H9S", "9H; 9S", "9H + 9S", "9H and 9S.",
              "9H/9S", "9H-9S", "[9H, 9S]", "9♥ 9♠", "9♥9♠", "9 ♡ 9 ♤", "♥9 ♠9", ["9H", "9S"],
              "9♥\ufe0f 9♠\ufe0f", "\uff19\uff28\u00a09S", "nine of hearts, nine of spades"],
    "5H 6H 7H": ["5H-6H-7H", "5♥\u20136♥\u20137♥", "5♥+6♥+7♥"],
    "9H 9C": ["a pair of 9H 9C", "two 9H 9C"],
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
                "9 of cups", "joker of hearts", "98", "9's", "9H " * 400])  # fmt: skip
def test_anything_else_is_refused(text):
    refuses(NotationError, Move.parse, text)


@cases(
    ("text", "each"),
    [
        *((f"9S{sign}JS", "9S 10S JS") for sign in ("-", "\u2013", " - ", "..", "…", " to ", "~")),
        ("3H 9♠-J♠", "9S 10S JS"),
        ("JS-9S", "JS 10S 9S"),
        ("9H-JS", "9H 10 JS"),
        ("7-A", "7 8 9 10 J Q K A"),
        ("2-5", "2 3 4 5"),
    ],
)
def test_a_range_is_refused_with_its_cards_written_out(text, each):
    assert f"as in '{each}'" in str(refuses(NotationError, read_cards, text))


@cases("text", ["10+", "J♥+", "+10", "10+, 3", "9 10 ...", ">9", "≥9", "-9", "9 x2",
                "2x9", "9 or 10", "not 9", "9 → 10", "2 -2S"])  # fmt: skip
@cases("read", [read_cards, read_ranks])
def test_no_sign_is_dropped(text, read):
    refuses(NotationError, read, text)


@cases("text", ["C D H S", "CDHS", "♣\ufe0f ♦ ♥ ♠", "C-D-H-S", "C < D < H < S", "S>H>D>C",
                "♠ \uff1e ♥ \uff1e ♦ \uff1e ♣", "spades > hearts > diamonds > clubs.",
                ["S > H > D > C"]])  # fmt: skip
def test_a_suit_order_is_read_the_way_that_its_signs_point(text):
    assert Rules(suit_order=text).suit_order == tuple("CDHS")


@cases("text", ["S → H → D → C", "S -> H -> D -> C", "S ≥ H ≥ D ≥ C", "S >= H >= D >= C",
                "S = H > D = C", "S > H D C", "S > H < D > C", "S > H, D > C", "S H D C ↓",
                "S H D C по убыванию", "S >> H >> D >> C"])  # fmt: skip
def test_a_suit_order_that_reads_two_ways_is_refused(text):
    assert "weakest first" in str(refuses(RulesError, Rules, suit_order=text))


def test_the_ranks_in_play_are_read_the_way_that_their_signs_point():
    orders = (Rules(ranks=text).ranks for text in ("A > K > Q > J", "J<Q<K<A", "J-Q-K-A"))
    assert set(orders) == {tuple("JQKA")}


@cases(
    ("text", "named"),
    [("A 2", "A 2"), ("8 10S", "8 10S"), ("twos, a 3 of spades", "2 3S"), ("8's", "8"),
     ("3h 3s", "3H 3S"), ("3♠", "3S"), ("an ace", "A")],
)  # fmt: skip
def test_a_rule_names_ranks_and_cards(text, named):
    assert read_named(text) == named.split()


@cases("text", ["two kings", "a pair of twos", "a lone 8", "one 2", "2 2", "a joker", "2s"])
def test_a_count_or_a_plural_is_not_taken_for_a_card_that_a_rule_names(text):
    refuses(NotationError, read_named, text)
    refuses(RulesError, Rules, jokers=1, forbidden_finish=text)


@cases("text", ["30 20 10", "30, 20 10", "30,20,10", "30/20/10", "30 / 20 / 10", [30, 20, 10]])
def test_points_are_read_with_any_of_the_usual_separators(text):
    assert Rules(points=text).points == (30, 20, 10)


@cases("text", ["1 1/2 0", "2,5 1", "2.5 1", "1,000", "2 1 -1", "2 1 \u22121", "3-1", "3+ 1"])
def test_points_that_are_not_whole_numbers_are_refused(text):
    refuses(RulesError, Rules, points=text)


WORDS = (
    "a an one two twelve pair single double of and the nine nines sixes hearts club ace joker "
    "jokers pass 1 2 9 99 10 t j jk 2s 9s as 9H ♥ ♠ 🃏 < > + to , . ' - none no"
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
