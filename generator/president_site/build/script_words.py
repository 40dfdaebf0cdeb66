"""Give each script the words that it says, in the learner's language."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from president.text.catalogue import Catalogue, Pattern
from president.text.message import spoken

SCRIPTS_ONLY = "script-"
"""Starts the id of a message that Python never says."""

SAYING = re.compile(r'\bsay\(\s*"(?P<id>[^"]*)"(?P<bare>,?\s*\))?')


def worded(script: str) -> str:
    """Each `say("id", …)` gets its pattern in place of the id. Plain text needs no call at all."""

    def replaced(call: re.Match[str]) -> str:
        pattern = standalone(spoken(), call["id"])
        if call["bare"] and all(isinstance(part, str) for part in pattern):
            return _literal("".join(map(str, pattern)))
        return f"say({_literal(pattern)}{', {})' if call['bare'] else ''}"

    return SAYING.sub(replaced, script)


def for_python(catalogue: Catalogue) -> Catalogue:
    kept = {id: each for id, each in catalogue.patterns.items() if not id.startswith(SCRIPTS_ONLY)}
    return replace(catalogue, patterns=kept)


def standalone(catalogue: Catalogue, id: str) -> Pattern:
    """A message as `web/common/words.js` reads it, with no reference to any other."""

    def parts(pattern: Pattern, forms: Mapping[str, Any]) -> Iterator[str | dict[str, Any]]:
        for part in pattern:
            if isinstance(part, str):
                yield part
            elif "ref" in part:
                own = part.get("forms", {})
                inner = [*parts(catalogue.patterns[part["ref"]], {**forms, **own})]
                yield from _capital(inner) if "capital" in own else inner
            elif "arg" in part:
                yield str(forms[part["arg"]]) if part["arg"] in forms else {"arg": part["arg"]}
            elif part["on"] in forms:
                yield from parts(catalogue.case(part, forms[part["on"]]), forms)
            else:
                cases = {key: [*parts(case, forms)] for key, case in part["cases"].items()}
                usual = cases[part["else"]]
                if all(case == usual for case in cases.values()):  # Text has only the one form.
                    yield from usual
                    continue
                counts = cases.keys() & {"other", *catalogue.plurals.values()}
                yield part | {"cases": cases} | ({"plurals": catalogue.plurals} if counts else {})

    return [*parts(catalogue.patterns[id], {})]


def _capital(pattern: Pattern) -> Pattern:
    match pattern:
        case [str(text), *rest]:
            return [text[:1].upper() + text[1:], *rest]
        case [dict(choice), *rest] if "cases" in choice:
            cases = {key: _capital(case) for key, case in choice["cases"].items()}
            return [choice | {"cases": cases}, *rest]
    return pattern


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
