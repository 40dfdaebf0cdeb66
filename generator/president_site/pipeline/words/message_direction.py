"""Make a message run in its own direction, in a block that runs the other way.

Unicode's marks do that wherever text can stand: in markup, in an attribute and in a script.
"""

from president.text.catalogue import Pattern
from president_site.model.languages import direction
from president_site.pipeline.words.message_checks import text_of

# Unlike an isolate, an embedding joins up with the next, so two sentences stay in their order.
_EMBED = {"ltr": "\N{LEFT-TO-RIGHT EMBEDDING}", "rtl": "\N{RIGHT-TO-LEFT EMBEDDING}"}
_END = "\N{POP DIRECTIONAL FORMATTING}"
_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def directed(pattern: Pattern, language: str) -> Pattern:
    """Only text that needs the marks gets them: not one bare word, nor what has no words at all."""
    match pattern:
        case [dict(choice)] if cases := choice.get("cases"):
            return [{**choice, "cases": {key: directed(cases[key], language) for key in cases}}]
        case [str(word)] if word.isalpha():
            return pattern
    if not any(map(str.isalpha, text_of(pattern))):
        return pattern
    return [_EMBED[direction(language)], *_isolated(pattern), _END]


def _isolated(pattern: Pattern) -> Pattern:
    """What fills a placeholder may be in either language, so Fluent sets it apart."""
    parts: list[str | dict[str, object]] = []
    for part in pattern:
        if isinstance(part, str):
            parts.append(part)
        elif cases := part.get("cases"):
            parts.append(part | {"cases": {key: _isolated(cases[key]) for key in cases}})
        else:
            parts += _ISOLATE, part, _END_ISOLATE
    return parts
