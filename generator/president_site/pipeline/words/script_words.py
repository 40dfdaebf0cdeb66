"""Write into each script the messages that it uses, in the language being built."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from president.text.capitals import capitalised, is_mark
from president.text.catalogue import Catalogue, Pattern, compact
from president.text.message import current_catalogue
from president.text.numbers import CATEGORIES, formatted

SCRIPTS_ONLY = "script-"
"""The prefix of the ids of messages that only scripts use."""

SAY_CALL = re.compile(r'\bsay\(\s*"(?P<id>[^"]*)"(?P<bare>,?\s*\))?')


def with_messages(script: str) -> str:
    """Replace the id in each `say("id", …)` with its pattern, or the whole call with plain text."""

    def replaced(call: re.Match[str]) -> str:
        pattern = standalone(current_catalogue(), call["id"])
        if call["bare"] and all(isinstance(part, str) for part in pattern):
            return compact("".join(map(str, pattern)))
        return f"say({compact(pattern)}{', {})' if call['bare'] else ''}"

    return SAY_CALL.sub(replaced, script)


def for_python(catalogue: Catalogue) -> Catalogue:
    """The catalogue without the messages that only scripts use."""
    kept = {id: each for id, each in catalogue.patterns.items() if not id.startswith(SCRIPTS_ONLY)}
    foreign = {id: language for id, language in catalogue.foreign.items() if id in kept}
    return replace(catalogue, patterns=kept, foreign=foreign)


def standalone(catalogue: Catalogue, id: str) -> Pattern:
    """A message's pattern with its references written out, for `web/common/words.js`.

    Each part that formats a number or chooses by one is given its message's `locale`.
    """

    def parts(
        id: str, pattern: Pattern, forms: Mapping[str, Any], is_capital: bool
    ) -> Iterator[str | dict[str, Any]]:
        for part in pattern:
            if isinstance(part, str):
                yield capitalised(part, catalogue.language_of(id)) if is_capital else part
            elif "ref" in part:
                inner, own = part["ref"], part.get("forms", {})
                starts = is_capital or "capital" in own
                yield from parts(inner, catalogue.patterns[inner], {**forms, **own}, starts)
            elif "arg" in part:
                yield placeholder(id, part, forms.get(part["arg"]))
            elif part["on"] in forms:
                yield from parts(id, catalogue.case(id, part, forms[part["on"]]), forms, is_capital)
            else:
                cases = {
                    k: [*parts(id, case, forms, is_capital)] for k, case in part["cases"].items()
                }
                usual = cases[part["else"]]
                if all(case == usual for case in cases.values()):  # No choice is needed.
                    yield from usual
                else:
                    is_plural = cases.keys() & CATEGORIES
                    yield part | {"cases": cases} | (locale(id) if is_plural else {})
            is_capital = is_capital and is_mark(part)

    def placeholder(id: str, part: dict[str, Any], value: str | int | None) -> str | dict[str, Any]:
        if value is None:
            number = {"number": part["number"], **locale(id)} if "number" in part else {}
            return {"arg": part["arg"], **number}
        if isinstance(value, int) and "number" in part:
            return formatted(value, part["number"], catalogue.numbering(id))
        return str(value)

    def locale(id: str) -> dict[str, str]:
        return {"locale": catalogue.numbering(id)["locale"]}

    return [*parts(id, catalogue.patterns[id], {}, is_capital=False)]
