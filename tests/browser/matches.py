"""Seeded matches as text. It runs unchanged in CPython and in Pyodide."""

from president import Match, Rules, bots
from president.rules.presets import PRESETS
from president.teach.coach import advice


def transcript():
    lines = []
    for seed, preset in enumerate(PRESETS):
        match = Match.start(Rules.preset(preset), 3 + seed % 6, seed, rounds=2)
        table = [
            bots.create(("expert", "easy", "steady")[seat % 3], seed) for seat in match.seating
        ]
        lines.append(repr(advice.hint(match.view(match.position.turn), "ABCDEFGH")))
        while not match.over:
            if match.position.over:
                match = match.next_round()
            elif due := match.pending:
                match = match.give_back(table[due.high].give_back(match.view(due.high), due.size))
            else:
                seat = match.position.turn
                match = match.play(table[seat].choose(match.view(seat)))
                lines.append(repr(match.position))
    return "\n".join(lines)
