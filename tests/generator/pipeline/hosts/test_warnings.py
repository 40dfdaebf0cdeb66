"""A warning is printed with its line, and stops only a strict run."""

from pathlib import Path

import pytest

from tests.generator.helpers import QUIZ, edited, mkdocs, run, write


@pytest.mark.parametrize("verb", ["check", "check quizzes", "build", "build --with zensical"])
def test_only_strict_fails(club, verb):
    write("quizzes/pairs.yaml", edited(QUIZ, "Which", "Two eights are on the table. Which"))
    strict = run(*verb.split(), "--strict")
    assert strict.code == 1 and not Path("site").exists()
    lenient = run(*verb.split())
    assert lenient.code == 0 and "mend" not in lenient.text
    [(name, line, _, said)] = lenient.mistakes
    assert (name, line) == ("pairs.yaml", 4) and said.startswith("Warning:")
    assert strict.mistakes == lenient.mistakes
    assert ("Warnings: 1." in lenient.text) == verb.startswith("check")


@pytest.mark.slow
def test_mkdocs_own_strict_does_the_same(club):
    write("quizzes/pairs.yaml", edited(QUIZ, "Which", "Two eights are on the table. Which"))
    assert (mkdocs("build").code, mkdocs("build", "--strict").code) == (0, 1)


def test_a_block_that_raw_html_would_print_as_text_is_warned_of(club):
    shown = "<pre>\n::table\n</pre>\n\n<!--\n::table\n-->\n\n```\n::table\n```\n"
    write("docs/more.md", f"<div>\n  ::quiz pairs\n</div>\n\n{shown}")
    [(name, line, column, said)] = (result := run("check")).mistakes
    assert (result.code, name, line, column) == (0, "more.md", 2, 3) and "<div markdown>" in said
