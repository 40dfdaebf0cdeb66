"""Where the host's Python is not Pyodide's, Node runs Pyodide to compile for it."""

import io
import logging
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from president_site.pipeline.runtime import bundle, bytecode, download
from tests.generator.helpers import write


@pytest.fixture(autouse=True)
def other_python(club, monkeypatch, caplog):
    """A host with no pyodide-build, whose cache holds Pyodide and nothing built."""
    shutil.copytree(stock := download.stock(), club / "cache" / stock.name)
    monkeypatch.setenv("PRESIDENT_CACHE", str(club / "cache"))
    monkeypatch.setattr(bytecode, "find_spec", lambda _: None)
    caplog.set_level(logging.INFO)


def code_suffixes(runtime):
    zips = [zip for part in runtime for name, zip in part.files.items() if name.endswith(".zip")]
    names = [name for zip in zips for name in zipfile.ZipFile(io.BytesIO(zip)).namelist()]
    return {Path(name).suffix for name in names} - {".bin", ".json"}


def only_node(monkeypatch, script):
    write("bin/node", f"#!/bin/sh\n{script}\n").chmod(0o755)
    monkeypatch.setenv("PATH", str(Path("bin").resolve()))


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_node_compiles_the_same_bytes_each_time_and_only_once(monkeypatch, caplog):
    first = bundle.prepare()
    assert code_suffixes(first) == {".pyc"} and "gets Python source" not in caplog.text
    shutil.rmtree("cache/built")
    assert bundle.prepare() == first
    only_node(monkeypatch, "exit 1")
    assert bundle.prepare() == first


def test_without_node_a_site_ships_source_and_says_what_would_help(monkeypatch, caplog):
    monkeypatch.setenv("PATH", "")
    assert code_suffixes(bundle.prepare()) == {".py"}
    assert "Node was not found" in caplog.text and "install Node" in caplog.text


@pytest.mark.skipif(sys.platform == "win32", reason="its Node is a shell script")
@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("echo 'SyntaxError: Unexpected token' >&2; exit 1", "SyntaxError: Unexpected token"),
        ("echo 'CompileError: invalid value type' >&2", "CompileError: invalid value type"),
        ("exit 9", "exit code 9"),
    ],
)
def test_a_node_that_cannot_run_pyodide_fails_no_build(monkeypatch, caplog, script, said):
    only_node(monkeypatch, script)
    assert code_suffixes(bundle.prepare()) == {".py"}
    assert f"Node could not run Pyodide ({said})" in caplog.text
    assert max(record.levelno for record in caplog.records) == logging.INFO
    assert len(list(Path("cache/built").iterdir())) == 2  # A later Node finds nothing half made.
