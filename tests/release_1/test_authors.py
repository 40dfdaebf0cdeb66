"""What authors and programmers wrote against release 1. These tests and their files stay."""

import doctest
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture
def command(tmp_path):
    shutil.copytree(HERE / "club", tmp_path, dirs_exist_ok=True)

    def run(*words):
        program = shutil.which("president-site", path=Path(sys.executable).parent)
        done = subprocess.run([program, *words], cwd=tmp_path, capture_output=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_a_program_still_runs():
    failed, tried = doctest.testfile(str(HERE / "program.md"), False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_every_command_and_flag_still_works(command, tmp_path):
    command("check", "--coverage")
    found = command("puzzles", "--rules", "friday", "--count", "1", "--seed", "1")
    (tmp_path / "found.yaml").write_bytes(found)
    command("check", "found.yaml", "questions")
    assert "questions" in json.loads(command("schema"))["properties"]
    command("build", "--out", "public")
    assert "Friday night" in (tmp_path / "public/rules/index.html").read_text("utf-8")
    command("new", "second", "--minimal")
    assert (tmp_path / "second/mkdocs.yml").exists()
