"""The unseen joiners of Persian words and of emoji, on their way from an author to a learner."""

from pathlib import Path

import pytest

from president.rules.ruleset import Rules
from president_site.model.links import read_name
from tests.generator.helpers import PLUGIN, QUIZ, edited, run, write

JOINED = "نایب\u200cرئیس 👩\u200d👧"


def test_titles_notes_and_the_names_of_rules_keep_their_joiners():
    titles = (JOINED, "b", "c", "d", "e")
    rules = Rules.preset("classic", titles=list(titles), notes=[f"\u202b{JOINED}\u202c"])
    assert (rules.titles, rules.notes, read_name(JOINED)) == (titles, (JOINED,), JOINED)


@pytest.mark.usefixtures("folder")
def test_a_quiz_keeps_its_joiners_on_its_page():
    quiz = edited(QUIZ, "title: Pairs", f"title: 1{JOINED}")
    quiz = edited(quiz, "Which are legal?", f"2{JOINED}\n    hint: 3{JOINED}")
    write("quizzes/pairs.yaml", quiz)
    write("mkdocs.yml", PLUGIN)
    write("docs/index.md", "# Pairs\n\n::quiz pairs\n")
    assert (built := run("build")).code == 0, built.text
    page = Path("site/index.html").read_text("utf-8")
    assert [n for n in "123" if n + JOINED not in page] == []
