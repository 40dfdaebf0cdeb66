"""Write freshly found puzzles as a quiz file."""

import json
import zlib

from president import Rules
from president.game.players import STAND_INS, YOU
from president.teach import puzzles
from president.text.message import say
from president_site.live.export import rules_yaml, start_yaml
from president_site.model.record import Start


def puzzle_file(rules: Rules, count: int, seed: int) -> str:
    lines = ["title: Puzzles", rules_yaml(rules), "questions:"]
    for puzzle in puzzles.find(rules, count, seed):
        position = start_yaml(
            Start.of(puzzle.position, [YOU, *STAND_INS[1 : puzzle.position.players]])
        )
        lines.append(f"  - id: puzzle-{zlib.crc32(repr([rules, position]).encode()):08x}")
        lines += [
            f"    {line}"
            for line in (
                "ask: puzzle",
                f"grade: {puzzle.grade}",
                "prompt: Go out first, whatever they do.",
                *position,
                f"solutions: [{puzzle.solution}]",
                f"hint: {json.dumps(say(puzzle.idea), ensure_ascii=False)}",
            )
        ]
    return "\n".join(lines)
