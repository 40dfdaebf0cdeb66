"""Scenarios for the options that act between rounds, such as the swap, the deal and the score."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations

from president.cards.names import card_name
from president.game import standings, swap
from president.game.players import DEFAULT_NAMES, MAX_PLAYERS, MIN_PLAYERS, Player
from president.rules.ruleset import Rules
from president.teach.compare.best_demonstration import Scenario, ScenarioResult
from president.teach.course.claims import Names
from president.teach.course.round_claims import hand_sizes, leaders, next_table
from president.text.message import Message, Words, listed, sentences, series


def scenarios(name: str) -> Iterator[Scenario]:
    """Finished rounds of various sizes and orders, each describing what option `name` then does."""
    sizes = *range(5, MAX_PLAYERS + 1), MIN_PLAYERS
    for places in *permutations(DEFAULT_NAMES[:4]), *(DEFAULT_NAMES[:size] for size in sizes):
        seated = DEFAULT_NAMES[: len(places)]
        facts = {"seated": listed(seated), "dealer": seated[-1], "order": series(places)}
        yield Scenario(Message("round-finished", **facts), partial(_result, name, places))


def _result(name: str, places: Names, rules: Rules) -> ScenarioResult:
    words = _DESCRIPTIONS[name](rules, places)
    return ScenarioResult([words], words)


def _exchanges(id: str, rules: Rules, places: Names) -> Iterator[Message]:
    for low, high, size, *_ in swap.exchanges(rules, range(len(places))):
        yield Message(id, low=places[low], high=places[high], count=size)


def _swaps(rules: Rules, places: Names) -> Words:
    return sentences(*_exchanges("two-swap", rules, places)) or Message("nobody-swaps")


def _first_swap(id: str, how: str, rules: Rules, places: Names) -> Words:
    first = next(_exchanges(id, rules, places), None)
    return first.but(how=how) if first else Message("nobody-swaps")


def _next_table(rules: Rules, places: Names) -> tuple[Names, Player]:
    seated = DEFAULT_NAMES[: len(places)]
    return next_table(rules, seated, places, seated[-1])


def _leader(rules: Rules, places: Names) -> Words:
    if rules.next_lead == "first-lead" and rules.starting_card:
        return Message("holder-leads", card=card_name(rules.starting_card))
    seats, dealer = _next_table(rules, places)
    return Message("is-leader", player=leaders(rules, seats, {}, dealer, places)[0])


def _hands(rules: Rules, places: Names) -> Words:
    sizes = hand_sizes(rules, *_next_table(rules, places), places)
    counts = (Message("one-score", player=player, score=sizes[player]) for player in places)
    return Message("next-hands", counts=listed(counts), spare=len(rules.deck) - sum(sizes.values()))


def _seats(rules: Rules, places: Names) -> Words:
    seats, _ = _next_table(rules, places)
    start = seats.index(DEFAULT_NAMES[0])
    return Message("next-seats", order=series([*seats[start:], *seats[:start]]))


def _dealer(rules: Rules, places: Names) -> Words:
    return Message("deals-next", player=_next_table(rules, places)[1])


def _scores(rules: Rules, places: Names) -> Words:
    if not rules.uses("scoring"):
        return Message("no-score")
    scores = (
        Message("one-score", player=player, score=standings.total(rules, [places], player))
        for player in places
    )
    return Message("the-score", scores=listed(scores))


_DESCRIPTIONS: dict[str, Callable[[Rules, Names], Words]] = {
    "swap": _swaps,
    "vices_from": _swaps,
    "next_lead": _leader,
    "reseat": _seats,
    "dealer": _dealer,
    "scoring": _scores,
    "points": _scores,
    "takes": lambda rules, places: _first_swap("swap-takes", rules.takes, rules, places),
    "give_back": lambda rules, places: _first_swap("swap-returns", rules.give_back, rules, places),
    "spare_cards": _hands,
}
