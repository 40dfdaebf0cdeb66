"""Download Pyodide once, check each file against its pinned hash, and cache it for the user."""

import logging
import os
import shutil
import subprocess
import tarfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from president_site.pipeline.errors import log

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


class RuntimeUnavailable(Exception):
    """Pyodide could not be fetched or compiled. The message says why, and what to do."""


def cache_folder() -> Path:
    return Path(os.environ.get("PRESIDENT_CACHE") or platformdirs.user_cache_dir("president-site"))


def stock() -> Path:
    """The folder that holds unmodified Pyodide, downloaded first if need be."""
    folder, mirror = cache_folder() / f"pyodide-{VERSION}", os.environ.get("PRESIDENT_PYODIDE_URL")
    folder.mkdir(parents=True, exist_ok=True)
    url = (mirror or CDN).rstrip("/") + "/"
    earlier = ""
    if not mirror and (npm := shutil.which("npm")):
        with TemporaryDirectory() as scratch:
            problem = _fill(folder, url, partial(_from_npm, npm, Path(scratch)))
        if not problem:
            return folder
        # Not a warning, which would fail a strict build that goes on to succeed.
        log.info("npm could not get Pyodide: %s\nTrying %s instead.", problem, url)
        earlier = f"\nnpm had failed too: {problem}"
    if problem := _fill(folder, url):
        raise RuntimeUnavailable(
            f"Pyodide could not be downloaded from {url}: {problem}{earlier}\n"
            "Check the connection and try again, or set PRESIDENT_PYODIDE_URL to a mirror."
        )
    return folder


def _fill(folder: Path, url: str, downloader: Callable[..., None] | None = None) -> str | None:
    """Fetch each file that is missing or damaged. Returns what went wrong, if anything."""
    import pooch  # noqa: PLC0415 - slow to import, and most builds never download

    pooch.get_logger().setLevel(logging.WARNING)
    store = pooch.create(folder, url, registry=HASHES)
    for name in HASHES:
        if not (folder / name).exists():
            log.info("Downloading %s (Pyodide %s, needed once)", name, VERSION)
        try:
            store.fetch(
                name, downloader=downloader or pooch.HTTPDownloader(progressbar=True, timeout=30)
            )
        except subprocess.CalledProcessError as error:
            return str(error.stderr or error.stdout or error).strip()
        except (OSError, subprocess.TimeoutExpired) as error:
            return str(error)
        except (ValueError, KeyError, EOFError, tarfile.TarError, zlib.error):
            return f"{name} was cut off or altered, so it was thrown away."
    return None


def _from_npm(npm: str, scratch: Path, address: str, target: str, _: object) -> None:
    """A downloader for pooch that takes the file from Pyodide's npm package."""
    packed = scratch / f"pyodide-{VERSION}.tgz"
    if not packed.exists():
        subprocess.run(
            [npm, "pack", f"pyodide@{VERSION}"],
            cwd=scratch,
            check=True,
            capture_output=True,
            errors="replace",
            timeout=600,
        )
    with tarfile.open(packed) as archive:
        member = archive.extractfile(f"package/{address.rpartition('/')[2]}")
        Path(target).write_bytes(member.read() if member else b"")
