"""`translate` starts a translation, and `check` follows it."""

from pathlib import Path

import pytest

from president.text.catalogue import built_in
from president_site.pipeline.words.fluent_files import read_messages
from tests.generator.helpers import PLUGIN, QUIZ, assert_mistakes, edited, run, write

NAV = "nav:\n  - 'Home: start': index.md\n  - Notes: notes/a.md\n"


@pytest.fixture(autouse=True)
def small_site(folder):
    write("mkdocs.yml", NAV + PLUGIN)
    write("docs/index.md", "# Welcome\n\n## Your turn\n\n::quiz pairs\n")
    write("docs/notes/a.md", "# A note\n")
    write("quizzes/pairs.yaml", QUIZ)


def change(name, old, new):
    write(name, edited(Path(name).read_text("utf-8"), old, new))


def test_a_translation_is_begun_checked_and_continued():
    assert "'translations: [de]'" in run("translate", "DE").text
    assert not list(Path("languages/de").glob("*.ftl"))
    write("mkdocs.yml", f"{NAV}{PLUGIN}      translations: [de]\n")
    listed = "  mkdocs.yml\n  docs/: index.md\n  docs/notes/: a.md\n  quizzes/: pairs.yaml\n"
    assert f"Not yet translated into 'de':\n{listed}No mistakes." in run("check", "--strict").text

    change("languages/de/docs/index.md", "Your turn", "Du bist dran")
    change("languages/de/quizzes/pairs.yaml", "Which are legal?", "Was ist erlaubt?")
    change("languages/de/site.yaml", "site_name:", "untranslated: [notes/]\nsite_name: Verein")
    Path("languages/de/docs/notes/a.md").unlink()
    change("quizzes/pairs.yaml", "    table:", "    hint: Count all of the cards.\n    table:")
    assert run("translate", "de").text.split("\n")[1:-2] == ["  quiz files: 1 added to"]
    assert "nothing to add" in run("translate", "de").text
    assert "prompt: Was ist erlaubt?" in Path("languages/de/quizzes/pairs.yaml").read_text("utf-8")
    result = run("check")
    assert "The original's words have changed." in result.text
    assert "label 'Notes'\n  quizzes/pairs.yaml:5: nines: hint\nNo mistakes." in result.text


def test_a_translated_file_is_checked_and_exported_by_its_path():
    name = "languages/de/quizzes/pairs.yaml"
    write(name, "title: Paare\nitems:\n  nines:\n    prompt: Was geht?\n    table: KH\n")
    assert run("check", ".").code == 0
    assert run("check", name).mistakes[-1][:2] == ("pairs.yaml", 5)
    assert_mistakes(run("translate", "de"), ("table", "only in the original"))
    assert not Path("languages/de/docs").exists()
    change(name, "    table: KH\n", "")
    assert run("export", "languages/de", "--to", "moodle", "--out", "de.xml").code == 0
    exported = Path("de.xml").read_text("utf-8")
    assert all(each in exported for each in ("Paare", "Was geht?", "Buben"))
    assert "more than one language" in run("check", "quizzes", name).text


def test_a_language_that_the_generator_lacks_gets_its_messages_once():
    assert run("translate", "es").code == 0
    assert "nothing to add" in run("translate", "es").text
    for each in Path("languages/es").glob("*.ftl"):
        each.unlink()
    write("languages/es/questions.ftl", "question-check = Comprobar")
    assert "files of messages: " in run("translate", "es").text
    own = read_messages(Path("languages/es"), mistakes := [])
    assert (own.keys(), mistakes) == (built_in().patterns.keys(), [])
    assert own["question-check"].pattern == ["Comprobar"]


def test_words_that_were_never_translated_follow_the_original_when_it_changes():
    assert run("translate", "de").code == 0
    write("mkdocs.yml", f"{NAV}{PLUGIN}      translations: [de]\n".replace("Club", "Friday"))
    change("languages/de/quizzes/pairs.yaml", "Which are legal?", "Was ist erlaubt?")
    change("quizzes/pairs.yaml", "title: Pairs", "title: Couples")
    assert run("build").code == 0
    page = Path("site/de/index.html").read_text("utf-8")
    assert "Friday" in page and "Couples" in page and "Club" not in page and "Pairs" not in page


def test_a_long_navigation_has_a_label_for_each_entry():
    write("mkdocs.yml", PLUGIN + "nav:\n" + "".join(f"  - P{n}: index.md\n" for n in range(101)))
    assert run("translate", "de").code == 0
    assert "nothing to add" in run("translate", "de").text


@pytest.mark.parametrize("code", ["en", "German", "../de"])
def test_only_another_languages_code_will_do(code):
    assert run("translate", code).code == 2
    assert not Path("languages").exists()
