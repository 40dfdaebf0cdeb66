"""Compare translated pages with their originals, and warn of differences.

A page's blocks, cards and headings are found by regex, since rendering it would be slow.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from markdown import Markdown

from president.text.errors import suggestion
from president_site.content.mistakes import Mistake, Source, whole_file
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


_TOP = Snippet(0, 0, "")

PageWarning = tuple[Snippet, str]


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

    def snippets(self, pattern: re.Pattern[str]) -> list[Snippet]:
        """What the pattern's group `it` matches, outside code blocks and comments."""
        return [self._at(found, "it") for found in pattern.finditer(self._live_text) if found["it"]]

    def headings(self) -> list[Heading]:
        """The headings, with the ids that Markdown gives them."""
        md: Any = Markdown(extensions=["attr_list", "toc"])
        md.convert("\n\n".join(f"# {each.at.text}" for each in self._headings))
        pairs = zip(self._headings, md.toc_tokens, strict=False)
        return [each._replace(id=token["id"]) for each, token in pairs]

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
    def _headings(self) -> list[Heading]:
        headings = []
        for found in _HEADING.finditer(self._live_text):
            at = self._at(found, 2 if found[1] else 3)
            level = len(found[1]) if found[1] else 1 + (found[4] == "-")
            id = (attributes := _ATTRIBUTES.search(at.text)) and _ID.search(attributes[1])
            headings.append(Heading(at, level, "", bool(id)))
        return [each for each in headings if each.at.text.strip("#")]

    def _at(self, found: re.Match[str], group: str | int) -> Snippet:
        start = found.end(group) - len(found[group].lstrip())
        column = start - self._live_text.rfind("\n", 0, start) - 1
        return Snippet(self._live_text.count("\n", 0, start), column, found[group].strip())


class PageComparison(NamedTuple):
    warnings: list[Mistake]
    untranslated: list[Mistake]


def compare(
    docs: Path, translated: Path, names: Iterable[str], left: Sequence[str] = ()
) -> PageComparison:
    """Compare the pages called `names`. Those with a prefix in `left` need no translation."""
    known, found = [name for name in names if (docs / name).is_file()], PageComparison([], [])
    for name in known:
        if pair := _pair(docs / name, translated / name):
            original, page = pair
            source = Source(page.path, found.warnings, page.lines)
            for at, message in _page_warnings(original, page):
                source.report(at.line, at.column, f"Warning: {message}")
        elif not name.startswith(tuple(left)):
            found.untranslated.append(whole_file(docs / name))
    for name in page_names(translated):
        if not (docs / name).is_file():
            message = f"There is no page '{name}' for this to translate. {suggestion(name, known)}"
            found.warnings.append(Mistake(translated / name, 1, 1, f"Warning: {message}"))
    return found


def page_names(folder: Path) -> list[str]:
    """The Markdown files under a folder. As in MkDocs, names that start with a dot are skipped."""
    paths = (path.relative_to(folder) for path in folder.rglob("*.md"))
    return sorted(p.as_posix() for p in paths if not any(part[0] == "." for part in p.parts))


def is_translated(original: Path, translation: Path) -> bool:
    """Whether the translation exists, and is more than a copy of the original."""
    return bool(_pair(original, translation))


def _pair(original: Path, translation: Path) -> tuple[PageText, PageText] | None:
    """Both pages, or None if one is missing or the translation is only a copy, even a stale one."""
    if not (original.is_file() and translation.is_file()):
        return None
    was, page = PageText(original), PageText(translation)
    stored = page.stored_fingerprint and page.stored_fingerprint.text
    return None if page.fingerprint in (was.fingerprint, stored) else (was, page)


def _page_warnings(original: PageText, page: PageText) -> Iterator[PageWarning]:
    line = f"'{KEY}: {original.fingerprint}'"
    if not page.stored_fingerprint:
        why = "so that you are told when the original changes"
        yield _TOP, f"Add {line} to the front matter, between two lines of '---', {why}."
    elif page.stored_fingerprint.text != original.fingerprint:
        why = "The original has changed."
        yield page.stored_fingerprint, f"{why} Bring this up to date, then write {line}."
    for pattern in _BLOCK, _CARDS:
        yield from _differences(original.snippets(pattern), page.snippets(pattern))
    yield from _lost_heading_ids(original, page)


def _differences(original: Sequence[Snippet], page: Sequence[Snippet]) -> Iterator[PageWarning]:
    """Warn of snippets that only one of the pages has. Their order may differ."""
    matcher = SequenceMatcher(None, [*map(_words, original)], [*map(_words, page)], False)
    changes = [code[1:] for code in matcher.get_opcodes() if code[0] != "equal"]
    lacking = [each for start, end, _, _ in changes for each in original[start:end]]
    extra = []
    for each in (each for _, _, start, end in changes for each in page[start:end]):
        if moved := next((other for other in lacking if _words(other) == _words(each)), None):
            lacking.remove(moved)
        else:
            extra.append(each)
    for was, now in zip_longest(lacking, extra):
        theirs = was and f"'{was.text}' (its line {was.line + 1})"
        if was and now:
            yield now, f"The original has {theirs}, not '{now.text}'. Write the same."
        elif was:
            yield _TOP, f"The original has {theirs}, and this page lacks it. Add it."
        else:
            yield now, f"This '{now.text}' is one more than the original has. Remove it."


def _words(found: Snippet) -> tuple[str, ...]:
    return tuple(found.text.lower().translate(str.maketrans(",[]:", "    ")).split())


def _lost_heading_ids(original: PageText, page: PageText) -> Iterator[PageWarning]:
    was, now = original.headings(), page.headings()
    ids, wanted = {each.id for each in now}, {each.id for each in was if each.is_link_target}
    same_levels = [each.level for each in was] == [each.level for each in now]
    for index, each in enumerate(was):
        if not each.is_link_target or each.id in ids:
            continue
        why = f"Links to '#{each.id}' must work in every language."
        if same_levels and now[index].id not in wanted:
            yield now[index].at, f"{why} Write: {now[index].with_id(each.id)}"
        else:
            which = f"'{each.at.text}' (the original's line {each.at.line + 1})"
            yield _TOP, f"{why} Put {{ #{each.id} }} after the heading for {which}."
