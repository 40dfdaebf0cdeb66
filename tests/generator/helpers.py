"""Helpers that write small sites and quiz files, and run the command as an author would."""

import gc
import io
import json
import re
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from president_site.cli import main
from president_site.content.library import Library

ROOT = Path(__file__).parents[2]
SAMPLES = Path(__file__).with_name("samples.yaml").read_text("utf-8")
MORE = Path(__file__).with_name("more-samples.yaml").read_text("utf-8")
CONFIG = "site_name: Club\ntheme: {name: material}\nvalidation: {anchors: warn}\nplugins:\n"
PLUGIN = CONFIG + "  - president:\n"
QUIZ = """\
title: Pairs
questions:
  - id: nines
    prompt: Which are legal?
    table: 9H 9S
    answers:
      - {play: JC JD, right: true}
      - play: AH
        right: false
        because: wrong-count
"""


class Run(NamedTuple):
    code: int
    text: str

    @property
    def mistakes(self) -> list[tuple[str, int, int, str]]:
        found = re.findall(r"(?m)([\w.-]+):(\d+):(\d+): (.*)", self.text)
        return [(name, int(line), int(column), message) for name, line, column, message in found]


def run(*words: object) -> Run:
    with redirect_stdout(output := io.StringIO()), redirect_stderr(output):
        try:
            code = main.main([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
    gc.unfreeze()  # A build expects its process to end, and Hypothesis looks for referrers.
    return Run(code, output.getvalue())


def site_of(project: Path) -> Path:
    """Build a project and return its site folder. Runs in this process, to save import time."""
    with chdir(project):
        result = run("build")
    assert result.code == 0, result.text
    return project / "site"


def spawn(*words: object, **options) -> Run:
    done = subprocess.run(
        words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False, timeout=900, **options
    )
    return Run(done.returncode, done.stdout.decode(errors="replace"))


def mkdocs(*words: str) -> Run:
    return spawn(sys.executable, "-m", "mkdocs", *words)


def write(name: str | Path, content: str | bytes) -> Path:
    (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
    return path


def edited(text: str, old: str, new: str) -> str:
    assert old in text
    return text.replace(old, new, 1)


def load(content: str | bytes) -> Library:
    (library := Library()).add(write("quiz.yaml", content))
    assert not library.mistakes, "\n".join(map(str, library.mistakes))
    return library


def assert_mistakes(result: Run, *expected: tuple[str, str]) -> None:
    """Assert exactly these mistakes, in order. Each is (text at the caret, part of the message)."""
    assert result.code == 1, result.text
    found = re.findall(r":\d+:\d+: (.*)\n(.*)\n( *)\^", result.text)
    assert len(found) == len(result.mistakes) == len(expected), result.text
    for (message, line, indent), (pointed, words) in zip(found, expected, strict=True):
        assert line[len(indent) :].startswith(pointed), result.text
        assert words in message, result.text


def contents(folder: str | Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def site_settings(page: str) -> dict:
    return json.loads(re.search(r'id="pr-site">(.*?)</script>', Path(page).read_text("utf-8"))[1])
