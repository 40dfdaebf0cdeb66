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

Form = dict[str, str]
"""By option. Where each item has a box of its own, each box is a line, even an empty one."""

_STAND_INS: dict[str, Any] = DEFAULTS | {"ranks": RANKS, "first_lead": "lowest-club"}
"""For options at fault: values that no other option can object to."""
_LONGEST = {"titles": MAX_TITLE, "notes": MAX_NOTE}


class Reading(NamedTuple):
    stated: dict[str, Any]
    """Each value that can be read, whether or not it suits the others."""
    rules: Rules
    """Without whatever is at fault, so that the rest of the form can still be explained."""
    faults: dict[str, RulesError]
    """By option. A power that doesn't suit the deck is at fault under its own text."""


def form_of(rules: Rules) -> Form:
    return rules.texts | {"points": "\n".join(map(str, rules.points))}


def read_form(form: Form) -> Reading:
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
    sound = tuple(power for power in powers if str(power) not in faults)
    return Reading(stated, rules.but(powers=sound), faults)


def opposed(reading: Reading, name: str) -> str | None:
    """Another option that could be changed instead of one that is at fault."""
    if name not in reading.stated:
        return None
    sound = {key: getattr(reading.rules, key) for key in OPTIONS} | {name: reading.stated[name]}
    for other, option in OPTIONS.items():
        for value in option.rivals(sound[other]) if other != name else ():
            with suppress(RulesError):
                refuse_contradictions(Options(**sound | {other: value}))
                return other
    return None


def _without_faults(values: dict[str, Any], faults: dict[str, RulesError]) -> Rules:
    try:
        return Rules(**values | {name: _STAND_INS[name] for name in faults})
    except RulesError as error:
        if error.option in faults:
            raise
        faults[error.option] = error
        return _without_faults(values, faults)


def _read(name: str, text: str) -> Any:
    """An error's `where` is the box at fault."""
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
