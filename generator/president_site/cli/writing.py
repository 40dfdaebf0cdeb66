"""Write an author's files safely: all of them or none. `pipeline/staging.py` writes built sites."""

import errno
import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from president_site.content.mistakes import WrongCall, short_path


def write_all(files: Mapping[Path, bytes]) -> None:
    """Write every file under a hidden name, and only then rename each, in the order given.

    A failure while writing, such as a full disk, changes nothing. No file is ever half written.
    """
    drafts: dict[Path, Path] = {}
    with ExitStack() as undo:
        try:
            for path, content in files.items():
                # Always the same name, so that a second run clears up after one that was killed.
                drafts[path] = _real(path).with_name(f".{_real(path).name}.president-draft")
                _make_folder(drafts[path].parent, undo)
                undo.callback(_remove, drafts[path])
                _write_draft(drafts[path], content, _real(path))
            for path, draft in drafts.items():
                if not path.exists():
                    undo.callback(_remove, _real(path))
                draft.replace(_real(path))
        except OSError as error:
            raise WrongCall(f"Can't write '{short_path(path)}': {error.strerror}.") from None
        undo.pop_all()


def _real(path: Path) -> Path:
    """Resolve symbolic links, so that a link is kept and its target is replaced."""
    return Path(os.path.realpath(path))


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for each in (*reversed(folder.parents), folder):
        if not each.is_dir():
            each.mkdir()
            undo.callback(_remove, each)


def _write_draft(draft: Path, content: bytes, target: Path) -> None:
    if target.exists() and not os.access(target, os.W_OK):  # A rename ignores read-only.
        raise OSError(errno.EACCES, "The file is read-only")
    draft.unlink(missing_ok=True)
    with draft.open("xb") as file:
        if target.exists():
            with suppress(OSError):  # Some drives have no permissions to set.
                shutil.copymode(target, draft)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())  # A network drive may only now say that it is full.


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()
