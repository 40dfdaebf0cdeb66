"""What authors and programmers wrote against release 2. These tests and their files stay."""

import doctest
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture
def command(tmp_path):
    shutil.copytree(HERE / "school", tmp_path, dirs_exist_ok=True)

    def run(*words):
        program = shutil.which("president-site", path=Path(sys.executable).parent)
        done = subprocess.run([program, *words], cwd=tmp_path, capture_output=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr

    return run


def test_a_program_still_runs():
    failed, tried = doctest.testfile(str(HERE / "program.md"), False, encoding="utf-8")
    assert (failed, tried > 15) == (0, True)


def test_a_translated_site_builds_with_no_warning_and_all_its_words(command, tmp_path):
    command("build", "--strict", "--out", "public")
    wanted = {
        "friday": ["Who wears the hat?", "Am I right?"],
        "de/friday": ["Wer trägt den Hut?", "Wer gibt", "ein volles Blatt", "Stimmt das?"],
        "de/rules": ["Sonderkarten", "Last place wears the hat.", "Werkzeuge"],
        "de": ["Kartenclub am Hang", "Ann fängt niedrig an."],
    }
    for path, texts in wanted.items():
        page = (tmp_path / "public" / path / "index.html").read_text("utf-8")
        assert (path, [text for text in texts if text not in page]) == (path, [])


def test_translate_keeps_every_line_of_a_finished_translation(command, tmp_path):
    command("translate", "de")
    for file in filter(Path.is_file, (HERE / "school/languages").rglob("*")):
        now = (tmp_path / file.relative_to(HERE / "school")).read_text("utf-8").splitlines()
        assert [line for line in file.read_text("utf-8").splitlines() if line not in now] == []


def test_its_new_commands_and_flags_still_work(command, tmp_path):
    command("check", "--strict", "languages/de/quizzes/friday.yaml")
    for _ in range(2):
        command("export", "--to", "moodle", "--out", "a.xml", "languages/de/quizzes/friday.yaml")
        command("export", "--to", "qti", "--out", "a.zip", "quizzes")
    assert "Wer trägt den Hut?" in (tmp_path / "a.xml").read_text("utf-8")
    assert "imsmanifest.xml" in zipfile.ZipFile(tmp_path / "a.zip").namelist()
    command("new", "verein", "--rules", "german", "--language", "de")
    assert "language: de" in (tmp_path / "verein/mkdocs.yml").read_text("utf-8")
