"""In "make the move" out of turn, a pass means not jumping in."""

import pytest

from president_site.render import question
from tests.generator.helpers import assert_mistakes, edited, load, run, write

pytestmark = pytest.mark.usefixtures("folder")

WAIT = """\
rules: french
questions:
  - id: wait
    ask: move
    prompt: Can you jump in?
    out_of_turn: true
    table: 6D
    hand: 6C 6H QS
    solutions: [pass]
"""
JUMP = edited(WAIT, "QS", "6S")


@pytest.mark.parametrize("goal", ["play", "lowest", "most", "keep-sets"])
def test_with_no_jump_to_make_only_the_pass_is_right(goal):
    proved = load(f"{WAIT}    goal: {goal}\n").entries["wait"].proved
    passed, *picks = proved.body.verdicts
    assert passed.true and not any(pick.true for pick in picks)
    assert "Nothing in this hand can jump in" in question.render(proved)


def test_with_a_jump_to_make_the_pass_is_wrong():
    assert_mistakes(run("check", write("quiz.yaml", JUMP)), ("pass]", "solutions: [6C 6H 6S]"))
    passed, *_ = load(edited(JUMP, "pass", "6 6 6")).entries["wait"].proved.body.verdicts
    assert not passed.true and "cards that can jump in" in str(passed.reason)
