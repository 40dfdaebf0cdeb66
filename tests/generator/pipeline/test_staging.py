"""Builds take turns at a folder, and its hidden files outlive them."""

import logging
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest

from president_site.pipeline import staging
from tests.generator.helpers import contents, run, write

MAIN = "assets/president/web/main.js"


def build(folder, text):
    with staging.replacing(folder / "site", folder / "docs", is_site_dir=True) as out:
        write(out / MAIN, text)


@pytest.mark.usefixtures("club")
def test_out_takes_a_folder_of_hidden_files_and_keeps_them():
    for name in ".git/HEAD", ".nojekyll", ".DS_Store":
        write(f"pages/{name}", "kept")
    before = contents("pages")
    assert run("build", "--out", "pages").code == 0
    assert Path("pages/index.html").exists() and before.items() < contents("pages").items()
    assert run("build", "--out", "pages").code == 0, "A second build must recognise the first."


def test_out_keeps_files_that_were_added_and_drops_those_of_the_last_build(folder):
    def build_out(*names):
        with staging.replacing(folder / "pages", folder / "docs") as out:
            for name in MAIN, *names:
                write(out / name, "built")

    build_out("gone/index.html", "photos/index.html")
    added = ["CNAME", "photos/a.jpg", "assets/president/mine.txt"]
    for name in added:
        write(f"pages/{name}", "mine")
    for _ in range(2):
        build_out("new/index.html")
    found = {path.as_posix(): text for path, text in contents("pages").items()}
    del found["pages/assets/president/.built"]
    assert found == {f"pages/{name}": b"mine" for name in added} | {
        f"pages/{name}": b"built" for name in (MAIN, "new/index.html")
    }


def test_a_second_build_says_that_it_waits_and_then_has_its_turn(folder, monkeypatch):
    waiting = Event()
    monkeypatch.setattr(
        logging.getLogger("mkdocs.plugins.president"), "info", lambda *_: waiting.set()
    )
    with ThreadPoolExecutor() as pool:
        with staging.replacing(folder / "site", folder / "docs", is_site_dir=True) as out:
            write(out / MAIN, "first")
            second = pool.submit(build, folder, "second")
            second.add_done_callback(lambda _: waiting.set())
            waiting.wait()
            assert (second.done(), (out / MAIN).read_text()) == (False, "first")
        second.result()
    assert contents(".") == {Path("site", MAIN): b"second"}


def test_many_builds_at_once_all_finish_and_never_mix(folder):
    def several_files(number):
        with staging.replacing(folder / "site", folder / "docs", is_site_dir=True) as out:
            for name in MAIN, f"{number}.html":
                write(out / name, str(number))

    write("site/.git/HEAD", "kept")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(several_files, range(40)))
    last = Path("site", MAIN).read_text()
    assert set(contents(".")) == {
        Path("site", name) for name in (MAIN, f"{last}.html", ".git/HEAD")
    }


@pytest.mark.parametrize("renames", range(5))
@pytest.mark.slow
def test_a_build_that_is_killed_leaves_one_whole_site_and_holds_nobody_up(folder, renames):
    for name in ".git/HEAD", MAIN, "old.html":
        write(f"site/{name}", "old")
    old = contents("site")
    script = f"""if True:
        import os, pathlib
        from president_site.pipeline.staging import replacing
        steps = iter([os.rename] * {renames} + [lambda *_: os._exit(9)])
        pathlib.Path.rename = lambda *paths: next(steps)(*paths)
        with replacing(pathlib.Path("site").resolve(), pathlib.Path("docs").resolve(), True) as out:
            (out / "{MAIN}").parent.mkdir(parents=True)
            for name in "{MAIN}", "new.html":
                (out / name).write_text("new")
    """
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 9
    with (
        pytest.raises(KeyboardInterrupt),
        staging.replacing(folder / "site", folder / "docs", is_site_dir=True),
    ):
        raise KeyboardInterrupt
    new = {Path("site", name): b"new" for name in (MAIN, "new.html")}
    assert contents("site") == (old if renames < 3 else new | {Path("site/.git/HEAD"): b"old"})


def test_a_build_changes_nothing_outside_its_folder_and_keeps_the_folder_itself(folder):
    """So the folder may be a mount point, or in a parent that is read-only."""
    Path("site/lost+found").mkdir(parents=True)
    Path("site").chmod(0o750)
    before = Path("site").stat()
    os.utime(folder, (0, 0))
    for text in "first", "second":
        build(folder, text)
    after = Path("site").stat()
    assert (after.st_ino, after.st_mode) == (before.st_ino, before.st_mode)
    assert folder.stat().st_mtime == 0 and Path("site/lost+found").is_dir()
    assert contents(".") == {Path("site", MAIN): b"second"}


def test_a_first_build_that_fails_leaves_no_folder(folder):
    with (
        pytest.raises(KeyboardInterrupt),
        staging.replacing(folder / "a/b", folder / "docs", is_site_dir=True),
    ):
        raise KeyboardInterrupt
    assert list(folder.iterdir()) == []
