"""Write the quiz format. Pyodide has no YAML library, but a JSON string is valid YAML."""

import json
import re
import zlib
from collections.abc import Sequence

from president import Move, Rules
from president.game.flaws import flaw
from president.game.past_flaws import past_flaw
from president.game.players import YOU, Player, spell_player
from president.game.stated import must_say_order
from president.rules.powers import Power
from president.text.message import Message, Words, say
from president_site.live.game import Round
from president_site.model.record import Start

_YAML_WORDS = ("null", "true", "false", "yes", "no", "y", "n", "on", "off")


def rules_yaml(rules: Rules) -> str:
    """On one line, unless some value is a list."""
    if len(rules.spelling) == 1:
        return f"rules: {rules.spelling['preset']}"
    titles = () if isinstance(rules.titles, str) else rules.titles
    lists = {
        "powers": list(map(_power, rules.powers)),
        "titles": list(map(_quoted, titles)),
        "notes": list(map(_quoted, rules.notes)),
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
    names, position = _names(start.names), start.position()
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


def example(played: Round, title: Words) -> str:
    names, final, steps = _names(played.start.names), played.states[-1], []
    for low, high, _, given, returned, _ in final.exchanges:
        asks = played.asks(high)
        # A game from a link may have taken its cards without asking for them all.
        whole = sum(held for _, held in asks) == len(given)
        asked = f", asked: {' '.join(rank for rank, _ in asks)}" if whole else ""
        steps.append(f"player: {names[low]}, give: {' '.join(given)}{asked}")
        steps += [f"player: {names[high]}, give: {' '.join(returned)}"] if returned else []
    steps += [f"player: {names[seat]}, play: {move}" for seat, move in final.plays]
    if final.position.over:
        places = ", ".join(names[seat] for seat in final.position.places if seat is not None)
        steps[-1] += f", expect: {{places: [{places}]}}"
    body = [
        *start_yaml(played.start),
        "steps:",
        *(f"  - {{{step}}}" for step in steps),
    ]
    return "\n".join(
        [
            f"title: {_title(Message('table-download-title'))}",
            rules_yaml(final.rules),
            "examples:",
            f"  - id: round-{zlib.crc32(' '.join(body).encode()):08x}",
            f"    title: {_title(title)}",
            *(f"    {line}" for line in body),
            "",
        ]
    )


def _title(title: Words) -> str:
    text = say(title)
    return text if re.fullmatch(r"\w+( \w+)+", text) else _quoted(text)


def _names(players: Sequence[Player]) -> list[str]:
    names = [spell_player(player) if player == YOU else say(player) for player in players]
    return [name if _is_plain_word(name) else _quoted(name) for name in names]


def _is_plain_word(text: str) -> bool:
    """Whether every YAML reader takes it for text without quotes."""
    return text.isalpha() and text.lower() not in _YAML_WORDS


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
