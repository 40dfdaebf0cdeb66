"""Trim Pyodide's standard library, pack the engine, and compile both if a compiler is found."""

import hashlib
import io
import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import president
from president.bots.judgement.network import WEIGHTS
from president.text.catalogue import COMPILED
from president.text.message import current_catalogue
from president_site.pipeline.errors import log
from president_site.pipeline.output import write_file
from president_site.pipeline.runtime import bytecode, download, library
from president_site.pipeline.runtime.bytecode import BytecodeCompiler
from president_site.pipeline.words.script_words import for_python

FileContents = dict[str, bytes]

HERE = Path(__file__).parent
BROWSER_SIDE = ("__init__.py", "model/**/*.py", "render/**/*.py", "widgets/**/*.py")
BUILD_SIDE = {"widget.py", "data.py", "registry.py", "declaration.py", "arguments.py"}
"""The files under `widgets/` that only a build runs."""
ENGINE = "engine.zip"


class Folder(NamedTuple):
    """A folder to serve. Its name holds a hash, so browsers never mix old and new files."""

    name: str
    files: FileContents

    def copy_to(self, parent: Path) -> None:
        for name, content in self.files.items():
            write_file(parent / self.name / name, content)


class Runtime(NamedTuple):
    pyodide: Folder
    engine: Folder

    def description(self, to_python: str) -> dict[str, object]:
        """The `runtime` setting of `web/common/site.js`. `bytes` is for the progress bar."""
        files = self.pyodide.files | self.engine.files
        return {
            "pyodide": to_python + self.pyodide.name,
            "engine": self.engine.name,
            "bytes": sum(len(files[name]) for name in files if name.endswith((".wasm", ".zip"))),
        }


def prepare() -> Runtime:
    """Make Pyodide and the engine ready to serve, compiled if a compiler can be found."""
    sources, why = engine_sources(), "Node was not found"
    if compiler := bytecode.find_compiler():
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


def engine_sources() -> FileContents:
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
    } | {f"president/text/{COMPILED}": for_python(current_catalogue()).to_json().encode()}


def _runtime(sources: FileContents, compiler: BytecodeCompiler | None) -> Runtime:
    return Runtime(
        _cached("pyodide", compiler, lambda: _pyodide(compiler)),
        _cached("engine", [sources, compiler], lambda: {ENGINE: _packed(sources, compiler)}),
    )


def _cached(kind: str, recipe: object, make: Callable[[], FileContents]) -> Folder:
    """Call `make` unless the cache has its result for this `recipe` and this folder's code.

    Each entry is one zip file, which checksums its own files and is put in place in one step.
    """
    own_code = [file.read_bytes() for file in sorted(HERE.glob("[!.]*.*"))]
    name = f"{kind}-{hashlib.sha256(repr([recipe, own_code]).encode()).hexdigest()[:12]}"
    entry = download.cache_folder() / "built" / f"{name}.zip"
    # zipfile has many ways to refuse a damaged file, and all have the same cure.
    with suppress(Exception), ZipFile(entry) as archive:
        # The comment holds the file count. A cut-off entry might open as the zip nested in it.
        if int(archive.comment) == len(archive.namelist()):
            return Folder(name, _contents(archive))
    log.info("Preparing %s for the browser", "the engine" if kind == "engine" else "Python")
    files = make()
    entry.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=entry.parent) as scratch:
        (made := Path(scratch, entry.name)).write_bytes(zipped(files, ZIP_STORED))
        with ZipFile(made, "a") as archive:
            archive.comment = b"%d" % len(files)
        with suppress(PermissionError):  # On Windows, another build may have the entry open.
            made.replace(entry)
    return Folder(name, files)


def _pyodide(compiler: BytecodeCompiler | None) -> FileContents:
    stock = download.stock()
    files = {name: (stock / name).read_bytes() for name in download.HASHES}
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    kept = (HERE / "stdlib.txt").read_text("utf-8").splitlines()
    with ZipFile(stock / "python_stdlib.zip") as full:
        modules = {name: full.read(name) for name in kept if not name.startswith("#")}
    modules |= {name: source.encode() for name, source in library.STUBS.items()}
    return files | {
        "NOTICE.txt": (HERE / "NOTICE.txt").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": _packed(modules, compiler),
    }


def _packed(sources: FileContents, compiler: BytecodeCompiler | None) -> bytes:
    if not compiler:
        return zipped(sources)
    with TemporaryDirectory() as scratch:
        (path := Path(scratch, "files.zip")).write_bytes(zipped(sources, ZIP_STORED))
        bytecode.compile_archive(path, compiler)
        with ZipFile(path) as archive:
            return zipped(_contents(archive))


def _contents(archive: ZipFile) -> FileContents:
    return {name: archive.read(name) for name in archive.namelist()}


def zipped(files: FileContents, compression: int = ZIP_DEFLATED) -> bytes:
    """Zip files with no timestamps, so that the same files always give the same bytes."""
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, compression, 9)
    return packed.getvalue()
