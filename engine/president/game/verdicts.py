"""Put a ruling into words, naming the actual cards."""

from collections import Counter

from president.cards.deck import JOKER, Cards
from president.cards.moves import Move, Run
from president.cards.names import card_name, set_name, suits_name
from president.rules.ruleset import Rules
from president.rules.trick import Ruling, Trick
from president.rules.wording import play_name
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
    """Say why a move is legal or not. `names` override arguments, such as `play` or `table`."""
    if ruling.refusal == "not-in-hand":
        return Message("refused-not-in-hand", cards=_missing(hand, move))
    arguments: dict[str, Argument] = {
        "rule": ruling.rule,
        "after_pass": rules.after_pass,
        "play": play_name(rules, move),
        "size": move.size,
        "facing": _facing(trick, move),
        "overrides": bool(ruling.effects.overrides),
        "jump_in": rules.jump_in,
        "runs": rules.runs,
        "is_run": not move.rank,
        "suits": suits_name(trick.lock),
    }
    if table:
        arguments |= {
            "table": top_name(rules, trick, table),
            "count": table.size,
            "fewer": move.size < table.size,
            "larger": rules.answer_size != "same" and not isinstance(table, Run),
        }
    if trick.opening:
        arguments["card"] = card_name(trick.opening)
    id = f"refused-{ruling.refusal}" if ruling.refusal else f"allowed-{ruling.rule}"
    said = Message(id, **arguments | names)
    if move.jokers and move.rank and move.rank != JOKER and ruling.refusal in (None, "too-weak"):
        counted = names.get("counted") or set_name(move.rank, move.size)
        return sentences(said, Message("counts-as", counted=counted))
    return said


def top_name(rules: Rules, trick: Trick, table: Move) -> Words:
    """Name the top play, adding the rank that it counts as if it covers another."""
    name, rank = play_name(rules, table), trick.top and trick.top.rank
    if rank and rank != table.rank:
        return Message("covering", play=name, counted=set_name(rank, table.size))
    return name


def _facing(trick: Trick, move: Move) -> str:
    if not trick.top:
        return "nothing"
    return "pass" if not move.size else "equal" if move.rank == trick.top.rank else "cards"


def _missing(hand: Cards, move: Move) -> Words:
    held = Counter(hand)
    cards = (
        Message("missing-card", card=card_name(card), place=held[card] + 1)
        for card in Counter(move.cards) - held
    )
    return listed(cards, last="list-or")
