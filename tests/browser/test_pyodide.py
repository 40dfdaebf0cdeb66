"""The runtime exactly as a site ships it."""

import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from president_site.pipeline.runtime import bytecode
from tests.browser import matches
from tests.browser.harness import CALL, run_python, serve
from tests.browser.steps import phase
from tests.generator.helpers import run


def shipped(server, archives):
    found = server.folder.glob(f"assets/president/{archives}.zip")
    return [Path(name) for archive in found for name in zipfile.ZipFile(archive).namelist()]


@pytest.mark.journey
def test_seeded_matches_are_identical_in_cpython_and_pyodide(visit, sample):
    code = Path(matches.__file__).read_text() + "\ntranscript()"
    assert run_python(visit(sample), code) == matches.transcript()


@pytest.mark.journey
def test_the_trimmed_library_has_all_that_the_engine_imports(visit, sample):
    files = [path.with_suffix("") for path in shipped(sample, "engine-*/*") if ".py" in path.suffix]
    modules = [".".join(path.parts).removesuffix(".__init__") for path in files]
    code = "".join(f"import {module}\n" for module in modules)
    code += "from president.text.errors import suggestion\nstr(suggestion('clasic', ['classic']))"
    assert run_python(visit(sample), code) == "Did you mean 'classic'?"


def test_the_trimmed_library_can_still_word_a_crash(visit, sample):
    said = visit(sample, "table/").evaluate(CALL, ["table.label", 1, 2, 3])
    assert said.startswith("Something went wrong: TypeError: TableSession.label() takes")


def test_a_site_ships_bytecode_from_python_314_or_with_node(sample):
    compiles = sys.version_info[:2] == (3, 14) or shutil.which("node")
    suffixes = {path.suffix for path in shipped(sample, "*/*")}
    assert suffixes == {".bin", ".json", ".pyc" if compiles else ".py"}


def test_a_site_that_ships_source_plays_too(visit, sample_project, tmp_path, monkeypatch):
    monkeypatch.setattr(bytecode, "find_compiler", lambda: None)
    shutil.copytree(sample_project, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    assert run("build").code == 0
    with serve(tmp_path / "site") as server:
        assert {path.suffix for path in shipped(server, "*/*")} == {".bin", ".json", ".py"}
        assert phase(visit(server, "table/")) == "turn"
