"""Get Pyodide once, hold each file to its pinned hash, and keep it in the user's cache."""

import logging
import os
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

VERSION = "314.0.8"
PYTHON = (3, 14)
HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"

log = logging.getLogger("mkdocs.plugins.president")


class RuntimeUnavailable(Exception):
    """The message says what failed and what to do."""


def cache_folder() -> Path:
    return Path(os.environ.get("PRESIDENT_CACHE") or platformdirs.user_cache_dir("president-site"))


def stock() -> Path:
    """The folder that holds Pyodide as it is published."""
    import pooch  # noqa: PLC0415 - slow to import, and most builds never download

    folder, mirror = cache_folder() / f"pyodide-{VERSION}", os.environ.get("PRESIDENT_PYODIDE_URL")
    npm = None if mirror else shutil.which("npm")
    url = (mirror or CDN).rstrip("/") + "/"
    pooch.get_logger().setLevel(logging.WARNING)
    store = pooch.create(folder, url, registry=HASHES)
    with TemporaryDirectory() as scratch:

        def from_npm(address: str, target: str, _: object) -> None:
            with tarfile.open(_packed(str(npm), Path(scratch))) as archive:
                member = archive.extractfile(f"package/{address.removeprefix(url)}")
                Path(target).write_bytes(member.read() if member else b"")

        for name in HASHES:
            if not (folder / name).exists():
                log.info("Downloading %s (Pyodide %s, needed once)", name, VERSION)
            try:
                store.fetch(
                    name,
                    downloader=from_npm
                    if npm
                    else pooch.HTTPDownloader(progressbar=True, timeout=30),
                )
            except (OSError, EOFError, tarfile.TarError, subprocess.SubprocessError) as error:
                raise RuntimeUnavailable(
                    f"Pyodide could not be downloaded {'with npm' if npm else f'from {url}'} "
                    f"({error}). Check the connection and try again, or set "
                    "PRESIDENT_PYODIDE_URL to a mirror."
                ) from None
            except (ValueError, KeyError):  # A wrong hash, or a file missing from the archive.
                raise RuntimeUnavailable(
                    f"The download of {name} was cut off or altered, so it was thrown away. "
                    "Try again."
                ) from None
    return folder


def _packed(npm: str, scratch: Path) -> Path:
    archive = scratch / f"pyodide-{VERSION}.tgz"
    if not archive.exists():
        command = [npm, "pack", f"pyodide@{VERSION}"]
        subprocess.run(command, cwd=scratch, check=True, capture_output=True, timeout=600)
    return archive
