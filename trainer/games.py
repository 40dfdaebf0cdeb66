"""Plays rounds, and notes for each choice that the network made what came of it."""

from collections.abc import Iterator
from copy import copy
from random import Random
from typing import NamedTuple

from president import Match, Rules
from president.bots import rules_of_thumb
from president.bots.judgement import choices
from president.bots.judgement.choices import Choice, Estimate
from president.bots.judgement.network import Network
from president.cards.moves import Gift, Jump, Move
from president.game import swap
from president.game.match import later_deal
from president.game.position import View
from president.rules.presets import PRESETS
from trainer.mixes import random_rules
from trainer.sparring import Sparring

TRIED_MOVES, TRIED_GIFTS = 0.04, 0.4
"""The shares of choices made at random, to learn what they are worth."""
FORCED_KEPT = 0.15
ONWARD = 0.7
"""A target is this much of the next target, and the rest of the next estimate."""

Sample = tuple[list[int], float]
"""Features, and the share of the remaining rivals who finished ahead."""


class Noted(NamedTuple):
    made: Estimate
    best: float
    open_places: tuple[int, int]


class Learner:
    def __init__(self, network: Network, rng: Random) -> None:
        self._network, self._rng, self._noted = network, rng, list[Noted]()
        # Questions and examples state a position, with no moves that led to it.
        self._remembers = rng.random() < 0.9

    def choose(self, view: View, options: list[Choice]) -> Choice:
        rng = self._rng
        if len(options) == 1 and rng.random() > FORCED_KEPT:
            return options[0]
        view = view if self._remembers else view._replace(history=())
        found = choices.estimates(view, options, self._network)
        order = sorted(range(len(options)), key=lambda index: found[index].place)
        tries = rng.random() < (TRIED_GIFTS if isinstance(options[0], Gift) else TRIED_MOVES)
        pick = rng.choice(order[: rng.choice((3, len(order)))]) if tries else order[0]
        best = found[order[0]].place
        self._noted.append(Noted(found[pick], best, choices.open_places(view.position)))
        return options[pick]

    def samples(self, place: int) -> Iterator[Sample]:
        target = float(place)
        for made, best, (first, last) in reversed(self._noted):
            if made.features:
                yield made.features, (target - first) / (last - first)
            # What a trial of a worse choice cost is not held against the choices before it.
            target = best + ONWARD * (target - made.place)


def samples(weights: bytes, seed: str, rounds: int) -> list[Sample]:
    network, rng, found = Network(weights), Random(seed), list[Sample]()
    # One for the whole batch, as the judge is slow under rules that are new to it.
    mix = random_rules(Random(f"training {seed}"))
    for _ in range(rounds):
        rules, players = _table(mix, rng)
        found += _round(_dealt(rules, players, rng), _seated(network, players, rng))
    return found


def _table(mix: Rules, rng: Random) -> tuple[Rules, int]:
    players, kind = rng.choice((3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 6, 6, 6, 7, 8)), rng.random()
    if kind < 0.4:
        return Rules.preset("classic"), 4
    if kind < 0.9:
        return Rules.preset(rng.choice([*PRESETS, "two-deck"])), players
    return mix, players


def _dealt(rules: Rules, players: int, rng: Random) -> Match:
    """Round one, or a later one with its swap begun."""
    match = Match.start(rules, players, rng.getrandbits(62) + (1 << 62))
    if rng.random() < 0.6:
        return match
    places = list(range(players)) if rules.reseat else rng.sample(range(players), players)
    position = later_deal(rules, places, rng.randrange(players), rng)
    return Match.at(position, match.seed).with_swap()


def _seated(network: Network, players: int, rng: Random) -> list[Learner | Sparring]:
    """Learners alone, one among rivals of one mind, or a mixed table."""
    kind, alike = rng.random(), Sparring(rng)
    seats: list[Learner | Sparring] = [Learner(network, rng)]
    while len(seats) < players:
        if kind < 0.25 or (kind > 0.8 and rng.random() < 0.4):
            seats.append(Learner(network, rng))
        else:
            seats.append(Sparring(rng) if kind > 0.65 else copy(alike))
    rng.shuffle(seats)
    return seats


def _round(match: Match, seats: list[Learner | Sparring]) -> Iterator[Sample]:
    learners = {seat: each for seat, each in enumerate(seats) if isinstance(each, Learner)}
    match = _swapped(match, learners)
    while not all(seat in match.position.places for seat in learners):
        match = match.play(_jump(match, learners) or _move(match, seats[match.position.turn]))
    for seat, learner in learners.items():
        yield from learner.samples(match.position.places.index(seat) + 1)


def _swapped(match: Match, learners: dict[int, Learner]) -> Match:
    while exchange := match.pending:
        view = match.view(exchange.high)
        if match.asking:
            match = match.ask(swap.askable(match.rules, exchange)[0])
        elif exchange.high in learners:
            gifts: list[Choice] = [*choices.likely_gifts(view, exchange.size)]
            match = match.give_back(learners[exchange.high].choose(view, gifts).cards)
        else:
            match = match.give_back(
                rules_of_thumb.weakest_cards(view.position, view.seat, exchange.size)
            )
    return match


def _jump(match: Match, learners: dict[int, Learner]) -> Jump | None:
    for jump in match.position.jumps():
        if jump.seat not in learners:
            if rules_of_thumb.takes_jump(match.position.cutting_in(jump.seat), jump.move):
                return jump
        elif (move := _own(match.view(jump.seat), learners[jump.seat])).size:
            return Jump(jump.seat, move)
    return None


def _move(match: Match, player: Learner | Sparring) -> Move:
    if isinstance(player, Sparring):
        return player.choose(match.position)
    return _own(match.view(match.position.turn), player)


def _own(view: View, learner: Learner) -> Move:
    move = learner.choose(view, [*choices.likely_moves(view)])
    assert isinstance(move, Move)
    return move
