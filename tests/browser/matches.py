"""Seeded matches as text. It runs unchanged in CPython and in Pyodide."""

from president import Match, Rules, bots
from president.rules.presets import PRESETS
from president.teach import coach


def transcript():
    lines = []
    for seed, preset in enumerate(PRESETS):
        match = Match.start(Rules.preset(preset), 3 + seed % 6, seed, rounds=2)
        table = [bots.create(("steady", "easy")[seat % 2], seed) for seat in match.seating]
        view = match.view(match.position.turn)
        if preset in ("classic", "tycoon"):
            lines += [str(bots.create("expert", seed).choose(view)), repr(coach.hint(view))]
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
