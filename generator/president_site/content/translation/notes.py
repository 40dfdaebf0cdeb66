"""Note what is untranslated, at the original's lines, and list it."""

from collections.abc import Iterable
from pathlib import Path
from textwrap import fill

from president_site.content.mistakes import SHOWN_WIDTH, Mistake, shown
from president_site.content.yaml.node import YamlNode

_WHOLE = "the whole file"


def whole(path: Path) -> Mistake:
    return Mistake(path, 1, 1, _WHOLE)


def part(at: YamlNode, what: str) -> Mistake:
    return Mistake(at.source.path, at.node.start_mark.line + 1, at.node.start_mark.column + 1, what)


def listing(notes: Iterable[Mistake], language: str) -> str:
    """Whole files by their folder, and then each part with its line."""
    folders: dict[str, list[str]] = {}
    parts = []
    for each in sorted(notes):
        if each.message == _WHOLE:
            folders.setdefault(shown(each.path.parent), []).append(each.path.name)
        else:
            parts.append(f"  {shown(each.path)}:{each.line}: {each.message}")
    wholes = (
        fill(
            f"  {f'{folder}/: '.removeprefix('./: ')}{', '.join(names)}", SHOWN_WIDTH,
            subsequent_indent=" " * 6, break_on_hyphens=False, break_long_words=False,
        )
        for folder, names in sorted(folders.items())
    )  # fmt: skip
    return "\n".join([f"Not yet translated into '{language}':", *wholes, *parts])
