"""Keep what is slow to make. Whatever happens to the cache, a build gets all of it or remakes it.

Each entry is one zip file: it lists and checksums its own files, and is put in place in one step.
"""

import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

Files = dict[str, bytes]


def kept(entry: Path, make: Callable[[], Files]) -> Files:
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
        with suppress(PermissionError):  # On Windows, while another build reads its own.
            made.replace(entry)
    return files


def _count(files: Files) -> bytes:
    """An entry that is cut off after a zip within it would otherwise be read as that zip."""
    return f"{len(files)} files".encode()
