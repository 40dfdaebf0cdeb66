"""Questions with answers in words."""

import pytest

from president_site.render import question
from tests.generator.helpers import assert_mistakes, edited, load, run, write

pytestmark = pytest.mark.usefixtures("folder")

SKAT = """\
questions:
  - id: skat
    ask: text
    prompt: Two nines are on the table. How many cards has a Skat deck?
    answers:
      - {text: 32, right: true, explain: From the *seven* up.}
      - {text: 1.50, right: false}
      - {text: no, right: false}
      - {text: "<b>All</b> but :cards[2H]", right: false}
"""


def asked(text):
    return load(text).questions(["skat"])[0]


def test_the_page_and_the_check_both_say_that_it_is_not_proved():
    result = run("check", "--strict", write("quiz.yaml", SKAT))
    assert result.code == 0
    assert "can't prove answers in words, so check these: skat" in result.text
    assert "The rules engine can&#x27;t check it." in question.render(asked(SKAT))


def test_answers_are_shown_as_they_were_typed_and_under_no_rules():
    html = question.render(asked(SKAT))
    for shown in ">32<", ">1.50<", ">no<", "&lt;b&gt;All", "two of hearts", "<em>seven</em>":
        assert shown in html
    assert "pr-chip" not in html


def test_several_right_answers_make_it_select_all():
    assert asked(SKAT).body.single
    assert not asked(edited(SKAT, "no, right: false", "no, right: true")).body.single


def test_progress_outlasts_reordering_and_a_new_explanation_but_not_other_words():
    *top, first, second, third, fourth = edited(SKAT, "seven", "7").splitlines(keepends=True)
    assert asked("".join([*top, fourth, third, second, first])).stamp == asked(SKAT).stamp
    for old, new in ("32", "33"), ("Skat", "Tarot"):
        assert asked(edited(SKAT, old, new)).stamp != asked(SKAT).stamp


@pytest.mark.parametrize(
    ("old", "new", "pointed", "said"),
    [
        ("right: true", "right: false", "- {text: 32", "No answer here is right"),
        ("text: no", "text: 32", "{text: 32, right: false", "offered twice"),
        ("text: no", "text: ", "", "'text' is blank"),
        ("32, right: true", "32", "{text: 32", "'right' is missing"),
        (SKAT[SKAT.index("      - {text: 1.50") :], "", "- {text: 32", "two answers or more"),
        ("From the *seven* up.", '":cards[table]"', '":cards', "shows no cards"),
    ],
)
def test_mistakes(old, new, pointed, said):
    assert_mistakes(run("check", write("quiz.yaml", edited(SKAT, old, new))), (pointed, said))
