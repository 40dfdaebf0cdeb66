"""Read the editor's form: each option as text, perhaps half typed or contradictory."""

from contextlib import suppress
from typing import Any, NamedTuple

from president import Rules, RulesError
from president.cards.deck import RANKS
from president.rules.consistency import refuse_contradictions, refuse_power
from president.rules.list_options import MAX_NOTE, MAX_POINTS, MAX_TITLE
from president.rules.options import DEFAULTS, OPTIONS, Options
from president.text.message import Message
from president.text.tidying import tidy

FormValues = dict[str, str]
"""Each option's text. In a field with several boxes, each box is a line, even an empty one."""

_SAFE_VALUES: dict[str, Any] = DEFAULTS | {"ranks": RANKS, "first_lead": "lowest-club"}
"""Replacements for options that are at fault. They contradict no other option."""
_LONGEST = {"titles": MAX_TITLE, "notes": MAX_NOTE}


class ParsedForm(NamedTuple):
    stated: dict[str, Any]
    """Each value that could be parsed, even if it contradicts another."""
    rules: Rules
    """The rules without whatever is at fault, so that the rest can still be explained."""
    faults: dict[str, RulesError]
    """The errors, by option name. A power that doesn't suit the deck is keyed by its own text."""


def form_of(rules: Rules) -> FormValues:
    return rules.texts | {"points": "\n".join(map(str, rules.points))}


def read_form(form: FormValues) -> ParsedForm:
    stated, faults = {}, {}
    for name in OPTIONS:
        try:
            stated[name] = _read(name, form[name])
        except RulesError as error:
            faults[name] = error
    rules = _without_faults(stated | {"powers": ()}, faults)
    for power in (powers := stated.get("powers", ())):
        try:
            refuse_power(rules, power)
        except RulesError as error:
            faults[str(power)] = error
    valid = tuple(power for power in powers if str(power) not in faults)
    return ParsedForm(stated, rules.but(powers=valid), faults)


def opposed(parsed: ParsedForm, name: str) -> str | None:
    """Another option that could be changed to fix the fault in option `name`, if there is one."""
    if name not in parsed.stated:
        return None
    valid = {key: getattr(parsed.rules, key) for key in OPTIONS} | {name: parsed.stated[name]}
    for other, option in OPTIONS.items():
        for value in option.rivals(valid[other]) if other != name else ():
            with suppress(RulesError):
                refuse_contradictions(Options(**valid | {other: value}))
                return other
    return None


def _without_faults(values: dict[str, Any], faults: dict[str, RulesError]) -> Rules:
    try:
        return Rules(**values | {name: _SAFE_VALUES[name] for name in faults})
    except RulesError as error:
        if error.option in faults:
            raise
        faults[error.option] = error
        return _without_faults(values, faults)


def _read(name: str, text: str) -> Any:
    """Parse one option's text. A `RulesError` has the index of the box at fault in `where`."""
    option, boxes = OPTIONS[name], [box.strip() for box in text.split("\n")]
    if name == "points":
        numbers = [_points(box, index) for index, box in enumerate(boxes)]
        return option.read(name, numbers if any(boxes) else ())
    for index, box in enumerate(boxes if name in _LONGEST else ()):
        if (length := len(tidy(box))) > (most := _LONGEST[name]):
            raise RulesError(Message("edit-too-long", length=length, most=most), name, index)
        if name == "titles" and not length:
            raise RulesError(Message("edit-title-missing"), name, index)
    return option.read(name, [*filter(tidy, boxes)] if name == "notes" else text)


def _points(box: str, index: int) -> int:
    if box and not (box.isdecimal() and len(box) < 10 and int(box) <= MAX_POINTS):
        raise RulesError(Message("edit-not-points", most=MAX_POINTS), "points", index)
    return int(box or 0)
