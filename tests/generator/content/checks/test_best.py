"""Questions whose answer is proved or measured, with the other hands hidden."""

import pytest

from president.teach.coach import advice, training
from president_site.model.scenes import FromSeat
from president_site.render import question
from tests.generator.helpers import assert_mistakes, edited, load, run, write

pytestmark = pytest.mark.usefixtures("folder")

BEST = """\
rules: classic
questions:
  - id: last-card
    ask: best
    prompt: What do you lead?
    hands: {You: 7C 9D 9H, Ben: QS, Cat: 8C 10D KH}
    answers:
      - {play: 7C, right: false}
      - {play: 9D 9H, right: true}
"""
GIFT = """\
rules: classic
questions:
  - id: gift
    ask: best
    prompt: What goes back?
    hands: {You: 3C 4D 9C 9D JH, Ben: 5C 6D 10S QS KC, Cat: 7C 8D QH AH 2S}
    last_round: [You, Ben, Cat]
    answers:
      - {give: 3C 4D, right: true}
      - {give: AH 2S, right: false}
"""


def proved(quiz):
    [entry] = load(quiz).entries.values()
    return entry.proved


def test_the_learner_sees_counts_and_a_label_but_no_other_hand():
    drawn = question.render(proved(BEST))
    assert "Proved: it holds" in drawn and "sure to finish first" in drawn
    assert "Average place" not in drawn
    assert "queen of spades" not in drawn


def test_with_no_sure_way_out_the_answer_is_measured_and_says_so():
    quiz = edited(BEST, "Cat: 8C 10D KH", "Cat: 3C 4D 5H, Dan: 6C KD KH")
    drawn = question.render(proved(quiz))
    assert "Measured, not proved" in drawn and "Average place" in drawn


def test_a_proof_decides_where_rules_of_thumb_would_throw_the_win_away():
    quiz = edited(BEST, "7C 9D 9H, Ben: QS, Cat: 8C 10D KH", "4S JS AC AD, Ben: 6 7, Cat: 7 9 K")
    quiz = quiz.replace("7C", "AC AD").replace("9D 9H", "4S")
    assert "Proved" in question.render(proved(quiz))
    false_key = quiz.replace("false", "yes").replace("true", "no")
    assert_mistakes(run("check", write("quiz.yaml", false_key)), ("yes", "best answer is 4S"))


def test_who_holds_which_unseen_card_changes_no_verdict():
    moved = edited(BEST, "Ben: QS, Cat: 8C 10D KH", "Ben: 8C, Cat: QS 10D KH")
    assert proved(moved).body == proved(BEST).body


def test_the_president_holds_the_best_cards_when_asked_for_a_gift():
    scene = proved(GIFT).scene
    assert scene.position.hand(scene.you)[-2:] == ("AH", "2S")


@pytest.mark.parametrize(
    ("quiz", "old", "new", "pointed", "said"),
    [
        (
            BEST,
            "7C, right: false}\n      - {play: 9D 9H",
            "9D 9H, right: false}\n      - {play: 7C",
            "true",
            "The best answer is 9D 9H",
        ),
        (
            BEST,
            "You: 7C 9D 9H, Ben: QS, Cat: 8C 10D KH",
            "You: 7C 9D 9H, Ben: 3S, Cat: 4C 5D 6H",
            "true",
            "9D 9H and 7C are each a sure way out",
        ),
        (
            BEST,
            "You: 7C 9D 9H, Ben: QS, Cat: 8C 10D KH",
            "You: 7C 9D 9H, Ben: QS QD, Cat: QC QH",
            "true",
            "playouts, the average places are",
        ),
        (BEST, "right: false", "right: true", "- {play: 7C", "just one of them as right"),
        (BEST, "      - {play: 7C, right: false}\n", "", "- {play: 9D", "at least 2"),
        (BEST, "play: 7C", "play: 9 9", "{play: 9 9", "offered twice"),
        (BEST, "play: 7C", "play: pass", "pass", "the player to move: You"),
        (BEST, "Ben: QS", "Ben: 1", "1,", "List Ben's cards"),
        (BEST, "play: 7C", "give: 7C", "- {give", "all plays or all gifts"),
        (GIFT, "give: AH 2S", "give: AH", "AH,", "two cards"),
        (GIFT, "    last_round: [You, Ben, Cat]\n", "", "id: gift", "needs 'last_round'"),
        (
            GIFT,
            "classic",
            "{preset: classic, give_back: weakest}",
            "- {give: 3C",
            "no choice of gift",
        ),
    ],
)
def test_a_mistake_is_pointed_at(quiz, old, new, pointed, said):
    assert_mistakes(run("check", write("quiz.yaml", edited(quiz, old, new))), (pointed, said))


@pytest.mark.slow
def test_the_coach_agrees_with_every_answer_in_the_course(course):
    asked = [q for q in course.questions(course.entries) if isinstance(q.scene, FromSeat)]
    assert len(asked) > 15
    for each in asked:
        view = training.without_history(each.scene.position.view(each.scene.you))
        offered = [choice.move for choice in each.body.choices]
        ranked = advice.options(view, offered[0].size * each.scene.swapping)
        first = next(
            w for w in ranked for move in offered if advice.are_equivalent(view, w.choice, move)
        )
        assert advice.are_equivalent(view, first.choice, offered[0]), each.id


def test_a_sure_way_out_that_is_not_offered_is_warned_of():
    quiz = edited(BEST, "9D 9H, Ben: QS, Cat: 8C 10D KH", "7D QD QH, Ben: 9S, Cat: 10D KH")
    result = run("check", write("quiz.yaml", edited(quiz, "9D 9H, right", "QD, right")))
    assert (result.code, "7C 7D is a sure way out" in result.text) == (0, True)
