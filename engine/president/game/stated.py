"""Turn a position that somebody states into one that can arise, or say why it cannot."""

from collections import Counter
from collections.abc import Collection, Sequence

from president.cards.deck import RANK_OF, Cards, grouped
from president.cards.moves import Move
from president.cards.names import COUNTS, card_name, rank_name
from president.cards.notation import Text, choose_suits, read_cards
from president.game.dealing import check_players, fresh
from president.game.position import Position
from president.rules.ruleset import Rules
from president.text.errors import SetupError


def take(rules: Rules, piles: Sequence[Text]) -> list[Cards]:
    """Draw several piles from one deck. A SetupError's `seat` is the pile that overdraws it."""
    wanted = [read_cards(pile) for pile in piles]
    flat = [item for pile in wanted for item in pile]
    cards = iter(choose_suits(flat, rules.deck))
    drawn = [tuple(next(cards) for _ in pile) for pile in wanted]
    used: Cards = ()
    for index, (items, pile) in enumerate(zip(wanted, drawn, strict=True)):
        for item, card in zip(items, pile, strict=True):
            used += (card,)
            if used.count(card) > rules.deck.count(card):
                raise SetupError(_shortage(rules, item, card), seat=index)
    return drawn


def position(
    rules: Rules,
    hands: Sequence[Text],
    turn: int,
    table: Text | None,
    owner: int | None,
    passed: Collection[int],
    reversed: bool,
    last_places: Sequence[int],
) -> Position:
    players = len(hands)
    check_players(players)
    try:
        laid, *held = take(rules, [table or "", *hands])
    except SetupError as error:
        seat = error.seat - 1 if error.seat else None
        raise SetupError(str(error), "table" if seat is None else "hands", seat) from None
    for part, seats in ("turn", [turn]), ("owner", [owner or 0]), ("passed", passed):
        if any(seat not in range(players) for seat in seats):
            raise SetupError(f"The seats here are 0 to {players - 1}.", part)
    if last_places and sorted(last_places) != list(range(players)):
        raise SetupError("Last round's places must list every player once.", "last_places")

    out = [seat for seat in range(players) if not held[seat]]
    if players - len(out) < 2:
        raise SetupError("At least two players must hold cards, or the round is over.")
    if turn in out or turn in passed:
        raise SetupError("It cannot be the turn of a player who has passed or gone out.", "turn")
    if passed and not laid and not rules.leader_may_pass:
        raise SetupError("Nobody can have passed before the lead.", "passed")
    holders = sum(1 << seat for seat in range(players) if held[seat])
    start = fresh(rules, tuple(map(grouped, held)), turn, last_places)
    start = start._replace(
        holders=holders,
        active=holders & ~sum(1 << seat for seat in set(passed)),
        places=(*out, *(None,) * (players - len(out))),
        opening=None if out else start.opening,
        hidden=tuple((Counter(rules.deck) - Counter(sum(held, laid))).elements()),
    )
    if laid and owner is None:
        earlier = ((turn - back) % players for back in range(1, players))
        owner = next((seat for seat in earlier if seat not in passed), turn)
    if laid and (owner == turn or owner in passed):
        raise SetupError("The table's owner can neither have passed nor be next to play.", "owner")
    return facing(start, laid, reversed, owner)


def facing(start: Position, table: Cards, reversed: bool, owner: int | None) -> Position:
    """`start` with cards on the table and the order as stated."""
    rules = start.rules
    if reversed and not (rules.revolution or (table and rules.reverse_rank != "none")):
        raise SetupError(
            "Nothing in these rules can have reversed the order here. "
            "Use rules with a revolution, or leave 'reversed' out.",
            "reversed",
        )
    start = start._replace(reversed=reversed, revolution=reversed and rules.revolution)
    if not table:
        return start
    move = Move.of(table)
    if not move.rank:
        raise SetupError(
            f"The cards on the table must be of one rank, but {move} are not.", "table"
        )
    if move.rank == rules.reverse_rank and rules.revolution:
        start = start._replace(revolution=not reversed)
    return start._replace(table=move, owner=owner, series=move.size, opening=None)


def _shortage(rules: Rules, item: str, card: str) -> str:
    rank = RANK_OF[card]
    if card not in rules.deck:
        ranks = " ".join(rules.order())
        return (
            f"There is no {rank_name(rank)} in this deck ({ranks}). Change the card or the rules."
        )
    if item != card:
        return f"This deck has only {COUNTS[4 * rules.decks]} {rank_name(rank, 2)}. Use fewer."
    copies = {1: "once", 2: "twice"}.get(count := rules.deck.count(card), f"{count} times")
    return f"The {card_name(card)} ({card}) is in this deck only {copies}. Use another card."
