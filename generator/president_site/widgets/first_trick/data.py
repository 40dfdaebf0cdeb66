"""Every way to play the first trick, worked out at build time so that no engine has to load."""

from collections.abc import Iterator
from itertools import combinations
from typing import cast

from president_site.content.manifest import Manifest
from president_site.widgets.first_trick import deal
from president_site.widgets.table.data import (
    Answers,
    Prepared,
    answers_to,
    first_move,
    key_of,
    resumed,
    your_hand,
)
from president_site.widgets.table.game import Save
from president_site.widgets.table.scene import TableState


def files(site: Manifest) -> Iterator[tuple[str, object]]:
    if site.uses("first-trick"):
        trick, wins = whole_trick(deal.opening().to_json())
        links = {" ".join(save["moves"]): deal.link(save["moves"]) for save in wins}
        yield "first-trick.json", {**trick, "links": links}
        yield "guided.json", {deal.link(save["moves"]): first_move(save) for save in wins}


def whole_trick(save: Save) -> tuple[Prepared, list[Save]]:
    """Precompute a trick for every pick of up to two cards. Also return the saves that win it."""
    answers: Answers = {}
    wins, waiting = [], [opening := resumed(save)[1]]
    for state in waiting:
        now = state["save"]
        if state["move"] and state["move"]["laid"]:
            wins += [now] * (state["phase"] == "turn")
            continue
        if state["phase"] == "bot":
            found: Answers = {key_of(now, "advance"): resumed(now)[0].advance()}
        else:
            picks = (pick for size in (1, 2) for pick in combinations(your_hand(now), size))
            found = dict(answers_to(now, picks))
        answers |= found
        waiting += [cast(TableState, a) for a in found.values() if type(a) is dict and "save" in a]
    return {"state": opening, "answers": answers}, wins
