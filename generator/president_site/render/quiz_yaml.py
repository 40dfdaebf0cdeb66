"""Build parts of a quiz file from strings, as the browser's Python has no YAML library."""

import json
from collections.abc import Sequence

from president import Move, Rules
from president.game.players import YOU, Player, spell_player
from president.game.setup.flaws import flaw
from president.game.setup.past_flaws import past_flaw
from president.game.stated import must_say_order
from president.rules.powers import Power
from president.text.message import say
from president_site.model.saved_game import Start

_YAML_WORDS = ("null", "true", "false", "yes", "no", "y", "n", "on", "off")


def rules_yaml(rules: Rules) -> str:
    """The `rules:` entry of a quiz file. It takes one line, unless some value is a list."""
    if len(rules.spelling) == 1:
        return f"rules: {rules.spelling['preset']}"
    titles = () if isinstance(rules.titles, str) else rules.titles
    lists = {
        "powers": list(map(_power, rules.powers)),
        "titles": list(map(quoted, titles)),
        "notes": list(map(quoted, rules.notes)),
    }
    lines = []
    for key, text in rules.spelling.items():
        items = [f"  - {item}" for item in lists.get(key, ())]
        lines += [f"{key}:", *items] if items else [f"{key}: {text}"]
    if len(lines) == len(rules.spelling):
        return f"rules: {{{', '.join(lines)}}}"
    return "\n  ".join(["rules:", *lines])


def _power(power: Power) -> str:
    stated = (
        f"{key}: {value if isinstance(value, str) else ' '.join(value)}"
        for key, value in power._asdict().items()
        if value != Power._field_defaults.get(key)
    )
    return f"{{{', '.join(stated)}}}"


def start_yaml(start: Start) -> list[str]:
    """The lines of a question or an example that state its position."""
    names, position = names_yaml(start.names), start.position()
    lines = [
        "hands:",
        *(f"  {name}: {hand or 'none'}" for name, hand in zip(names, start.hands, strict=True)),
    ]
    if start.turn or start.last_places:
        lines.append(f"lead: {names[start.turn]}")
    if start.table:
        lines.append(f"table: {start.table}")
    if start.beneath:
        lines.append(f"beneath: [{', '.join(start.beneath)}]")
    if start.reversed or (position.table and must_say_order(start.rules, position.table)):
        lines.append(f"reversed: {str(start.reversed).lower()}")
    if start.turned:
        lines.append(f"direction: {'anti' * position.backwards}clockwise")
    if start.last_places:
        lines.append(f"last_round: [{', '.join(names[seat] for seat in start.last_places)}]")
    beneath = list(map(Move.parse, start.beneath))
    if flaw(position, just_dealt=start.swap) or past_flaw(position, beneath):
        lines.append("suppose: true")
    return lines


def names_yaml(players: Sequence[Player]) -> list[str]:
    names = [spell_player(player) if player == YOU else say(player) for player in players]
    return [name if _is_plain_word(name) else quoted(name) for name in names]


def _is_plain_word(text: str) -> bool:
    """Whether every YAML reader takes `text` for a string even without quotes."""
    return text.isalpha() and text.lower() not in _YAML_WORDS


def quoted(text: str) -> str:
    """Quote text as JSON does, which is valid YAML too."""
    return json.dumps(text, ensure_ascii=False)
