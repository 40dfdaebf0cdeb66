"""Find a page's blocks, cards and headings by regex, since rendering it would be slow."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from markdown import Markdown

from president_site.content.translation import fingerprints
from president_site.content.translation.fingerprints import KEY

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)(?:\.\.\.|---)[ \t]*\n", re.DOTALL)
_FINGERPRINT_LINE = re.compile(rf"^{KEY}:[ \t]*[\"']?([^\s\"'#]*).*\n", re.MULTILINE)
_CODE_OR_COMMENT = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}|~{3,})[^`\n]*\n.*?^[ \t>]*(?P=fence)[ \t]*$|<!--.*?-->",
    re.DOTALL | re.MULTILINE,
)
_BLOCK = re.compile(r"^[ \t>]*(?P<it>::[A-Za-z].*)", re.MULTILINE)
_CARDS = re.compile(r"(`+)[^`\n].*?\1|(?P<it>:cards\[[^\]]*\])", re.IGNORECASE)
_HEADING = re.compile(r"^(?:(#{1,6})(.+?)#*[ \t]*|(?<=\n\n)(\S.*)\n([=-])+[ \t]*)$", re.MULTILINE)
_ATTRIBUTES = re.compile(r" +\{:? *([^{}\n]*?) *\} *$")
_ID = re.compile(r"(?:^| )(?:#|id=)[\"']?([^\s\"']+)")


class Snippet(NamedTuple):
    """A piece of a page's text. Its line and column count from 0."""

    line: int
    column: int
    text: str


class Heading(NamedTuple):
    at: Snippet
    level: int
    id: str
    has_explicit_id: bool

    @property
    def is_link_target(self) -> bool:
        """Whether links may point at this heading. A page's title counts only if given an id."""
        return self.has_explicit_id or self.level > 1

    def with_id(self, id: str) -> str:
        """The heading's text with `{ #id }` after it."""
        found = _ATTRIBUTES.search(self.at.text)
        others = _ID.sub("", found[1]).split() if found else []
        words = _ATTRIBUTES.sub("", self.at.text)
        return f"{words} {{ {' '.join([f'#{id}', *others])} }}"


class PageText:
    def __init__(self, path: Path) -> None:
        self.path, self.text = path, path.read_text("utf-8-sig", "replace")
        self.lines = self.text.split("\n")
        found = _FRONT_MATTER.match(self.text)
        self._front, self._body = (found[1], self.text[found.end() :]) if found else ("", self.text)

    @cached_property
    def stored_fingerprint(self) -> Snippet | None:
        """The value of `original:` in the front matter."""
        if not (found := _FINGERPRINT_LINE.search(self._front)) or not found[1]:
            return None
        line = self._front.count("\n", 0, found.start()) + 1
        return Snippet(line, found.start(1) - found.start(), found[1].lower())

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the page, ignoring what `starting_point` adds: heading ids and `original:`."""
        lines = self.lines.copy()
        for at, *_ in self._headings:
            lines[at.line] = lines[at.line].replace(at.text, _ATTRIBUTES.sub("", at.text))
        body = lines[len(lines) - self._body.count("\n") - 1 :]
        return fingerprints.of_text("\n".join([_FINGERPRINT_LINE.sub("", self._front), *body]), 8)

    def blocks(self) -> list[Snippet]:
        return list(self._all(_BLOCK))

    def cards(self) -> list[Snippet]:
        return list(self._all(_CARDS))

    def headings(self) -> list[Heading]:
        """The headings, with the ids that Markdown gives them."""
        found = self._headings
        md: Any = Markdown(extensions=["attr_list", "toc"])
        md.convert("\n\n".join(f"# {at.text}" for at, *_ in found))
        return [
            Heading(at, level, token["id"], bool(id))
            for (at, level, id), token in zip(found, md.toc_tokens, strict=False)
        ]

    def starting_point(self) -> str:
        """A copy to translate, with explicit heading ids so that links survive translation."""
        lines = self.lines.copy()
        for each in self.headings():
            if each.is_link_target and not each.has_explicit_id:
                line, old = lines[each.at.line], each.at.text
                lines[each.at.line] = line.replace(old, each.with_id(each.id), 1)
        body = "\n".join(lines[len(lines) - self._body.count("\n") - 1 :])
        front = f"{_FINGERPRINT_LINE.sub('', self._front)}{KEY}: {self.fingerprint}\n"
        return f"---\n{front}---\n{'' if self._front else chr(10)}{body}"

    @cached_property
    def _live_text(self) -> str:
        """The page with front matter, code blocks and comments blanked, keeping all positions."""
        above = "\n" * (self.text.count("\n") - self._body.count("\n"))
        return above + _CODE_OR_COMMENT.sub(lambda found: re.sub(r".", " ", found[0]), self._body)

    @cached_property
    def _headings(self) -> list[tuple[Snippet, int, str]]:
        headings = []
        for found in _HEADING.finditer(self._live_text):
            at = self._at(found, 2 if found[1] else 3)
            level = len(found[1]) if found[1] else 1 + (found[4] == "-")
            id = (attributes := _ATTRIBUTES.search(at.text)) and _ID.search(attributes[1])
            headings.append((at, level, id[1] if id else ""))
        return [each for each in headings if each[0].text.strip("#")]

    def _all(self, pattern: re.Pattern[str]) -> Iterator[Snippet]:
        return (self._at(found, "it") for found in pattern.finditer(self._live_text) if found["it"])

    def _at(self, found: re.Match[str], group: str | int) -> Snippet:
        start = found.end(group) - len(found[group].lstrip())
        column = start - self._live_text.rfind("\n", 0, start) - 1
        return Snippet(self._live_text.count("\n", 0, start), column, found[group].strip())
