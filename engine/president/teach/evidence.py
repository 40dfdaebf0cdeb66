"""A small position that two sets of rules settle differently, because of one option."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice
from typing import NamedTuple

from president.cards.deck import JOKER, RANK_OF, Cards
from president.cards.moves import Move
from president.cards.names import card_name, move_name
from president.game.players import STAND_INS
from president.game.steps import Step
from president.game.what_if import Turn, follow, holding, opening_with, table_of
from president.rules.option_kinds import RulesError
from president.rules.options import IN_PLAY, OPTIONS
from president.rules.powers import Power
from president.rules.ruleset import Rules
from president.teach import next_round
from president.teach.disputes import action, consequence, outcome, supply
from president.teach.partings import Table, named, partings, repertoire, start, tables_for
from president.teach.round_claims import first_leaders
from president.text.message import Message, Words, listed, sentences

MAX_TURNS = 4
"""Enough for the slowest rule to show: a play, a pass, another play, and the turn coming back."""
EFFORT = 1500
"""How many moves one search may try."""
CANDIDATES = 20
"""How many sequences are looked at for one that no other difference disturbs."""

Pair = tuple[Rules, Rules]


class Evidence(NamedTuple):
    situation: Words
    results: tuple[Words, Words]
    moves: Sequence[Move] = ()


class Trial(NamedTuple):
    """The same turns, taken at two tables."""

    turns: Sequence[Turn]
    sides: tuple[Sequence[Step], Sequence[Step]]

    @property
    def outcomes(self) -> list[list[object]]:
        return [outcome(steps) for steps in self.sides]

    @property
    def refusals(self) -> list[bool]:
        return [bool(steps[-1].refusal) for steps in self.sides]

    @property
    def parts(self) -> bool:
        ours, theirs = self.outcomes
        return ours != theirs and max(len(ours), len(theirs)) == len(self.turns)

    @property
    def astray(self) -> int:
        """How many turns before the last the tables part."""
        agreed = sum(ours == theirs for ours, theirs in zip(*self.outcomes, strict=False))
        return len(self.turns) - 1 - agreed

    def evidence(self) -> Evidence:
        told = max(self.sides, key=lambda s: (len(s), len(s[0].before.rules.suited_cards)))
        ours, theirs = (_result(steps, len(self.turns)) for steps in self.sides)
        return Evidence(_told(self.turns, told), (ours, theirs), [step.move for step in told])


def of_option(name: str, first: Rules, second: Rules) -> Evidence | None:
    if name in ("ranks", "decks", "jokers"):
        return (name == "ranks" and _reordered(first, second)) or _in_the_deck(name, first, second)
    if name in ("first_lead", "must_open_with_card"):
        return _at_the_start(name, first, second)
    pairs = _with_only(name, first, second, getattr(second, name), getattr(first, name))
    if name in IN_PLAY:
        return _in_play(name, first, second, pairs, [*named(first, name), *named(second, name)])
    for situation, results in next_round.partings(name, first, second, pairs or [(first, second)]):
        return Evidence(situation, results)
    return None


def of_powers(own: Sequence[Power], first: Rules, second: Rules) -> Evidence | None:
    """For powers that name the same cards, each of which one table lacks."""
    swapped = ({*first.powers} ^ {*own}, {*second.powers} ^ {*own})
    pairs = _with_only("powers", first, second, *map(list, swapped))
    return _in_play("powers", first, second, pairs, own[0].cards)


def _with_only(
    name: str, first: Rules, second: Rules, for_first: object, for_second: object
) -> list[Pair]:
    """Rules like the first and like the second that differ in this alone, so it gets the credit."""
    pairs = []
    with suppress(RulesError):
        pairs.append((first, first.but(**{name: for_first})))
    with suppress(RulesError):
        pairs.append((second.but(**{name: for_second}), second))
    return [pair for pair in pairs if name not in pair[0].moot]


def _reordered(first: Rules, second: Rules) -> Evidence | None:
    """Two ranks that both tables have, and hold the other way round."""
    shared = [rank for rank in first.ranks if rank in second.ranks]
    trials = (
        _trial((first, second), Table(3), [Turn(Move.of([rank + "H"])) for rank in ranks])
        for low, high in combinations(shared, 2)
        if second.ranks.index(low) > second.ranks.index(high)
        for ranks in ((low, high), (high, low))
    )
    best = min((each for each in trials if each.parts), key=lambda each: each.astray, default=None)
    return best.evidence() if best else None


def _in_play(
    name: str, first: Rules, second: Rules, pairs: Sequence[Pair], special: Sequence[str]
) -> Evidence | None:
    """Best is a sequence that each table takes just as its likeness in a pair does.

    Failing that, other differences get in the way, and the least disturbed will do. But not if the
    rule is dead at the table that has it, or the other table has its effect from another rule.
    """
    pairs = pairs or [(first, second)]
    fallbacks, matters, agree = [], set(), False
    for pair, table, turns in _candidates(name, first, second, pairs, special):
        matters.add(pair)
        real = _trial((first, second), table, turns)
        agree |= real.outcomes[0] == real.outcomes[1]
        if real.parts:
            like = _trial(pair, table, turns)
            if real.outcomes == like.outcomes:
                return real.evidence()
            fallbacks.append(((real.refusals != like.refusals, real.astray, len(turns)), real))
    tables = (rules for pair in matters for rules in pair if rules in (first, second))
    alive = any(
        any(power.cards == special for power in rules.powers)
        if name == "powers"
        else rules.uses(name)
        for rules in tables
    )
    if not (alive and fallbacks) or (agree and len(matters) < len(pairs)):
        return None
    return min(fallbacks, key=lambda each: each[0])[1].evidence()


def _candidates(
    name: str, first: Rules, second: Rules, pairs: Sequence[Pair], special: Sequence[str]
) -> Iterator[tuple[Pair, Table, list[Turn]]]:
    """Among three players, in plain cards. Failing that among four, in every special card."""
    found: set[Pair] = set()
    for wide in False, True:
        for pair in [each for each in pairs if each not in found]:
            every = [card for rules in pair for key in OPTIONS for card in named(rules, key)]
            turns = (
                repertoire(name, pair, [*special, *every, pair[0].ranks[0], pair[0].ranks[-1]])
                if wide
                else repertoire(name, (*pair, first, second), special)
            )
            # Of two players left, the next one often has the title too.
            for table in tables_for(name, 4 if wide or name == "lead_after_out" else 3):
                one, other = (start(rules, table) for rules in pair)
                for most in (2, MAX_TURNS) if wide else (MAX_TURNS,):
                    for each in islice(partings(one, other, turns, most, EFFORT), CANDIDATES):
                        found.add(pair)
                        yield pair, table, each


def _trial(pair: Pair, table: Table, turns: Sequence[Turn]) -> Trial:
    left, right = (follow(start(rules, table), turns) for rules in pair)
    return Trial(turns, (left, right))


def _told(turns: Sequence[Turn], steps: Sequence[Step]) -> Words:
    before = steps[0].before
    order = next_round.order(before.last_places)
    return sentences(
        Message("are-playing", players=listed(STAND_INS[: before.players])),
        Message("finished-last-round", order=order) if order else None,
        *map(action, steps, turns),
    )


def _result(steps: Sequence[Step], turns: int) -> Words:
    early = Message("stops-at-move", move=len(steps)) if len(steps) < turns else None
    return sentences(early, consequence(steps[-1]))


def _in_the_deck(name: str, first: Rules, second: Rules) -> Evidence | None:
    """A lead that one deck can supply and the other cannot."""
    for rules, other in (first, second), (second, first):
        extra = Counter(rules.deck) - Counter(other.deck)
        leads: dict[str, list[Cards]] = {
            "ranks": [(card,) for card in extra if RANK_OF[card] not in (*other.ranks, JOKER)],
            "decks": [
                (card, card) for card in extra if card != JOKER and rules.decks > other.decks
            ],
            "jokers": [(JOKER,) * (other.jokers + 1)] if extra[JOKER] else [],
        }
        if leads[name]:
            move = Move.of(leads[name][0])
            twins = Message("twins", card=card_name(move.cards[0]))
            play = twins if name == "decks" else move_name(move)
            led = Message("event-played", player=STAND_INS[0], play=play, leading=True)
            return Evidence(led, (supply(first, move), supply(second, move)), [move])
    return None


def _at_the_start(name: str, first: Rules, second: Rules) -> Evidence | None:
    cards = first.starting_card, second.starting_card
    if name == "first_lead":
        if cards[0] == cards[1]:
            return None
        holders = {card: STAND_INS[seat] for seat, card in enumerate(cards, 1) if card}
        hands = {player: (card,) for card, player in holders.items()}
        held = (Message("holds", player=p, card=card_name(card)) for card, p in holders.items())
        one, other = (
            Message("is-leader", player=first_leaders(rules, STAND_INS, hands, STAND_INS[-1])[0])
            for rules in (first, second)
        )
        return Evidence(Message("first-deal", player=STAND_INS[0], held=listed(held)), (one, other))
    strict = first if first.must_open_with_card else second
    card = str(strict.starting_card)
    shared = [each for each in strict.deck if each in first.deck and each in second.deck]
    move = Move.of([next(c for c in (*shared, *strict.deck) if RANK_OF[c] != RANK_OF[card])])
    situation = Message(
        "opens-without", player=STAND_INS[0], card=card_name(card), play=move_name(move)
    )

    def result(rules: Rules) -> Words:
        hand = (card, *move.cards)
        position = opening_with(holding(table_of(rules), hand), hand)
        if position.refusal(move):
            return sentences(Message("ruled-refused"), position.verdict(move))
        return Message("ruled-allowed")

    return Evidence(situation, (result(first), result(second)), [move])
