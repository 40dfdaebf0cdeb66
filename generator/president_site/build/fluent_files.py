"""Compile a language's Fluent files into a catalogue that needs no library to read.

Run this module, as `make words` does, after changing the English ones. Given a language, as in
`de`, it lists what that one's files lack or get wrong.
"""

import sys
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from fluent.syntax import ast, parse

import president.text
from president.text.catalogue import COMPILED, PLURAL_CYCLE, Catalogue, Pattern, built_in
from president_site.build import message_checks
from president_site.build.message_checks import Written
from president_site.content import reading
from president_site.content.mistakes import Mistake, Mistakes, Source
from president_site.content.yaml_node import Reported
from president_site.model.languages import family

TEXT = Path(president.text.__file__).parent
BUILT_IN = sorted(file.parent.name for file in TEXT.glob("*/basics.ftl"))


class _Unusable(ValueError):
    """An entry that is not Fluent, or that uses more of Fluent than a catalogue holds."""


def read_messages(folder: Path, mistakes: list[Mistake]) -> dict[str, Written]:
    messages: dict[str, Written] = {}
    for file in sorted(folder.glob("[!.]*.ftl")):
        source = Source(file, mistakes)
        try:
            text = reading.decoded(source).removeprefix("\ufeff")
        except Reported:
            continue
        source.lines = text.split("\n")
        for entry in parse(text).body:
            line = _line(text, entry)
            try:
                found = _entry(entry, messages)
            except _Unusable as error:
                source.report(line, 0, str(error))
                continue
            messages |= {id: Written(each, source, _line(text, at)) for id, (each, at) in found}
    return messages


def without_messages(file: Path, ids: Collection[str]) -> str:
    """The file's other messages, each with its comment."""
    text = file.read_text("utf-8")
    entries = (each for each in parse(text).body if isinstance(each, ast.Message))
    spans = (each.span for each in entries if each.id.name not in ids)
    return "".join(f"{text[span.start : span.end]}\n" for span in spans if span)


def catalogue_of(patterns: Mapping[str, Pattern], language: str) -> Catalogue:
    try:
        category = Locale.parse(language, sep="-").plural_form
    except (UnknownLocaleError, ValueError):
        category = Locale("en").plural_form
    plurals = {str(n): category(n) for n in range(2 * PLURAL_CYCLE) if category(n) != "other"}
    return Catalogue(patterns, plurals, language)


def compile_language(folder: Path) -> Catalogue:
    """Just what the folder holds. It is named for its language, as in `en`."""
    mistakes: list[Mistake] = []
    messages = read_messages(folder, mistakes)
    if mistakes:
        raise Mistakes(mistakes)
    return catalogue_of({id: each.pattern for id, each in messages.items()}, folder.name)


@cache
def built_in_language(language: str) -> Catalogue:
    """Ours for it, as `de` is for `de-CH`. English stands in for any message that we lack."""
    code = family(language)
    if code == "en" or code not in BUILT_IN:
        return built_in()
    return catalogue_of({**built_in().patterns, **compile_language(TEXT / code).patterns}, code)


def faults_in(language: str) -> list[Mistake]:
    """In a built-in language. Its arguments are held against the code, by a test."""
    found: list[Mistake] = []
    english, own = (read_messages(TEXT / each, found) for each in ("en", language))
    patterns = {id: each.pattern for id, each in (english | own).items()}
    found += message_checks.broken_references(own, patterns).values()
    found += message_checks.unused(own, patterns, english)
    return found + message_checks.missing(english, own, language)


def _line(text: str, node: ast.SyntaxNode) -> int:
    """Of its name, below any comment, or of the place where it stops being Fluent."""
    at = node.annotations[0] if isinstance(node, ast.Junk) else getattr(node, "id", node)
    assert at.span
    return text.count("\n", 0, at.span.start)


def _entry(
    entry: ast.EntryType, known: Mapping[str, Written]
) -> Iterable[tuple[str, tuple[Pattern, ast.SyntaxNode]]]:
    """An attribute is a message too, with the id `message.attribute`."""
    if isinstance(entry, ast.Junk):
        raise _Unusable(f"This is not valid Fluent. {entry.annotations[0].message}.")
    if isinstance(entry, ast.Term):
        raise _Unusable("Write this term as a message, with no '-' before its name.")
    if not isinstance(entry, ast.Message):
        return ()
    name = entry.id.name
    parts: dict[str, ast.Message | ast.Attribute] = {name: entry}
    parts |= {f"{name}.{each.id.name}": each for each in entry.attributes}
    found = {id: (_pattern(at.value), at) for id, at in parts.items() if at.value}
    for first in (known[id] for id in found if id in known):
        where = f"{first.source.path.name}, line {first.line + 1}"
        raise _Unusable(f"'{name}' is given twice: here, and in {where}. Keep one.")
    return found.items()


def _pattern(pattern: ast.Pattern) -> Pattern:
    # A long message is wrapped to be read, and no widget wants its line breaks.
    return [
        each.value.replace("\n", " ") if isinstance(each, ast.TextElement) else _part(each)
        for each in pattern.elements
    ]


def _part(node: ast.SyntaxNode) -> Any:
    match node:
        case ast.Placeable(expression=inner):
            return _part(inner)
        case ast.Literal():
            return node.value if isinstance(node, ast.NumberLiteral) else node.parse()["value"]
        case ast.VariableReference(id=name):
            return {"arg": name.name}
        case ast.MessageReference(id=name, attribute=attribute):
            return {"ref": f"{name.name}.{attribute.name}" if attribute else name.name}
        case ast.SelectExpression(selector=ast.VariableReference(id=name), variants=variants):
            cases = {_key(each): _pattern(each.value) for each in variants}
            default = next(_key(each) for each in variants if each.default)
            return {"on": name.name, "cases": cases, "else": default}
        case ast.FunctionReference(
            id=ast.Identifier(name="CAPITAL" | "FORM" as function),
            arguments=ast.CallArguments(positional=[inner], named=named),
        ) if isinstance(part := _part(inner), dict):
            forms = {each.name.name: _part(each.value) for each in named}
            capital = {"capital": True} if function == "CAPITAL" else {}
            return part | {"forms": part.get("forms", {}) | forms | capital}
    raise _Unusable("Only variables, messages, choices, CAPITAL() and FORM() may stand in { }.")


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


if __name__ == "__main__":
    (TEXT / COMPILED).write_text(compile_language(TEXT / "en").to_json(), "utf-8")
    sys.exit("\n".join(str(each) for code in sys.argv[1:] for each in faults_in(code)) or None)
