"""Rounds between bots, for the benchmarks that measure play. Deals are numbered from 0.

Training draws its deals from seeds of 2**62 and up, and meets none of these rivals.
"""

from collections.abc import Callable, Sequence
from random import Random

from benchmarks.yardstick import Yardstick
from president import Match, Move, Rules, bots
from president.bots import Bot
from president.cards.moves import Action, Ask, Gift, Jump
from president.game import swap
from president.game.match import later_deal
from president.game.position import View

MIXED = tuple(name for name in bots.NAMES if name != "easy")
"""What "mixed" rivals are drawn from, seat by seat."""


class Uniform(Bot):
    def choose(self, view: View) -> Move:
        return self.rng.choice(view.legal_moves())


def create(name: str, seed: str) -> Bot:
    extras: dict[str, type[Bot]] = {"random": Uniform, "yardstick": Yardstick}
    name = Random(seed).choice(MIXED) if name == "mixed" else name
    return extras[name](seed) if name in extras else bots.create(name, seed)


def seated(bot: Bot, seat: int, rivals: str, players: int, deal: int) -> list[Bot]:
    return [bot if n == seat else create(rivals, f"{deal} {seat} {n}") for n in range(players)]


def later_round(rules: Rules, players: int, deal: int, president: int = 0) -> Match:
    """With its swap begun. Last round's places go round the table from the President."""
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
