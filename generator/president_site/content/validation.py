"""Type the data at a spot, and say what is wrong with it in an author's terms."""

from collections.abc import Mapping, Sequence
from typing import TypeVar, get_args

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from president import Rules, RulesError
from president.errors import suggestion
from president.options import ALIASES, OPTIONS, PRESETS
from president_site.content.schema import Model, code
from president_site.content.spot import Reported, Spot, plain_key

M = TypeVar("M", bound=Model)

_EXPECTED = {
    "bool": "true or false",
    "int": "a whole number",
    "string": "text. If it holds a colon or starts with a bracket, put it in quotes",
    "list": "a list, with '- ' before each item",
    "dict": "names with values, as in {North: 9H 9S}",
    "model": "keys with values, one 'key: value' to a line",
}


def typed(model: type[M], at: Spot) -> M:
    """After reporting, drops stray keys and broken answers so that the rest can be checked."""
    try:
        return model.model_validate(at.data())
    except ValidationError as failure:
        errors = failure.errors()
    doomed, misspelled = [], set()
    for error in sorted(errors, key=lambda error: error["type"] == "missing"):
        *path, last = error["loc"] or [""]
        parent = at
        for step in path:
            parent = parent[step]
        if error["type"] == "extra_forbidden":
            message = _unknown_key(parent, str(last), _model_at(model, path).keys())
            misspelled |= {(*path, key) for key in message.split("'")[3:4]}
            parent.key(last).report(message)
            doomed.append((parent, parent[last].node))
        elif error["loc"] not in misspelled:
            parent[last].report(_message(error))
        if error["type"] != "extra_forbidden" and error["loc"][:1] == ("answers",) and path:
            doomed.append((at["answers"], at["answers"][error["loc"][1]].node))
    for parent, node in doomed:
        parent.remove(node)
    try:
        return model.model_validate(at.data())
    except ValidationError:
        raise Reported from None


def rules_at(at: Spot, stated: object, presets: Mapping[str, Rules]) -> Rules:
    """Rules written as a preset's name, or as `{preset: ..., option: value}`."""
    if isinstance(stated, list):
        raise at.fail("Rules are a preset's name, or {preset: classic, option: value}.")
    spelled = stated if isinstance(stated, dict) else {"preset": stated}
    options = {plain_key(key): value for key, value in spelled.items()}
    name = str(code(options.pop("preset", "two-deck")))
    problems = len(at.source.mistakes)
    if name not in (*presets, *PRESETS, *ALIASES):
        hint = suggestion(name, [*PRESETS, *presets])
        at["preset"].report(f"There is no preset called '{name[:40]}'. {hint}")
    for key, value in options.items():
        if key not in OPTIONS:
            at.key(key).report(_unknown_key(at, key, ["preset", *OPTIONS]))
            continue
        try:
            OPTIONS[key].read(key, value)
        except RulesError as error:
            at[key].report(str(error))
    if len(at.source.mistakes) > problems:
        raise Reported
    try:
        return (presets.get(name) or Rules.preset(name)).but(**options)
    except RulesError as error:
        raise at[error.option].fail(f"{error} ({error.option})") from None


def one_of(at: Spot, value: str, known: list[str], what: str) -> str:
    """The known word that `value` spells, in any letter case."""
    for word in known:
        if plain_key(word) == plain_key(value):
            return word
    raise at.fail(f"There is no {what} called '{value[:40]}' here. {suggestion(value, known)}")


def _unknown_key(parent: Spot, key: str, known: list[str]) -> str:
    written = str(parent.key(key).node.value)[:40]
    inside_braces = isinstance(parent.node, yaml.MappingNode) and parent.node.flow_style
    if inside_braces and parent[key].node.value == "":
        return (
            f"'{written}' is read as a key of its own. Inside {{ }}, a comma ends a value: "
            "put quotes round the whole value, and a space after each colon."
        )
    return f"'{written}' is not a key here. {suggestion(key, known)}"


def _message(error: ErrorDetails) -> str:
    key = next(iter(error["loc"][::-1]), None)
    kind, subject = error["type"], f"'{key}'" if isinstance(key, str) else "This"
    if kind == "missing":
        return f"{subject} is missing here. Add it{', as true or false' if key == 'right' else ''}."
    if kind == "string_pattern_mismatch":
        return "An id is letters, digits and hyphens, with no spaces: two-nines, say."
    if kind == "too_short":
        return f"{subject} is empty. Add at least one."
    if kind.endswith(("_type", "_parsing")):
        return f"{subject} should be {_EXPECTED[kind.split('_')[0]]}."
    return f"{subject} is not right: {error['msg'].lower()}."


def _model_at(model: type[Model], path: Sequence[str | int]) -> type[Model]:
    for step in path:
        if isinstance(step, str):
            found = [model.model_fields[step].annotation]
            while not (isinstance(found[0], type) and issubclass(found[0], Model)):
                found = [*found[1:], *get_args(found[0])]
            model = found[0]
    return model
