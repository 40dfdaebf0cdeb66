"""A question's stamp: it changes with the rules, the position or the answer key, and only those.

Learners' progress is stored under it, so a part that an earlier release lacked is left out of it
unless a question uses that part.
"""

import hashlib
import json
import zlib
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from president import Move, Position, Rules

_LETTER_GROUPS = 16


def stamp(rules: Rules, key: object) -> str:
    keyed = json.dumps([_changes(rules), key], default=str, sort_keys=True)
    return hashlib.sha256(keyed.encode()).hexdigest()[:10]


def of_text_question(rules: Rules, prompt: str, answers: object) -> str:
    """The stamp of a question whose prompt is its only position, in three parts joined by dots.

    They are a hash of it all, a hash of the answers alone, and a count of the prompt's letters.
    Mending a typo hardly moves the count, which is how `widgets/quiz/stamps.js` tells a mended
    question from a different one with the same answers.
    """
    letters = (each for each in prompt.casefold() if each.isalnum())
    counts = Counter(zlib.crc32(each.encode()) % _LETTER_GROUPS for each in letters)
    digits = "".join(f"{counts[group] % 16:x}" for group in range(_LETTER_GROUPS))
    return f"{stamp(rules, [prompt, answers])}.{stamp(rules, answers)[:4]}.{digits}"


@lru_cache(maxsize=1 << 8)
def _changes(rules: Rules) -> dict[str, object]:
    named = rules if isinstance(rules.titles, str) else rules.but(titles=usual_titles(rules))
    changes = named.changes_from(Rules.preset())
    return {name: value for name, value in changes.items() if name != "notes"}


def usual_titles(rules: Rules) -> str:
    """The titles that a table's own stand in for: those of the nearer traditional game."""
    games = map(Rules.preset, ("two-deck", "classic"))
    return str(min(games, key=lambda game: len(rules.changes_from(game))).titles)


def unseen_in(position: Position, beneath: Sequence[Move]) -> list[object]:
    """What decides an answer, besides the top play and the order."""
    parts = {
        "beneath": list(beneath),
        "backwards": position.backwards,
        "out-of-turn": position.trick.mover == "out-of-turn",
    }
    return [{name: part} for name, part in parts.items() if part]


def solutions(rules: Rules, found: Sequence[Move]) -> object:
    if rules.suited_cards or not all(move.rank or not move.size for move in found):
        return sorted(map(str, found))
    return sorted((move.rank or "", move.size, move.jokers) for move in found)
