"""A command that can't write all of its files changes none."""

import resource
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from president_site.cli.writing import write_all
from tests.generator.helpers import QUIZ, contents, edited, run, write

pytestmark = pytest.mark.usefixtures("club")


@contextmanager
def room_for(size):
    """The system cuts any longer file short, as a full disk does."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def everything():
    return contents("."), set(Path().rglob("*"))


def assert_fails_cleanly_and_then_works(room, *words):
    before = everything()
    with room_for(room):
        result = run(*words)
    assert result.code == 2 and "Can't write '" in result.text, result.text
    assert everything() == before
    assert run(*words).code == 0
    assert everything() != before


def test_translate_keeps_what_was_translated():
    run("translate", "de")
    translation = Path("languages/de/quizzes/pairs.yaml")
    write(translation, edited(translation.read_text(), "Which are legal?", "Was ist erlaubt?"))
    write("quizzes/pairs.yaml", QUIZ + QUIZ.partition("questions:\n")[2].replace("nines", "more"))
    write("docs/short.md", "# Short\n")
    assert_fails_cleanly_and_then_works(80, "translate", "de")
    assert "Was ist erlaubt?" in translation.read_text()


def test_translate_keeps_a_file_of_messages_that_has_only_notes():
    notes = write("languages/pl/cards.ftl", "# Ask Ola what the jack is called.\n")
    assert run("translate", "pl").code == 0
    assert notes.read_text("utf-8").startswith("# Ask Ola") and notes.stat().st_size > 1000


def test_export_keeps_the_earlier_file():
    run("export", "quizzes", "--to", "qti", "--out", "out")
    assert_fails_cleanly_and_then_works(80, "export", "quizzes", "--to", "moodle", "--out", "out")


def test_new_leaves_no_half_of_a_site():
    assert_fails_cleanly_and_then_works(200_000, "new", "--minimal", "sites/ours")


def test_new_finishes_the_work_of_a_run_that_was_killed_but_not_of_one_that_ended():
    script = """if True:
        import os, pathlib
        from president_site.cli.main import main
        steps = iter([os.replace] * 3 + [lambda *_: os._exit(9)])
        pathlib.Path.replace = lambda *paths: next(steps)(*paths)
        main(["new", "--minimal", "ours"])
    """
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 9
    assert run("new", "--minimal", "ours").code == run("new", "--minimal", "whole").code == 0
    names = [{path.relative_to(site) for path in contents(site)} for site in ("ours", "whole")]
    assert names[0] == names[1]
    Path("ours/docs/index.md").unlink()
    assert run("new", "--minimal", "ours").code == 2


def test_a_replaced_file_keeps_its_permissions_and_the_links_to_it():
    write("real", "old").chmod(0o640)
    Path("link").symlink_to("real")
    write_all({Path("link"): b"new"})
    assert Path("link").is_symlink() and Path("real").read_bytes() == b"new"
    assert Path("real").stat().st_mode & 0o777 == 0o640
