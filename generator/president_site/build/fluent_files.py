"""Compile a language's Fluent files into a catalogue that needs no library to read.

Run this module, as `make words` does, after changing the English ones.
"""

from pathlib import Path
from typing import Any

from babel import Locale
from fluent.syntax import ast, parse

import president.text
from president.text.catalogue import COMPILED, PLURAL_CYCLE, Catalogue, Pattern

TEXT = Path(president.text.__file__).parent


class FluentError(ValueError):
    """A file that is not Fluent, or that uses more of Fluent than a catalogue holds."""


def compile_language(folder: Path) -> Catalogue:
    """The folder is named for its language, as in `en`."""
    patterns: dict[str, Pattern] = {}
    for file in sorted(folder.glob("*.ftl")):
        text = file.read_text("utf-8-sig")
        for entry in parse(text).body:
            try:
                patterns |= _entry(entry, patterns)
            except FluentError as error:
                assert entry.span
                line = text.count("\n", 0, entry.span.start) + 1
                raise FluentError(f"{file}:{line}: {error}") from None
    category = Locale.parse(folder.name, sep="-").plural_form
    plurals = {str(n): category(n) for n in range(2 * PLURAL_CYCLE) if category(n) != "other"}
    return Catalogue(patterns, plurals)


def _entry(entry: ast.EntryType, known: dict[str, Pattern]) -> dict[str, Pattern]:
    """An attribute is a message too, with the id `message.attribute`."""
    if isinstance(entry, ast.Junk):
        raise FluentError(entry.annotations[0].message)
    if isinstance(entry, ast.Term):
        raise FluentError("Write this term as a message.")
    if not isinstance(entry, ast.Message):
        return {}
    name = entry.id.name
    parts = {name: entry.value} | {f"{name}.{a.id.name}": a.value for a in entry.attributes}
    found = {id: _pattern(value) for id, value in parts.items() if value}
    if found.keys() & known:
        raise FluentError(f"'{name}' is given twice.")
    return found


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
    raise FluentError("Only variables, messages, choices, CAPITAL() and FORM() may stand in { }.")


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


if __name__ == "__main__":
    (TEXT / COMPILED).write_text(compile_language(TEXT / "en").to_json(), "utf-8")
