"""Moodle XML: a category for each quiz file, and multiple-choice questions with their images."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from president_site.export.items import Bank, Item, attached, with_files_in
from president_site.export.xml_tree import document, element
from president_site.render.markup import Html

MOST_RIGHT = 20
"""Moodle refuses any grade that is not on its list. Of the shares 100/n, that has those for n up
to 10, and then only 5%."""

LARGEST = 2_000_000
"""PHP refuses an upload of more than 2 MiB, unless the server's owner has raised that."""

_OPENING = re.compile(
    rb'<\?xml[^>]*>\s*<quiz>\s*<question type="category">\s*<category>\s*<text>\$course\$/top/'
)
"""A file that Moodle itself exported has a comment before each question."""


def refusal(item: Item) -> str | None:
    if sum(option.right for option in item.options) > MOST_RIGHT:
        return f"Moodle can't share a mark among more than {MOST_RIGHT} right answers."
    return None


def write(banks: Sequence[Bank]) -> bytes:
    questions = (
        each for bank in banks for each in (_category(bank.title), *map(_question, bank.items))
    )
    return document(element("quiz", *questions))


def in_parts(banks: Sequence[Bank]) -> list[bytes]:
    """Files that are each small enough to upload. Two of them may add to the same category."""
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
        return bool(_OPENING.match(opened.read(200)))


def _category(title: str) -> Element:
    """Moodle splits the path at each lone slash, trims the names, and strips their tags."""
    name = title.replace("/", "//").replace("<", "&lt;")
    path = f"$course$/top/{' ' * name.startswith('/')}{name}"
    return element("question", element("category", element("text", path)), type="category")


def _grades(item: Item) -> Iterator[float]:
    """The right answers share the mark, and the wrong ones take at least all of it away."""
    right = sum(option.right for option in item.options)
    wrong = len(item.options) - right
    tens = MOST_RIGHT - right
    shares = [100 / right] * right if right <= 10 else [10] * tens + [5] * (right - tens)
    for option in item.options:
        yield shares.pop() if option.right else 0 if item.single else -100 / min(wrong, 10)


def _question(item: Item) -> Element:
    def field(tag: str, html: Html, *more: Element, **attributes: str) -> Element:
        """Each field has a file area of its own."""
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
