"""The JSON Schema of `rules`, for text editors. The engine's options do the real validation."""

from typing import Any

from president.cards.deck import SUITS
from president.rules import list_options as lists
from president.rules.option_kinds import Option
from president.rules.options import OPTIONS
from president.rules.powers import VALUES
from president.rules.presets import ALIASES, PRESETS

Schema = dict[str, Any]

_OFF = {"const": "none"}
_WORDS = {"type": ["string", "integer", "array"]}


def rules_schema() -> Schema:
    preset = {"anyOf": [{"enum": [*PRESETS, *map(str.upper, ALIASES)]}, {"type": "string"}]}
    options = {
        name: {"description": str(each.label)} | _value(each) for name, each in OPTIONS.items()
    }
    return {
        "description": "A preset, or a preset with options changed.",
        "anyOf": [preset, _mapping({"preset": preset, **options})],
    }


def _value(option: Option) -> Schema:
    match option:
        case lists.RankListOption():
            return _WORDS
        case lists.PowersOption():
            powers = _list(_power(), lists.MAX_POWERS)
            return _described(option, f"Up to {lists.MAX_POWERS} special cards.", powers, _OFF)
        case lists.SuitOrderOption():
            spaced = {"type": "string", "pattern": "^[CDHS]( [CDHS]){3}$"}
            suits = _list({"enum": list(SUITS)}, 4) | {"minItems": 4, "uniqueItems": True}
            return _described(
                option, "The four suits weakest first, as in C D H S.", spaced, suits, _OFF
            )
        case lists.TitlesOption():
            ours = {"enum": [each for each in option.values if isinstance(each, str)]}
            own = _list(_text(lists.MAX_TITLE), lists.TITLES) | {"minItems": lists.TITLES}
            how = "Or five of your own: first, second, the middle, second-last and last."
            return _described(option, how, ours, own)
        case lists.PointsOption():
            number = {"type": "integer", "minimum": 0, "maximum": lists.MAX_POINTS}
            spaced = {"type": "string", "pattern": "^[0-9]+( [0-9]+)+$"}
            how = "What each place gets, best first, as in 30 20 10."
            return _described(option, how, spaced, _list(number, lists.MAX_PLACES), number, _OFF)
        case lists.NotesOption():
            notes = _list(_text(lists.MAX_NOTE), lists.MAX_NOTES)
            how = "Customs for the rulebook. Nothing checks them."
            return _described(option, how, notes, {"type": "string"})
    numbers = [int(value) for value in option.values if str(value).isdigit()]
    return {"enum": list(dict.fromkeys([*option.values, *numbers]))}


def _power() -> Schema:
    laid, goes_on, deed = ({"enum": list(VALUES[key])} for key in ("laid", "goes_on", "does"))
    word = f"({'|'.join(VALUES['does'])})"
    several = {"type": "string", "pattern": f"^{word}( {word})+$"}
    keys = {
        "cards": _WORDS | {"description": "Ranks, cards or JK, as in 8 or 3H 3D."},
        "laid": laid | {"description": "At any size, as one card, or as one card on a lone joker."},
        "goes_on": goes_on | {"description": "What it also goes on, whatever the rank."},
        "does": {
            "description": "What happens whenever it is laid.",
            "anyOf": [deed, several, _list(deed, len(VALUES["does"]))],
        },
    }
    return _mapping(keys) | {"required": ["cards"]}


def _described(option: Option, how: str, *forms: Schema) -> Schema:
    return {"description": f"{option.label}. {how}", "anyOf": list(forms)}


def _mapping(keys: Schema) -> Schema:
    return {"type": "object", "properties": keys, "additionalProperties": False}


def _list(item: Schema, most: int) -> Schema:
    return {"type": "array", "items": item, "maxItems": most}


def _text(longest: int) -> Schema:
    return {"type": ["string", "number"], "minLength": 1, "maxLength": longest}
