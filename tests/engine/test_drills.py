from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from president import Rules
from president.rules import topics
from president.teach import drills
from president.words.drills import MISCONCEPTIONS
from tests.engine.helpers import any_rules, quick

CORRECTIONS = [sentence for _, sentence in MISCONCEPTIONS.values()] + ["under another rule"]


@quick(150)
@given(any_rules, st.integers(0, 9999))
def test_a_drill_has_a_right_answer_and_one_misconception_behind_each_wrong_one(rules, seed):
    topic, drill = drills.make(rules, {}, seed)
    assert {claim.true for claim in drill.claims} == {True, False}
    assert {topic, *(claim.topic for claim in drill.claims)} <= set(topics.TITLES)
    for claim in drill.claims:
        assert sum(sentence in claim.reason for sentence in CORRECTIONS) == (not claim.true)
    for step, claim in zip(drill.tries, drill.claims, strict=False):
        assert claim.true == (step.before.refusal(step.move) is None)


def test_drills_lean_toward_the_rules_that_the_learner_slips_on():
    plain, leaning = (
        Counter(drills.make(Rules.preset(), slips, seed)[0] for seed in range(60))
        for slips in ({}, {"after-pass": 4})
    )
    assert leaning["after-pass"] > max(15, 2 * plain["after-pass"])


def test_drills_are_fresh():
    made = {repr(drills.make(Rules.preset("party"), {}, seed)) for seed in range(40)}
    assert len(made) > 35
