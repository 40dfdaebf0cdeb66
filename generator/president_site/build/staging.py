"""Build beside the site and then swap, so that a build either finishes or changes nothing."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from president_site.build.assets import FOLDER
from president_site.content.mistakes import WrongCall


@contextmanager
def replacing(target: Path, docs: Path) -> Iterator[Path]:
    """Gives a folder to build in, which takes the place of `target` if nothing is raised."""
    _refuse_unless_ours(target, docs)
    staging, retired = (target.with_name(f".{target.name}-{stage}") for stage in ("new", "old"))
    try:
        shutil.rmtree(staging, ignore_errors=True)
        _restore(retired, target)  # The last build may have been killed between its two renames.
        yield staging
        if target.exists():
            _keep_hidden_files(target, staging)
            shutil.rmtree(retired, ignore_errors=True)
            target.rename(retired)
        staging.rename(target)
    finally:
        _restore(retired, target)
        for leftover in staging, retired:
            shutil.rmtree(leftover, ignore_errors=True)


def _refuse_unless_ours(target: Path, docs: Path) -> None:
    is_free = not target.exists() or (target.is_dir() and not any(target.iterdir()))
    if not is_free and not (target / FOLDER / "main.js").exists():
        problem = "is not empty and is not an earlier build"
    elif target.is_relative_to(docs) or docs.is_relative_to(target):
        problem = "overlaps the site's own pages"
    else:
        return
    raise WrongCall(f"{target} {problem}, so it was left alone. Choose another folder with --out.")


def _restore(retired: Path, target: Path) -> None:
    if retired.exists() and not target.exists():
        retired.rename(target)


def _keep_hidden_files(old: Path, new: Path) -> None:
    """As MkDocs does, for the sake of a deployment's .git."""
    for entry in old.glob(".*"):
        if (kept := new / entry.name).exists():
            continue
        if entry.is_dir() and not entry.is_symlink():
            shutil.copytree(entry, kept, symlinks=True)
        else:
            shutil.copy2(entry, kept, follow_symlinks=False)
