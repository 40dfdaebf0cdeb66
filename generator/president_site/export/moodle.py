"""Moodle XML: a category for each quiz file, and multiple-choice questions with their images."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from president_site.export.items import Bank, ExportedQuestion, attached, with_files_in
from president_site.export.xml_tree import document, element
from president_site.render.markup import Html

MOST_RIGHT = 20
"""The most right answers. Moodle allows only listed grades: 100/n for n up to 10, and then 5%."""

LARGEST = 2_000_000
"""The most bytes in a file. By default, PHP refuses an upload of more than 2 MiB."""

_OUR_FILE_START = re.compile(
    rb'<\?xml[^>]*>\s*<quiz>\s*<question type="category">\s*<category>\s*<text>\$course\$/top/'
)
"""How our files start. Moodle's own exports differ: they have a comment before each question."""


def refusal(item: ExportedQuestion) -> str | None:
    """Why Moodle can't import this question, if it can't."""
    if sum(option.right for option in item.options) > MOST_RIGHT:
        return f"Moodle can't share a mark among more than {MOST_RIGHT} right answers."
    return None


def write(banks: Sequence[Bank]) -> bytes:
    questions = (
        each for bank in banks for each in (_category(bank.title), *map(_question, bank.items))
    )
    return document(element("quiz", *questions))


def in_parts(banks: Sequence[Bank]) -> list[bytes]:
    """Write as many files as it takes to keep each small enough to upload."""
    parts, room = list[list[Bank]](), 0
    for title, questions in banks:
        for item in questions:
            size = len(write([Bank(title, [item])]))
            if size > room:
                parts.append([])
                room = LARGEST
            room -= size
            is_begun = parts[-1] and parts[-1][-1].title == title
            earlier = parts[-1].pop().items if is_begun else ()
            parts[-1].append(Bank(title, [*earlier, item]))
    return list(map(write, parts))


def is_export(file: Path) -> bool:
    """Whether `write` made this file."""
    with file.open("rb") as opened:
        return bool(_OUR_FILE_START.match(opened.read(200)))


def _category(title: str) -> Element:
    """The entry that opens a category. Moodle splits names at / and strips tags, so escape both."""
    name = title.replace("/", "//").replace("<", "&lt;")
    path = f"$course$/top/{' ' * name.startswith('/')}{name}"
    return element("question", element("category", element("text", path)), type="category")


def _grades(item: ExportedQuestion) -> Iterator[float]:
    """Each answer's percentage. Right ones share the mark, and wrong ones can cancel it all."""
    right = sum(option.right for option in item.options)
    wrong = len(item.options) - right
    tens = MOST_RIGHT - right
    shares = [100 / right] * right if right <= 10 else [10] * tens + [5] * (right - tens)
    for option in item.options:
        yield shares.pop() if option.right else 0 if item.single else -100 / min(wrong, 10)


def _question(item: ExportedQuestion) -> Element:
    def field(tag: str, html: Html, *more: Element, **attributes: str) -> Element:
        """A text field with its images, which Moodle stores separately for each field."""
        files = (
            element("file", b64encode(item.files[n]).decode(), name=n, path="/", encoding="base64")
            for n in attached(html)
        )
        text = element("text", with_files_in("@@PLUGINFILE@@", html))
        return element(tag, text, *files, *more, **attributes, format="html")

    answers = (
        field("answer", each.text, field("feedback", each.feedback), fraction=f"{grade:.7g}")
        for each, grade in zip(item.options, _grades(item), strict=True)
    )
    return element(
        "question",
        element("name", element("text", item.id)),
        field("questiontext", item.text),
        field("generalfeedback", item.feedback),
        element("defaultgrade", "1"),
        element("penalty", "0.3333333"),
        element("hidden", "0"),
        element("idnumber", item.id),
        element("single", str(item.single).lower()),
        element("shuffleanswers", str(not item.keeps_order).lower()),
        element("answernumbering", "none"),
        element("showstandardinstruction", "0"),
        *answers,
        field("hint", item.hint) if item.hint else None,
        type="multichoice",
    )
