from random import Random

import pytest
from hypothesis import given

from president import Rules
from president.rules.idle_powers import as_played
from president.rules.options import OPTIONS
from president.rules.powers import SHORTHANDS
from president.rules.presets import PRESETS, WORLD_PRESETS
from president_site.model.links import read_rules
from president_site.widgets.editor import calls
from tests.engine.helpers import any_rules, any_seed, quick, random_rules
from tests.generator.widgets.largest import LARGEST


def form(preset="classic", **typed):
    return calls.values({"preset": preset}) | typed


def draft(preset="classic", **typed):
    return calls.edit(form(preset, **typed), "", preset)


def rules_in(values):
    return read_rules(calls.edit(values, "", "classic")["finished"]["rules"])


def hidden(made):
    return {name for name, view in made["options"].items() if not view["applies"]}


def test_an_option_appears_with_what_it_acts_on():
    assert hidden(draft()) == {
        "jokers_wild", "completing_four_clears", "run_overlap", "run_revolution", "run_powers",
        "points",
    }  # fmt: skip
    assert hidden(draft(first_lead="first-seat")) - hidden(draft()) == {"must_open_with_card"}
    assert hidden(draft()) - hidden(draft(runs="one-suit")) == {"run_overlap", "run_revolution"}
    assert hidden(draft(swap="none")) - hidden(draft()) == {"takes", "give_back"}


def test_an_option_left_with_nothing_to_act_on_is_kept_shown_and_said_to_do_nothing():
    made = draft("daifugo", runs="none")
    view = made["options"]["run_revolution"]
    assert view["applies"] and view["idle"] and "does nothing" in str(view["sentence"])
    assert made["sections"]["runs"].count("does nothing") == 3
    assert read_rules(made["finished"]["rules"]).run_revolution == 5


def test_only_ranks_and_cards_of_the_deck_are_offered_beside_those_already_named():
    options = draft("german", skip_rank="4")["options"]
    assert options["skip_rank"]["needless"] == ["3", "5", "6", "2"]
    assert options["forbidden_finish"]["needless"] == ["3", "4", "5", "6", "2", "JK"]
    assert len(options["first_lead"]["needless"]) == 5 * 4


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_shows_no_change_until_one_is_made(preset):
    made = draft(preset)
    assert made["finished"]["rules"] == {"preset": preset}
    assert not any(view["before"] for view in made["options"].values())
    assert not any(made["sections"].values())
    made = draft(preset, going_out_clears="true")
    assert [name for name, view in made["options"].items() if view["before"]] == [
        "going_out_clears"
    ]
    assert [section for section, chips in made["sections"].items() if chips] == ["finish"]


def test_rules_are_named_for_another_countrys_game_only_if_they_have_its_mark():
    nearly_dutch = Rules.preset("dutch", answer_size="same")
    assert nearly_dutch.spelling["preset"] not in WORLD_PRESETS
    assert Rules.preset("dutch", jokers=1).spelling == {"preset": "dutch", "jokers": "1"}


@pytest.mark.parametrize(
    ("typed", "field", "opposed"),
    [
        ({"suit_lock": "true", "runs": "any-suits"}, "suit_lock", "runs"),
        ({"suit_lock": "true", "answer_size": "more-beats"}, "suit_lock", "answer_size"),
        ({"must_play": "true", "leader_may_pass": "true"}, "must_play", "leader_may_pass"),
        ({"one_turn_each": "true", "after_pass": "may-return"}, "one_turn_each", "after_pass"),
        ({"one_turn_each": "true", "owner_may_answer": "true"},
         "one_turn_each", "owner_may_answer"),
        ({"skip_rank": "8", "clear_rank": "8"}, "clear_rank", "skip_rank"),
        ({"must_open_with_card": "true", "first_lead": "first-seat"},
         "must_open_with_card", "first_lead"),
        ({"powers": "3S on-joker"}, "powers", "jokers"),
        ({"powers": "4S clears", "ranks": "3 8 9 10"}, "powers", "ranks"),
        ({"ranks": "7 8 9"}, "ranks", None),
    ],
)  # fmt: skip
def test_a_contradiction_is_told_on_both_of_its_sides(typed, field, opposed):
    made = draft(**typed)
    assert [(fault["field"], fault["opposed"]) for fault in made["faults"]] == [(field, opposed)]
    assert made["finished"] is None


@pytest.mark.parametrize(
    ("field", "text", "box", "reason"),
    [
        ("titles", "A\nB\n" + "x" * 25 + "\nD\nE", 2, "25 characters, and there is room for 24"),
        ("titles", "A\nB\nC\nD\n", 4, "needs a name"),
        ("titles", "\u200b\nB\nC\nD\nE", 0, "needs a name"),
        ("notes", "Tea\n\n" + "x" * 201, 2, "201 characters, and there is room for 200"),
        ("points", "30\n2o", 1, "whole number"),
        ("points", "1001", 0, "from 0 to 1000"),
        ("points", "5\n\n-1", 2, "whole number"),
    ],
)
def test_a_slip_in_typing_is_told_at_its_box(field, text, box, reason):
    [fault] = draft(**{field: text})["faults"]
    assert (fault["field"], fault["box"]) == (field, box) and reason in str(fault["problem"])


def test_boxes_are_read_as_people_fill_them():
    rules = rules_in(
        form(points=" 30\n\n10\n0", notes="\n none \n\u200b\nA,  b", titles="1\nno\na, b\nscum\n; ")
    )
    assert rules.points == (30, 0, 10)
    assert rules.notes == ("none", "A, b")
    assert rules.titles == ("1", "no", "a, b", "scum", ";")


@quick(60)
@given(any_seed)
@pytest.mark.slow
def test_any_mix_of_choices_is_either_rules_or_has_its_reasons_in_sight(seed):
    rng = Random(seed)
    forms = [calls.values(random_rules(rng).spelling) for _ in range(3)]
    typed = {name: rng.choice(forms)[name] for name in OPTIONS}
    made = calls.edit(typed, "", "classic")
    assert bool(made["faults"]) != bool(made["finished"])
    for fault in made["faults"]:
        assert made["options"][fault["field"]]["applies"]
    if made["finished"]:
        assert calls.values(made["finished"]["rules"]) == typed


def built(values, picks, replaces=""):
    return calls.special_card(values, picks.split(), replaces)


@pytest.mark.parametrize(
    ("picks", "changes"),
    [
        ("3 3H 3D any same-size covers", {"powers": "3D 3H same-size covers"}),
        ("3 3S on-joker anything covers clears", {"powers": "3S on-joker clears"}),
        ("9 4S any usual turns", {"powers": "9 turns"}),
        ("8 any usual clears", {"clear_rank": "8"}),
        ("8 8C 8D 8H 8S alone usual skips", {"skip_rank": "8"}),
        ("2 alone anything clears", {"trump_rank": "2"}),
        ("8 10 any usual clears", {"powers": "8 10 clears"}),
        ("any usual clears", None),
        ("8 any usual", None),
    ],
)
def test_taps_make_a_card_that_goes_in_a_rank_option_where_one_will_do(picks, changes):
    assert built(form(jokers="1"), picks)["changes"] == changes


def test_see_through_alone_gives_a_card_that_covers_any_set_of_its_size():
    card = built(form(), "3 any usual covers")
    assert (card["changes"], card["goes_on"]) == ({"powers": "3 same-size covers"}, "same-size")
    assert "usual" in card["needless"] and not card["caveat"]


def test_a_stored_card_that_covers_only_what_it_beats_keeps_its_meaning_and_is_pointed_out():
    values = form(powers="3 covers")
    [listed] = calls.edit(values, "", "classic")["specials"]
    edited = built(values, " ".join(listed["picks"]), listed["key"])
    assert edited["changes"] == {"powers": "3 covers"}
    assert "hardly ever" in str(listed["caveat"]) == str(edited["caveat"])


def test_the_builder_tells_of_a_deed_that_another_rule_undoes():
    assert "clears the table" in str(built(form(clear_rank="8"), "8 flips")["caveat"])


def test_a_rank_option_that_is_taken_or_would_clash_is_left_alone():
    assert built(form(clear_rank="2"), "8 clears")["changes"] == {"powers": "8 clears"}
    assert built(form(skip_rank="8"), "8 clears")["changes"] == {"powers": "8 clears"}


def test_editing_moves_a_card_between_a_rank_option_and_the_powers():
    values = form(clear_rank="8")
    values |= built(values, "8 clears turns", "8 clears")["changes"]
    assert rules_in(values) == Rules.preset("classic", powers="8 clears turns")
    values |= built(values, "8 clears", "8 clears turns")["changes"]
    assert rules_in(values) == Rules.preset("classic", clear_rank=8)


def test_the_builder_offers_nothing_that_the_deck_lacks():
    needless = set(built(form("german"), "7")["needless"])
    assert {"3", "JK", "on-joker", "8S"} <= needless and not {"7", "7S", "8"} & needless


@quick(30)
@given(any_rules)
@pytest.mark.slow
def test_each_special_card_is_listed_and_can_be_removed_and_built_again(rules):
    def powers(values):
        return {power.words(rules.jokers) for _, power in rules_in(values).all_powers}

    values = calls.values(rules.spelling)
    cards = calls.edit(values, "", "classic")["specials"]
    assert [card["words"] for card in cards] == [
        as_played(rules, power).words(rules.jokers) for _, power in rules.all_powers
    ]
    for card in cards:
        assert len(rules_in(values | card["removal"]).all_powers) == len(cards) - 1
        again = calls.special_card(values, card["picks"], card["key"])
        assert again["words"] == card["words"]
        assert powers(values | again["changes"]) == powers(values)


@pytest.mark.slow
def test_a_thirteenth_power_is_refused_but_any_of_twelve_can_be_edited():
    values = calls.values(LARGEST.spelling)
    made = calls.edit(values, "", "classic")
    assert made["specials_full"] and len(made["specials"]) == 12 + len(SHORTHANDS)
    refused = built(values, "4 turns")
    assert refused["changes"] is None and "12" in str(refused["words"])
    changes = built(values, "4 turns", made["specials"][-1]["key"])["changes"]
    assert "4 turns" in changes["powers"].split("; ")
