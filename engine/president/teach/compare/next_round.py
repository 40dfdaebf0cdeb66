"""Scenarios for the options that act between rounds, such as the swap, the deal and the score."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import permutations

from president.cards.names import card_name
from president.game import dealing, standings, swap
from president.game.players import DEFAULT_NAMES, MAX_PLAYERS, MIN_PLAYERS
from president.rules.ruleset import Rules
from president.teach.compare.best_demonstration import Scenario, ScenarioResult
from president.text.message import Message, Words, listed, sentences, series


def scenarios(name: str) -> Iterator[Scenario]:
    """Finished rounds of various sizes and orders, each describing what option `name` then does."""
    sizes = *range(5, MAX_PLAYERS + 1), MIN_PLAYERS
    for places in *permutations(range(4)), *(range(players) for players in sizes):
        seated = DEFAULT_NAMES[: len(places)]
        facts = {"seated": listed(seated), "dealer": seated[-1], "order": order(places)}
        yield Scenario(Message("round-finished", **facts), partial(_result, name, places))


def _result(name: str, places: Sequence[int], rules: Rules) -> ScenarioResult:
    words = _DESCRIPTIONS[name](rules, places)
    return ScenarioResult([words], words)


def order(seats: Sequence[int]) -> Words:
    return series(DEFAULT_NAMES[seat] for seat in seats)


def _swaps(rules: Rules, places: Sequence[int]) -> Words:
    swaps = (
        Message(
            "two-swap", low=DEFAULT_NAMES[each.low], high=DEFAULT_NAMES[each.high], count=each.size
        )
        for each in swap.exchanges(rules, places)
    )
    return sentences(*swaps) or Message("nobody-swaps")


def _takes(rules: Rules, places: Sequence[int]) -> Words:
    who = _first_swap(rules, places)
    return Message("swap-takes", how=rules.takes, **who) if who else Message("nobody-swaps")


def _gives_back(rules: Rules, places: Sequence[int]) -> Words:
    who = _first_swap(rules, places)
    return Message("swap-returns", how=rules.give_back, **who) if who else Message("nobody-swaps")


def _first_swap(rules: Rules, places: Sequence[int]) -> dict[str, Words | int]:
    for low, high, size, *_ in swap.exchanges(rules, places):
        return {"low": DEFAULT_NAMES[low], "high": DEFAULT_NAMES[high], "count": size}
    return {}


def _next_table(rules: Rules, places: Sequence[int]) -> tuple[Sequence[int], int]:
    """The players by seat, and the dealer."""
    players = range(len(places))
    seats = standings.next_seating(rules, players, places)
    return seats, standings.next_dealer(rules, players, places, players[-1])


def _leader(rules: Rules, places: Sequence[int]) -> Words:
    if not dealing.uses_first_lead(rules, places):
        return Message("is-leader", player=DEFAULT_NAMES[standings.later_leader(rules, places)])
    if rules.starting_card:
        return Message("holder-leads", card=card_name(rules.starting_card))
    return Message(
        "is-leader", player=DEFAULT_NAMES[standings.left_of(*_next_table(rules, places))]
    )


def _hands(rules: Rules, places: Sequence[int]) -> Words:
    seats, dealer = _next_table(rules, places)
    last_places = [seats.index(each) for each in places]
    dealt = dealing.recipients(rules, len(seats), seats.index(dealer), last_places)
    counts = (
        Message("one-score", player=DEFAULT_NAMES[player], score=dealt.count(seats.index(player)))
        for player in places
    )
    return Message("next-hands", counts=listed(counts), spare=len(rules.deck) - len(dealt))


def _seats(rules: Rules, places: Sequence[int]) -> Words:
    seats = standings.next_seating(rules, range(len(places)), places)
    start = seats.index(0)
    return Message("next-seats", order=order(seats[start:] + seats[:start]))


def _dealer(rules: Rules, places: Sequence[int]) -> Words:
    _, dealer = _next_table(rules, places)
    return Message("deals-next", player=DEFAULT_NAMES[dealer])


def _scores(rules: Rules, places: Sequence[int]) -> Words:
    if not rules.uses("scoring"):
        return Message("no-score")
    scores = (
        Message(
            "one-score", player=DEFAULT_NAMES[seat], score=standings.total(rules, [places], seat)
        )
        for seat in places
    )
    return Message("the-score", scores=listed(scores))


_DESCRIPTIONS: dict[str, Callable[[Rules, Sequence[int]], Words]] = {
    "swap": _swaps,
    "vices_from": _swaps,
    "next_lead": _leader,
    "reseat": _seats,
    "dealer": _dealer,
    "scoring": _scores,
    "points": _scores,
    "takes": _takes,
    "give_back": _gives_back,
    "spare_cards": _hands,
}
