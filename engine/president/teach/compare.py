"""How two sets of rules differ, each difference shown by a small position."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import permutations
from typing import NamedTuple

from president.cards.deck import JOKER, RANK_OF, Cards
from president.cards.moves import PASS, Move
from president.game.position import Position
from president.game.what_if import Step, Turn, follow, holding, table_of, take_turn
from president.rules.options import OPTIONS, SPECIAL, TRICK
from president.rules.ruleset import Rules
from president.text.errors import RulesError
from president.words import compare as words

MAX_TURNS = 4
"""Enough for the slowest rule to show: a play, a pass, another play, and the turn coming back."""


class Evidence(NamedTuple):
    situation: str
    results: tuple[str, str]
    moves: Sequence[Move] = ()


def differences(first: Rules, second: Rules) -> dict[str, Evidence | None]:
    """Each option that differs. None means that it makes no difference in play."""
    return {name: _evidence(name, first, second) for name in second.changes_from(first)}


def outcome(steps: Sequence[Step]) -> list[object]:
    """All that players would notice of some moves."""
    return [
        (
            step.refusal is None,
            step.after.turn,
            step.after.table,
            step.after.reversed,
            step.after.places,
        )
        for step in steps
    ]


def _evidence(name: str, first: Rules, second: Rules) -> Evidence | None:
    if name in ("ranks", "decks", "jokers"):
        reordered = name == "ranks" and _in_play(name, first, second)
        return reordered or _in_the_deck(name, first, second)
    if OPTIONS[name].section in (TRICK, SPECIAL) or name in ("forbidden_finish", "president_falls"):
        return _in_play(name, first, second)
    if name in ("first_lead", "must_open_with_card"):
        return _at_the_start(name, first, second)
    describe = words.BETWEEN_ROUNDS.get(name)
    return _between_rounds(name, first, second, describe) if describe else None


def _with_only(name: str, first: Rules, second: Rules) -> Iterator[tuple[Rules, Rules]]:
    """Pairs of rules that differ in this option alone, so that it gets the credit."""
    for rules, other in (first, second), (second, first):
        with suppress(RulesError):
            yield rules, rules.but(**{name: getattr(other, name)})


def _start(rules: Rules, name: str) -> Position:
    """Ben reigns only where the option needs a President, so that he never falls unexplained."""
    reigning = (1, 0, 2) if name == "president_falls" else ()
    return table_of(rules, players=3)._replace(last_places=reigning)


def _in_play(name: str, first: Rules, second: Rules) -> Evidence | None:
    if name == "ranks":
        # Isolating the ranks would break every other option that names one.
        plain = Rules.preset()
        pairs = [(plain.but(ranks=first.ranks), plain.but(ranks=second.ranks))]
    else:
        pairs = list(_with_only(name, first, second)) or [(first, second)]
    for shared_cards_only in True, False:
        for pair in pairs:
            decks = (*pair, first, second) if shared_cards_only else pair
            for turns in _partings(name, *pair, _turns(decks, every_rank=name == "ranks")):
                left, right = (follow(_start(rules, name), turns) for rules in (first, second))
                if outcome(left) != outcome(right):
                    situation = words.moves_situation(turns, max(left, right, key=len), name)
                    results = words.result(left, len(turns)), words.result(right, len(turns))
                    return Evidence(situation, results, [turn.move for turn in turns])
    return None


def _turns(decks: Sequence[Rules], every_rank: bool) -> list[Turn]:
    """One of each kind of play: the ranks that an option names, and a few that none does."""
    shared = Counter(decks[0].deck)
    for rules in decks:
        shared &= Counter(rules.deck)
    groups: dict[str, Cards] = {}
    for card in shared.elements():
        groups[RANK_OF[card]] = (*groups.get(RANK_OF[card], ()), card)
    named = {JOKER}
    for rules in decks:
        named |= {rules.skip_rank, rules.clear_rank, rules.trump_rank, rules.reverse_rank}
        named |= set(rules.forbidden_finish)
    plain = [rank for rank in groups if rank not in named]
    ranks = plain if every_rank else plain[:2] + plain[2:][-1:]
    jokers = groups.get(JOKER, ())
    plays = [
        Move.of(cards)
        for size in ((1,) if every_rank else (1, 2, 4, 5))
        for rank in (*ranks, *(rank for rank in groups if rank in named))
        for group in [groups[rank] if rank == JOKER else _topped_up(groups[rank], jokers, size)]
        if len(group) >= size
        for cards in dict.fromkeys([group[:size], group[-size:]])
    ]
    return [*map(Turn, plays), Turn(PASS), *(Turn(play, last_cards=True) for play in plays)]


def _topped_up(group: Cards, jokers: Cards, size: int) -> Cards:
    return group + jokers[: max(0, size - len(group))]


def _partings(name: str, one: Rules, other: Rules, turns: Sequence[Turn]) -> Iterator[list[Turn]]:
    """Sequences whose last move, and no earlier one, goes differently. Shortest first."""
    queue = deque([(_start(one, name), _start(other, name), list[Turn](), Counter(one.deck))])
    seen = set()
    while queue:
        left, right, made, spare = queue.popleft()
        for turn in turns:
            if any(spare[card] < turn.move.cards.count(card) for card in turn.move.cards):
                continue
            steps = take_turn(left, turn), take_turn(right, turn)
            if outcome(steps[:1]) != outcome(steps[1:]):
                yield [*made, turn]
            elif not (steps[0].refusal or turn.last_cards) and len(made) + 1 < MAX_TURNS:
                state = tuple(_trick(step.after) for step in steps)
                if state not in seen:
                    seen.add(state)
                    rest = spare - Counter(turn.move.cards)
                    queue.append((steps[0].after, steps[1].after, [*made, turn], rest))


def _trick(at: Position) -> object:
    return at.turn, at.table and at.table.shape, at.owner, at.active, at.reversed, at.series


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
            results = words.supply(first, move), words.supply(second, move)
            return Evidence(words.lead_situation(move), results, [move])
    return None


def _at_the_start(name: str, first: Rules, second: Rules) -> Evidence | None:
    cards = first.starting_card, second.starting_card
    if name == "first_lead":
        if cards[0] == cards[1]:
            return None
        leaders = [seat if card else 0 for seat, card in enumerate(cards, 1)]
        return Evidence(
            words.deal_situation(cards), (words.leads(leaders[0]), words.leads(leaders[1]))
        )
    strict = first if first.must_open_with_card else second
    card = str(strict.starting_card)
    shared = [each for each in strict.deck if each in first.deck and each in second.deck]
    move = Move.of([next(c for c in (*shared, *strict.deck) if RANK_OF[c] != RANK_OF[card])])
    left, right = (
        holding(_start(rules, name), (card, *move.cards))._replace(
            opening=card if rules is strict else None
        )
        for rules in (first, second)
    )
    results = words.opening(left, move), words.opening(right, move)
    return Evidence(words.opening_situation(card, move), results, [move])


def _between_rounds(
    name: str, first: Rules, second: Rules, describe: Callable[[Rules, Sequence[int]], str]
) -> Evidence | None:
    pairs = list(_with_only(name, first, second))
    for players in 4, 5:
        for places in permutations(range(players)):
            results = describe(first, places), describe(second, places)
            matters = any(describe(a, places) != describe(b, places) for a, b in pairs)
            if matters and results[0] != results[1]:
                return Evidence(words.round_situation(places), results)
    return None
