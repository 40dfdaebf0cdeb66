"""Validate a YAML node against a pydantic model, and word the errors for an author."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import reduce
from typing import TypeVar, get_args

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from president import PresidentError
from president.cards.deck import RANK_OF
from president.cards.notation import read_cards
from president.rules.presets import PRESETS
from president.text.errors import suggestion
from president_site.content.schema import Model
from president_site.content.yaml.node import Reported, YamlNode, plain_key

M = TypeVar("M", bound=Model)
W = TypeVar("W", bound=str)
ErrorPath = Sequence[str | int]

_DISPENSABLE_KEYS = ("title", "hint", "explain", "say", "grade", "questions", "examples")
_SYNONYMS = {"correct": "right", "question": "prompt", "options": "answers", "choices": "answers"}
_EXPECTED = {
    "bool": "true or false",
    "int": "a whole number",
    "string": "text. If it holds a colon or starts with a bracket, put it in quotes",
    "list": "a list, with '- ' before each item",
    "dict": "names with values, as in {North: 9H 9S}",
    "model": "keys with values, one 'key: value' to a line",
}


def typed(model: type[M], at: YamlNode) -> M:
    """Validate the node as `model`, and report each mistake.

    Misspelt keys are then repaired and broken parts dropped, so that the rest can be checked.
    Raises `Reported` if an essential part is broken.
    """
    while True:
        try:
            return model.model_validate(at.data())
        except ValidationError as failure:
            errors = failure.errors()
        if strays := [error["loc"] for error in errors if error["type"] == "extra_forbidden"]:
            for *path, key in strays:
                _repair_key(_follow(at, path), str(key), _model_at(model, path).keys())
            continue
        for error in errors:
            _follow(at, error["loc"]).report(_message(error, at))
        for parent, part in [_dispensable(model, at, error["loc"]) for error in errors]:
            parent.remove(part)


def one_of(at: YamlNode, value: str, known: Sequence[W], what: str) -> W:
    """The word in `known` that matches `value`, or else fail. `what` is a noun such as "goal"."""
    for word in known:
        if plain_key(word) == plain_key(value):
            return word
    raise at.fail(f"There is no {what} called '{value[:40]}' here. {suggestion(value, known)}")


def unknown_key(parent: YamlNode, key: str, known: list[str]) -> str:
    written = parent.key(key).data()[:40]
    if ":" in written:
        return f"Put a space after the colon in '{written}'."
    if key in PRESETS and "preset" in known:
        return f"Write 'preset: {key}'."
    hint = suggestion(_SYNONYMS.get(key, key), known)
    return cut_by_comma(parent, key) or f"'{written}' is not a key here. {hint}"


def cut_by_comma(parent: YamlNode, key: str) -> str | None:
    """The message for a key that is really part of a value, like JD in `{play: JC, JD}`."""
    inside_braces = isinstance(parent.node, yaml.MappingNode) and parent.node.flow_style
    if not inside_braces or parent[key].node.value != "":
        return None
    return (
        f"'{parent.key(key).data()[:40]}' is read as a key of its own. Inside {{ }}, a comma ends "
        "a value: put quotes round the whole value, and a space after each colon."
    )


def advise_brackets(item: YamlNode, earlier: int) -> None:
    """If `moves` or `beneath` has a mistake and commas but no brackets, suggest brackets.

    This only rewords existing mistakes, since `5H, 5S` is a valid pair. `earlier` is the number
    of mistakes found before this item.
    """
    mistakes = item.source.mistakes
    for key in "beneath", "moves":
        if not isinstance(text := item[key].data(), str):
            continue
        if len(plays := [each.strip() for each in text.split(",") if each.strip()]) < 2:
            continue
        start = item[key].node.start_mark
        advice = (
            "Without square brackets, this is read as one play. For several, write "
            f"'{key}: [{', '.join(plays)}]'."
        )
        for index, mistake in enumerate(mistakes[earlier:], earlier):
            if (mistake.line, mistake.column) == (start.line + 1, start.column + 1):
                why = f"{mistake.message} " if _is_one_rank(text) else ""
                instead = "" if why else " For one, leave out the commas."
                mistakes[index] = replace(mistake, message=why + advice + instead)


def _is_one_rank(text: str) -> bool:
    try:
        return len({RANK_OF.get(card, card) for card in read_cards(text)}) == 1
    except PresidentError:
        return False


def _repair_key(parent: YamlNode, key: str, known: list[str]) -> None:
    """Report an unknown key, and repair or drop it, so that `tabel` causes no further mistakes."""
    if (stray := parent.key(key)) is parent:  # Already mended, through an alias.
        return
    stray.report(unknown_key(parent, key, known))
    if ":" in key:
        raise Reported
    near = get_close_matches(_SYNONYMS.get(key, key)[:80], known, 1)
    if cut_by_comma(parent, key):
        parent.rejoin(stray)
    elif near and parent.key(near[0]) is parent and parent[key].data():
        parent.rename(stray, near[0])
    else:
        parent.remove(stray)


def _dispensable(model: type[Model], at: YamlNode, path: ErrorPath) -> tuple[YamlNode, YamlNode]:
    """The parent and the broken part to remove from it. Raises `Reported` if it is essential."""
    if path[:1] == ("answers",) and path[1:]:
        return at["answers"], at["answers"][path[1]]
    key = str(path[0]) if path else ""
    if key in _DISPENSABLE_KEYS and not model.model_fields[key].is_required():
        return at, at.key(key)
    raise Reported


def _follow(at: YamlNode, path: ErrorPath) -> YamlNode:
    return reduce(YamlNode.__getitem__, path, at)


def _message(error: ErrorDetails, at: YamlNode) -> str:
    *path, key = error["loc"] or [0]
    kind, subject = error["type"], f"'{key}'" if isinstance(key, str) else "This"
    if kind == "missing":
        how = ", as true or false" if key == "right" else ""
        parent = _follow(at, path)
        if parent.key(key) is parent:
            return f"{subject} is missing here. Add it{how}."
        return f"{subject} is blank. Fill it in{how}."
    if key == "id" and kind in ("string_pattern_mismatch", "string_too_long"):
        return "An id is up to 80 letters, digits and hyphens, with no spaces: two-nines, say."
    if path[-1:] in (["moves"], ["solutions"], ["beneath"]):
        return "List just the cards here, as in [9H 9S, pass]."
    if kind == "too_short" and (least := error["ctx"]["min_length"]) > 1:
        return f"{subject} needs at least {least} entries."
    if kind == "too_short":
        return f"{subject} is empty. Add at least one."
    if kind.endswith(("_type", "_parsing")):
        return f"{subject} should be {_EXPECTED[kind.split('_')[0]]}."
    return f"{subject} {error['msg'].removeprefix('Input ')}."


def _model_at(model: type[Model], path: ErrorPath) -> type[Model]:
    for step in path:
        if isinstance(step, str):
            found = [model.model_fields[step].annotation]
            while not (isinstance(found[0], type) and issubclass(found[0], Model)):
                found = [*found[1:], *get_args(found[0])]
            model = found[0]
    return model
