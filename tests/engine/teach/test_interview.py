"""Find our rules, put to simulated tables."""

import pytest

from president import Rules
from president.rules.options import OPTIONS
from president.rules.presets import PRESETS
from president.teach.interview import summary
from president.teach.interview.interview import Interview
from president.text.message import say
from tests.engine.teach.simulated_tables import (
    MISTAKES,
    are_alike,
    drawn_table,
    interviewed,
    possible_mistakes,
    with_a_mistake,
)

CLASSIC = Rules.preset("classic")
cases = pytest.mark.parametrize


def corrected(interview, line, table):
    """As a table answers once it has pressed Change on a line."""
    interview, is_first = summary.without_answers_on(interview, line), True
    while key := summary.next_for_correction(interview, line, is_first):
        interview, is_first = interview.answered(key, interview.question(key).under(table)), False
    return interview


@cases("name", PRESETS)
def test_a_preset_is_found_exactly_within_12_questions(name):
    done = interviewed(Rules.preset(name))
    assert done.rules == Rules.preset(name)
    assert done.asked <= 12


@pytest.mark.slow
def test_changed_tables_are_found_in_few_questions_and_mostly_still_after_a_mistake():
    done = {table: interviewed(table) for table in map(drawn_table, range(200, 220))}
    assert sum(each.asked for each in done.values()) <= 24 * len(done)
    assert sum(are_alike(each.rules, table) for table, each in done.items()) >= 18
    mistaken = [
        (t, with_a_mistake(each, t, mistake)) for t, each in done.items() for mistake in MISTAKES
    ]
    assert sum(are_alike(each.rules, table) for table, each in mistaken) >= 0.85 * len(mistaken)


def with_each_mistake(table, kind, mistake):
    """Each interview that ends with this kind of mistake at this kind of question."""
    flawless = interviewed(table)
    n, (key, picked) = next(
        each for each in enumerate(flawless.answers) if each[1].key.kind == kind
    )
    for wrong in possible_mistakes(flawless.question(key), picked, mistake):
        yield Interview(flawless.answers[:n]).answered(key, wrong)


@cases("kind", ["on_one_suit", "on_a_pair", "special"])
def test_no_missed_tick_invents_a_rule(kind):
    party = Rules.preset("party")
    found = [
        interviewed(party, each.answers).rules
        for each in with_each_mistake(party, kind, MISTAKES[0])
    ]
    assert set(found) == {party}


@cases(("kind", "change"), [("special", {"skip_rank": 5}), ("of_a_kind", {"revolution": True})])
def test_a_common_rule_that_a_missed_tick_left_out_comes_back(kind, change):
    table = CLASSIC.but(must_play=True, **change)
    [mistaken] = with_each_mistake(table, kind, MISTAKES[0])
    assert interviewed(table, mistaken.answers).rules == table


def test_a_suit_that_was_missed_in_a_special_rank_is_asked_about_again():
    table = CLASSIC.but(clear_rank=9)
    for mistaken in with_each_mistake(table, "card_suits", MISTAKES[0]):
        assert interviewed(table, mistaken.answers).rules == table


def test_a_rare_rule_is_a_guess_until_it_has_been_confirmed_in_words():
    done = interviewed(CLASSIC.but(suit_order="C D H S"))
    *before, (last, _) = done.answers
    assert done.question(last).choices[0].id == "suit_order"
    for interview, is_assumed in (Interview(before), True), (done, False):
        [line] = [each for each in summary.lines(interview) if each.name == "suit_order"]
        assert (line.in_use, line.assumed) == (True, is_assumed)


def test_a_question_that_is_misread_every_time_is_outvoted_by_the_rule_in_words():
    table, interview = CLASSIC, Interview()
    while key := interview.next():
        reading = table.but(must_play=True) if key.kind == "on_one_suit" else table
        interview = interview.answered(key, interview.question(key).under(reading))
    assert interview.rules == table


def test_a_card_that_was_confirmed_can_still_be_changed():
    table = CLASSIC.but(powers="9 turns")
    done = corrected(interviewed(CLASSIC.but(clear_rank=9)), "9", table)
    assert done.rules == table
    assert not next(line for line in summary.lines(done) if line.name == "9").assumed


@cases(
    "change",
    [{"jump_in": True}, {"suit_lock": True}, {"powers": "9H skips"}, {"swap": "1"}],
    ids=str,
)
def test_the_measure_notices_a_wrong_rule(change):
    assert not are_alike(CLASSIC, CLASSIC.but(**change))


def test_the_measure_lets_the_same_game_be_spelt_two_ways():
    assert are_alike(CLASSIC.but(clear_rank=8), CLASSIC.but(powers="8 clears"))


def test_a_sites_own_preset_is_found_too():
    club = Rules.preset("french", swap="1", titles=["King", "Duke", "Folk", "Cook", "Fool"])
    interview = Interview((), [*map(Rules.preset, PRESETS), club])
    while key := interview.next():
        interview = interview.answered(key, interview.question(key).under(club))
    assert interview.rules == club


def test_a_table_that_is_never_sure_gets_rules_that_are_all_marked_as_guesses():
    done = interviewed(CLASSIC, unsure=1)
    assert done.asked <= 25
    assert len({key[:2] for key, _ in done.answers}) == done.asked
    told = {line.name: line.assumed for line in summary.lines(done)}
    assert told["ranks"] and told["equal_rank"] and told["swap"]


def test_a_line_that_was_asked_about_is_not_marked_as_a_guess():
    told = {line.name: line for line in summary.lines(interviewed(Rules.preset("dutch")))}
    assert not (told["ranks"].assumed or told["answer_size"].assumed)
    assert told["answer_size"].in_use and not told["runs"].in_use


@cases(
    ("line", "change"),
    [
        ("spare_cards", {"spare_cards": "set-aside"}),
        ("equal_rank", {"equal_rank": "clears"}),
        ("forbidden_finish", {"forbidden_finish": "A 2"}),
        ("powers", {"powers": "9H 9D alone turns"}),
    ],
    ids=str,
)
def test_the_summary_corrects_a_line_and_leaves_the_others(line, change):
    table = CLASSIC.but(**change)
    assert are_alike(corrected(interviewed(CLASSIC), line, table).rules, table)


def test_every_option_but_the_notes_has_a_line_or_is_a_special_card():
    found = {
        line.name
        for name in ("daifugo", "college")
        for line in summary.lines(interviewed(Rules.preset(name)))
    }
    shorthands = {"skip_rank", "clear_rank", "trump_rank", "reverse_rank"}
    assert OPTIONS.keys() - found == {"notes", *shorthands}


@cases("seed", range(6))
def test_every_question_offers_different_choices_in_cards_that_the_table_has(seed):
    done = interviewed(drawn_table(seed))
    for question in map(done.question, done.askable_keys):
        assert say(question.prompt)
        assert len({choice.id for choice in question.choices}) == len(question.choices) > 0
        shown = [card for _, move in question.shown for card in move.cards]
        assert all(shown.count(card) <= done.rules.deck.count(card) for card in shown)


def test_a_card_that_is_said_to_clear_still_does_if_something_fleeting_is_ticked_too():
    table, interview = CLASSIC.but(clear_rank=9), Interview()
    while key := interview.next():
        picked = interview.question(key).under(table)
        interview = interview.answered(key, picked | {"flipped"} if "cleared" in picked else picked)
    assert interview.rules == table
