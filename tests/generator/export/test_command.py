"""`president-site export`, as an author runs it."""

import os
import sys
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from tests.generator.export.readers import read
from tests.generator.helpers import PLUGIN, QUIZ, ROOT, contents, edited, run, spawn, write

EXAMPLE = """\
examples:
  - id: walk
    title: A lead
    hands: {Ann: 7C 8C, Ben: 9C, Cat: KC}
    steps: [{player: Ann, play: 7C}]
"""


def attempt(out, to="moodle", path="quiz.yaml"):
    return run("export", path, "--to", to, "--out", out)


def test_examples_are_listed_as_left_out(export):
    back, report = export(write("quiz.yaml", QUIZ + EXAMPLE))
    assert [(id, each.quiz) for id, each in back.items()] == [("nines", "Pairs")]
    assert "Left out:\n  walk: An example is stepped through" in report
    assert report.endswith("Wrote out. Questions: 1. Left out: 1.\n")


def test_files_of_one_name_lose_no_question_and_give_no_path_away(export):
    untitled = edited(QUIZ, "title: Pairs\n", "")
    write("a/pairs.yaml", edited(QUIZ, "nines", "one"))
    write("a/pairs.yml", edited(QUIZ, "nines", "two").replace("Pairs", "Twins"))
    write("b/pairs.yaml", edited(untitled, "nines", "three"))
    back, _ = export("a", "b", "a/pairs.yaml")
    titles = {id: each.quiz for id, each in back.items()}
    assert titles == {"one": "pairs", "two": "Twins", "three": "pairs"}


def test_an_authors_text_survives_as_text(export):
    odd = "<b>1 < 2</b> & ]]> 'q' 大"
    quiz = edited(QUIZ, "Which are legal?", f'"{odd} \\a src=\\"@x\\""\n    explain: "{odd}"')
    quiz = edited(quiz, "because: wrong-count", f'explain: "{odd}"')
    quiz = edited(quiz, "Pairs", f'"/ {odd}"').replace("nines", "девятки")
    back = export(write("quiz.yaml", quiz))[0]["девятки"]
    assert back.text.startswith(f'{odd} ␇ src="@x" Rules')
    assert back.quiz == f"/ {odd}" and back.general.endswith(odd)
    assert f"✗ Not allowed {odd}" in back.feedback


def test_a_link_into_the_site_keeps_only_its_words(export):
    prompt = '"See [the *rules*](rules.md#a), [this](https://example.org/?a&b) and :cards[9H]."'
    back = export(write("quiz.yaml", edited(QUIZ, "Which are legal?", prompt)))[0]["nines"]
    link = '<a href="https://example.org/?a&amp;b">this</a>'
    assert f"See the <em>rules</em>, {link} and nine of hearts." in back.html


@pytest.mark.parametrize("docs", ["docs", "pages"])
def test_an_image_in_the_site_goes_along_and_any_other_file_stays(export, docs):
    write("mkdocs.yml", PLUGIN if docs == "docs" else f"docs_dir: {docs}\n{PLUGIN}")
    write(f"{docs}/art/our table.png", b"our table")
    write(f"{docs}/notes.txt", b"notes")
    write("private.png", b"private")
    prompt = '"![gone](gone.png) ![up](../private.png) ![text](notes.txt)"'
    quiz = edited(QUIZ, "because: wrong-count", 'explain: "![us](art/our%20table.png)"')
    back, report = export(write("quizzes/a.yaml", edited(quiz, "Which are legal?", prompt)))
    assert set(back["nines"].images[1:]) == {b"our table"}
    assert back["nines"].text.startswith("gone up text Rules")
    assert report.count("  nines: There is no image") == 3


def test_moodle_gets_the_hint(folder):
    write("quiz.yaml", edited(QUIZ, "    table:", "    hint: Count them.\n    table:"))
    attempt("out")
    assert "Count them." in Path("out").read_text("utf-8").partition("<hint")[2]


@pytest.mark.slow
def test_the_same_quizzes_give_the_same_bytes(folder, to):
    code = "from president_site.cli.main import main; main()"
    for seed in "12":
        words = "export", ROOT / "quizzes/manual/samples.yaml", "--to", to, "--out", seed
        spawn(sys.executable, "-c", code, *words, env=os.environ | {"PYTHONHASHSEED": seed})
    assert Path("1").read_bytes() == Path("2").read_bytes()


@pytest.mark.parametrize(
    ("out", "path", "code", "said"),
    [
        ("nowhere/out", "quiz.yaml", 2, "There is no folder 'nowhere'"),
        ("more", "quiz.yaml", 2, "'more' is not a file"),
        ("more/../quiz.yaml", "quiz.yaml", 2, "is not an earlier export"),
        ("more/walk.yaml", "quiz.yaml", 2, "is not an earlier export"),
        ("notes.txt", "quiz.yaml", 2, "is not an earlier export"),
        ("from-moodle.xml", "quiz.yaml", 2, "is not an earlier export"),
        ("from-canvas.zip", "quiz.yaml", 2, "is not an earlier export"),
        ("more/new.yaml", "quiz.yaml", 2, "as one of its own files"),
        ("out", "more", 2, "There is no question to export.\nLeft out:\n  walk: "),
        ("out", "missing", 2, "There is no file or folder 'missing'"),
        ("out", "wrong.yaml", 1, "1 mistake to mend"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(folder, out, path, code, said):
    write("quiz.yaml", QUIZ)
    write("wrong.yaml", edited(QUIZ, "JC JD", "8C 8D"))
    write("more/walk.yaml", EXAMPLE)
    write("notes.txt", "mine")
    write("from-moodle.xml", '<?xml version="1.0"?>\n<quiz>\n<!-- question: 0  -->\n</quiz>')
    with ZipFile("from-canvas.zip", "w") as archive:
        archive.writestr("imsmanifest.xml", '<manifest identifier="g0123"/>')
    assert attempt("out").code == 0
    before, result = contents(folder), attempt(out, path=path)
    assert (result.code, contents(folder)) == (code, before)
    assert said in result.text


def test_an_empty_file_or_an_earlier_export_of_either_kind_is_replaced(folder):
    write("quiz.yaml", QUIZ)
    write("out", "")
    for to in "moodle", "qti", "qti", "moodle", "moodle":
        assert attempt("out", to).code == 0
        assert list(read(to, "out")) == ["nines"]


def test_canvas_explains_each_of_several_answers_in_the_general_feedback(folder):
    write("quiz.yaml", edited(QUIZ, "    table:", "    explain: Count them.\n    table:"))
    attempt("out", "qti")
    back = read("qti", "out")["nines"]
    explained = [f"{text} {said}" for text, said in zip(back.options, back.feedback, strict=True)]
    assert (back.single, back.general) == (False, " ".join([*explained, "Count them."]))


def illustrated(*sizes):
    """A quiz with a picture of so many kilobytes in each question."""
    write("mkdocs.yml", PLUGIN)
    questions = QUIZ.partition("questions:\n")[2]
    for number, size in enumerate(sizes):
        write(f"docs/{number}.png", Random(number).randbytes(size * 1000))
    asked = (
        questions.replace("nines", f"q{n}").replace("Which are legal?", f'"![It]({n}.png)"')
        for n in range(len(sizes))
    )
    write("quiz.yaml", f"title: Pairs\nquestions:\n{''.join(asked)}")


def test_a_large_moodle_export_is_split_and_a_smaller_one_leaves_no_stale_part(folder):
    illustrated(600, 600, 600, 600, 600)
    assert "Wrote a.xml, a.part2.xml, a.part3.xml. Questions: 5." in attempt("a.xml").text
    parts = [Path(name) for name in ("a.xml", "a.part2.xml", "a.part3.xml")]
    assert all(part.stat().st_size < 2 * 2**20 for part in parts)
    found = [(id, back.quiz) for part in parts for id, back in read("moodle", part).items()]
    assert found == [(f"q{number}", "Pairs") for number in range(5)]
    illustrated(1600)
    assert "Make them smaller:\n  a.xml" in attempt("a.xml").text
    assert list(Path().glob("a.*")) == parts[:1]


def test_a_further_part_replaces_no_other_file(folder):
    illustrated(900, 900)
    write("a.part2.xml", "mine")
    before = contents(folder)
    assert attempt("a.xml").code == 2 and contents(folder) == before


@pytest.mark.parametrize(
    ("to", "right", "wrong"), [("moodle", ".xml", ".zip"), ("qti", ".zip", ".xml")]
)
def test_a_name_that_an_import_may_refuse_is_pointed_out(folder, to, right, wrong):
    write("quiz.yaml", QUIZ)
    assert f"Rename the file to end in {right}" in attempt(f"a{wrong}", to).text
    assert "Rename" not in attempt(f"a{right}", to).text
