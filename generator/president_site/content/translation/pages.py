"""Compare translated pages with their originals, and warn of differences."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from president.text.errors import suggestion
from president_site.content.mistakes import Mistake, Source
from president_site.content.translation import notes
from president_site.content.translation.fingerprints import KEY
from president_site.content.translation.page_text import PageText, Snippet

_TOP = Snippet(0, 0, "")

PageWarning = tuple[Snippet, str]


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
            found.untranslated.append(notes.whole_file(docs / name))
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
    """Both pages, or None if one is missing or the translation copies the original, old or new."""
    if not (original.is_file() and translation.is_file()):
        return None
    was, page = PageText(original), PageText(translation)
    is_copy = page.fingerprint in (
        was.fingerprint,
        page.stored_fingerprint and page.stored_fingerprint.text,
    )
    return None if is_copy else (was, page)


def _page_warnings(original: PageText, page: PageText) -> Iterator[PageWarning]:
    line = f"'{KEY}: {original.fingerprint}'"
    if not page.stored_fingerprint:
        why = "so that you are told when the original changes"
        yield _TOP, f"Add {line} to the front matter, between two lines of '---', {why}."
    elif page.stored_fingerprint.text != original.fingerprint:
        yield (
            page.stored_fingerprint,
            f"The original has changed. Bring this up to date, then write {line}.",
        )
    yield from _differences(original.blocks(), page.blocks())
    yield from _differences(original.cards(), page.cards())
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
    in_step = [each.level for each in was] == [each.level for each in now]
    for index, each in enumerate(was):
        if not each.is_link_target or each.id in ids:
            continue
        why = f"Links to '#{each.id}' must work in every language."
        if in_step and now[index].id not in wanted:
            yield now[index].at, f"{why} Write: {now[index].with_id(each.id)}"
        else:
            which = f"'{each.at.text}' (the original's line {each.at.line + 1})"
            yield _TOP, f"{why} Put {{ #{each.id} }} after the heading for {which}."
