"""Trim Pyodide's standard library, pack the engine, and compile both where the host allows."""

import hashlib
import io
import json
import logging
import os
import subprocess
import sys
import zipfile
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import president
from president.bots.judgement.network import WEIGHTS
from president.text.catalogue import COMPILED
from president.text.message import spoken
from president_site.build.runtime import download
from president_site.build.runtime.cache import Files, kept
from president_site.build.script_words import for_python

HERE = Path(__file__).parent
BROWSER_SIDE = ("__init__.py", "model/*.py", "render/__init__.py", "render/html/*.py", "live/*.py")
BUILD_ONLY = (
    "teach/goals.py",
    "html/course.py",
    "html/editor.py",
    "html/record.py",
    "*/example.py",
)
"""No call from a page reaches these, so visitors need not download them."""
EMPTIED = {"html/entities.py": b"html5 = None"}
"""`html` imports these 38 KB for `unescape`, and the browser only escapes."""

log = logging.getLogger("mkdocs.plugins.president")


class Folder(NamedTuple):
    """Named for its content, so that old and new files never mix."""

    name: str
    files: Files


class Runtime(NamedTuple):
    pyodide: Folder
    engine: Folder

    def description(self) -> dict[str, object]:
        files = self.pyodide.files | self.engine.files
        size = sum(len(files[name]) for name in files if name.endswith((".wasm", ".zip")))
        return {"pyodide": self.pyodide.name, "engine": self.engine.name, "bytes": size}

    def copy_to(self, folder: Path) -> None:
        for part in self:
            (folder / part.name).mkdir(parents=True, exist_ok=True)
            for name, content in part.files.items():
                (folder / part.name / name).write_bytes(content)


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
            "pyodide", [download.VERSION, modules, compiled], lambda: _pyodide(modules, compiled)
        ),
        _cached("engine", [sources, compiled], lambda: {"engine.zip": _zip(sources, compiled)}),
    )


def engine_sources() -> dict[str, bytes]:
    engine, site = Path(president.__file__).parent, HERE.parents[1]
    found = [
        (engine, "**/*.py"),
        (engine, f"**/{WEIGHTS}"),
        *((site, pattern) for pattern in BROWSER_SIDE),
    ]
    return {
        file.relative_to(package.parent).as_posix(): file.read_bytes()
        for package, pattern in found
        for file in sorted(package.glob(pattern))
        if not any(map(file.match, BUILD_ONLY))
    } | {f"president/text/{COMPILED}": for_python(spoken()).to_json().encode()}


def _cached(kind: str, recipe: object, make: Callable[[], Files]) -> Folder:
    def announced() -> Files:
        log.info("Preparing %s for the browser", "the engine" if kind == "engine" else "Python")
        return make()

    key = hashlib.sha256(repr(recipe).encode() + Path(__file__).read_bytes()).hexdigest()[:12]
    name = f"{kind}-{key}"
    return Folder(name, kept(download.cache_folder() / "built" / f"{name}.zip", announced))


def _pyodide(modules: list[str], compiled: bool) -> Files:
    stock = download.stock()
    files = {name: (stock / name).read_bytes() for name in download.HASHES}
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    with zipfile.ZipFile(stock / "python_stdlib.zip") as full:
        library = _zip({name: full.read(name) for name in modules} | EMPTIED, compiled)
    return files | {
        "NOTICE.txt": (HERE / "NOTICE.txt").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": library,
    }


def _zip(files: Mapping[str, bytes], compiled: bool) -> bytes:
    """Dated 1980 throughout, so that the same sources always give the same bytes."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in (_bytecode(files) if compiled else files).items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()


def _bytecode(sources: Mapping[str, bytes]) -> Files:
    with TemporaryDirectory() as scratch:
        (path := Path(scratch, "sources.zip")).write_bytes(_zip(sources, compiled=False))
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(path)]
        environment = os.environ | {"SOURCE_DATE_EPOCH": "1000000000", "PYTHONOPTIMIZE": "2"}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        if done.returncode:
            raise download.RuntimeUnavailable(f"pyodide py-compile failed: {done.stderr[-400:]}")
        with zipfile.ZipFile(path) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
