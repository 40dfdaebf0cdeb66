"""Special cards that can hardly ever act, held against every play of one card on another."""

from itertools import combinations, product

import pytest

from president import Move, Rules
from president.cards.deck import RANK_OF
from president.game.setup.what_if import Turn, dummy_position, take_turn
from president.rules.idle_powers import idle_parts
from president.rules.powers import VALUES, Power
from president.teach.rulebook import sections
from president.text.message import say

CLASSIC = Rules.preset("classic")
EVENTS = {"skips": "skipped", "flips": "flipped", "covers": "covered", "clears": "cleared"}
EVENTS |= {"revolts": "revolution", "turns": "turned"}


def idle(rules):
    found = (each for _, power in rules.all_powers for each in idle_parts(rules, power))
    return {f"{' '.join(each.power.cards)} {each.part} {each.why}" for each in found}


def book(rules):
    return " ".join(say(line) for line in sections(rules)["special"])


@pytest.mark.parametrize(
    ("options", "found"),
    [
        ({"powers": "3 covers"}, "3 covers too-weak"),
        ({"powers": "3H 4 K covers", "revolution": True}, "3H 4 covers too-weak"),
        ({"powers": "3 one-more covers", "equal_rank": "beats"}, "3 covers too-weak"),
        ({"powers": "3 same-size covers"}, None),
        ({"powers": "9 clears skips"}, "9 skips cleared"),
        ({"powers": "8 9 flips", "clear_rank": 8}, "8 flips cleared"),
        ({"powers": "8 clears", "skip_rank": 8}, "8 skips cleared"),
        ({"trump_rank": 2, "reverse_rank": 2}, None),
        ({"powers": "2 same-size"}, "2 goes-on needless"),
        ({"powers": "2 same-size", "revolution": True}, None),
        ({"powers": "2 same-size clears"}, None),
        ({"powers": "JK same-size", "jokers": 2}, "JK goes-on needless"),
        ({"powers": "JK on-joker", "jokers": 1}, "JK on-joker no-joker"),
        ({"powers": "3S on-joker; JK clears", "jokers": 2}, "3S on-joker no-joker"),
    ],
    ids=str,
)
def test_an_idle_part_is_found_with_its_cards_and_its_reason(options, found):
    assert idle(CLASSIC.but(**options)) == {found} - {None}


def ranks_acted_on(rules, card, deed):
    """The ranks on which a real turn with this card has the deed's event, and it lasts."""
    tables = {RANK_OF[each]: each for each in rules.deck[::-1] if each != card or each == "JK"}
    for rank, table in tables.items():
        if not take_turn(dummy_position(rules), Turn(Move.of([table]))).event("cleared"):
            step = take_turn(dummy_position(rules, (table,)), Turn(Move.of([card])))
            undone = deed in ("skips", "flips", "covers") and step.event("cleared")
            if step.event(EVENTS[deed]) and not undone:
                yield rank


@pytest.mark.parametrize("card", ["3H", pytest.param("6H", marks=pytest.mark.slow), "7H", "2H"])
def test_a_deed_is_idle_just_when_it_acts_on_few_ranks(card):
    deeds = [*combinations(VALUES["does"], 1), *combinations(VALUES["does"], 2)]
    for laid, goes_on, does in product(("any", "alone"), VALUES["goes_on"], deeds):
        rules = CLASSIC.but(powers=[power := Power((card,), laid, goes_on, does)])
        told = {each.part for each in idle_parts(rules, power)}
        for deed in does:
            ranks = [*ranks_acted_on(rules, card, deed)]
            if deed == "covers":
                assert (deed in told) == (len(ranks) <= 3), power
            else:
                led = take_turn(dummy_position(rules), Turn(Move.of([card])))
                undone = deed in ("skips", "flips") and led.event("cleared")
                assert (deed in told) == (not ranks and bool(undone or not led.event(EVENTS[deed])))


def test_the_rulebook_does_not_let_a_see_through_card_go_anywhere():
    assert "only on a set of its own size that it could go on" in book(
        CLASSIC.but(powers="K covers")
    )
    assert "hardly ever" not in book(CLASSIC.but(powers="K covers"))
    assert "The three will hardly ever be see-through" in book(CLASSIC.but(powers="3 covers"))


@pytest.mark.parametrize(
    "options", [{"powers": "9 clears flips"}, {"powers": "9 clears", "reverse_rank": 9}], ids=str
)
def test_the_rulebook_leaves_out_what_a_clear_undoes(options):
    assert "clears the table" in (said := book(CLASSIC.but(**options)))
    assert "upside down" not in said and "revers" not in said
