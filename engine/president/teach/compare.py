"""How two sets of rules differ, each difference shown by a small position."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import permutations
from typing import NamedTuple

from president.cards.deck import JOKER, RANK_OF, Cards
from president.cards.moves import PASS, Move
from president.cards.names import card_name, move_name
from president.game import standings, swap
from president.game.players import STAND_INS
from president.game.position import Position
from president.game.steps import Step
from president.game.what_if import Turn, follow, holding, opening_with, table_of, take_turn
from president.rules.option_kinds import RulesError
from president.rules.options import IN_PLAY
from president.rules.ruleset import Rules
from president.teach.disputes import action, consequence, outcome, supply
from president.teach.round_claims import first_leaders
from president.text.message import Message, Words, listed, sentences, series

MAX_TURNS = 4
"""Enough for the slowest rule to show: a play, a pass, another play, and the turn coming back."""


class Evidence(NamedTuple):
    situation: Words
    results: tuple[Words, Words]
    moves: Sequence[Move] = ()


def differences(first: Rules, second: Rules) -> dict[str, Evidence | None]:
    """Each option that differs. None means that it makes no difference in play."""
    return {name: _evidence(name, first, second) for name in second.changes_from(first)}


def _evidence(name: str, first: Rules, second: Rules) -> Evidence | None:
    if name in ("ranks", "decks", "jokers"):
        reordered = name == "ranks" and _in_play(name, first, second)
        return reordered or _in_the_deck(name, first, second)
    if name in IN_PLAY:
        return _in_play(name, first, second)
    if name in ("first_lead", "must_open_with_card"):
        return _at_the_start(name, first, second)
    describe = _BETWEEN_ROUNDS.get(name)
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
                    situation = _told(turns, max(left, right, key=len))
                    results = _result(left, len(turns)), _result(right, len(turns))
                    return Evidence(situation, results, [turn.move for turn in turns])
    return None


def _told(turns: Sequence[Turn], steps: Sequence[Step]) -> Words:
    start = steps[0].before
    return sentences(
        Message("are-playing", players=listed(STAND_INS[: start.players])),
        *(Message("reigns", player=STAND_INS[seat]) for seat in start.last_places[:1]),
        *map(action, steps, turns),
    )


def _result(steps: Sequence[Step], turns: int) -> Words:
    early = Message("stops-at-move", move=len(steps)) if len(steps) < turns else None
    return sentences(early, consequence(steps[-1]))


def _turns(decks: Sequence[Rules], every_rank: bool) -> list[Turn]:
    """One of each kind of play: the ranks that an option names, and a few that none does."""
    shared = Counter(decks[0].deck)
    for rules in decks:
        shared &= Counter(rules.deck)
    groups: dict[str, Cards] = {}
    for card in shared.elements():
        groups[RANK_OF[card]] = (*groups.get(RANK_OF[card], ()), card)
    named = {JOKER}.union(*(ranks for rules in decks for ranks in rules.named_ranks.values()))
    plain = [rank for rank in groups if rank not in named]
    ranks = plain if every_rank else plain[:2] + plain[2:][-1:]
    jokers = groups.get(JOKER, ())
    plays = [
        Move.of(cards)
        for size in ((1,) if every_rank else (1, 2, 4, 5, 3))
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
                state = tuple(_without_hands(step.after) for step in steps)
                if state not in seen:
                    seen.add(state)
                    rest = spare - Counter(turn.move.cards)
                    queue.append((steps[0].after, steps[1].after, [*made, turn], rest))


def _without_hands(position: Position) -> object:
    return position._replace(groups=()).future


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


def _between_rounds(
    name: str, first: Rules, second: Rules, describe: Callable[[Rules, Sequence[int]], Words]
) -> Evidence | None:
    pairs = list(_with_only(name, first, second))
    for players in 4, 5:
        for places in permutations(range(players)):
            results = describe(first, places), describe(second, places)
            matters = any(describe(a, places) != describe(b, places) for a, b in pairs)
            if matters and results[0] != results[1]:
                seated = STAND_INS[:players]
                finished = Message(
                    "round-finished", seated=listed(seated), dealer=seated[-1], order=_order(places)
                )
                return Evidence(finished, results)
    return None


def _order(seats: Sequence[int]) -> Words:
    return series(STAND_INS[seat] for seat in seats)


def _swaps(rules: Rules, places: Sequence[int]) -> Words:
    swaps = (
        Message("two-swap", low=STAND_INS[each.low], high=STAND_INS[each.high], count=each.size)
        for each in swap.exchanges(rules, places)
    )
    return sentences(*swaps) or Message("nobody-swaps")


def _leader(rules: Rules, places: Sequence[int]) -> Words:
    return Message("is-leader", player=STAND_INS[standings.later_leader(rules, places)])


def _seats(rules: Rules, places: Sequence[int]) -> Words:
    seats = standings.next_seating(rules, range(len(places)), places)
    start = seats.index(0)
    return Message("next-seats", order=_order(seats[start:] + seats[:start]))


def _dealer(rules: Rules, places: Sequence[int]) -> Words:
    seats = range(len(places))
    return Message(
        "deals-next", player=STAND_INS[standings.next_dealer(rules, seats, places, seats[-1])]
    )


def _scores(rules: Rules, places: Sequence[int]) -> Words:
    if not rules.uses("scoring"):
        return Message("no-score")
    scores = (
        Message("one-score", player=STAND_INS[seat], score=standings.total(rules, [places], seat))
        for seat in places
    )
    return Message("the-score", scores=listed(scores))


_BETWEEN_ROUNDS: dict[str, Callable[[Rules, Sequence[int]], Words]] = {
    "swap": _swaps,
    "vices_from": _swaps,
    "next_lead": _leader,
    "reseat": _seats,
    "dealer": _dealer,
    "scoring": _scores,
}
