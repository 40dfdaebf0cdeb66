"""Questions with no scene, whose answers are an author's own, in every mix of right and wrong."""

from dataclasses import replace

import pytest

from president import Rules
from president_site.cli import exporting
from president_site.export import items, moodle, qti
from president_site.model.prose import Code, Emphasis
from president_site.model.question import Choice, Choices, Question
from tests.generator.export.readers import read
from tests.generator.helpers import QUIZ, load, write


def question(right, wrong):
    truths = [True] * right + [False] * wrong
    choices = tuple(Choice(f"{truth} {n}", truth, (), None) for n, truth in enumerate(truths))
    return Question(f"{right}-{wrong}", "", Rules.preset(), ("Which?",), None, Choices(choices))


def read_back(to, questions):
    bank = items.Bank("Own", [items.item(each, {}.get) for each in questions])
    return read(to, write("out", {"moodle": moodle, "qti": qti}[to].write([bank])))


def ticks(back):
    right = [n for n, text in enumerate(back.options) if text.startswith("True")]
    return right, [n for n in range(len(back.options)) if n not in right]


@pytest.mark.slow
def test_every_answer_counts_and_only_the_right_ones_together_earn_it_all(folder, to):
    wrongs = range(23) if to == "moodle" else (0, 1, 7)  # Only Moodle's grades turn on this.
    questions = [question(right, wrong) for right in range(1, 21) for wrong in wrongs]
    for id, back in read_back(to, questions).items():
        right, wrong = ticks(back)
        assert back.score(right) == 100, id
        assert back.score(right + wrong) < (0.01 if to == "moodle" else 99), id
        assert back.score(right + wrong[:1]) < 99, id
        assert back.score(wrong) == 0, id
        if len(right) > 1:
            assert 0 < back.score(right[1:]) < 99, id
            assert 0 < back.score(right[:1]) < 99, id


def test_the_shares_are_those_in_the_manual(folder, to):
    [back] = read_back(to, [question(4, 2)]).values()
    right, wrong = ticks(back)
    assert back.score(right[:3]) == 75
    assert back.score(right + wrong[:1]) == {"moodle": 50, "qti": 75}[to]


def test_more_right_answers_than_moodle_can_grade_are_left_out_of_it_alone(folder, to):
    library = load(QUIZ)
    library.entries["many"] = replace(library.entries["nines"], proved=question(21, 1))
    report = exporting.write(library, to, folder / "out")
    assert ("many: Moodle can't share" in report) == (to == "moodle")
    assert ("21-1" in read(to, "out")) == (to == "qti")


@pytest.mark.parametrize("single", [True, False])
def test_an_answer_in_prose_is_given_as_written_with_the_authors_basis(folder, to, single):
    choices = (
        Choice("*Tea*", True, ("It is the custom.",), None, written=(Emphasis(("Tea",)),)),
        Choice("`<b>`", False, (), None, written=(Code("<b>"),)),
    )
    asked = replace(question(1, 1), body=Choices(choices, single, "The engine can't prove this."))
    [back] = read_back(to, [asked]).values()
    assert dict(zip(back.options, back.feedback, strict=True)) == {
        "Tea": "✓ Right It is the custom.",
        "<b>": "✗ Wrong",
    }
    assert back.score([back.options.index("Tea")]) == 100
    assert back.general.endswith("The engine can't prove this.")
    assert ("Tea" in back.general) == (to == "qti" and not single)
    assert (back.single, back.images) == (single, [])
