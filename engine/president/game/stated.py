"""Build a position from the parts that somebody states, and refuse parts that conflict."""

from collections import Counter
from collections.abc import Collection, Sequence

from president.cards.deck import RANK_OF, Cards, Hand, grouped
from president.cards.moves import PASS, Move
from president.cards.names import card_name, rank_letters, rank_name
from president.cards.notation import Text, choose_suits, read_cards, read_joker_ranks
from president.cards.runs import spelled_out
from president.game import piles
from president.game.errors import SetupError
from president.game.placing import Places, going_out
from president.game.players import check_players
from president.game.state import State
from president.rules import judge
from president.rules.history import possible_rulings
from president.rules.ruleset import Rules
from president.rules.ruling_cache import reversal_rule, rulings_on
from president.rules.traits import has_power_to
from president.rules.trick import Trick
from president.text.message import Message


def state(
    rules: Rules,
    hands: Sequence[Text],
    turn: int,
    plays: Sequence[Text],
    owner: int | None,
    passed: Collection[int],
    reversed: bool,
    last_places: Sequence[int],
    turned: bool,
) -> State:
    """Do the work of `Position.setup`. The last of `plays` is the table."""
    check_players(len(hands))
    pile, held = pile_and_hands(rules, plays, hands)
    check_seats(held, turn, owner, passed, last_places)
    *beneath, table = pile
    if passed and not table.size and judge.on_pass(rules, Trick(), pressed=False).refusal:
        raise SetupError(Message("impossible-pass"), "passed")
    start = State.fresh(rules, tuple(map(grouped, held)), turn, last_places)
    now = trick(rules, table, reversed, *start.groups, beneath=beneath)
    if beneath and piles.needs_players(piles.last_ruling(rules, pile, reversed)):
        raise SetupError(Message("pile-needs-players"), "beneath")
    if turned and not has_power_to(rules, "turns"):
        raise SetupError(Message("impossible-turning"), "turned")
    now = now._replace(backwards=now.backwards != turned)
    owner = table_owner(rules, now, len(held), turn, owner, passed) if table.size else None
    holders = sum(1 << seat for seat, hand in enumerate(held) if hand)
    seen = (card for cards in (*held, *(play.cards for play in pile)) for card in cards)
    start = start._replace(
        trick=start.trick if all(held) else Trick(),
        holder_mask=holders,
        active_mask=holders & ~sum(1 << seat for seat in set(passed)),
        places=places(rules, held, last_places, owner, table, reversed),
        hidden=tuple((Counter(rules.deck) - Counter(seen)).elements()),
    )
    return _after_missed_turns(with_table(start, table, now, owner))


def with_table(lead: State, table: Move, trick: Trick, owner: int | None) -> State:
    """Return `lead`, a state with an empty table, with `table` on it as played by `owner`."""
    if not (trick.top and owner is not None):
        return lead._replace(
            trick=trick._replace(opening=lead.opening if trick == Trick() else None)
        )
    table = table if table.rank else spelled_out(table, trick.top.ranks)
    if owner == lead.turn:
        trick = trick._replace(mover="owner", may_jump=False)
    done = lead.rules.one_turn_each << owner
    return lead._replace(
        table=table, trick=trick, owner=owner, top_seat=owner, active_mask=lead.active_mask & ~done
    )


def _after_missed_turns(state: State) -> State:
    """If the turn has gone past players since the top play, update `must_match` and who is in."""
    if state.top_seat is None or not state.table:
        return state
    effects = rulings_on(state.rules, state.trick.swept()).ruling(state.table).effects
    between = state.seats_between(state.top_seat, state.turn)
    gone_by = state.active_mask & sum(1 << seat for seat in between)
    if gone_by.bit_count() > bool(effects.skips):
        state = state._replace(trick=state.trick._replace(must_match=False))
    return state._replace(active_mask=state.active_mask ^ gone_by) if effects.sits_out else state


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
    """Parse the plays on the table and the hands, drawing all their cards from one deck."""
    try:
        drawn = take(rules, [*plays, *hands])
    except SetupError as error:
        if (seat := (error.seat or 0) - len(plays)) < 0:
            raise SetupError(error.words, "table" if seat == -1 else "beneath") from None
        raise SetupError(error.words, "hands", seat) from None
    pile = [
        Move.of(cards, read_joker_ranks(text)) for cards, text in zip(drawn, plays, strict=False)
    ]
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
    """Check `owner`, which defaults to the last player before `turn` who has not passed."""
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
    """Build the trick with `table` on top (empty for `PASS`), with the ranks `reversed` or not.

    Without `beneath`, assume the simplest earlier plays that use none of the cards `seen`.
    """
    if reversed and not reversal_rule(rules, after_a_play=table.size > 0):
        raise SetupError(Message("impossible-reversal"), "reversed")
    led = rulings_on(rules, Trick()).ruling(table)
    if table.size and led.refusal:
        refused = Message("impossible-table", cards=str(table), rule=led.rule)
        raise SetupError(refused, "table")
    if beneath:
        return piles.last_ruling(rules, [*beneath, table], reversed).after
    for way in possible_rulings(rules, table, seen, len(rules.deck)):
        if way.after.reversed == reversed:
            return way.after._replace(lock="")  # The assumed play may have had other suits.
    return led.after._replace(reversed=reversed)


def must_say_order(rules: Rules, table: Move) -> bool:
    """Whether playing `table` reverses the ranks, so that an author must state `reversed`."""
    effects = rulings_on(rules, Trick()).ruling(table).effects
    return bool(effects.flips or effects.revolts)


def places(
    rules: Rules,
    held: Sequence[Cards],
    last_places: Sequence[int],
    owner: int | None,
    table: Move,
    reversed: bool,
) -> Places:
    """Give places to seats with no cards, in seat order. `owner` went out last, on `table`."""
    taken: list[int | None] = [None] * len(held)
    for seat in sorted(range(len(held)), key=lambda seat: seat == owner):
        if not held[seat] and seat not in taken:
            before = Trick(reversed=reversed != must_say_order(rules, table))
            last_play = rulings_on(rules, before).ruling(table if seat == owner else PASS)
            for event in going_out(rules, tuple(taken), last_places, seat, last_play.effects.fouls):
                if not held[event.seat]:
                    taken[event.detail] = event.seat
    return tuple(taken)


def _shortage(rules: Rules, item: str, card: str) -> Message:
    rank = RANK_OF[card]
    if card not in rules.deck:
        return Message("rank-not-in-deck", rank=rank_name(rank), ranks=rank_letters(rules.order()))
    if item != card:
        return Message("too-many-of-rank", count=4 * rules.decks, ranks=rank_name(rank, 2))
    return Message(
        "too-many-of-card", card=card_name(card), code=card, count=rules.deck.count(card)
    )
