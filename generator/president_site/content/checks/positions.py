"""Read the position that an item states, and check that a real game could reach it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from president import Move, Position, SetupError
from president.cards.deck import Cards, grouped
from president.cards.notation import read_cards, read_joker_ranks
from president.game import dealing, standings
from president.game.players import DEFAULT_NAMES, Player
from president.game.setup.flaws import Flaw, SetupPart, flaw
from president.game.setup.past_flaws import past_flaw
from president.game.stated import must_say_order, take
from president_site.content import schema
from president_site.content.checks.checking import Check, nothing_as_blank
from president_site.content.validation import cut_by_comma
from president_site.content.yaml.node import Reported, YamlNode
from president_site.model.saved_game import Start

_KEY_AND_ADVICE: dict[SetupPart, tuple[str, str]] = {
    "hands": ("hands", "Change the hands"),
    "table": ("table", "Change the table"),
    "beneath": ("beneath", "Change the plays"),
    "reversed": ("reversed", "Change 'reversed' or the cards"),
    "turned": ("direction", "Change 'direction' or the cards"),
    "turn": ("lead", "Make that player the 'lead'"),
    "last_places": ("last_round", "List 'hands' in that order"),
}

_flaw = lru_cache(maxsize=1 << 10)(flaw)  # Many questions show the same table.


class StatedPosition(NamedTuple):
    position: Position
    names: list[Player]
    beneath: tuple[Move, ...]
    turned: bool
    """Whether play goes against the direction that the plays on the table would give it."""

    def start(self, swap: bool = False) -> Start:
        return Start.of(self.position, self.names, swap, self.beneath)._replace(turned=self.turned)


def read_position(check: Check, item: schema.WithHands, just_dealt: bool = False) -> StatedPosition:
    """Read and check a position with every hand given. `just_dealt` means before the swap."""
    refuse_blank_hands(check["hands"], item.hands)
    names = check["hands"].names(list(item.hands))
    hands = [(check.at["hands"][name], nothing_as_blank(text)) for name, text in item.hands.items()]
    table, held, beneath = table_and_hands(check, item, hands)
    last = check["last_round"].everyone(item.last_round, names) if item.last_round else []
    turn = standings.later_leader(check.rules, last) if last else 0
    if last and dealing.uses_first_lead(check.rules, last):
        turn = dealing.first_leaders(check.rules, list(map(grouped, held)))[0]
    default_turn = turn
    if item.lead:
        turn = check["lead"].seat(item.lead, names)
    setup = partial(
        Position.setup, check.rules, held, turn, table=table.written, reversed=item.reversed,
        last_places=last, beneath=[play.written for play in beneath],
    )  # fmt: skip
    try:
        position = setup()
        if turned := item.direction not in (None, schema.DIRECTIONS[position.backwards]):
            position = setup(turned=True)
    except SetupError as error:
        if error.part == "turn":
            message = f"{names[turn]} has no cards to start with. Name another 'lead'."
            raise check.at["lead"].fail(message) from None
        key = "direction" if error.part == "turned" else error.part
        raise check.at[key].fail(str(error)) from None
    # The swap may still move the starting card, so the stated leader can't be checked yet.
    open_lead = just_dealt and dealing.uses_first_lead(check.rules, last)
    to_check = position._replace(turn=default_turn) if open_lead else position
    require_reachable(check.at, item, to_check, names, just_dealt)
    if not item.suppose and (found := past_flaw(position, beneath)):
        raise report_flaw(check.at, item, found)
    return StatedPosition(position, names, beneath, turned)


def table_and_hands(
    check: Check, item: schema.OnTable, hands: Sequence[tuple[YamlNode, str]]
) -> tuple[Move, list[Cards], tuple[Move, ...]]:
    """The top play, the hands and the plays beneath, all from one deck."""
    table = check.at["table"], nothing_as_blank(item.table)
    beneath = [(check.at["beneath"][n], text) for n, text in enumerate(item.beneath)]
    if beneath and not table[1]:
        raise check.at["beneath"].fail("Nothing lies on these. Put the top play under 'table'.")
    may_lock = bool(beneath) or isinstance(item, schema.WithHands)
    drawn = read_piles(check, [table, *hands, *beneath], need_suits=True, may_lock=may_lock)
    plays = zip((drawn[0], *drawn[1 + len(hands) :]), (table, *beneath), strict=True)
    top, *earlier = (Move.of(cards, read_joker_ranks(text)) for cards, (_, text) in plays)
    return top, drawn[1 : 1 + len(hands)], tuple(earlier)


def read_piles(
    check: Check, piles: Sequence[tuple[YamlNode, str]], need_suits: bool, may_lock: bool = False
) -> list[Cards]:
    """Take the cards for several piles from one deck. Each pile is its node and its text.

    Every unreadable pile is reported. With `need_suits`, so is any that omits a suit that matters.
    """
    mistakes = check.at.source.mistakes
    earlier = len(mistakes)
    for at, text in piles:
        with suppress(Reported), at.blame():
            read_cards(text)
    if mistakes[earlier:]:
        raise Reported
    try:
        drawn = take(check.rules, [text for _, text in piles])
    except SetupError as error:
        raise piles[error.seat or 0][0].fail(str(error)) from None
    for (at, text), cards in zip(piles, drawn, strict=True) if need_suits else ():
        with suppress(Reported):
            replace(check, at=at).require_suits(text, cards, may_lock)
    if mistakes[earlier:]:
        raise Reported
    return drawn


def refuse_blank_hands(check: Check, hands: dict[str, str]) -> None:
    """Fail on a blank hand: `{Ann: 9H, 9S}` would otherwise add a player called 9S."""
    for name in hands:
        if check.at[name].data() == "":
            blank = f"'{name}' has no cards. List them, or write 'none' if they are out."
            raise check.at.key(name).fail(cut_by_comma(check.at, name) or blank)


def require_reachable(
    at: YamlNode,
    item: schema.QuizItem,
    position: Position,
    names: Sequence[Player] = DEFAULT_NAMES,
    just_dealt: bool = False,
) -> None:
    """Fail if no game could reach the position, unless the item has `suppose: true`."""
    if item.suppose:
        return
    found, table = _flaw(position, tuple(names), just_dealt), position.table
    omitted = "reversed" not in item.model_fields_set and (not found or found.part == "reversed")
    if omitted and table and must_say_order(position.rules, table):
        other = "" if found else ", or 'reversed: false' if it turned the order back"
        raise at["table"].fail(f"Laying {table} turns the order over. Add 'reversed: true'{other}.")
    if found:
        raise report_flaw(at, item, found)


def report_flaw(at: YamlNode, item: schema.QuizItem, found: Flaw) -> Reported:
    key, fix = _KEY_AND_ADVICE[found.part]
    if key == "hands" and isinstance(item, schema.OwnHand):
        key, fix = "hand", "Change the hand"
    return at[key].fail(cannot_arise(found.words, fix))


def cannot_arise(why: object, fix: str) -> str:
    return f"This cannot come up. {why} {fix}, or add 'suppose: true' for a what-if."
