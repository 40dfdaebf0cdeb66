"""Find a small scenario that goes differently under two sets of rules because of one option."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations, islice

from president.cards.deck import JOKER, RANK_OF, Cards, without
from president.cards.moves import Move
from president.cards.names import card_name, move_name
from president.game.players import DEFAULT_NAMES
from president.game.setup.what_if import Turn, dummy_position, follow, holding, opening_with
from president.game.steps import Step
from president.rules.option_kinds import RulesError
from president.rules.options import DEFAULTS, IN_PLAY, OPTIONS
from president.rules.powers import Power
from president.rules.ruleset import Rules
from president.teach.compare import next_round
from president.teach.compare.best_demonstration import (
    Demonstration,
    RulesPair,
    Scenario,
    ScenarioResult,
    Trial,
    Twins,
    best_demonstration,
)
from president.teach.compare.divergences import (
    Start,
    candidate_turns,
    divergences,
    named_cards,
    starts_for,
)
from president.teach.course.round_claims import leaders
from president.teach.referee.move_words import (
    action,
    aftermath,
    consequence,
    last_round,
    outcome,
    supply,
)
from president.text.message import Message, Words, listed, sentences

MAX_TURNS = 4
"""Enough for the slowest rule to show: a play, a pass, another play, and the turn coming back."""
EFFORT = 1500
"""How many moves one search may try."""
CANDIDATES = 20
"""How many sequences of moves to examine for one that no other difference affects."""
USUAL_PLAYERS = 3
"""A scenario lists its players only if there are more than this many."""


def of_option(name: str, first: Rules, second: Rules) -> Demonstration | None:
    if name in ("ranks", "decks", "jokers"):
        by_order = _rank_order_difference(first, second) if name == "ranks" else None
        return by_order or _deck_difference(name, first, second)
    if name == "first_lead":  # `must_open_with_card` is invalid in a twin with no starting card.
        first, second = (rules.but(must_open_with_card=False) for rules in (first, second))
    tables = first, second
    twins = _twin(first, name, getattr(second, name)), _twin(second, name, getattr(first, name))
    if name in IN_PLAY:
        special = [*named_cards(first, name), *named_cards(second, name)]
        return _difference_in_play(name, tables, twins, special, beats=name == "trump_rank")
    at_the_start = {"first_lead": _first_leads, "must_open_with_card": _openings}.get(name)
    scenarios = at_the_start(tables) if at_the_start else next_round.scenarios(name)
    return best_demonstration(Trial.of(scenario, tables, twins) for scenario in scenarios)


def of_powers(own: Sequence[Power], first: Rules, second: Rules) -> Demonstration | None:
    """Demonstrate the powers in `own`. They name the same cards, and one table lacks each."""
    ours, theirs = (
        _twin(rules, "powers", [*{*rules.powers} ^ {*own}], [*{*rules.powers} - {*own}])
        for rules in (first, second)
    )
    beats = any(power.overrides for power in own)
    return _difference_in_play("powers", (first, second), (ours, theirs), own[0].cards, beats)


def _twin(rules: Rules, name: str, wanted: object, off: object = None) -> Rules | None:
    """`rules` with an option set to `wanted`, or turned off if that is invalid. See `Twins`."""
    for value in wanted, DEFAULTS[name] if off is None else off:
        with suppress(RulesError):
            twin = rules.but(**{name: value})
            return twin if twin != rules and name not in rules.moot else None
    return None


def _rank_order_difference(first: Rules, second: Rules) -> Demonstration | None:
    """Demonstrate two ranks that both tables have, but in opposite orders."""

    def in_order_of(rules: Rules, other: Rules) -> Rules | None:
        shared = (rank for rank in other.ranks if rank in rules.ranks)
        ranks = [next(shared) if rank in other.ranks else rank for rank in rules.ranks]
        return _twin(rules, "ranks", ranks)

    tables, twins = (first, second), (in_order_of(first, second), in_order_of(second, first))
    start = partial(dummy_position, players=USUAL_PLAYERS)
    scenarios = (
        _scenario("ranks", tables, start, [Turn(Move.of([rank + "H"])) for rank in ranks])
        for low, high in combinations([rank for rank in first.ranks if rank in second.ranks], 2)
        if second.ranks.index(low) > second.ranks.index(high)
        for ranks in ((low, high), (high, low))
    )
    return best_demonstration(Trial.of(scenario, tables, twins) for scenario in scenarios)


def _difference_in_play(
    name: str, tables: RulesPair, twins: Twins, special: Sequence[str], beats: bool
) -> Demonstration | None:
    """Demonstrate an option in a few moves. With `beats`, prefer a play that one table refuses.

    Return None if the rule can never act at the table that has it, or if the other table gets the
    same effect from another rule.
    """
    first, second = tables
    pairs = [
        (one, other) for one, other in ((first, twins[0]), (twins[1], second)) if one and other
    ]
    trials = []
    for start, turns in _candidates(name, first, second, pairs, special):
        trials.append(trial := Trial.of(_scenario(name, tables, start, turns), tables, twins))
        is_suitable = trial.is_refused_once or not beats
        if is_suitable and trial.is_clean and (found := best_demonstration([trial])):
            return found
    acts_at = [tables[side] for side in (0, 1) if any(each.decides(side) for each in trials)]
    is_used = any(
        any(power.cards == special for power in rules.powers)
        if name == "powers"
        else rules.uses(name)
        for rules in acts_at
    )
    if any(each.explains(side) for each in trials for side in (0, 1)):
        return best_demonstration(trials)
    is_mimicked = len(acts_at) < len(pairs) and any(each.tables_agree for each in trials)
    return best_demonstration(trials) if is_used and not is_mimicked else None


def _candidates(
    name: str, first: Rules, second: Rules, pairs: Sequence[RulesPair], special: Sequence[str]
) -> Iterator[tuple[Start, list[Turn]]]:
    """Yield turns that go differently at the tables. If a small search finds none, widen it."""
    found: set[RulesPair] = set()
    for wide in False, True:
        for pair in [each for each in pairs if each not in found]:
            every = [card for rules in pair for key in OPTIONS for card in named_cards(rules, key)]
            turns = (
                candidate_turns(name, pair, [*special, *every, pair[0].ranks[0], pair[0].ranks[-1]])
                if wide
                else candidate_turns(name, (*pair, first, second), special)
            )
            # `lead_after_out` needs four: among three, its choices often pick the same leader.
            for start in starts_for(name, 4 if wide or name == "lead_after_out" else USUAL_PLAYERS):
                one, other = map(start, pair)
                for most in (2, MAX_TURNS) if wide else (MAX_TURNS,):
                    for each in islice(divergences(one, other, turns, most, EFFORT), CANDIDATES):
                        found.add(pair)
                        yield start, each


def _scenario(name: str, tables: RulesPair, start: Start, turns: Sequence[Turn]) -> Scenario:
    """Describe `turns` at the table that allows more, naming suits if the option needs them."""
    suits = 1 if name in ("suit_lock", "suit_order", "runs", "powers") else -1
    sides = (follow(start(rules), turns) for rules in tables)
    steps = max(sides, key=lambda each: (len(each), suits * len(each[0].before.rules.suited_cards)))
    moves = [*(step.move for step in steps), *(turn.move for turn in turns[len(steps) :])]
    return Scenario(_situation(turns, steps), partial(_result, start, turns), moves)


def _situation(turns: Sequence[Turn], steps: Sequence[Step]) -> Words:
    before = steps[0].before
    playing = Message("are-playing", players=listed(DEFAULT_NAMES[: before.players]))
    return sentences(
        playing if before.players > USUAL_PLAYERS else None,
        last_round(before),
        *map(action, steps, turns),
    )


def _result(start: Start, turns: Sequence[Turn], rules: Rules) -> ScenarioResult:
    *_, last = steps = follow(start(rules), turns)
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
    return ScenarioResult(outcome(steps), obstacle or words, refused_by, obstacle)


def _deck_difference(name: str, first: Rules, second: Rules) -> Demonstration | None:
    """Demonstrate a lead that one deck has the cards for and the other does not."""
    for rules, other in (first, second), (second, first):
        extra = Counter(rules.deck) - Counter(other.deck)
        leads: dict[str, list[Cards]] = {
            "ranks": [(card,) for card in extra if RANK_OF[card] not in (*other.ranks, JOKER)],
            # Prefer a card that both decks have, or the lead would show a difference in ranks.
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
            led = Message("event-played", player=DEFAULT_NAMES[0], play=play, leading=True)
            scenario = Scenario(led, partial(_deck_result, move), [move])
            return Demonstration(scenario, (supply(first, move), supply(second, move)))
    return None


def _deck_result(move: Move, rules: Rules) -> ScenarioResult:
    return ScenarioResult([without(rules.deck, move.cards) is not None], supply(rules, move))


def _first_leads(tables: RulesPair) -> Iterator[Scenario]:
    """The scenario of round one's deal, with each table's starting card in a different hand."""
    cards = [rules.starting_card for rules in tables]
    holders = {card: DEFAULT_NAMES[seat] for seat, card in enumerate(cards, 1) if card}
    hands = {player: (card,) for card, player in holders.items()}
    held = (Message("holds", player=p, card=card_name(card)) for card, p in holders.items())

    def result(rules: Rules) -> ScenarioResult:
        leader = leaders(rules, DEFAULT_NAMES, hands, DEFAULT_NAMES[-1], ())[0]
        return ScenarioResult([leader], Message("is-leader", player=leader))

    yield Scenario(Message("first-deal", player=DEFAULT_NAMES[0], held=listed(held)), result)


def _openings(tables: RulesPair) -> Iterator[Scenario]:
    """The scenario of opening round one without the starting card, which one table requires."""
    first, second = tables
    strict = first if first.must_open_with_card else second
    if not (card := strict.starting_card):
        return
    shared = [each for each in strict.deck if each in first.deck and each in second.deck]
    move = Move.of([next(c for c in (*shared, *strict.deck) if RANK_OF[c] != RANK_OF[card])])
    situation = Message(
        "opens-without", player=DEFAULT_NAMES[0], card=card_name(card), play=move_name(move)
    )

    def result(rules: Rules) -> ScenarioResult:
        hand = (card, *move.cards)
        position = opening_with(holding(dummy_position(rules), hand), hand)
        if position.refusal(move):
            why = sentences(Message("ruled-refused"), position.verdict(move))
            return ScenarioResult([False], why)
        return ScenarioResult([True], Message("ruled-allowed"))

    yield Scenario(situation, result, [move])
