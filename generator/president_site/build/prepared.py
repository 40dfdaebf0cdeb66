"""The engine's answers at the start of a game, worked out ahead so that no first move waits."""

from collections.abc import Iterable, Iterator
from itertools import combinations, groupby, islice
from typing import TypedDict, cast

from president import Match, Rules
from president.cards.deck import RANK_OF, Cards
from president_site.live import first_trick
from president_site.live.game import Game, Save
from president_site.live.scene import TableState
from president_site.live.session import TableSession
from president_site.markdown.manifest import Manifest

DEALS, PLAYERS, LEVEL = 6, 4, "steady"
"""A first visit gets one of these deals. `web/table/answers.js` knows the same three values."""
SEEDS_TRIED = 200
MOST_PICKS = 80
"""Of a hand's sets, the smallest first. Any other move waits for the engine."""

Answers = dict[str, object]


class Prepared(TypedDict):
    state: TableState
    answers: Answers
    """By the moves so far, the call and the cards picked."""


def files(site: Manifest) -> Iterator[tuple[str, object]]:
    if site.uses("table"):
        for number, game in enumerate(deals(site.settings.table)):
            yield f"deal-{number}.json", first_move(game.to_json())
    if site.uses("first-trick"):
        trick, wins = whole_trick(first_trick.opening().to_json())
        links = {" ".join(save["moves"]): first_trick.link(save["moves"]) for save in wins}
        yield "first-trick.json", {**trick, "links": links}
        yield "guided.json", {first_trick.link(save["moves"]): first_move(save) for save in wins}


def deals(rules: Rules) -> list[Game]:
    """Those in which the visitor leads."""
    matches = (Match.start(rules, PLAYERS, seed) for seed in range(SEEDS_TRIED))
    led = (Game.new(match, LEVEL) for match in matches if match.position.turn == 0)
    return list(islice(led, DEALS))


def first_move(save: Save) -> Prepared:
    """With an answer for each set in the hand."""
    ranks = [tuple(cards) for _, cards in groupby(_hand(save), RANK_OF.get)]
    sets = (s for size in range(1, 5) for cards in ranks for s in combinations(cards, size))
    picks = islice(dict.fromkeys(sets), MOST_PICKS)
    return {"state": _at(save)[1], "answers": dict(_answers(save, picks))}


def whole_trick(save: Save) -> tuple[Prepared, list[Save]]:
    """Every way through a trick by picks of up to two cards, and the games in which you won it."""
    answers: Answers = {}
    wins, waiting = [], [opening := _at(save)[1]]
    for state in waiting:
        now = state["save"]
        if state["move"] and state["move"]["laid"]:
            wins += [now] * (state["phase"] == "turn")
            continue
        if state["phase"] == "bot":
            found: Answers = {_key(now, "advance"): _at(now)[0].advance()}
        else:
            found = dict(_answers(now, (p for n in (1, 2) for p in combinations(_hand(now), n))))
        answers |= found
        waiting += [cast(TableState, a) for a in found.values() if type(a) is dict and "save" in a]
    return {"state": opening, "answers": answers}, wins


def _answers(save: Save, picks: Iterable[Cards]) -> Iterator[tuple[str, object]]:
    for cards in ((), *picks):
        session = _at(save)[0]
        yield _key(save, "label", cards), session.label([*cards])
        yield _key(save, "play", cards), session.play([*cards])


def _key(save: Save, call: str, cards: Cards = ()) -> str:
    return f"{' '.join(save['moves'])}|table.{call}|{' '.join(cards)}"


def _at(save: Save) -> tuple[TableSession, TableState]:
    session = TableSession()
    return session, session.resume(save)


def _hand(save: Save) -> Cards:
    game = _at(save)[0].game
    return game.match.position.hand(game.seat)
