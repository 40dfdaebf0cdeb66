"""A ruling in words, naming the actual cards."""

from collections import Counter

from president.cards.deck import JOKER, Cards
from president.cards.moves import Move
from president.cards.names import card_name, move_name, set_name
from president.rules.ruleset import Rules
from president.rules.trick import Ruling, Trick
from president.text.message import Argument, Message, Words, listed, sentences


def verdict(
    rules: Rules,
    ruling: Ruling,
    trick: Trick,
    table: Move | None,
    move: Move,
    hand: Cards,
    /,
    **names: Words,
) -> Words:
    """Why a move is legal, or why not. `names` stand in for `play`, `table` and `counted`."""
    if ruling.refusal == "not-in-hand":
        return Message("refused-not-in-hand", cards=_missing(hand, move))
    facts: dict[str, Argument] = {
        "rule": ruling.rule,
        "after_pass": rules.after_pass,
        "play": move_name(move),
        "size": move.size,
        "facing": "equal" if ruling.effects.matches else "cards" if table else "nothing",
    }
    if table:
        facts |= {"table": move_name(table), "count": table.size, "fewer": move.size < table.size}
    if trick.opening:
        facts["card"] = card_name(trick.opening)
    id = f"refused-{ruling.refusal}" if ruling.refusal else f"allowed-{ruling.rule}"
    said = Message(id, **facts | names)
    if move.jokers and move.rank and move.rank != JOKER and ruling.refusal in (None, "too-weak"):
        counted = names.get("counted") or set_name(move.rank, move.size)
        return sentences(said, Message("counts-as", counted=counted))
    return said


def _missing(hand: Cards, move: Move) -> Words:
    held = Counter(hand)
    cards = (
        Message("missing-card", card=card_name(card), place=held[card] + 1)
        for card in Counter(move.cards) - held
    )
    return listed(cards, last="list-or")
