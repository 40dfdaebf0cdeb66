"""What is promised of the course itself."""

import json
import re

import jsonschema
import pytest
import yaml

from president.rules.topics import TOPICS
from president_site.build.hosts import mkdocs_commands
from president_site.content import coverage
from president_site.content.folders import quiz_files
from tests.generator.helpers import QUIZ, ROOT, SAMPLES, run, write


@pytest.fixture(scope="module")
def library():
    return mkdocs_commands.check(ROOT / "mkdocs.yml").library


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(run("schema").text)
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def test_the_course_is_big_enough(library):
    course = [e for e in library.entries.values() if e.at.source.path.parent.name != "manual"]
    assert sum(entry.is_question for entry in course) >= 80
    assert sum(not entry.is_question for entry in course) >= 15


def test_each_puzzle_has_a_real_choice_and_one_win_that_is_not_the_lowest_play(library):
    ids = [
        i for name, quiz in library.quizzes.items() if name.startswith("puzzles/") for i in quiz.ids
    ]
    puzzles = [question.body for question in library.questions(ids)]
    assert len(puzzles) >= 30
    assert {puzzle.grade for puzzle in puzzles} == {"easy", "medium", "hard"}
    for puzzle in puzzles:
        moves = puzzle.position.legal_moves()
        order = puzzle.position.rules.order(puzzle.position.reversed)
        lowest = min((m for m in moves if m.rank), key=lambda m: (order.index(m.rank), m.size))
        assert len(moves) >= 3
        assert len(puzzle.solutions) == 1
        assert puzzle.solutions != [lowest]


def test_the_course_notices_every_option(library):
    assert coverage.unnoticed(library) == []


def test_coverage_lists_what_is_unnoticed(folder):
    equal = "  - {id: same, ask: why, prompt: Why, table: 9H, play: 9S, because: equal-rank}\n"
    assert "equal_rank" in run("check", "--coverage", write("a.yaml", QUIZ)).text
    result = run("check", "--coverage", write("a.yaml", QUIZ + equal))
    assert result.code == 0 and "revolution" in result.text and "equal_rank" not in result.text


def test_every_topic_has_its_paragraph():
    text = "".join(page.read_text("utf-8") for page in (ROOT / "docs/rules").rglob("*.md"))
    assert set(TOPICS) - set(re.findall(r'(?:\{:? *#|id=")rule-([\w-]+)', text)) == set()


def test_the_schema_accepts_every_shipped_file(validator):
    for path in quiz_files(ROOT / "quizzes") + quiz_files(ROOT / "generator"):
        errors = list(validator.iter_errors(yaml.safe_load(path.read_bytes())))
        assert not errors, f"{path}: {jsonschema.exceptions.best_match(errors)}"


@pytest.mark.parametrize("word", ["questions", "table", "because", "expect", "eight-skips"])
def test_the_schema_rejects_a_misspelled_key(validator, word):
    typo = "{skip_rnk: 8}" if word == "eight-skips" else f"{word}x"
    assert not validator.is_valid(yaml.safe_load(re.sub(rf"{word}(?=:|\n)", typo, SAMPLES)))


@pytest.mark.parametrize(
    ("id", "topic"),
    [
        ("house-may-return-question", "after-pass"),
        ("faq-after-pass", "after-pass"),
        ("back-in-again", "after-pass"),
        ("uneven-deal", "deal"),
        ("faq-uneven-deal", "deal"),
    ],
)
def test_a_question_and_its_traps_cite_the_rule_that_it_is_about(library, id, topic):
    (question,) = library.questions([id])
    traps = {choice.topic for choice in question.body.choices if not choice.right}
    assert {question.main_topic(), *traps} == {topic}
