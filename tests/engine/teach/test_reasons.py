"""The reasons that the coach gives in stated positions."""

from typing import get_args

import pytest

from president import Position
from president.cards.deck import RANK_OF
from president.cards.moves import Gift
from president.cards.names import rank_name
from president.rules.ruleset import Rules
from president.teach.coach import advice, counting, reasons
from president.teach.coach.prospects import Prospect
from president.text.message import Message
from tests.engine.helpers import NAMES, at

RANK_NAMED = {str(rank_name(rank, 2)): rank for rank in dict.fromkeys(RANK_OF.values())}


def prospect(position, move, **seen):
    view, choice = position.view(0)._replace(**seen), position.read(move)
    return Prospect(view, next(e for e in advice.options_with(view, choice) if e.choice == choice))


def test_the_strongest_play_of_a_size_is_that_of_the_whole_hand():
    hands = "8 8 8 10 J K K K A A A A A 2 2 | 7 7 10 Q | 7 J J Q | 7 9 Q Q"
    position = at(hands, "two-deck", table="9 9 9")
    kings, aces = (prospect(position, move) for move in ("K K K", "A A A"))
    assert (kings.is_best_of_its_size, aces.is_best_of_its_size) == (False, True)
    assert reasons.reason(aces.view, aces.weighed, kings.weighed, NAMES).motive != "best-set"


@pytest.mark.parametrize(
    ("hands", "move", "rules", "answers"),
    [
        ("JK 4C | 3S 5C | 3H 6C", "JK", {"preset": "daifugo"}, "the three of spades"),
        ("KH 4C | AH 5C | AS 2H", "KH", {"preset": "daifugo"}, "aces or 2s"),
        (
            "KH 4C | AH 5C | AS 2H",
            "KH",
            {"preset": "daifugo", "table": "9H"},
            "the ace of hearts or the two of hearts",
        ),
    ],
)
def test_answers_are_named_by_suit_where_only_some_suits_will_do(hands, move, rules, answers):
    position = at(hands, **rules)._replace(hidden=())
    assert str(counting.in_words(prospect(position, move).answers)) == answers


def test_a_rival_cannot_go_out_with_a_card_that_they_are_known_not_to_hold():
    position = at("9C KC | 3C | 10C JC")._replace(hidden=())
    assert prospect(position, "9C").finishes(1)
    assert not prospect(position, "9C", known=((), ("3C",), ())).finishes(1)


def test_a_nudge_names_no_card():
    for motive in get_args(reasons.Motive):
        words = str(Message(f"why-{motive}.idea")).lower().replace(".", " ").split()
        assert not {*words} & {*RANK_NAMED, *(str(rank_name(rank)) for rank in RANK_NAMED.values())}


@pytest.mark.parametrize(
    ("hands", "table", "worse", "expected"),
    [
        (
            "4 6 6 J | 9 | 5 8 10 K | 7 8 Q A",
            None,
            "4",
            "East has one card left. After leading a four",
        ),
        ("3 2 | 10 | J", None, "3", "After leading a 2 you keep the lead right to your last play"),
        ("4 4 10 10 | 3 3 5 7 A A 2 | 7 7 7 9 | 6 9 Q Q Q K", None, "4", "splits your fours"),
        (
            "6 6 9 A | 9 10 10 10 | 5 5 A | K 2",
            "J",
            "A",
            "one of the 9 unseen cards outranks an ace",
        ),
    ],
)
def test_a_reason_names_the_point(hands, table, worse, expected):
    position = at(hands, table=table)._replace(hidden=())
    verdict = advice.verdict(position.view(0), position.read(worse), NAMES)
    assert expected in str(verdict.reason.words)


def test_giving_away_the_best_cards_is_blamed_on_their_strength():
    view = Position.deal(Rules.preset("classic"), 4, 4)._replace(last_places=(0, 1, 2, 3)).view(0)
    verdict = advice.verdict(view, Gift(view.hand[-2:]), NAMES)
    assert (verdict.grade, verdict.lesson, verdict.reason.motive) == ("mistake", "swap", "saves")
