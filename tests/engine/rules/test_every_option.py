"""What an option owes its players: to decide something, to be drilled and to be written down."""

from dataclasses import astuple
from random import Random

import pytest

from president import Position, Rules
from president.game.steps import attempt
from president.rules.options import IN_PLAY, OPTIONS
from president.rules.topics import TOPICS
from president.rules.wording import rule_sentence
from president.teach.compare.differences import differences
from president.teach.drills import rounds
from president.teach.drills.choosing import next_drill
from president.teach.rulebook import sections
from tests.engine.helpers import base_for, random_turns

RULES = [name for name in OPTIONS if name != "notes"]
"""Nothing checks a table's notes."""
FORBIDDING = ("jokers_wild", "must_play", "run_overlap")
"""These only ever refuse a move."""
BY_THE_JUDGE = (*IN_PLAY, "jokers", "must_open_with_card")


def changed(name):
    """Plain rules with one option changed, which switches it on if it was off."""
    option, value = OPTIONS[name], getattr(base_for(name), name)
    values = [each for each in option.rivals(value) if name != "ranks" or "2" in each]
    return base_for(name).but(**{name: values[-1]})


def steps(rules, plain, rounds):
    """Random later and first rounds, with their jump-ins, and moves that `plain` would allow."""
    for seed in range(rounds):
        position = Position.deal(rules, 4, seed)._replace(last_places=(1, 2, 3, 0) * (seed % 2))
        for before, move in random_turns(position, Random(seed)):
            usual = before._replace(rules=plain).legal_moves() if plain else []
            refused = [each for each in usual if before.refusal(each)]
            yield from (attempt(before, each) for each in (move, *before.jumps(), *refused))


@pytest.mark.parametrize("name", BY_THE_JUDGE)
def test_an_option_of_play_decides_some_ruling(name):
    topic = OPTIONS[name].topic

    def cited(rules, plain, rounds):
        return any(
            topic in (step.ruling.rule, *astuple(step.ruling.effects))
            or topic in [event.rule for event in step.events]
            for step in steps(rules, plain, rounds)
        )

    assert cited(changed(name), base_for(name) if name in FORBIDDING else None, 40)
    assert base_for(name).uses(name) or name == "run_overlap" or not cited(base_for(name), None, 4)


@pytest.mark.parametrize("name", [name for name in RULES if name not in BY_THE_JUDGE])
def test_any_other_option_decides_some_claim(name):
    if name == "ranks":  # It decides rulings, but they cite the rule to go higher.
        assert differences(base_for(name), changed(name))[0].demonstration
        return
    drills = (rounds.make(name, changed(name), Random(seed)) for seed in range(20))
    assert any(not claim.true for drill in drills for claim in drill.claims)


@pytest.mark.parametrize("name", RULES)
def test_it_is_drilled(name):
    topic = OPTIONS[name].topic
    assert any(next_drill(changed(name), {topic: 5}, seed)[0] == topic for seed in range(20))


@pytest.mark.parametrize("name", OPTIONS)
def test_it_changes_the_rulebook_and_the_rules_that_it_bends(name):
    def book(rules):
        return [str(line) for lines in sections(rules).values() for line in lines]

    assert book(changed(name)) != book(base_for(name))
    for topic in OPTIONS[name].topic, *OPTIONS[name].bends:
        assert str(rule_sentence(changed(name), topic)) != str(rule_sentence(base_for(name), topic))


@pytest.mark.parametrize("name", OPTIONS)
def test_each_value_has_words_of_its_own(name):
    option = OPTIONS[name]
    assert option.topic in TOPICS
    assert len({str(option.brief(value)) for value in option.values}) == len(option.values)


@pytest.mark.parametrize("name", BY_THE_JUDGE)
def test_an_option_that_allows_a_refused_move_says_which_rule_it_bends(name):
    option, rules = OPTIONS[name], changed(name)
    for step in steps(rules, None, 4) if name != "jokers" else ():
        plain = step.before._replace(rules=base_for(name)).ruling(step.move)
        assert plain.legal or plain.rule in (option.topic, *option.bends, "too-weak")


def test_the_swap_says_when_the_vices_take_part():
    assert "With 5 or more players, the vices" in str(
        rule_sentence(Rules.preset("classic"), "swap")
    )
