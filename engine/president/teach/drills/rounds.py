"""Drills that ask about the deal, and about what happens between rounds."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from president.cards.deck import RANK_OF, SUITS, in_order
from president.game import standings, swap
from president.game.players import DEFAULT_NAMES, Player
from president.rules.ruleset import Rules
from president.rules.titles import OWN_TITLES
from president.teach.course import round_claims
from president.teach.course.claims import Claim, Names
from president.teach.drills.drill import MOST_RIGHT, MOST_WRONG, Drill, SeatsSituation, beliefs
from president.text.message import Message, sentences

HAND = 4
"""Cards in a shown hand, each of another rank: more than any swap, and few enough for any deck."""


def make(name: str, rules: Rules, rng: Random) -> Drill:
    """A drill on option `name`. The wrong answers would be true if the option had another value."""
    others = beliefs(rules, name)
    if name == "next_lead":  # A wrong answer can't rest on a starting card that isn't shown.
        others = [each for each in others if each.rules.next_lead != "first-lead"]
    prompt, seats = _prompt_and_seats(name, rules, [each.rules for each in others], rng)
    if name == "titles" and not isinstance(rules.titles, str):
        return Drill(prompt, seats._replace(dealer=None), _own_titles(rules, seats, rng))
    statements = STATEMENTS[name]
    right = [claim for claim in statements(rules, rules, seats) if claim.true]
    wrong = {
        here.text: belief.explain(here)
        for belief in reversed(others)  # Reversed, so that the most usual value wins a tie.
        for here, there in zip(
            statements(belief.rules, rules, seats),
            statements(belief.rules, belief.rules, seats),
            strict=True,
        )
        if there.true and not here.true
    }
    by_seats = name in ("reseat", "dealer", "spare_cards", "next_lead") or not seats.places
    return Drill(
        prompt,
        seats if by_seats or seats.hands else seats._replace(dealer=None),
        [*_sample(right, MOST_RIGHT, rng), *_sample(list(wrong.values()), MOST_WRONG, rng)],
    )


def _sample(claims: Sequence[Claim], most: int, rng: Random) -> list[Claim]:
    return rng.sample(claims, min(most, len(claims)))


def _prompt_and_seats(
    name: str, rules: Rules, others: Sequence[Rules], rng: Random
) -> tuple[Message, SeatsSituation]:
    players = DEFAULT_NAMES[: rng.randint(4, 7 if name == "spare_cards" else 6)]
    seats = SeatsSituation(players, rng.sample(players, len(players)), {}, rng.choice(players))
    if name == "decks":
        return Message("drill-first-deal"), seats._replace(places=())
    if name == "spare_cards":
        return Message("drill-next-deal"), seats
    if name in ("takes", "give_back"):
        hands = {
            player: in_order(rank + rng.choice(suits) for rank in rng.sample(rules.ranks, HAND))
            for player, suits in ((seats.places[0], SUITS[:2]), (seats.places[-1], SUITS[2:]))
        }
        return Message("drill-swap"), seats._replace(hands=hands)
    by_card = name == "next_lead" and rules.next_lead == "first-lead" and rules.starting_card
    if name != "first_lead" and not by_card:
        return Message("drill-after-round"), seats
    cards = filter(None, dict.fromkeys(each.starting_card for each in (rules, *others)))
    # Give one player every copy of the starting card, so that the leader is not picked by lot.
    holders = zip(rng.sample(players, len(players)), cards, strict=False)
    seats = seats._replace(hands={player: (card,) * rules.decks for player, card in holders})
    if by_card:
        return Message("drill-after-swap"), seats
    return Message("drill-first-deal"), seats._replace(places=())


def _own_titles(rules: Rules, seats: SeatsSituation, rng: Random) -> list[Claim]:
    """Claims about a player's title. Places may share a title, so repeated wordings are dropped."""
    player = rng.choice(seats.places)
    claims = [round_claims.title(rules, seats.places, player, each) for each in OWN_TITLES]
    right = next(claim for claim in claims if claim.true)._replace(topic="titles")
    mistake = Message("misconception-other-title")
    wrong = {
        claim.text: claim._replace(reason=sentences(claim.reason, mistake))
        for claim in claims
        if claim.text != right.text
    }
    return [right, *_sample(list(wrong.values()), MOST_WRONG, rng)]


def _swaps(believed: Rules, rules: Rules, seats: SeatsSituation) -> Iterator[Claim]:
    places = seats.places
    for low, high, size, *_ in swap.exchanges(believed, range(len(places))):
        yield round_claims.gives(rules, places, {}, places[low], places[high], size)
    yield round_claims.keeps(rules, places, places[1])


def _takes(believed: Rules, rules: Rules, seats: SeatsSituation) -> Iterator[Claim]:
    high, *_, low = seats.places
    rank = RANK_OF[swap.weakest(believed, seats.hands[low], 1)[0]]
    yield round_claims.asks(rules, seats.places, seats.hands, high, rank)
    yield from (round_claims.chooses(rules, high, back=False, stated=so) for so in (True, False))


def _gives_back(believed: Rules, rules: Rules, seats: SeatsSituation) -> Iterator[Claim]:
    high, *_, low = seats.places
    size = swap.exchanges(believed, range(len(seats.places)))[0].size
    for pick in swap.weakest, swap.strongest:
        gift = pick(believed, seats.hands[high], size)
        yield round_claims.gives(rules, seats.places, seats.hands, high, low, gift)
    yield from (round_claims.chooses(rules, high, back=True, stated=so) for so in (True, False))


def _titles(believed: Rules, rules: Rules, seats: SeatsSituation) -> Iterator[Claim]:
    last = standings.title(believed, len(seats.places), len(seats.places) - 1)
    yield round_claims.title(rules, seats.places, seats.places[-1], last)


def _scores(believed: Rules, rules: Rules, seats: SeatsSituation) -> Iterator[Claim]:
    rounds, player = [seats.places], seats.players[0]
    if believed.uses("scoring"):
        yield round_claims.total(rules, rounds, player, standings.total(believed, rounds, player))


def _next_table(rules: Rules, seats: SeatsSituation) -> tuple[Names, Player]:
    assert seats.dealer
    return round_claims.next_table(rules, seats.players, seats.places, seats.dealer)


def _leader(believed: Rules, rules: Rules, seats: SeatsSituation) -> Iterator[Claim]:
    def leader(under: Rules) -> Player:
        seating, dealer = _next_table(under, seats)
        return round_claims.leaders(under, seating, seats.hands, dealer, seats.places)[0]

    yield round_claims.leads(rules, leader(believed), leader(rules), not seats.places)


def _seating(believed: Rules, rules: Rules, seats: SeatsSituation) -> Iterator[Claim]:
    yield round_claims.seating(rules, _next_table(believed, seats)[0], _next_table(rules, seats)[0])


def _dealer(believed: Rules, rules: Rules, seats: SeatsSituation) -> Iterator[Claim]:
    yield round_claims.deals(rules, _next_table(believed, seats)[1], _next_table(rules, seats)[1])


def _hand_size(believed: Rules, rules: Rules, seats: SeatsSituation) -> Iterator[Claim]:
    (seating, dealer), player = _next_table(believed, seats), seats.players[0]
    size = round_claims.hand_sizes(believed, seating, dealer, seats.places)[player]
    yield round_claims.dealt(rules, seating, dealer, player, size, seats.places)


STATEMENTS: dict[str, Callable[[Rules, Rules, SeatsSituation], Iterator[Claim]]] = {
    "decks": _hand_size,
    "spare_cards": _hand_size,
    "titles": _titles,
    "first_lead": _leader,
    "swap": _swaps,
    "takes": _takes,
    "give_back": _gives_back,
    "vices_from": _swaps,
    "next_lead": _leader,
    "reseat": _seating,
    "dealer": _dealer,
    "scoring": _scores,
    "points": _scores,
}
"""For each option, what someone who plays the `believed` rules might say, judged by `rules`."""
