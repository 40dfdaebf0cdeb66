"""Plays rounds between bots, for tests and benchmarks. A deal's number is its seed.

Training uses seeds of 2**62 and up, so the network has seen none of these deals.
"""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean

from president import Match, Move, Rules, bots
from president.bots import Bot
from president.cards.moves import Action, Ask, Gift, Jump
from president.game import swap
from president.game.match import later_deal
from president.game.position import View
from tests.engine.yardstick import Yardstick

MIXED = tuple(name for name in bots.NAMES if name != "easy")
"""The bots that "mixed" rivals are drawn from, seat by seat."""


class Uniform(Bot):
    def choose(self, view: View) -> Move:
        return self.rng.choice(view.legal_moves())


def create(name: str, seed: str) -> Bot:
    extras: dict[str, type[Bot]] = {"random": Uniform, "yardstick": Yardstick}
    name = Random(seed).choice(MIXED) if name == "mixed" else name
    return extras[name](seed) if name in extras else bots.create(name, seed)


def seated(bot: Bot, seat: int, rivals: str, players: int, deal: int) -> list[Bot]:
    """A table with `bot` in `seat`, and a bot of the kind `rivals` in every other seat."""
    return [bot if n == seat else create(rivals, f"{deal} {seat} {n}") for n in range(players)]


def later_round(rules: Rules, players: int, deal: int, president: int = 0) -> Match:
    """A round with its swap begun. Last round's places run clockwise from `president`."""
    places = [(president + step) % players for step in range(players)]
    dealt = later_deal(rules, places, players - 1, Random(deal))
    return Match.at(dealt, deal).with_swap()


def next_action(match: Match, players: Sequence[Bot]) -> tuple[int, Action]:
    if due := match.pending:
        bot, view = players[due.high], match.view(due.high)
        if match.asking:
            return due.high, Ask(bot.ask(view, swap.askable(match.rules, due)))
        return due.high, Gift(bot.give_back(view, due.size))
    for seat, _ in match.position.jumps():
        if move := players[seat].jump_in(match.view(seat)):
            return seat, Jump(seat, move)
    return match.position.turn, players[match.position.turn].choose(match.view(match.position.turn))


def place_of(
    seat: int,
    match: Match,
    players: Sequence[Bot],
    watch: Callable[[Match, Action], object] = lambda match, action: None,
) -> int:
    """Play until `seat` has a place, counted from 1. `watch` sees each of that seat's actions."""
    while seat not in match.position.places:
        mover, action = next_action(match, players)
        if mover == seat:
            watch(match, action)
        match = match.act(action)
    return match.position.places.index(seat) + 1


def average_place(
    name: str, rivals: str, rules: Rules, players: int, swap: bool, deal: int
) -> float:
    """The mean place of the bot `name` when it plays one deal from every seat."""
    match = later_round(rules, players, deal) if swap else Match.start(rules, players, deal)
    return fmean(
        place_of(seat, match, seated(create(name, f"{deal} {seat}"), seat, rivals, players, deal))
        for seat in range(players)
    )
