"""Build in a hidden folder and then swap, so that a build either finishes or changes nothing.

That folder is inside the target, and only the target's entries are swapped. The target itself may
be a mount point, or in a folder that can't be written, and keeps its owner and permissions.
"""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

from president_site.content.mistakes import WrongCall
from president_site.pipeline.assets import FOLDER
from president_site.pipeline.errors import log

_WORK, _LOCK = ".president-build", ".president-lock"
_BUILT = f"{FOLDER}/.built"
"""Lists the files that a build made. The paths are hashed, as the list may be published."""


@contextmanager
def replacing(target: Path, docs: Path, is_site_dir: bool = False) -> Iterator[Path]:
    """Yield a folder to build in, whose entries replace those of `target` if nothing is raised.

    If `target` is the site's own `site_dir`, it may also hold a build that the host made alone.
    In any other folder, files that were added beside the last build are kept.
    """
    if target.is_relative_to(docs) or docs.is_relative_to(target):
        raise _refusal(target, "overlaps the site's own pages")
    if target.is_file():
        raise _refusal(target, "is a file")
    work = target / _WORK
    with _created(target), _one_at_a_time(target / _LOCK, target):
        _finish_or_undo(target)  # The last build may have been killed at any step.
        was_built = any(target.glob("assets" if is_site_dir else f"{FOLDER}/**/main.js"))
        if not was_built and not all(map(_outlives_builds, target.iterdir())):
            raise _refusal(target, "is not empty and is not an earlier build")
        try:
            work.mkdir(0o700)  # Private, as plugins have yet to encrypt protected pages.
            (new := work / "new").mkdir()
            (work / "old").mkdir()
            yield new
            if not is_site_dir:
                (new / _BUILT).write_text("\n".join(sorted(_files_in(new))), "ascii")
                _copy_added_files(target, new)
            for entry in list(target.iterdir()):
                if not _outlives_builds(entry) or (new / entry.name).exists():
                    entry.rename(work / "old" / entry.name)
            new.rename(work / "ready")
        finally:
            _finish_or_undo(target)


def _files_in(site: Path) -> dict[str, Path]:
    """The relative path of each file that a build would replace, keyed by a hash of that path."""
    entries = (entry for entry in site.iterdir() if not _outlives_builds(entry))
    found = (each for entry in entries for each in (entry, *entry.rglob("*")))
    paths = (each.relative_to(site) for each in found if each.is_symlink() or each.is_file())
    return {hashlib.sha256(os.fsencode(each.as_posix())).hexdigest()[:16]: each for each in paths}


def _copy_added_files(old: Path, new: Path) -> None:
    if not (old / _BUILT).exists():
        return
    built = set((old / _BUILT).read_text("ascii").split())
    for name, path in _files_in(old).items():
        if name not in built and not os.path.lexists(new / path):
            (new / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(old / path, new / path, follow_symlinks=False)


def _finish_or_undo(target: Path) -> None:
    """Finish or undo a swap: move the new site in if it is ready, or else the old one back."""
    work = target / _WORK
    is_ready = (work / "ready").exists()
    for entry in list((work / ("ready" if is_ready else "old")).glob("*")):
        entry.rename(target / entry.name)
    # Delete `old` first. If `ready` went first and we were killed, `old` would be moved back.
    for leftover in work / "old", work:
        if leftover.exists():
            shutil.rmtree(leftover)


@contextmanager
def _created(target: Path) -> Iterator[None]:
    """Create `target`, and remove it again if it is left empty, as by a failed first build."""
    missing = [each for each in (target, *target.parents) if not each.exists()]
    try:
        target.mkdir(parents=True, exist_ok=True)
        yield
    finally:
        for folder in missing:
            with suppress(OSError):
                folder.rmdir()


@contextmanager
def _one_at_a_time(path: Path, target: Path) -> Iterator[None]:
    """Hold the lock file at `path`. The system releases it if the build is killed."""
    lock = filelock.FileLock(path)
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        log.info("Waiting for another build of %s to finish", target)
        lock.acquire()
    try:
        yield
    finally:
        # A waiting build notices that the file has gone. On Windows, `release` removes it.
        with suppress(OSError):
            path.unlink()
        lock.release()


def _outlives_builds(entry: Path) -> bool:
    """Whether a build leaves this entry alone: a hidden one like .git, or a disk's lost+found."""
    return entry.name.startswith(".") or entry.name == "lost+found"


def _refusal(target: Path, problem: str) -> WrongCall:
    return WrongCall(f"{target} {problem}, so it was left alone. Choose another folder with --out.")
