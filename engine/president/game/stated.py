"""Read the parts of a position that somebody states, and refuse those that make none."""

from collections.abc import Collection, Sequence

from president.cards.deck import RANK_OF, Cards, Hand
from president.cards.moves import PASS, Move
from president.cards.names import card_name, rank_name
from president.cards.notation import Text, choose_suits, read_cards, read_said
from president.game.errors import SetupError
from president.game.placing import Places, going_out
from president.rules.history import layings, unseen
from president.rules.precedents import precedents, reversal
from president.rules.ruleset import Rules
from president.rules.trick import Trick
from president.text.message import Message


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


def pile_and_hands(
    rules: Rules, plays: Sequence[Text], hands: Sequence[Text]
) -> tuple[list[Move], list[Cards]]:
    """The plays on the table, the top one last, and the hands."""
    try:
        drawn = take(rules, [*plays, *hands])
    except SetupError as error:
        if (seat := (error.seat or 0) - len(plays)) < 0:
            raise SetupError(error.words, "table" if seat == -1 else "beneath") from None
        raise SetupError(error.words, "hands", seat) from None
    pile = [Move.of(cards, read_said(text)) for cards, text in zip(drawn, plays, strict=False)]
    return pile, drawn[len(plays) :]


def check_seats(
    hands: Sequence[Cards],
    turn: int,
    owner: int | None,
    passed: Collection[int],
    last_places: Sequence[int],
) -> None:
    players = len(hands)
    for part, seats in ("turn", [turn]), ("owner", [owner or 0]), ("passed", passed):
        if any(seat not in range(players) for seat in seats):
            raise SetupError(Message("no-such-seat", last=players - 1), part)
    if last_places and sorted(last_places) != list(range(players)):
        raise SetupError(Message("incomplete-last-places"), "last_places")
    if sum(map(bool, hands)) < 2:
        raise SetupError(Message("too-few-holders"))
    if not hands[turn] or turn in passed:
        raise SetupError(Message("impossible-turn"), "turn")


def table_owner(
    rules: Rules, trick: Trick, players: int, turn: int, owner: int | None, passed: Collection[int]
) -> int:
    """By default, the last player before `turn` who has not passed."""
    if owner is None:
        step = -1 if trick.backwards else 1
        earlier = ((turn - step * back) % players for back in range(1, players))
        owner = next((seat for seat in earlier if seat not in passed), turn)
    if (owner == turn and not rules.owner_may_answer) or owner in passed:
        raise SetupError(Message("impossible-owner"), "owner")
    return owner


def trick(
    rules: Rules, table: Move, reversed: bool, *seen: Hand, beneath: Sequence[Move] = ()
) -> Trick:
    """The trick with `table` on top, unless it is a pass, by the simplest way to that order."""
    if reversed and not reversal(rules, after_a_play=table.size > 0):
        raise SetupError(Message("impossible-reversal"), "reversed")
    led = precedents(rules, Trick()).ruling(table)
    if table.size and led.refusal:
        refused = Message("impossible-table", cards=str(table), rule=led.rule)
        raise SetupError(refused, "table")
    if beneath:
        return _piled(rules, [*beneath, table], reversed)
    ways = (
        way.after for way in layings(rules, table, unseen(rules, table, *seen), len(rules.deck))
    )
    supposed = led.after._replace(reversed=reversed)
    return next((way for way in ways if way.reversed == reversed), supposed)


def _piled(rules: Rules, plays: Sequence[Move], reversed: bool) -> Trick:
    """The trick after these plays in a row, from whichever order leaves it as stated."""
    starts = [Trick()]
    if reversal(rules, after_a_play=False):
        starts.append(Trick(reversed=True, revolution=True))
    if reversal(rules):
        starts.append(Trick(reversed=True))
    for start in starts:
        trick = start
        for count, play in enumerate(plays, 1):
            # Whoever had to match may have missed their turn.
            ruling = precedents(rules, trick._replace(must_match=False)).ruling(play)
            if not play.size or ruling.refusal or (ruling.effects.clears and count < len(plays)):
                break
            trick = ruling.after
        else:
            if trick.reversed == reversed:
                return trick
    raise SetupError(Message("impossible-pile"), "beneath")


def must_say_order(rules: Rules, table: Move) -> bool:
    """Whether the table may itself have reversed the order, so that neither order is a default."""
    effects = precedents(rules, Trick()).ruling(table).effects
    return bool(effects.flips or effects.revolts)


def places(
    rules: Rules,
    held: Sequence[Cards],
    last_places: Sequence[int],
    owner: int | None,
    table: Move,
    reversed: bool,
) -> Places:
    """Those with no cards went out in seat order, but the table's owner last, and on its cards."""
    taken: list[int | None] = [None] * len(held)
    for seat in sorted(range(len(held)), key=lambda seat: seat == owner):
        if not held[seat] and seat not in taken:
            laid_on = Trick(reversed=reversed != must_say_order(rules, table))
            last_play = precedents(rules, laid_on).ruling(table if seat == owner else PASS)
            for event in going_out(rules, tuple(taken), last_places, seat, last_play.effects.fouls):
                if not held[event.seat]:
                    taken[event.detail] = event.seat
    return tuple(taken)


def _shortage(rules: Rules, item: str, card: str) -> Message:
    rank = RANK_OF[card]
    if card not in rules.deck:
        return Message("rank-not-in-deck", rank=rank_name(rank), ranks=" ".join(rules.order()))
    if item != card:
        return Message("too-many-of-rank", count=4 * rules.decks, ranks=rank_name(rank, 2))
    return Message(
        "too-many-of-card", card=card_name(card), code=card, count=rules.deck.count(card)
    )
