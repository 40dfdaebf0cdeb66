"""What the build works out ahead is what the engine would answer."""

from random import Random

import pytest

from president import Move, Position, Rules
from president.rules.presets import PRESETS
from president_site.model.links import pack
from president_site.widgets.first_trick import deal
from president_site.widgets.first_trick.data import whole_trick
from president_site.widgets.table import data, picking
from president_site.widgets.table.calls import TableSession


@pytest.mark.parametrize("preset", PRESETS)
def test_any_opening_rules_have_a_full_set_of_deals_with_a_first_move_to_make(preset):
    games = data.deals(Rules.preset(preset))
    assert len({game.round.start.hands for game in games}) == data.DEALS
    book = data.first_move(games[0].to_json())
    assert book["state"]["phase"] == "turn"
    assert any(type(each) is dict and each.get("started") for each in book["answers"].values())


def test_the_first_trick_is_won_by_any_answer_and_lost_by_any_pass():
    book, wins = whole_trick(deal.opening().to_json())
    assert sorted([move for move in save["moves"] if move != "pass"] for save in wins) == [
        ["9H 9S", "JD JS", "QC QH", "KH KS"],
        ["9H 9S", "KH KS"],
    ]
    for key, answer in book["answers"].items():
        if type(answer) is dict and answer.get("move") and answer["move"]["laid"]:
            assert (answer["save"] in wins) == ("KH KS" in key)


def test_the_guide_stays_through_a_save_and_only_under_its_own_rules():
    state = TableSession().open(deal.link(["9H 9S"]))
    assert "Beat two nines." in TableSession().resume(state["save"])["note"]
    stated = deal.link_data(["9H 9S"])
    stated["start"]["rules"] = {"preset": "two-deck", "after_pass": "may-return"}
    assert "guided" not in TableSession().open(pack(stated))["save"]


@pytest.mark.parametrize("preset", ["two-deck", "party", "tycoon", "daifugo", "french", "german"])
def test_a_tap_picks_a_legal_set_with_that_card_whenever_a_natural_one_exists(preset):
    rng, offered = Random(preset), 0
    for seed in range(15):
        position = Position.deal(Rules.preset(preset), 4, seed)
        while not position.over:
            sets, table = picking.answering_sets(position), position.table
            for card, cards in sets.items():
                assert card in cards and len(cards) == table.size
                assert position.play(Move.of(cards))
            for move in position.legal_moves():
                if table and move.rank and move.size == table.size > 1 and not move.jokers:
                    for card in move.cards:
                        alone = not position.refusal(Move.of([card]))
                        assert alone or "JK" not in sets[card]
            offered += len(sets)
            position = position.play(rng.choice(position.legal_moves()))
    assert offered > 20
