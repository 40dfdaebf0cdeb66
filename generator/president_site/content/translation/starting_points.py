"""What a translator starts a quiz file from: the original's prose, to write over."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from yaml.reader import Reader

from president_site.content import reading
from president_site.content.library import Library, Quiz
from president_site.content.mistakes import Source
from president_site.content.retyping import retyped
from president_site.content.translation import fingerprints, yaml_text
from president_site.content.translation.fingerprints import KEY
from president_site.content.translation.passages import is_text, passages, spelled
from president_site.content.translation.quizzes import entries_of
from president_site.content.translation.yaml_text import Tree


def tree(library: Library, quiz: Quiz) -> Tree:
    """All that a translation of a quiz file may hold."""
    items: dict[str, Any] = {}
    for id, entry in entries_of(library, quiz).items():
        assert entry.stated
        prose = passages(entry.at)
        items[id] = {KEY: str(fingerprints.of_item(*entry.stated, prose))}
        for place, at in prose.items():
            *steps, key = spelled(place).split(".")
            parent = items[id]
            for step in steps:
                parent = parent.setdefault(step, {})
            parent[key] = at.data()
    if quiz.at and is_text(quiz.at["title"]):
        return {"title": quiz.title, KEY: fingerprints.of_text(quiz.title), "items": items}
    return {"items": items}


def completed(path: Path, wanted: Tree) -> bytes:
    """A translation that has no mistakes, with lines added for what it lacks. No other is touched.

    It is given back as it is if the new lines would change the meaning of any of the old.
    """
    written, top = path.read_bytes(), reading.read(Source(path, []))
    encoding = Reader(written).encoding or "utf-8"
    text = written.decode(encoding)
    mark = "\ufeff" * text.startswith("\ufeff")
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text.removeprefix(mark))
    ending = "\r\n" if "\r\n" in text else "\n"
    if not (additions := list(yaml_text.additions(top.node, wanted))):
        return written
    lines[-1] = lines[-1].rstrip("\r\n") + ending
    for line, added in sorted(additions, key=lambda each: each[0])[::-1]:
        lines.insert(line, added.replace("\n", ending))
    text = "".join(lines)
    try:
        after = yaml.load(retyped(re.sub(r"\r\n?", "\n", text)), yaml.BaseLoader)
    except yaml.YAMLError:
        return written
    is_kept = set(_leaves(top.data())) <= set(_leaves(after))
    return (mark + text).encode(encoding) if is_kept else written


def _leaves(data: object, *way: object) -> Iterator[tuple[object, ...]]:
    if isinstance(data, dict | list):
        for step, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(part, *way, step)
    elif text := str(data).strip():
        yield (*way, text)
