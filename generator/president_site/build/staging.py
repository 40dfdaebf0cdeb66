"""Build beside the site and then swap, so that a build either finishes or changes nothing."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from president_site.build.assets import FOLDER
from president_site.content.mistakes import WrongCall

log = logging.getLogger("mkdocs.plugins.president")


@contextmanager
def replacing(target: Path, docs: Path, is_site_dir: bool = False) -> Iterator[Path]:
    """Gives a folder to build in, which takes the place of `target` if nothing is raised.

    The site's own `site_dir` may hold what a host left when it ran without us, or was stopped.
    """
    if target.is_relative_to(docs) or docs.is_relative_to(target):
        raise _refusal(target, "overlaps the site's own pages")
    staging, retired, lock = (
        target.with_name(f".{target.name}-{use}") for use in ("new", "old", "lock")
    )
    with _one_at_a_time(lock, target):
        sign = target / ("assets" if is_site_dir else f"{FOLDER}/main.js")
        if not _is_free(target) and not sign.exists():
            raise _refusal(target, "is not empty and is not an earlier build")
        _settle(target, staging, retired)  # The last build may have been killed at any step.
        try:
            yield staging
            if target.exists():
                target.rename(retired)
            staging.rename(target)
        finally:
            _settle(target, staging, retired)


@contextmanager
def _one_at_a_time(path: Path, target: Path) -> Iterator[None]:
    """The system frees the lock of a build that is killed."""
    import filelock  # noqa: PLC0415 - slow to import, and `check` and `serve` need no lock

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


def _is_free(target: Path) -> bool:
    return not target.exists() or (
        target.is_dir() and all(entry.name.startswith(".") for entry in target.iterdir())
    )


def _refusal(target: Path, problem: str) -> WrongCall:
    return WrongCall(f"{target} {problem}, so it was left alone. Choose another folder with --out.")


def _settle(target: Path, staging: Path, retired: Path) -> None:
    """Undo a swap that is half made, or finish it by carrying over hidden files such as .git."""
    if retired.exists() and not target.exists():
        retired.rename(target)
    for entry in list(retired.glob(".*")):
        if not os.path.lexists(target / entry.name):
            entry.rename(target / entry.name)
    for leftover in staging, retired:
        shutil.rmtree(leftover, ignore_errors=True)
