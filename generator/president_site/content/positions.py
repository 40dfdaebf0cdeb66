"""Hold a stated position against the engine, and tell the author what to change."""

from collections.abc import Sequence
from functools import lru_cache

from president import Position
from president.game.flaws import Part, flaw
from president.game.players import STAND_INS, Player
from president.game.stated import must_say_order
from president_site.content import schema
from president_site.content.yaml_node import YamlNode

_KEY_AND_MEND: dict[Part, tuple[str, str]] = {
    "hands": ("hands", "Change the hands"),
    "table": ("table", "Change the table"),
    "reversed": ("reversed", "Change 'reversed' or the cards"),
    "turned": ("direction", "Remove 'direction'"),
    "turn": ("lead", "Make that player the 'lead'"),
    "last_places": ("last_round", "List 'hands' in that order"),
}

_flaw = lru_cache(maxsize=1 << 10)(flaw)


def must_arise(
    at: YamlNode,
    item: schema.Item,
    position: Position,
    names: Sequence[Player] = STAND_INS,
    just_dealt: bool = False,
) -> None:
    if item.suppose:
        return
    found, table = _flaw(position, tuple(names), just_dealt), position.table
    unsaid = "reversed" not in item.model_fields_set and (not found or found.part == "reversed")
    if unsaid and table and must_say_order(position.rules, table):
        other = "" if found else ", or 'reversed: false' if it turned the order back"
        raise at["table"].fail(f"Laying {table} turns the order over. Add 'reversed: true'{other}.")
    if found:
        key, mend = _KEY_AND_MEND[found.part]
        if key == "hands" and isinstance(item, schema.OwnHand):
            key, mend = "hand", "Change the hand"
        raise at[key].fail(cannot_arise(found.words, mend))


def cannot_arise(why: object, mend: str) -> str:
    return f"This cannot come up. {why} {mend}, or add 'suppose: true' for a what-if."
