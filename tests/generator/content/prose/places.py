"""Items with a gap for prose, one for each place that prose can stand in."""

MOVE = """\
questions:
  - id: case
    ask: move
    table: 8H 8S
    hand: 7C JC JD AH
    solutions: [JC JD]
    hint: HINT
    prompt: PROMPT
"""
NEXT = """\
questions:
  - id: case
    ask: next
    hands: {Ann: 7C 7D KH, Ben: 9H 9S AC, Cat: 8C QH}
    moves: [7C 7D, 9H 9S]
    answers: [{turn: Cat, right: true}]
    prompt: PROMPT
"""
EXAMPLE = """\
examples:
  - id: case
    rules: {preset: classic, jokers: 2, clear_rank: 8}
    title: TITLE
    say: OPENING
    hands: {Ann: 9H 9S 7D, Ben: JC JK 7S, Cat: 6C QH}
    steps:
      - {player: Ann, play: 9H 9S, say: FIRST}
      - {player: Ben, play: JC JK, say: SECOND}
"""
PLACES = {
    "prompt": (MOVE, "PROMPT"),
    "hint": (MOVE, "HINT"),
    "next": (NEXT, "PROMPT"),
    "title": (EXAMPLE, "TITLE"),
    "opening": (EXAMPLE, "OPENING"),
    "first": (EXAMPLE, "FIRST"),
    "second": (EXAMPLE, "SECOND"),
}
