from collections import Counter
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from president import Rules
from president.game.players import STAND_INS
from president.rules.topics import TOPICS
from president.teach.drills import outcomes, rounds
from president.teach.drills.choosing import next_drill
from president.teach.drills.drill import Tries
from president.text.catalogue import built_in
from president.text.message import Message
from tests.engine.helpers import any_rules, quick

CORRECTIONS = [str(Message(id)) for id in built_in().patterns if id.startswith("misconception-")]


@quick(150)
@given(any_rules, st.integers(0, 9999))
def test_a_drill_has_a_right_answer_and_one_misconception_behind_each_wrong_one(rules, seed):
    topic, (prompt, situation, claims) = next_drill(rules, {}, seed)
    assert str(prompt).endswith("?")
    assert {claim.true for claim in claims} == {True, False}
    assert len({str(claim.text) for claim in claims}) == len(claims) or isinstance(situation, Tries)
    assert {topic, *(claim.topic for claim in claims)} <= set(TOPICS)
    for claim in claims:
        said = sum(each in str(claim.reason) for each in (*CORRECTIONS, "under another rule"))
        assert said == (not claim.true)
    if isinstance(situation, Tries):
        for step, claim in zip(situation.steps, claims, strict=True):
            assert claim.true == (step.before.refusal(step.move) is None)


def test_drills_lean_toward_the_rules_that_the_learner_slips_on():
    plain, leaning = (
        Counter(next_drill(Rules.preset(), slips, seed)[0] for seed in range(60))
        for slips in ({}, {"after-pass": 4})
    )
    assert leaning["after-pass"] > max(15, 2 * plain["after-pass"])


def test_drills_are_fresh():
    made = {repr(next_drill(Rules.preset("party"), {}, seed)) for seed in range(40)}
    assert len(made) > 35


def test_a_drill_asks_about_a_forbidden_finish():
    drills = (next_drill(Rules.preset("party"), {"forbidden-finish": 5}, n) for n in range(30))
    drill = next(drill for topic, drill in drills if topic == "forbidden-finish")
    last = drill.situation.steps[-1]
    assert (last.move.rank, last.after.places[-1]) == ("2", last.before.turn)
    said = {str(claim.text).partition(" ")[2]: claim.true for claim in drill.claims}
    assert said == {"becomes Scum": True, "becomes President": False}


def test_a_drill_names_the_president_who_may_fall():
    for seed in range(20):
        drill = outcomes.make("president_falls", Rules.preset("tycoon"), Random(seed))
        president = STAND_INS[drill.situation.steps[0].before.last_places[0]]
        assert str(drill.prompt).startswith(f"{president} was President last round.")


def test_a_drill_on_the_first_lead_leaves_nothing_to_a_draw():
    drill = rounds.make("first_lead", Rules.preset("hearts-seven"), Random(1))
    assert ("7H", "7H") in drill.situation.hands.values()
