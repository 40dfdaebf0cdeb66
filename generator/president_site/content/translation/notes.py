"""List what is not yet translated. Each note is a `Mistake` that points into the original."""

from collections.abc import Iterable
from pathlib import Path
from textwrap import fill

from president_site.content.mistakes import SHOWN_WIDTH, Mistake, short_path

_WHOLE = "the whole file"


def whole_file(path: Path) -> Mistake:
    return Mistake(path, 1, 1, _WHOLE)


def listing(notes: Iterable[Mistake], language: str) -> str:
    """The report that `check` prints: whole files by folder, and then each part with its line."""
    folders: dict[str, list[str]] = {}
    parts = []
    for each in sorted(notes):
        if each.message == _WHOLE:
            folders.setdefault(short_path(each.path.parent), []).append(each.path.name)
        else:
            parts.append(f"  {short_path(each.path)}:{each.line}: {each.message}")
    wholes = (
        fill(
            f"  {f'{folder}/: '.removeprefix('./: ')}{', '.join(names)}", SHOWN_WIDTH,
            subsequent_indent=" " * 6, break_on_hyphens=False, break_long_words=False,
        )
        for folder, names in sorted(folders.items())
    )  # fmt: skip
    return "\n".join([f"Not yet translated into '{language}':", *wholes, *parts])
