"""Open a game at the practice table, play it on, and review it."""

from random import Random

from president import Position, Rules
from president.game import swap
from president.game.players import YOU
from president_site.model import links
from president_site.model.saved_game import Start
from president_site.widgets.table.calls import TableSession
from president_site.widgets.table.game import mover


def play_on(table, state, rng, until):
    while not until(state):
        match = table.game.match
        if state["phase"] == "give":
            state = table.play(rng.sample(match.position.hand(mover(match)), match.pending.size))
        elif state["phase"] == "ask":
            state = table.play([rng.choice(swap.askable(match.rules, match.asking))])
        elif state["phase"] == "jump":
            state = table.play(rng.choice([list(state["picked"]), []]))
        elif state["phase"] == "turn":
            move = rng.choice(match.position.legal_moves())
            state = table.play(list(move.cards), str(move))
        else:
            state = table.advance()
    return state


def opened(hands, names=("You", "Ben", "Cat"), rules=None, swap=False, **stated):
    table = TableSession()
    start = Start.of(Position.setup(rules or Rules.preset(), hands, **stated), names, swap)
    return table, table.open(links.pack({"start": start.to_json(), "moves": [], "you": 0}))


PLAYERS = [YOU, "Ben", "Cat", "Dan"]


def review(table):
    """The HTML of the latest round's review, with the step that it opens at."""
    reviewed = table.review(0)
    return reviewed["html"] + table.review_step(reviewed["opening"], False)


def finish(table, state, seed=1):
    return play_on(table, state, Random(seed), lambda now: now["phase"] == "over")
