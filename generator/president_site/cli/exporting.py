"""Write checked quizzes to one file for Moodle or Canvas, and say what did not go into it."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from president_site.content import config_file
from president_site.content.library import Library
from president_site.content.mistakes import WrongCall
from president_site.model.marking import marked
from president_site.model.question import Question
from president_site.render.lms import items, moodle, qti

IMAGES = (".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
_EXAMPLE = "An example is stepped through, and has no mark to give."


def write(library: Library, to: str, out: Path) -> str:
    files: dict[Path, list[str]] = {}
    for id, entry in library.entries.items():
        files.setdefault(entry.at.source.path, []).append(id)
    _must_be_writable(out, files)
    banks, left_out, unfound = [], list[str](), list[str]()
    for path, ids in files.items():
        kept = []
        for id in ids:
            question = marked(library.entries[id].proved, library.language)
            if not isinstance(question, Question):
                left_out.append(f"{id}: {_EXAMPLE}")
                continue
            item = items.item(question, partial(_read_image, path, id, unfound))
            if to == "moodle" and (refusal := moodle.refusal(item)):
                left_out.append(f"{id}: {refusal}")
            else:
                kept.append(item)
        if kept:
            banks.append(items.Bank(_title(library, path, kept[0].id), kept))
    notes = _listed("Left out", left_out) + _listed("Images given only in words", unfound)
    if not banks:
        raise WrongCall("\n".join(["There is no question to export.", *notes]))
    _replace(out, (moodle if to == "moodle" else qti).write(banks))
    count = sum(len(bank.items) for bank in banks)
    return "\n".join([*notes, f"Wrote {out}. Questions: {count}. Left out: {len(left_out)}."])


def _listed(heading: str, lines: list[str]) -> list[str]:
    return [f"{heading}:", *(f"  {line}" for line in dict.fromkeys(lines))] if lines else []


def _must_be_writable(out: Path, inputs: Iterable[Path]) -> None:
    if not out.parent.is_dir():
        raise WrongCall(f"There is no folder '{out.parent}'. Make it, or choose another --out.")
    if out.exists() and not out.is_file():
        raise WrongCall(f"'{out}' is not a file. Give --out the name of a file to write.")
    if out.exists() and any(map(out.samefile, inputs)):
        raise WrongCall(f"'{out}' is one of the quiz files. Choose another --out.")


def _title(library: Library, path: Path, first_id: str) -> str:
    """An untitled quiz is named by its whole path, which is nobody else's business.

    Of `a.yaml` and `a.yml`, the library keeps only one's title.
    """
    quiz = library.quizzes[name := path.with_suffix("").as_posix()]
    return quiz.title if quiz.title != name and first_id in quiz.ids else path.stem


def _read_image(quiz: Path, id: str, unfound: list[str], target: str) -> bytes | None:
    """From the docs folder of the site that the quiz file is in, and from nowhere else."""
    if config := config_file.find_config(quiz.parent):
        docs, image = config_file.readable(config).docs(), Path(target)
        inside = ".." not in image.parts and not image.anchor
        if inside and image.suffix.lower() in IMAGES and (docs / image).is_file():
            return (docs / image).read_bytes()
    unfound.append(f"{id}: There is no image '{target}' in the site's docs folder.")
    return None


def _replace(out: Path, data: bytes) -> None:
    """A failure leaves what was there."""
    target = out.resolve()
    draft = target.with_name(f".president-export-{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    except OSError as error:
        raise WrongCall(f"Can't write '{out}': {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()
