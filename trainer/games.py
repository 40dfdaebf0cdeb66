"""Plays rounds, and turns each choice that the network made into a training sample."""

from collections.abc import Iterator
from copy import copy
from random import Random
from typing import NamedTuple

from president import Match, Rules
from president.bots.judgement import choices
from president.bots.judgement.choices import MoveOrGift
from president.bots.judgement.network import Network
from president.bots.rules_of_thumb import takes_jump, weakest_cards
from president.bots.weighing import Weighed, estimates
from president.cards.moves import Gift, Jump, Move
from president.game import swap
from president.game.match import later_deal
from president.game.position import View
from president.rules.presets import PRESETS
from trainer.mixes import random_rules
from trainer.sparring import Sparring

RANDOM_MOVES, RANDOM_GIFTS = 0.04, 0.4
"""The shares of moves and gifts that a learner picks at random, to explore alternatives."""
FORCED_KEPT = 0.15
"""The share of forced moves that become samples."""
TD_LAMBDA = 0.7
"""A sample's target blends the next choice's target (this share) with its best estimate."""

Sample = tuple[list[int], float]
"""A choice's features, and its target: the share of the remaining rivals who finish ahead."""


class RecordedChoice(NamedTuple):
    made: Weighed
    best: float
    open_places: tuple[int, int]


class Learner:
    """Plays one seat by the network, sometimes exploring, and records its choices."""

    def __init__(self, network: Network, rng: Random) -> None:
        self._network, self._rng, self._recorded = network, rng, list[RecordedChoice]()
        # Sometimes hide the history, as a position in a quiz comes with no earlier moves.
        self._remembers = rng.random() < 0.9

    def choose(self, view: View, options: list[MoveOrGift]) -> MoveOrGift:
        rng = self._rng
        if len(options) == 1 and rng.random() > FORCED_KEPT:
            return options[0]
        view = view if self._remembers else view._replace(history=())
        found = sorted(estimates(view, options, self._network), key=lambda each: each.place)
        explores = rng.random() < (RANDOM_GIFTS if isinstance(options[0], Gift) else RANDOM_MOVES)
        made = rng.choice(found[: rng.choice((3, len(found)))]) if explores else found[0]
        places = choices.open_places(view.position)
        self._recorded.append(RecordedChoice(made, found[0].place, places))
        return made.choice

    def samples(self, place: int) -> Iterator[Sample]:
        target = float(place)
        for made, best, (first, last) in reversed(self._recorded):
            if made.features:
                yield made.features, (target - first) / (last - first)
            # Measuring from `best` keeps a random, worse choice from being blamed on earlier ones.
            target = best + TD_LAMBDA * (target - made.place)


def samples(weights: bytes, seed: str, rounds: int) -> list[Sample]:
    network, rng, found = Network(weights), Random(seed), list[Sample]()
    # One mix of rules for the whole batch, as the judge's cache is cold under new rules.
    mix = random_rules(Random(f"training {seed}"))
    for _ in range(rounds):
        rules, players = _random_table(mix, rng)
        found += _play_round(
            _random_deal(rules, players, rng), _random_players(network, players, rng)
        )
    return found


def _random_table(mix: Rules, rng: Random) -> tuple[Rules, int]:
    players, kind = rng.choice((3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 6, 6, 6, 7, 8)), rng.random()
    if kind < 0.4:
        return Rules.preset("classic"), 4
    if kind < 0.9:
        return Rules.preset(rng.choice([*PRESETS, "two-deck"])), players
    return mix, players


def _random_deal(rules: Rules, players: int, rng: Random) -> Match:
    """Deal round one, or a later round with its swap begun."""
    match = Match.start(rules, players, rng.getrandbits(62) + (1 << 62))
    if rng.random() < 0.6:
        return match
    places = list(range(players)) if rules.reseat else rng.sample(range(players), players)
    position = later_deal(rules, places, rng.randrange(players), rng)
    return Match.at(position, match.seed).with_swap()


def _random_players(network: Network, players: int, rng: Random) -> list[Learner | Sparring]:
    """Seat only learners, one learner among identical sparring partners, or a mixture."""
    kind, alike = rng.random(), Sparring(rng)
    seats: list[Learner | Sparring] = [Learner(network, rng)]
    while len(seats) < players:
        if kind < 0.25 or (kind > 0.8 and rng.random() < 0.4):
            seats.append(Learner(network, rng))
        else:
            seats.append(Sparring(rng) if kind > 0.65 else copy(alike))
    rng.shuffle(seats)
    return seats


def _play_round(match: Match, seats: list[Learner | Sparring]) -> Iterator[Sample]:
    learners = {seat: each for seat, each in enumerate(seats) if isinstance(each, Learner)}
    match = _play_swap(match, learners)
    while not all(seat in match.position.places for seat in learners):
        match = match.play(_jump(match, learners) or _move(match, seats[match.position.turn]))
    for seat, learner in learners.items():
        yield from learner.samples(match.position.places.index(seat) + 1)


def _play_swap(match: Match, learners: dict[int, Learner]) -> Match:
    while exchange := match.pending:
        view = match.view(exchange.high)
        if match.asking:
            match = match.ask(swap.askable(match.rules, exchange)[0])
        elif exchange.high in learners:
            gifts: list[MoveOrGift] = [*choices.likely_gifts(view, exchange.size)]
            match = match.give_back(learners[exchange.high].choose(view, gifts).cards)
        else:
            match = match.give_back(weakest_cards(view.position, view.seat, exchange.size))
    return match


def _jump(match: Match, learners: dict[int, Learner]) -> Jump | None:
    for jump in match.position.jumps():
        if jump.seat not in learners:
            if takes_jump(match.position, jump):
                return jump
        elif (move := _learner_move(match.view(jump.seat), learners[jump.seat])).size:
            return Jump(jump.seat, move)
    return None


def _move(match: Match, player: Learner | Sparring) -> Move:
    if isinstance(player, Sparring):
        return player.choose(match.position)
    return _learner_move(match.view(match.position.turn), player)


def _learner_move(view: View, learner: Learner) -> Move:
    move = learner.choose(view, [*choices.likely_moves(view)])
    assert isinstance(move, Move)
    return move
