"""`new`, from the checkout and from clean installs."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from president_site.cli import requirement
from tests.generator.helpers import ROOT, contents, run, spawn, write

pytestmark = pytest.mark.usefixtures("folder")

COMMIT = {"vcs_info": {"vcs": "git", "commit_id": "abc123"}}


def test_the_minimal_site_builds(monkeypatch):
    assert run("new", "--minimal", "club").code == 0
    monkeypatch.chdir("club")
    assert len(contents("docs")) == len(contents("quizzes")) == 1
    assert Path(".github/workflows/pages.yml").exists() and Path("requirements.txt").exists()
    assert run("build").code == 0
    assert list(Path("site").rglob("pyodide.asm.wasm"))


def test_the_course_stands_without_its_manual(monkeypatch):
    assert run("new", "club").code == 0
    monkeypatch.chdir("club")
    result = run("check")
    assert result.code == 0, result.text
    assert not Path("docs/manual").exists()


@pytest.mark.parametrize("mine", ["club", "club/docs", "club/docs/index.md", "club/mkdocs.yaml"])
def test_new_never_overwrites(mine):
    write(mine, "mine")
    assert run("new", "--minimal", "club").code == 2
    assert contents(".") == {Path(mine): b"mine"}


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        ({"url": "https://me:secret@a.test/p.git", **COMMIT}, "git+https://a.test/p.git@abc123"),
        (
            {"url": "ssh://git@github.com/o/p", "subdirectory": "x", **COMMIT},
            "git+https://github.com/o/p@abc123#subdirectory=x",
        ),
        ({"url": "https://secret@a.test/p.whl", "archive_info": {}}, "https://a.test/p.whl"),
        ({"url": "https://a.test/p.whl?token=secret", "archive_info": {}}, None),
        ({"url": "file:///secret/p", **COMMIT}, None),
        ({"url": "file:///secret/p", "dir_info": {"editable": True}}, None),
        ({}, None),
    ],
)
def test_requirements_name_the_source_or_ask_for_it(monkeypatch, origin, source):
    monkeypatch.setattr(requirement, "origin", lambda: origin)
    said = run("new", "--minimal", "club").text
    text = Path("club/requirements.txt").read_text("utf-8")
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    assert lines == ([f"president-site @ {source}"] if source else [])
    assert ("requirements.txt" in said) == (not source)
    assert "secret" not in text + said


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_a_clean_install_starts_and_builds_a_site(folder, source):
    def succeed(*words, **options):
        result = spawn(*words, **options)
        assert result.code == 0, result.text

    for part in "engine", "generator", "docs", "quizzes":
        shutil.copytree(ROOT / part, Path("source", part))
    for name in "pyproject.toml", "README.md", "LICENSE", "mkdocs.yml", ".gitignore":
        shutil.copy(ROOT / name, "source")
    if source == "wheel":
        succeed(sys.executable, "-m", "build", "--outdir", "dist", "source")
        [package] = Path("dist").glob("*.whl")
    else:
        git = ("git", "-C", "source", "-c", "user.name=Test", "-c", "user.email=test@a.test")
        for words in ("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "All"):
            succeed(*git, *words)
        package = f"git+{(folder / 'source').as_uri()}"
    succeed(sys.executable, "-m", "venv", "clean")
    scripts = folder / "clean" / ("Scripts" if os.name == "nt" else "bin")
    succeed(scripts / "pip", "install", "--no-compile", package)
    Path("source").rename("gone")
    succeed(scripts / "president-site", "new", "club")
    succeed(scripts / "president-site", "build", cwd="club")
    for page in "rules", "learn", "quizzes", "examples", "play":
        assert Path("club/site", page, "index.html").exists()
    assert list(Path("club/site").rglob("pyodide.asm.wasm"))
    assert Path("club/.gitignore").exists() and Path("club/.github/workflows/pages.yml").exists()
    if source == "wheel":
        assert Path("club/vendor", package.name).read_bytes() == package.read_bytes()
        succeed(scripts / "pip", "install", "--dry-run", "-r", "requirements.txt", cwd="club")
