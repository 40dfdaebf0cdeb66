"""Drills that ask about the deal, and about what happens between rounds."""

from collections.abc import Callable
from random import Random

from president.game import standings
from president.game.players import STAND_INS
from president.rules.ruleset import Rules
from president.teach import round_claims
from president.teach.claims import Claim
from president.teach.drills.drill import Drill, Seats, beliefs, true_elsewhere
from president.text.message import Message


def make(name: str, rules: Rules, rng: Random) -> Drill:
    """Wrong answers are what would be true if the option were otherwise."""
    others, players = beliefs(rules, name), STAND_INS[: rng.randint(4, 6)]
    seats = Seats(players, rng.sample(players, len(players)), {}, rng.choice(players))
    prompt = Message("drill-after-round")
    if name in ("decks", "first_lead"):
        cards = dict.fromkeys(each.starting_card for each in (rules, *others))
        holders = zip(seats.places, filter(None, cards), strict=False)
        # With two decks one player has both, or the lead would be drawn for.
        hands = {player: (card,) * rules.decks for player, card in holders if name == "first_lead"}
        seats, prompt = seats._replace(places=(), hands=hands), Message("drill-first-deal")
    statements = STATEMENTS[name]
    found = {claim.text: claim for claim in statements(rules, seats) if claim.true}
    for belief in others:
        for claim, believed in zip(
            statements(rules, seats), statements(belief, seats), strict=True
        ):
            if believed.true and not claim.true:
                found[claim.text] = true_elsewhere(claim, belief, name)
    by_seats = name in ("reseat", "dealer") or not seats.places
    return Drill(prompt, seats if by_seats else seats._replace(dealer=None), list(found.values()))


def _swaps(rules: Rules, seats: Seats) -> list[Claim]:
    places = seats.places
    gifts = (
        round_claims.gives(rules, places, {}, places[low], places[high], size)
        for low, high, size in [(-1, 0, 2), (-1, 0, 1), (-2, 1, 1)]
    )
    return [*gifts, round_claims.keeps(rules, places, places[1])]


def _titles(rules: Rules, seats: Seats) -> list[Claim]:
    places = seats.places
    return [
        round_claims.title(rules, places, places[-1], title) for title in ("dishwasher", "scum")
    ]


def _scores(rules: Rules, seats: Seats) -> list[Claim]:
    """Where nobody keeps score, there is nothing to ask."""
    totals = range(len(seats.places) + 1)
    claims = (round_claims.total(rules, [seats.places], seats.players[0], n) for n in totals)
    return [claim._replace(true=claim.true and rules.uses("scoring")) for claim in claims]


def _next_leader(rules: Rules, seats: Seats) -> list[Claim]:
    leader = standings.later_leader(rules, seats.places)
    return [round_claims.leads(rules, player, leader, round_one=False) for player in seats.places]


def _first_leader(rules: Rules, seats: Seats) -> list[Claim]:
    assert seats.dealer
    leader = round_claims.first_leaders(rules, seats.players, seats.hands, seats.dealer)[0]
    return [round_claims.leads(rules, player, leader, round_one=True) for player in seats.players]


def _seating(rules: Rules, seats: Seats) -> list[Claim]:
    actual = standings.next_seating(rules, seats.players, seats.places)
    return [round_claims.seating(rules, stated, actual) for stated in (seats.players, seats.places)]


def _dealer(rules: Rules, seats: Seats) -> list[Claim]:
    assert seats.dealer
    dealer = standings.next_dealer(rules, seats.players, seats.places, seats.dealer)
    return [round_claims.deals(rules, player, dealer) for player in seats.players]


def _hand_size(rules: Rules, seats: Seats) -> list[Claim]:
    assert seats.dealer
    players, sizes = seats.players, range(2, 28)
    return [round_claims.dealt(rules, players, seats.dealer, players[0], size) for size in sizes]


STATEMENTS: dict[str, Callable[[Rules, Seats], list[Claim]]] = {
    "decks": _hand_size,
    "titles": _titles,
    "first_lead": _first_leader,
    "swap": _swaps,
    "vices_from": _swaps,
    "next_lead": _next_leader,
    "reseat": _seating,
    "dealer": _dealer,
    "scoring": _scores,
}
"""For each option, statements that are worded alike under any rules, and true under some."""
