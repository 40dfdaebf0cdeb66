"""The runtime exactly as a site ships it."""

import sys
import zipfile
from pathlib import Path

from president_site.build.runtime.bundle import engine_sources
from tests.browser import matches
from tests.browser.harness import run_python


def test_seeded_matches_are_identical_in_cpython_and_pyodide(visit, sample):
    code = Path(matches.__file__).read_text() + "\ntranscript()"
    assert run_python(visit(sample), code) == matches.transcript()


def test_the_trimmed_library_has_all_that_the_engine_imports(visit, sample):
    files = [path[:-3] for path in engine_sources() if path.endswith(".py")]
    modules = [path.replace("/", ".").removesuffix(".__init__") for path in files]
    code = "".join(f"import {module}\n" for module in modules)
    code += "from president.text.errors import suggestion\nstr(suggestion('clasic', ['classic']))"
    assert run_python(visit(sample), code) == "Did you mean 'classic'?"


def test_python_314_ships_bytecode_and_other_hosts_ship_source(sample):
    archives = list(sample.folder.glob("assets/president/*/*.zip"))
    suffixes = {Path(name).suffix for zip in archives for name in zipfile.ZipFile(zip).namelist()}
    assert len(archives) == 2
    assert suffixes == {".bin", ".json", ".pyc" if sys.version_info[:2] == (3, 14) else ".py"}
