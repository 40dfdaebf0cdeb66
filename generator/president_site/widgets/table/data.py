"""The engine's answers for a game's first move, stored at build time so that play starts early."""

from collections.abc import Iterable, Iterator
from itertools import combinations, groupby, islice
from typing import TypedDict

from president import Match, Rules
from president.cards.deck import RANK_OF, Cards
from president_site.content.manifest import Manifest
from president_site.widgets.table.calls import TableSession
from president_site.widgets.table.game import Game, Save
from president_site.widgets.table.scene import TableState

DEALS, PLAYERS, LEVEL = 6, 4, "steady"
"""A first visit gets one of `DEALS` prepared deals. Keep all three equal to `games/answers.js`."""
SEEDS_TRIED = 200
MOST_PICKS = 80
"""How many of a hand's sets get an answer, smallest first. Any other move waits for the engine."""

Answers = dict[str, object]


class Prepared(TypedDict):
    state: TableState
    answers: Answers
    """The result of each call, under the key from `key_of`."""


def files(site: Manifest) -> Iterator[tuple[str, object]]:
    if site.uses("table"):
        for number, game in enumerate(deals(site.settings.table)):
            yield f"deal-{number}.json", first_move(game.to_json())


def deals(rules: Rules) -> list[Game]:
    """New games in which the visitor leads."""
    matches = (Match.start(rules, PLAYERS, seed) for seed in range(SEEDS_TRIED))
    led = (Game.new(match, LEVEL) for match in matches if match.position.turn == 0)
    return list(islice(led, DEALS))


def first_move(save: Save) -> Prepared:
    """A game's current state, with the answers to picking each set in the hand."""
    ranks = [tuple(cards) for _, cards in groupby(your_hand(save), RANK_OF.get)]
    sets = (s for size in range(1, 5) for cards in ranks for s in combinations(cards, size))
    picks = islice(dict.fromkeys(sets), MOST_PICKS)
    return {"state": resumed(save)[1], "answers": dict(answers_to(save, picks))}


def answers_to(save: Save, picks: Iterable[Cards]) -> Iterator[tuple[str, object]]:
    for cards in ((), *picks):
        session = resumed(save)[0]
        yield key_of(save, "label", cards), session.label([*cards])
        yield key_of(save, "play", cards), session.play([*cards])


def key_of(save: Save, call: str, cards: Cards = ()) -> str:
    return f"{' '.join(save['moves'])}|table.{call}|{' '.join(cards)}"


def resumed(save: Save) -> tuple[TableSession, TableState]:
    session = TableSession()
    return session, session.resume(save)


def your_hand(save: Save) -> Cards:
    game = resumed(save)[0].game
    return game.match.position.hand(game.seat)
