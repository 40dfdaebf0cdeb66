"""Trim Pyodide's standard library, pack the engine, and compile both where the host allows."""

import hashlib
import io
import json
import logging
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import president
from president.bots.judgement.network import WEIGHTS
from president.text.catalogue import COMPILED
from president.text.message import spoken
from president_site.pipeline.runtime import bytecode, download, library
from president_site.pipeline.runtime.bytecode import Compiler
from president_site.pipeline.runtime.cache import Files, kept
from president_site.pipeline.words.script_words import for_python

HERE = Path(__file__).parent
BROWSER_SIDE = ("__init__.py", "model/**/*.py", "render/**/*.py", "widgets/**/*.py")
BUILD_SIDE = {"widget.py", "data.py", "registry.py", "declaration.py", "arguments.py"}
"""The files under `widgets/` that only a build runs."""
ENGINE = "engine.zip"

log = logging.getLogger("mkdocs.plugins.president")


class Folder(NamedTuple):
    """Named for its content, so that old and new files never mix."""

    name: str
    files: Files

    def copy_to(self, parent: Path) -> None:
        (parent / self.name).mkdir(parents=True, exist_ok=True)
        for name, content in self.files.items():
            (parent / self.name / name).write_bytes(content)


class Runtime(NamedTuple):
    pyodide: Folder
    engine: Folder

    def description(self, to_python: str) -> dict[str, object]:
        """As `web/common/site.js` declares it. The size is for the progress bar."""
        files = self.pyodide.files | self.engine.files
        return {
            "pyodide": to_python + self.pyodide.name,
            "engine": self.engine.name,
            "bytes": sum(len(files[name]) for name in files if name.endswith((".wasm", ".zip"))),
        }


def prepare() -> Runtime:
    sources, why = engine_sources(), "Node was not found"
    if compiler := bytecode.at_hand():
        try:
            return _runtime(sources, compiler)
        except bytecode.NodeFailed as error:
            why = f"Node could not run Pyodide ({error})"
    # Not a warning, which would fail a strict build.
    log.info(
        "%s, so the browser gets Python source. For a faster start, install Node 18 or later, "
        "or build on Python %d.%d.",
        why,
        *download.PYTHON,
    )
    return _runtime(sources, None)


def engine_sources() -> Files:
    """All of our own files that go to the browser, by their path in the archive."""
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
        if package is engine or file.name not in BUILD_SIDE
    } | {f"president/text/{COMPILED}": for_python(spoken()).to_json().encode()}


def _runtime(sources: Files, compiler: Compiler | None) -> Runtime:
    return Runtime(
        _cached("pyodide", compiler, lambda: _pyodide(compiler)),
        _cached("engine", [sources, compiler], lambda: {ENGINE: _packed(sources, compiler)}),
    )


def _cached(kind: str, recipe: object, make: Callable[[], Files]) -> Folder:
    def announced() -> Files:
        log.info("Preparing %s for the browser", "the engine" if kind == "engine" else "Python")
        return make()

    makers = [file.read_bytes() for file in sorted(HERE.glob("[!.]*.*"))]
    name = f"{kind}-{hashlib.sha256(repr([recipe, makers]).encode()).hexdigest()[:12]}"
    return Folder(name, kept(download.cache_folder() / "built" / f"{name}.zip", announced))


def _pyodide(compiler: Compiler | None) -> Files:
    stock = download.stock()
    files = {name: (stock / name).read_bytes() for name in download.HASHES}
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    with zipfile.ZipFile(stock / "python_stdlib.zip") as full:
        modules = {name: full.read(name) for name in library.kept_files()}
    modules |= {name: source.encode() for name, source in library.STAND_INS.items()}
    return files | {
        "NOTICE.txt": (HERE / "NOTICE.txt").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": _packed(modules, compiler),
    }


def _packed(sources: Files, compiler: Compiler | None) -> bytes:
    return zipped(bytecode.compiled(sources, compiler) if compiler else sources)


def zipped(files: Files) -> bytes:
    """Dated 1980 throughout, so that the same sources always give the same bytes."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()
