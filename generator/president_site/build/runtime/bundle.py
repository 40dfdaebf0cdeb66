"""Trim Pyodide's standard library, pack the engine, and compile both where the host allows."""

import hashlib
import json
import logging
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import president
from president.text.catalogue import COMPILED
from president.text.message import spoken
from president_site.build.runtime import download
from president_site.build.script_words import for_python

HERE = Path(__file__).parent
BROWSER_SIDE = ("__init__.py", "model/*.py", "render/__init__.py", "render/html/*.py", "live/*.py")
BUILD_ONLY = ("teach/puzzles.py", "teach/goals.py", "html/course.py", "*/example.py")
"""No call from a page reaches these, so visitors need not download them."""

log = logging.getLogger("mkdocs.plugins.president")


class Runtime(NamedTuple):
    """Two cached folders, each named for its content, so that old and new files never mix."""

    pyodide: Path
    engine: Path

    def description(self) -> dict[str, object]:
        files = (file for part in self for file in part.iterdir())
        size = sum(file.stat().st_size for file in files if file.suffix in (".wasm", ".zip"))
        return {"pyodide": self.pyodide.name, "engine": self.engine.name, "bytes": size}

    def copy_to(self, folder: Path) -> None:
        for part in self:
            shutil.copytree(part, folder / part.name, dirs_exist_ok=True)


def prepare() -> Runtime:
    compiled = sys.version_info[:2] == download.PYTHON and find_spec("pyodide_build") is not None
    if not compiled:
        log.info("The browser gets Python source. Build on Python 3.14 for a faster start.")
    modules = [
        line for line in (HERE / "stdlib.txt").read_text("utf-8").splitlines() if line[0] != "#"
    ]
    sources = engine_sources()
    return Runtime(
        _cached(
            "pyodide",
            [download.VERSION, modules, compiled],
            lambda out: _pyodide(out, modules, compiled),
        ),
        _cached(
            "engine", [sources, compiled], lambda out: _zip(out / "engine.zip", sources, compiled)
        ),
    )


def engine_sources() -> dict[str, bytes]:
    engine, site = Path(president.__file__).parent, HERE.parents[1]
    found = [(engine, "**/*.py"), *((site, pattern) for pattern in BROWSER_SIDE)]
    return {
        file.relative_to(package.parent).as_posix(): file.read_bytes()
        for package, pattern in found
        for file in sorted(package.glob(pattern))
        if not any(map(file.match, BUILD_ONLY))
    } | {f"president/text/{COMPILED}": for_python(spoken()).to_json().encode()}


def _cached(name: str, recipe: object, make: Callable[[Path], None]) -> Path:
    key = hashlib.sha256(repr(recipe).encode() + Path(__file__).read_bytes()).hexdigest()[:12]
    folder = download.cache_folder() / "built" / f"{name}-{key}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        log.info("Preparing %s for the browser", "the engine" if name == "engine" else "Python")
        with TemporaryDirectory(dir=folder.parent) as scratch:
            (made := Path(scratch) / name).mkdir()
            make(made)
            with suppress(OSError):  # Another build got there first.
                made.rename(folder)
    return folder


def _pyodide(out: Path, modules: list[str], compiled: bool) -> None:
    stock = download.stock()
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(stock / name, out / name)
    shutil.copyfile(HERE / "NOTICE.txt", out / "NOTICE.txt")
    lock = json.loads((stock / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (out / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")
    with zipfile.ZipFile(stock / "python_stdlib.zip") as full:
        _zip(out / "python_stdlib.zip", {name: full.read(name) for name in modules}, compiled)


def _zip(path: Path, files: Mapping[str, bytes], compiled: bool) -> None:
    """Dated 1980 throughout, so that the same sources always give the same bytes."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    if compiled:
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(path)]
        environment = os.environ | {"SOURCE_DATE_EPOCH": "1000000000", "PYTHONOPTIMIZE": "2"}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        if done.returncode:
            raise download.RuntimeUnavailable(f"pyodide py-compile failed: {done.stderr[-400:]}")
        with zipfile.ZipFile(path) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        _zip(path, files, compiled=False)
