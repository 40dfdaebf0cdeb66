"""Keep a message's writing direction inside a block whose language runs the other way.

Unicode's direction marks are used, as they work alike in markup, attributes and scripts.
"""

from president.text.catalogue import Pattern
from president_site.model.languages import direction
from president_site.pipeline.words.message_checks import text_of

# Unlike an isolate, an embedding joins up with the next, so two sentences stay in their order.
_EMBED = {"ltr": "\N{LEFT-TO-RIGHT EMBEDDING}", "rtl": "\N{RIGHT-TO-LEFT EMBEDDING}"}
_END = "\N{POP DIRECTIONAL FORMATTING}"
_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def with_direction_marks(pattern: Pattern, language: str) -> Pattern:
    """Add direction marks to a pattern, unless it is a single word or has no letters."""
    match pattern:
        case [dict(choice)] if cases := choice.get("cases"):
            return [
                {
                    **choice,
                    "cases": {key: with_direction_marks(cases[key], language) for key in cases},
                }
            ]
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
