"""A disk cache for files that are slow to make. A damaged entry is simply made again.

Each entry is one zip file: it lists and checksums its own files, and is put in place in one step.
"""

import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

FileContents = dict[str, bytes]


def cached_files(entry: Path, make: Callable[[], FileContents]) -> FileContents:
    """Read the files in the zip `entry`. If that fails, `make` them and save them there."""
    # zipfile has many ways to refuse a damaged file, and all have the same cure.
    with suppress(Exception), zipfile.ZipFile(entry) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
        if archive.comment == _count(files):
            return files
    files = make()
    entry.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=entry.parent) as scratch:
        with zipfile.ZipFile(made := Path(scratch, entry.name), "w") as archive:
            archive.comment = _count(files)
            for name, content in files.items():
                archive.writestr(name, content)
        with suppress(PermissionError):  # On Windows, another build may have the entry open.
            made.replace(entry)
    return files


def _count(files: FileContents) -> bytes:
    """The entry's zip comment. Without it, a truncated entry could be read as a zip within it."""
    return f"{len(files)} files".encode()
