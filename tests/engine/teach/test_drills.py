from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from president import Rules
from president.cards.deck import without
from president.game.players import DEFAULT_NAMES
from president.rules.options import IN_PLAY, OPTIONS
from president.rules.presets import PRESETS
from president.rules.topics import TOPICS
from president.teach.drills import rounds
from president.teach.drills.choosing import make_drill, makers, next_drill
from president.teach.drills.drill import LegalitySituation, MovesSituation
from president.teach.referee.move_words import flaw_in
from president.text.catalogue import built_in
from president.text.message import Message
from tests.engine.helpers import POWERS, any_rules, quick

CLASSIC, DAIFUGO = Rules.preset("classic"), Rules.preset("daifugo")
CORRECTIONS = [str(Message(id)) for id in built_in().patterns if id.startswith("misconception-")]


@quick(60)
@given(any_rules, st.integers(0, 9999))
def test_a_drill_has_a_right_answer_and_one_misconception_behind_each_wrong_one(rules, seed):
    topic, (prompt, situation, claims) = next_drill(rules, {}, seed)
    assert str(prompt).endswith("?")
    assert {claim.true for claim in claims} == {True, False}
    assert len(claims) <= 5
    assert len({str(claim.text) for claim in claims}) == len(claims) or isinstance(
        situation, LegalitySituation
    )
    assert {topic, *(claim.topic for claim in claims)} <= set(TOPICS)
    for claim in claims:
        said = sum(
            each in str(claim.reason) for each in (*CORRECTIONS, "This answer would be right")
        )
        assert said == (not claim.true)
    if isinstance(situation, LegalitySituation):
        for step, claim in zip(situation.steps, claims, strict=True):
            assert claim.true == (step.before.refusal(step.move) is None)
            laid = [step.move, *situation.beneath, *filter(None, [step.before.table])]
            assert without(rules.deck, sum((play.cards for play in laid), ())) is not None
            assert step.move.size or situation.hand or not (rules.must_play and step.before.table)
    if isinstance(situation, MovesSituation):
        assert not any(step.refusal for step in situation.steps) and not flaw_in(situation.steps)


def test_drills_lean_toward_the_rules_that_the_learner_slips_on():
    plain, leaning = (
        Counter(next_drill(Rules.preset(), slips, seed)[0] for seed in range(60))
        for slips in ({}, {"after-pass": 4})
    )
    assert leaning["after-pass"] > max(15, 2 * plain["after-pass"])


def test_drills_are_fresh():
    made = {repr(next_drill(Rules.preset("party"), {}, seed)) for seed in range(40)}
    assert len(made) > 35


def drills(rules, topic, count=12):
    fitting = [each for each in makers(rules) if each.topic == topic]
    made = [make_drill(each, rules, Random(seed)) for each in fitting for seed in range(count)]
    assert any(made)
    return list(filter(None, made))


def offered(rules, topic):
    """Each move that the drills on a topic offer."""
    tries = (
        each.situation
        for each in drills(rules, topic)
        if isinstance(each.situation, LegalitySituation)
    )
    return [step for each in tries for step in each.steps]


def stated(rules, topic):
    return {(str(c.text), c.true) for each in drills(rules, topic) for c in each.claims}


@pytest.mark.parametrize("preset", list(PRESETS)[-8:])
def test_every_rule_of_play_in_a_preset_is_drilled(preset):
    rules = Rules.preset(preset)
    drilled = {m.topic for m in makers(rules) if m.weight and make_drill(m, rules, Random(0))}
    used = [name for name in (*IN_PLAY, "jokers", "takes", "give_back") if rules.uses(name)]
    # With one deck, whatever completes four is a jump-in too.
    needless = {"completing-four-clears"} if rules.jump_in else set()
    assert {"trick-end", *(OPTIONS[name].topic for name in used)} - drilled == needless


@pytest.mark.slow
def test_a_newcomer_is_not_drilled_on_house_rules_that_the_table_lacks():
    topics = {each.topic for each in makers(Rules.preset()) if each.weight}
    assert topics.isdisjoint(["runs", "suit-lock", "jump-in", "must-play", "takes", "powers"])
    slipped = {next_drill(Rules.preset(), {"runs": 5}, seed)[0] for seed in range(8)}
    assert "runs" in slipped


def test_a_drill_asks_about_a_forbidden_finish():
    said = {
        (text.partition(" ")[2], so)
        for text, so in stated(Rules.preset("party"), "forbidden-finish")
    }
    assert {("becomes Scum", True), ("becomes President", False)} <= said


def test_a_drill_gives_last_rounds_places_where_they_decide():
    by_title = CLASSIC.but(lead_after_out="lowest-title")
    for drill in (
        *drills(Rules.preset("tycoon"), "president-falls"),
        *drills(by_title, "lead-after-out"),
    ):
        order = ", ".join(
            str(DEFAULT_NAMES[s]) for s in drill.situation.steps[0].before.last_places
        )
        assert str(drill.prompt).startswith(f"Last round they finished {order}.")
        assert "has no cards left" in str(drill.prompt)


def test_a_drill_on_the_first_lead_leaves_nothing_to_a_draw():
    drill = rounds.make("first_lead", Rules.preset("hearts-seven"), Random(1))
    assert ("7H", "7H") in drill.situation.hands.values()


def test_runs_are_drilled_with_jokers_and_with_each_way_to_miss():
    steps = [step for step in offered(DAIFUGO, "runs") if step.ruling.rule == "runs"]
    assert {None, "mixed-ranks", "wrong-kind", "wrong-count"} <= {step.refusal for step in steps}
    assert any(step.move.says for step in steps)


def test_a_lock_is_drilled_with_the_plays_that_made_it():
    locked = [
        d.situation
        for d in drills(DAIFUGO, "suit-lock")
        if isinstance(d.situation, LegalitySituation)
    ]
    assert locked
    for steps, beneath, _ in locked:
        assert "wrong-suits" in [step.refusal for step in steps]
        assert "".join(sorted(card[-1] for card in beneath[-1].cards)) == steps[0].before.trick.lock


def test_each_power_is_drilled_on_its_own_cards():
    rules = CLASSIC.but(jokers=1, powers=POWERS)
    fitting = [each for each in makers(rules) if each.topic == "powers"]
    for power, maker in zip(rules.powers, fitting, strict=True):
        situation = next(
            filter(None, (make_drill(maker, rules, Random(n)) for n in range(5)))
        ).situation
        plays = [p for step in situation.steps for p in (step.move, step.before.table) if p]
        assert any(power.applies_to(play.shape(rules.suited_cards)) for play in plays), power


def test_a_jump_in_is_drilled_out_of_turn():
    steps = offered(Rules.preset("college"), "jump-in")
    assert {s.refusal for s in steps if s.before.trick.mover == "out-of-turn"} == {
        None,
        "out-of-turn",
    }


def test_a_duty_to_match_is_drilled():
    assert "must-match" in [step.refusal for step in offered(Rules.preset("french"), "equal-rank")]


def test_a_duty_to_play_is_drilled_with_hands_that_can_answer_and_hands_that_cannot():
    passes = [s for s in offered(CLASSIC.but(must_play=True), "must-play") if not s.move.size]
    assert {step.refusal for step in passes} == {None, "must-play"}


def test_own_titles_are_drilled_even_if_two_places_share_one():
    for drill in drills(CLASSIC.but(titles="Boss, Pal, Pal, Pal, <b>Mug"), "titles"):
        assert sorted(str(c.text).split()[-1] for c in drill.claims) == ["<b>Mug", "Boss", "Pal"]
