"""A small position that two sets of rules settle differently, because of one option."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations, islice

from president.cards.deck import JOKER, RANK_OF, Cards, without
from president.cards.moves import Move
from president.cards.names import card_name, move_name
from president.game.players import STAND_INS
from president.game.setup.what_if import Turn, follow, holding, opening_with, table_of
from president.game.steps import Step
from president.rules.option_kinds import RulesError
from president.rules.options import DEFAULTS, IN_PLAY, OPTIONS
from president.rules.powers import Power
from president.rules.ruleset import Rules
from president.teach.compare import next_round
from president.teach.compare.best_demonstration import (
    Case,
    Evidence,
    Pair,
    Result,
    Trial,
    Twins,
    best_evidence,
)
from president.teach.compare.divergences import (
    Table,
    named,
    partings,
    repertoire,
    start,
    tables_for,
)
from president.teach.course.round_claims import first_leaders
from president.teach.referee.move_words import action, aftermath, consequence, outcome, supply
from president.text.message import Message, Words, listed, sentences

MAX_TURNS = 4
"""Enough for the slowest rule to show: a play, a pass, another play, and the turn coming back."""
EFFORT = 1500
"""How many moves one search may try."""
CANDIDATES = 20
"""How many sequences are looked at for one that no other difference disturbs."""
USUAL_PLAYERS = 3
"""A position says who is playing only if there are more than these."""


def of_option(name: str, first: Rules, second: Rules) -> Evidence | None:
    if name in ("ranks", "decks", "jokers"):
        return (name == "ranks" and _reordered(first, second)) or _in_the_deck(name, first, second)
    if name == "first_lead":  # Or no twin could do without a starting card.
        first, second = (rules.but(must_open_with_card=False) for rules in (first, second))
    tables = first, second
    twins = _twin(first, name, getattr(second, name)), _twin(second, name, getattr(first, name))
    if name in IN_PLAY:
        special = [*named(first, name), *named(second, name)]
        return _in_play(name, tables, twins, special, beats=name == "trump_rank")
    at_the_start = {"first_lead": _first_leads, "must_open_with_card": _openings}.get(name)
    cases = at_the_start(tables) if at_the_start else next_round.cases(name)
    return best_evidence(Trial.of(case, tables, twins) for case in cases)


def of_powers(own: Sequence[Power], first: Rules, second: Rules) -> Evidence | None:
    """For powers that name the same cards, each of which one table lacks."""
    ours, theirs = (
        _twin(rules, "powers", [*{*rules.powers} ^ {*own}], [*{*rules.powers} - {*own}])
        for rules in (first, second)
    )
    beats = any(power.overrides for power in own)
    return _in_play("powers", (first, second), (ours, theirs), own[0].cards, beats)


def _twin(rules: Rules, name: str, wanted: object, off: object = None) -> Rules | None:
    """`rules` with one option as the other table has it or, if that won't fit them, off."""
    for value in wanted, DEFAULTS[name] if off is None else off:
        with suppress(RulesError):
            twin = rules.but(**{name: value})
            return twin if twin != rules and name not in rules.moot else None
    return None


def _reordered(first: Rules, second: Rules) -> Evidence | None:
    """Two ranks that both tables have, and hold the other way round."""

    def in_order_of(rules: Rules, other: Rules) -> Rules | None:
        shared = (rank for rank in other.ranks if rank in rules.ranks)
        ranks = [next(shared) if rank in other.ranks else rank for rank in rules.ranks]
        return _twin(rules, "ranks", ranks)

    tables, twins = (first, second), (in_order_of(first, second), in_order_of(second, first))
    cases = (
        _case(
            "ranks", tables, Table(USUAL_PLAYERS), [Turn(Move.of([rank + "H"])) for rank in ranks]
        )
        for low, high in combinations([rank for rank in first.ranks if rank in second.ranks], 2)
        if second.ranks.index(low) > second.ranks.index(high)
        for ranks in ((low, high), (high, low))
    )
    return best_evidence(Trial.of(case, tables, twins) for case in cases)


def _in_play(
    name: str, tables: Pair, twins: Twins, special: Sequence[str], beats: bool
) -> Evidence | None:
    """A few moves that turn on an option. A card that `beats` more than usual is shown doing so.

    There are none if the rule is dead at the table that has it, or if the other table has its
    effect from another rule.
    """
    first, second = tables
    pairs = [
        (one, other) for one, other in ((first, twins[0]), (twins[1], second)) if one and other
    ]
    trials = []
    for table, turns in _candidates(name, first, second, pairs, special):
        trials.append(trial := Trial.of(_case(name, tables, table, turns), tables, twins))
        is_apt = trial.is_refused_once or not beats
        if is_apt and trial.is_clean and (found := best_evidence([trial])):
            return found
    acts_at = [tables[side] for side in (0, 1) if any(each.decides(side) for each in trials)]
    alive = any(
        any(power.cards == special for power in rules.powers)
        if name == "powers"
        else rules.uses(name)
        for rules in acts_at
    )
    if any(each.explains(side) for each in trials for side in (0, 1)):
        return best_evidence(trials)
    is_mimicked = len(acts_at) < len(pairs) and any(each.tables_agree for each in trials)
    return best_evidence(trials) if alive and not is_mimicked else None


def _candidates(
    name: str, first: Rules, second: Rules, pairs: Sequence[Pair], special: Sequence[str]
) -> Iterator[tuple[Table, list[Turn]]]:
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
            for table in tables_for(name, 4 if wide or name == "lead_after_out" else USUAL_PLAYERS):
                one, other = (start(rules, table) for rules in pair)
                for most in (2, MAX_TURNS) if wide else (MAX_TURNS,):
                    for each in islice(partings(one, other, turns, most, EFFORT), CANDIDATES):
                        found.add(pair)
                        yield table, each


def _case(name: str, tables: Pair, table: Table, turns: Sequence[Turn]) -> Case:
    """The turns are told as at the table that gets further, with suits if the option needs them."""
    suits = 1 if name in ("suit_lock", "suit_order", "runs", "powers") else -1
    sides = (follow(start(rules, table), turns) for rules in tables)
    steps = max(sides, key=lambda each: (len(each), suits * len(each[0].before.rules.suited_cards)))
    moves = [*(step.move for step in steps), *(turn.move for turn in turns[len(steps) :])]
    return Case(_told(turns, steps), partial(_result, table, turns), moves)


def _told(turns: Sequence[Turn], steps: Sequence[Step]) -> Words:
    before = steps[0].before
    order = next_round.order(before.last_places)
    playing = Message("are-playing", players=listed(STAND_INS[: before.players]))
    return sentences(
        playing if before.players > USUAL_PLAYERS else None,
        Message("finished-last-round", order=order) if order else None,
        *map(action, steps, turns),
    )


def _result(table: Table, turns: Sequence[Turn], rules: Rules) -> Result:
    *_, last = steps = follow(start(rules, table), turns)
    words = consequence(last, brief=True)
    obstacle: Words = ""
    if last.refusal == "not-in-hand":
        obstacle = words
    elif last.refusal and last.move.size and not last.move.rank and rules.runs == "none":
        obstacle = Message("no-runs-here")
    elif len(steps) < len(turns):
        why = last.verdict if last.refusal else aftermath(last, brief=True)
        obstacle = sentences(Message("stops-early"), why)
    refused_by = last.ruling.rule if last.refusal else None
    return Result(outcome(steps), obstacle or words, refused_by, obstacle)


def _in_the_deck(name: str, first: Rules, second: Rules) -> Evidence | None:
    """A lead that one deck can supply and the other cannot."""
    for rules, other in (first, second), (second, first):
        extra = Counter(rules.deck) - Counter(other.deck)
        leads: dict[str, list[Cards]] = {
            "ranks": [(card,) for card in extra if RANK_OF[card] not in (*other.ranks, JOKER)],
            # A card that the other deck lacks altogether would show its ranks instead.
            "decks": [
                (card, card)
                for card in sorted(extra, key=other.deck.__contains__, reverse=True)
                if card != JOKER and rules.decks > other.decks
            ],
            "jokers": [(JOKER,) * (other.jokers + 1)] if extra[JOKER] else [],
        }
        if leads[name]:
            move = Move.of(leads[name][0])
            twice = Message("twins", card=card_name(move.cards[0]))
            play = twice if name == "decks" else move_name(move)
            led = Message("event-played", player=STAND_INS[0], play=play, leading=True)
            case = Case(led, partial(_supplied, move), [move])
            return Evidence(case, (supply(first, move), supply(second, move)))
    return None


def _supplied(move: Move, rules: Rules) -> Result:
    return Result([without(rules.deck, move.cards) is not None], supply(rules, move))


def _first_leads(tables: Pair) -> Iterator[Case]:
    """Round one, with each table's starting card in another hand."""
    cards = [rules.starting_card for rules in tables]
    holders = {card: STAND_INS[seat] for seat, card in enumerate(cards, 1) if card}
    hands = {player: (card,) for card, player in holders.items()}
    held = (Message("holds", player=p, card=card_name(card)) for card, p in holders.items())

    def result(rules: Rules) -> Result:
        leader = first_leaders(rules, STAND_INS, hands, STAND_INS[-1])[0]
        return Result([leader], Message("is-leader", player=leader))

    yield Case(Message("first-deal", player=STAND_INS[0], held=listed(held)), result)


def _openings(tables: Pair) -> Iterator[Case]:
    """Round one's first play, made without the starting card of the table that requires it."""
    first, second = tables
    strict = first if first.must_open_with_card else second
    if not (card := strict.starting_card):
        return
    shared = [each for each in strict.deck if each in first.deck and each in second.deck]
    move = Move.of([next(c for c in (*shared, *strict.deck) if RANK_OF[c] != RANK_OF[card])])
    situation = Message(
        "opens-without", player=STAND_INS[0], card=card_name(card), play=move_name(move)
    )

    def result(rules: Rules) -> Result:
        hand = (card, *move.cards)
        position = opening_with(holding(table_of(rules), hand), hand)
        if position.refusal(move):
            return Result([False], sentences(Message("ruled-refused"), position.verdict(move)))
        return Result([True], Message("ruled-allowed"))

    yield Case(situation, result, [move])
