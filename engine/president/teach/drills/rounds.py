"""Drills that ask about the deal, and about what happens between rounds."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from president.cards.deck import RANK_OF, SUITS, in_order
from president.game import dealing, standings, swap
from president.game.players import DEFAULT_NAMES, Player
from president.rules.ruleset import Rules
from president.rules.titles import OWN_TITLES
from president.teach.course import round_claims
from president.teach.course.claims import Claim, Names
from president.teach.drills.drill import MOST_RIGHT, MOST_WRONG, Drill, SeatsSituation, beliefs
from president.text.message import Message, sentences

HAND = 4
"""The size of a hand that is shown: more than the largest swap, and within any deck's ranks."""

Statement = Callable[[Rules], Claim]


def make(name: str, rules: Rules, rng: Random) -> Drill:
    """A drill on option `name`. The wrong answers would be true if the option had another value."""
    others = beliefs(rules, name)
    if name == "next_lead":  # A wrong answer can't rest on a starting card that isn't shown.
        others = [each for each in others if each.rules.next_lead != "first-lead"]
    prompt, seats = _prompt_and_seats(name, rules, [each.rules for each in others], rng)
    if name == "titles" and not isinstance(rules.titles, str):
        return Drill(prompt, seats._replace(dealer=None), _own_titles(rules, seats, rng))
    statements = STATEMENTS[name]
    right = [claim for each in statements(rules, seats) if (claim := each(rules)).true]
    wrong = {
        claim.text: belief.explain(claim)
        for belief in reversed(others)  # Reversed, so that the most usual value wins a tie.
        for each in statements(belief.rules, seats)
        if each(belief.rules).true and not (claim := each(rules)).true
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
    # With two decks one player has both, or the lead would be drawn for.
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


def _swaps(rules: Rules, seats: SeatsSituation) -> list[Statement]:
    places = seats.places
    gives = partial(round_claims.gives, places=places, hands={})
    gifts = (
        partial(gives, giver=places[each.low], taker=places[each.high], what=each.size)
        for each in swap.exchanges(rules, range(len(places)))
    )
    return [*gifts, partial(round_claims.keeps, places=places, player=places[1])]


def _takes(rules: Rules, seats: SeatsSituation) -> list[Statement]:
    high, low = seats.places[0], seats.places[-1]
    rank = RANK_OF[swap.weakest(rules, seats.hands[low], 1)[0]]
    asks = partial(round_claims.asks, places=seats.places, hands=seats.hands, asker=high, rank=rank)
    return [asks, *_choices(high, back=False)]


def _gives_back(rules: Rules, seats: SeatsSituation) -> list[Statement]:
    high, low = seats.places[0], seats.places[-1]
    size = swap.exchanges(rules, range(len(seats.places)))[0].size
    gives = partial(
        round_claims.gives, places=seats.places, hands=seats.hands, giver=high, taker=low
    )
    gifts = (pick(rules, seats.hands[high], size) for pick in (swap.weakest, swap.strongest))
    return [*(partial(gives, what=gift) for gift in gifts), *_choices(high, back=True)]


def _choices(player: Player, back: bool) -> list[Statement]:
    return [
        partial(round_claims.chooses, player=player, back=back, stated=so) for so in (True, False)
    ]


def _titles(rules: Rules, seats: SeatsSituation) -> list[Statement]:
    places = seats.places
    last = standings.title(rules, len(places), len(places) - 1)
    return [partial(round_claims.title, places=places, player=places[-1], stated=last)]


def _scores(rules: Rules, seats: SeatsSituation) -> list[Statement]:
    """A statement of one player's score, or none if the table keeps no score."""
    rounds, player = [seats.places], seats.players[0]
    total = standings.total(rules, rounds, player)
    statement = partial(round_claims.total, rounds=rounds, player=player, stated=total)
    return [statement] if rules.uses("scoring") else []


def _next_table(rules: Rules, seats: SeatsSituation) -> tuple[Names, Player]:
    """The seating and the dealer of the round to come."""
    players, places, _, dealer = seats
    assert dealer
    if not places:
        return players, dealer
    seating = standings.next_seating(rules, players, places)
    return seating, standings.next_dealer(rules, players, places, dealer)


def _leader(rules: Rules, seats: SeatsSituation) -> list[Statement]:
    def leader(under: Rules) -> Player:
        seating, dealer = _next_table(under, seats)
        return round_claims.leaders(under, seating, seats.hands, dealer, seats.places)[0]

    return [lambda under: round_claims.leads(under, leader(rules), leader(under), not seats.places)]


def _seating(rules: Rules, seats: SeatsSituation) -> list[Statement]:
    stated = _next_table(rules, seats)[0]
    return [lambda under: round_claims.seating(under, stated, _next_table(under, seats)[0])]


def _dealer(rules: Rules, seats: SeatsSituation) -> list[Statement]:
    stated = _next_table(rules, seats)[1]
    return [lambda under: round_claims.deals(under, stated, _next_table(under, seats)[1])]


def _hand_size(rules: Rules, seats: SeatsSituation) -> list[Statement]:
    (seating, dealer), player = _next_table(rules, seats), seats.players[0]
    last_places = [seating.index(each) for each in seats.places]
    dealt = dealing.recipients(rules, len(seating), seating.index(dealer), last_places)
    facts = seating, dealer, player, dealt.count(seating.index(player)), seats.places
    return [lambda under: round_claims.dealt(under, *facts)]


STATEMENTS: dict[str, Callable[[Rules, SeatsSituation], list[Statement]]] = {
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
"""For each option, makes statements from some rules, which can be checked under any others."""
