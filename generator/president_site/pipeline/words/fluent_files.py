"""Compile a language's Fluent files into a catalogue that needs no library to read.

Run this module, as `make words` does, after changing the English ones. Given a language, as in
`de`, it lists what that one's files lack or get wrong.
"""

import sys
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import ast, parse

import president.text
from president.text.catalogue import COMPILED, Catalogue, Pattern, built_in
from president_site.content.mistakes import Mistake, Mistakes, Source
from president_site.content.yaml import reading
from president_site.content.yaml.node import Reported
from president_site.model.languages import direction, family
from president_site.pipeline.words import message_checks
from president_site.pipeline.words.fluent_patterns import Compiler, InvalidMessage
from president_site.pipeline.words.message_checks import WrittenMessage, text_of
from president_site.pipeline.words.numberings import numbering_of

TEXT = Path(president.text.__file__).parent
BUILT_IN = sorted(file.parent.name for file in TEXT.glob("*/basics.ftl"))

# Unicode's direction marks. Two embedded sentences keep their order, but two isolated ones may not.
_EMBED = {"ltr": "\N{LEFT-TO-RIGHT EMBEDDING}", "rtl": "\N{RIGHT-TO-LEFT EMBEDDING}"}
_END = "\N{POP DIRECTIONAL FORMATTING}"
_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


class _Entry(NamedTuple):
    """A message, a term, or an attribute of either, with an id such as `-term.attribute`."""

    id: str
    value: ast.Pattern
    source: Source
    line: int


def read_messages(folder: Path, mistakes: list[Mistake]) -> dict[str, WrittenMessage]:
    """Compile a folder that is named for its language, as in `en`. Its files share their terms."""
    entries: dict[str, _Entry] = {}
    for file in sorted(folder.glob("[!.]*.ftl")):
        for entry in _entries(Source(file, mistakes), entries):
            entries[entry.id] = entry
    terms = {id: each.value for id, each in entries.items() if id.startswith("-")}
    compiler, messages = Compiler(folder.name, terms), {}
    for id, value, source, line in entries.values():
        try:
            if id not in terms:
                messages[id] = WrittenMessage(compiler.pattern(value), source, line)
        except InvalidMessage as error:
            source.report(line, 0, str(error))
    return messages


def without_messages(file: Path, ids: Collection[str]) -> str:
    """The text of a file's messages and their comments, apart from those in `ids`."""
    text = file.read_text("utf-8")
    entries = (each for each in parse(text).body if isinstance(each, ast.Message))
    spans = (each.span for each in entries if each.id.name not in ids)
    return "".join(f"{text[span.start : span.end]}\n" for span in spans if span)


def catalogue_of(
    patterns: Mapping[str, Pattern], language: str, written_in: Mapping[str, str]
) -> Catalogue:
    """Make a catalogue in `language`. `written_in` maps an id to its language, if another."""
    foreign = {id: each for id, each in written_in.items() if each != language}
    marked = {
        id: _with_direction_marks(patterns[id], each)
        for id, each in foreign.items()
        if direction(each) != direction(language)
    }
    numberings = {each: numbering_of(each) for each in sorted({language, *foreign.values()})}
    return Catalogue({**patterns, **marked}, numberings, language, foreign)


def _with_direction_marks(pattern: Pattern, language: str) -> Pattern:
    """Add direction marks to a message, such as an English one that is shown in an Arabic site.

    Unicode's marks work alike in markup, attributes and scripts. A single word needs none.
    """
    match pattern:
        case [dict(choice)] if cases := choice.get("cases"):
            marked = {key: _with_direction_marks(case, language) for key, case in cases.items()}
            return [choice | {"cases": marked}]
        case [str(word)] if word.isalpha():
            return pattern
    if not any(map(str.isalpha, text_of(pattern))):
        return pattern
    return [_EMBED[direction(language)], *_isolated(pattern), _END]


def _isolated(pattern: Pattern) -> Pattern:
    """Isolate each placeholder, as Fluent does, since its value may run in either direction."""
    parts: list[str | dict[str, object]] = []
    for part in pattern:
        if isinstance(part, str):
            parts.append(part)
        elif cases := part.get("cases"):
            parts.append(part | {"cases": {key: _isolated(cases[key]) for key in cases}})
        else:
            parts += _ISOLATE, part, _END_ISOLATE
    return parts


def compile_language(folder: Path) -> Catalogue:
    """Compile the messages in one folder, with no English to stand in for any that it lacks."""
    mistakes: list[Mistake] = []
    messages = read_messages(folder, mistakes)
    if mistakes:
        raise Mistakes(mistakes)
    return catalogue_of({id: each.pattern for id, each in messages.items()}, folder.name, {})


@cache
def built_in_language(language: str) -> Catalogue:
    """Our catalogue for a language, such as `de` for `de-CH`. English fills any gaps in it."""
    code = family(language)
    if code == "en" or code not in BUILT_IN:
        return built_in()
    english, own = built_in().patterns, compile_language(TEXT / code).patterns
    return catalogue_of({**english, **own}, code, {id: "en" for id in english if id not in own})


def faults_in(language: str) -> list[Mistake]:
    """What a built-in language lacks or gets wrong, except placeholders, which a test checks."""
    found: list[Mistake] = []
    english, own = (read_messages(TEXT / each, found) for each in ("en", language))
    patterns = {id: each.pattern for id, each in (english | own).items()}
    found += message_checks.broken_references(own, patterns).values()
    found += message_checks.unused(own, patterns, english)
    return found + message_checks.missing(english, own, language)


def _line(text: str, node: ast.SyntaxNode) -> int:
    """The line of an entry's name, or of the place where it stops being Fluent."""
    at = node.annotations[0] if isinstance(node, ast.Junk) else getattr(node, "id", node)
    assert at.span
    return text.count("\n", 0, at.span.start)


def _entries(source: Source, known: Mapping[str, _Entry]) -> Iterator[_Entry]:
    try:
        text = reading.decoded(source).removeprefix("\ufeff")
    except Reported:
        return
    source.lines = text.split("\n")
    for entry in parse(text).body:
        if isinstance(entry, ast.Junk):
            why = f"This is not valid Fluent. {entry.annotations[0].message}."
            source.report(_line(text, entry), 0, why)
        if not isinstance(entry, ast.Message | ast.Term):
            continue
        name = "-" * isinstance(entry, ast.Term) + entry.id.name
        parts: list[tuple[str, ast.Message | ast.Term | ast.Attribute]] = [(name, entry)]
        parts += [(f"{name}.{each.id.name}", each) for each in entry.attributes]
        for id, part in parts:
            if part.value and (first := known.get(id)):
                where = f"{first.source.path.name}, line {first.line + 1}"
                why = f"'{id}' is given twice: here, and in {where}. Keep one."
                source.report(_line(text, part), 0, why)
                break
            if part.value:
                yield _Entry(id, part.value, source, _line(text, part))


if __name__ == "__main__":
    (TEXT / COMPILED).write_text(compile_language(TEXT / "en").to_json(), "utf-8")
    sys.exit("\n".join(str(each) for code in sys.argv[1:] for each in faults_in(code)) or None)
