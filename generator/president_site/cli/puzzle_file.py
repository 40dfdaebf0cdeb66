"""The `puzzles` command: find puzzles, and write them as a quiz file."""

import zlib

from president import Rules
from president.game.players import DEFAULT_NAMES, YOU
from president.teach.course import puzzles
from president.text.message import Message, Words, say
from president_site.content.translation.yaml_text import scalar
from president_site.model.saved_game import Start
from president_site.render.quiz_yaml import rules_yaml, start_yaml


def puzzle_file(rules: Rules, count: int, seed: int) -> str:
    lines = [f"title: {_text(Message('starter-puzzles'))}", rules_yaml(rules), "questions:"]
    for puzzle in puzzles.find(rules, count, seed):
        position = start_yaml(
            Start.of(puzzle.position, [YOU, *DEFAULT_NAMES[1 : puzzle.position.players]])
        )
        lines.append(f"  - id: puzzle-{zlib.crc32(repr([rules, position]).encode()):08x}")
        lines += [
            f"    {line}"
            for line in (
                "ask: puzzle",
                f"grade: {puzzle.grade}",
                f"prompt: {_text(Message('puzzle-prompt'))}",
                *position,
                f"solutions: [{puzzle.solution}]",
                f"hint: {_text(puzzle.idea)}",
            )
        ]
    return "\n".join(lines)


def _text(words: Words) -> str:
    return scalar(say(words))
