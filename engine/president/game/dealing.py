"""Shuffle and deal, and find who leads."""

from collections.abc import Sequence
from random import Random

from president.cards.deck import NO_CARDS, SLOT_OF, Hand
from president.game.position import MAX_PLAYERS, MIN_PLAYERS, Position
from president.game.standings import later_leader
from president.rules.ruleset import Rules
from president.text.errors import SetupError


def check_players(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise SetupError(f"President takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}.")


def recipients(rules: Rules, players: int, dealer: int) -> list[int]:
    """The seat that gets each card: one at a time, starting left of the dealer."""
    return [(dealer + 1 + index) % players for index in range(len(rules.deck))]


def first_round(rules: Rules, players: int, seed: int | None) -> Position:
    check_players(players)
    return deal(rules, players, players - 1, (), Random(seed))


def deal(
    rules: Rules, players: int, dealer: int, last_places: Sequence[int], rng: Random
) -> Position:
    # Shuffling the recipients instead of the cards leaves every hand sorted.
    seats = recipients(rules, players, dealer)
    rng.shuffle(seats)
    hands = [list(NO_CARDS) for _ in range(players)]
    for seat, card in zip(seats, rules.deck, strict=True):
        hands[seat][SLOT_OF[card]] += (card,)
    groups = tuple(map(tuple, hands))
    leaders = [later_leader(rules, last_places)] if last_places else first_leaders(rules, groups)
    return fresh(rules, groups, rng.choice(leaders), last_places)


def first_leaders(rules: Rules, groups: Sequence[Hand]) -> list[int]:
    """Who may lead round one. With two decks, two players can hold the starting card."""
    if not (card := rules.starting_card):
        return [0]
    return [seat for seat, hand in enumerate(groups) if card in hand[SLOT_OF[card]]]


def fresh(
    rules: Rules, groups: tuple[Hand, ...], turn: int, last_places: Sequence[int] = ()
) -> Position:
    """A round in which nothing has happened yet."""
    everyone = (1 << len(groups)) - 1
    opens = rules.must_open_with_card and not last_places and turn in first_leaders(rules, groups)
    return Position(
        rules=rules,
        groups=groups,
        turn=turn,
        table=None,
        owner=None,
        active=everyone,
        holders=everyone,
        places=(None,) * len(groups),
        reversed=False,
        revolution=False,
        series=0,
        opening=rules.starting_card if opens else None,
        last_places=tuple(last_places),
        hidden=(),
    )
