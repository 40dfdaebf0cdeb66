"""Compile the text of one Fluent message into a pattern, with its terms written out."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from fluent.syntax import ast

from president.text.capitals import capitalised
from president.text.catalogue import Pattern
from president.text.errors import suggestion
from president.text.numbers import CATEGORIES, formatted, plural_category
from president_site.pipeline.words.numberings import numbering_of

Value = str | int
PatternPart = str | dict[str, Any]

MAX_TERM_LENGTH = 10_000
"""The most parts in a pattern. Terms that each repeat the next would grow exponentially."""

_NUMBER_OPTIONS: dict[str, range | tuple[str, ...]] = {
    "type": ("cardinal", "ordinal"),
    "useGrouping": ("true", "false"),
    "minimumIntegerDigits": range(1, 22),
    "minimumFractionDigits": range(21),
    "maximumFractionDigits": range(21),
    "minimumSignificantDigits": range(1, 22),
    "maximumSignificantDigits": range(1, 22),
}


class InvalidMessage(ValueError):
    """A message that can't be compiled. The text tells its author why."""


@dataclass(frozen=True)
class Compiler:
    """Compiles one language's messages. A term takes only literals, so it is expanded here."""

    language: str
    terms: Mapping[str, ast.Pattern]
    """Each term's text by its id, such as `-brand` or `-brand.gender`."""
    within: tuple[str, ...] = ()
    """The terms that are being written out, the innermost last."""
    parameters: Mapping[str, Value] = field(default_factory=dict)
    """The arguments that the innermost term was called with."""

    def pattern(self, pattern: ast.Pattern) -> list[PatternPart]:
        parts: list[PatternPart] = []
        for each in pattern.elements:
            parts += self._parts(each)
            if len(parts) > MAX_TERM_LENGTH:
                raise InvalidMessage("This is too long, once its terms are written out.")
        return parts

    def _parts(self, node: ast.SyntaxNode) -> list[PatternPart]:
        match node:
            case ast.TextElement():
                # Line breaks only wrap a long message in its file, so they become spaces.
                return [node.value.replace("\n", " ")]
            case ast.Placeable(expression=inner):
                return self._parts(inner)
            case ast.Literal():
                return [node.value if isinstance(node, ast.NumberLiteral) else str(_value(node))]
            case ast.VariableReference(id=ast.Identifier(name=name)):
                return [self._parameter(name)] if self.within else [{"arg": name}]
            case ast.MessageReference():
                forms = {"forms": dict(self.parameters)} if self.parameters else {}
                return [{"ref": _id(node), **forms}]
            case ast.TermReference():
                return self._term(node)
            case ast.SelectExpression():
                return self._choice(node)
            case ast.FunctionReference(arguments=ast.CallArguments(positional=[inner])):
                return self._call(node, inner)
        raise InvalidMessage("A function takes one value, as in NUMBER($count).")

    def _parameter(self, name: str) -> str:
        if name not in self.parameters:
            term = self.within[-1]
            raise InvalidMessage(f'{term} sees only what it is given, as in {term}({name}: "…").')
        return str(self.parameters[name])

    def _term(self, node: ast.TermReference) -> list[PatternPart]:
        if (id := f"-{_id(node)}") not in self.terms:
            raise InvalidMessage(f"There is no term called '{id}'. {suggestion(id, self.terms)}")
        if id in self.within:
            raise InvalidMessage(f"'{id}' leads back to itself, so it would never end.")
        if node.arguments and node.arguments.positional:
            raise InvalidMessage(f'Name what {id} is given, as in {id}(case: "object").')
        inside = replace(self, within=(*self.within, id), parameters=_named(node.arguments))
        return inside.pattern(self.terms[id])

    def _call(self, call: ast.FunctionReference, inner: ast.SyntaxNode) -> list[PatternPart]:
        match call.id.name, self._parts(inner):
            case "NUMBER", [dict(part)] if "arg" in part:
                return [part | {"number": _number_options(call)}]
            case "NUMBER", parts:
                options, value = _number_options(call), self._constant(inner)
                numbering = numbering_of(self.language)
                return [formatted(value, options, numbering)] if type(value) is int else parts
            case "CAPITAL", parts:
                return _capitalised_pattern(
                    _with_forms(parts, _named(call.arguments)), self.language
                )
            case "FORM", [dict()] as parts:
                return _with_forms(parts, _named(call.arguments))
            case "FORM", _:
                raise InvalidMessage(
                    'FORM() takes a message. A term is called as -term(case: "object").'
                )
        raise InvalidMessage(
            f"There is no {call.id.name}(). There are NUMBER(), CAPITAL() and FORM()."
        )

    def _choice(self, node: ast.SelectExpression) -> list[PatternPart]:
        variants: dict[str, ast.Pattern] = {}
        for each in node.variants:
            variants.setdefault(_key(each), each.value)
        default = next(_key(each) for each in node.variants if each.default)
        selector: ast.SyntaxNode = node.selector
        options: dict[str, Any] = {}
        if isinstance(selector, ast.FunctionReference):
            if selector.id.name != "NUMBER" or len(selector.arguments.positional) != 1:
                raise InvalidMessage(
                    "A choice can be by a $placeholder, NUMBER() or a -term.attribute."
                )
            options, selector = _number_options(selector), selector.arguments.positional[0]
        if isinstance(selector, ast.VariableReference) and not self.within:
            cases = {key: self.pattern(each) for key, each in variants.items()}
            number = {"number": options} if selector is not node.selector else {}
            return [{"on": selector.id.name, "cases": cases, "else": default, **number}]
        key = str(value := self._constant(selector))
        if type(value) is int:
            for word in sorted(filter(str.isalpha, variants.keys() - {default, *CATEGORIES})):
                raise InvalidMessage(
                    f"{value} would never choose [{word}]. {suggestion(word, CATEGORIES)}"
                )
            if key not in variants:
                key = plural_category(value, options, numbering_of(self.language))
        return self.pattern(variants[key if key in variants else default])

    def _constant(self, node: ast.SyntaxNode) -> Value:
        """The value of an expression that is constant, and so known while compiling."""
        if isinstance(node, ast.Literal):
            return _value(node)
        if isinstance(node, ast.VariableReference):
            return self.parameters.get(node.id.name, "")
        parts = self._parts(node)
        if not all(isinstance(each, str) for each in parts):
            raise InvalidMessage(
                "Only a $placeholder, a number or plain text can be counted or chosen by."
            )
        return "".join(map(str, parts))


def _capitalised_pattern(pattern: Pattern, language: str) -> list[PatternPart]:
    match pattern:
        case [str(text), *rest]:
            return [capitalised(text, language), *rest]
    return [*_with_forms(pattern[:1], {"capital": True}), *pattern[1:]]


def _with_forms(pattern: Pattern, forms: Mapping[str, Value]) -> list[PatternPart]:
    """Pass `forms`, as extra arguments, to each placeholder and reference in the pattern."""
    return [
        part | {"forms": part.get("forms", {}) | forms}
        if isinstance(part, dict) and forms
        else part
        for part in pattern
    ]


def _number_options(call: ast.FunctionReference) -> dict[str, Any]:
    options: dict[str, Any] = _named(call.arguments)
    for name, value in options.items():
        if name not in _NUMBER_OPTIONS:
            raise InvalidMessage(
                f"NUMBER() has no option '{name}'. {suggestion(name, _NUMBER_OPTIONS)}"
            )
        if isinstance(allowed := _NUMBER_OPTIONS[name], tuple):
            wanted = " or ".join(f'"{each}"' for each in allowed)
        else:
            wanted = f"a number from {allowed[0]} to {allowed[-1]}"
        if value not in allowed:
            raise InvalidMessage(f"In NUMBER(), {name} must be {wanted}.")
    for digits in "FractionDigits", "SignificantDigits":
        if options.get(f"minimum{digits}", 0) > options.get(f"maximum{digits}", 21):
            raise InvalidMessage(f"In NUMBER(), minimum{digits} is more than maximum{digits}.")
    if "useGrouping" in options:
        options["useGrouping"] = options["useGrouping"] == "true"
    return options


def _named(arguments: ast.CallArguments | None) -> dict[str, Value]:
    return {each.name.name: _value(each.value) for each in arguments.named} if arguments else {}


def _value(literal: ast.Literal) -> Value:
    if not isinstance(literal, ast.NumberLiteral):
        return str(literal.parse()["value"])
    number = Decimal(literal.value)
    return int(number) if number == int(number) else literal.value


def _key(variant: ast.Variant) -> str:
    """A variant's key, with numbers normalised so that [0.0] is [0]."""
    return variant.key.name if isinstance(variant.key, ast.Identifier) else str(_value(variant.key))


def _id(reference: ast.MessageReference | ast.TermReference) -> str:
    return ".".join(each.name for each in (reference.id, reference.attribute) if each)
