"""Builds take turns at a folder, and its hidden files outlive them."""

import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest

from president_site.build import staging
from tests.generator.helpers import contents, run, write

MAIN = "assets/president/main.js"


def build(folder, text):
    with staging.replacing(folder / "site", folder / "docs") as out:
        write(out / MAIN, text)


@pytest.mark.usefixtures("club")
def test_out_takes_a_folder_of_hidden_files_and_keeps_them():
    for name in ".git/HEAD", ".nojekyll", ".DS_Store":
        write(f"pages/{name}", "kept")
    before = contents("pages")
    assert run("build", "--out", "pages").code == 0
    assert Path("pages/index.html").exists() and before.items() < contents("pages").items()


def test_a_second_build_says_that_it_waits_and_then_has_its_turn(folder, monkeypatch):
    waiting = Event()
    monkeypatch.setattr(
        logging.getLogger("mkdocs.plugins.president"), "info", lambda *_: waiting.set()
    )
    with ThreadPoolExecutor() as pool:
        with staging.replacing(folder / "site", folder / "docs") as out:
            write(out / MAIN, "first")
            second = pool.submit(build, folder, "second")
            second.add_done_callback(lambda _: waiting.set())
            waiting.wait()
            assert (second.done(), (out / MAIN).read_text()) == (False, "first")
        second.result()
    assert contents(".") == {Path("site", MAIN): b"second"}


def test_many_builds_at_once_all_finish_and_never_mix(folder):
    def several_files(number):
        with staging.replacing(folder / "site", folder / "docs") as out:
            for name in MAIN, f"{number}.html":
                write(out / name, str(number))

    write("site/.git/HEAD", "kept")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(several_files, range(40)))
    last = Path("site", MAIN).read_text()
    assert set(contents(".")) == {
        Path("site", name) for name in (MAIN, f"{last}.html", ".git/HEAD")
    }


@pytest.mark.parametrize("renames", [0, 1, 2])
def test_a_build_that_is_killed_loses_nothing_and_holds_nobody_up(folder, renames):
    write("site/.git/HEAD", "kept")
    script = f"""if True:
        import os, pathlib
        from president_site.build.staging import replacing
        steps = iter([os.rename] * {renames} + [lambda *_: os._exit(9)])
        pathlib.Path.rename = lambda *paths: next(steps)(*paths)
        with replacing(pathlib.Path("site").resolve(), pathlib.Path("docs").resolve()) as out:
            out.mkdir()
    """
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 9
    build(folder, "next")
    assert contents(".") == {Path("site", MAIN): b"next", Path("site/.git/HEAD"): b"kept"}
