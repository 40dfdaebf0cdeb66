"""A stamp is a hash of a question's rules, position and right answers.

A learner's progress on a question counts only while its stamp is unchanged. So the input to the
hash must stay stable: add a new part only for the questions that use it.
"""

import hashlib
import json
import zlib
from collections import Counter
from collections.abc import Sequence

from president import Move, Position, Rules

_LETTER_GROUPS = 16


def stamp(rules: Rules, key: object) -> str:
    keyed = json.dumps([_changes(rules), key], default=str, sort_keys=True)
    return hashlib.sha256(keyed.encode()).hexdigest()[:10]


def of_text_question(rules: Rules, prompt: str, answers: object) -> str:
    """The stamp of an `ask: text` question: three parts, joined by dots.

    They are a hash of the prompt and answers, a hash of the answers alone, and counts of the
    prompt's letters. Fixing a typo hardly changes the counts, which is how `widgets/quiz/stamps.js`
    tells a corrected question from a different one with the same answers.
    """
    letters = (each for each in prompt.casefold() if each.isalnum())
    counts = Counter(zlib.crc32(each.encode()) % _LETTER_GROUPS for each in letters)
    digits = "".join(f"{counts[group] % 16:x}" for group in range(_LETTER_GROUPS))
    return f"{stamp(rules, [prompt, answers])}.{stamp(rules, answers)[:4]}.{digits}"


def _changes(rules: Rules) -> dict[str, object]:
    """The options that differ from the default preset, ignoring notes and custom titles."""
    named = rules if isinstance(rules.titles, str) else rules.but(titles=usual_titles(rules))
    changes = named.changes_from(Rules.preset())
    return {name: value for name, value in changes.items() if name != "notes"}


def usual_titles(rules: Rules) -> str:
    """The `titles` of two-deck or classic, whichever is nearer. Stamps use it for custom titles."""
    games = map(Rules.preset, ("two-deck", "classic"))
    return str(min(games, key=lambda game: len(rules.changes_from(game))).titles)


def optional_parts(position: Position, beneath: Sequence[Move]) -> list[object]:
    """The parts of a position that go into a stamp only when they are in use."""
    parts = {
        "beneath": list(beneath),
        "backwards": position.backwards,
        "out-of-turn": position.trick.mover == "out-of-turn",
    }
    return [{name: part} for name, part in parts.items() if part]


def solutions(rules: Rules, found: Sequence[Move]) -> object:
    """The solutions for a stamp. Suits are left out, unless they matter or one is a run."""
    if rules.suited_cards or not all(move.rank or not move.size for move in found):
        return sorted(map(str, found))
    return sorted((move.rank or "", move.size, move.jokers) for move in found)
