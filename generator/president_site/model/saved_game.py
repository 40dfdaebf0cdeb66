"""Games as they are saved and linked: the cards dealt and the moves made, never just a seed."""

from collections.abc import Sequence
from typing import NamedTuple, NotRequired, TypedDict, cast

from president import Match, Move, Position, Rules
from president.cards.moves import Action
from president.game import dealing
from president.game.players import Player, read_player, spell_player
from president_site.model.links import Spelling, expect, pack, read_name, read_rules


class SavedStart(TypedDict):
    """A `Start` in JSON, less the fields that hold their defaults."""

    rules: Spelling
    names: list[str]
    hands: list[str]
    turn: int
    table: NotRequired[str]
    reversed: NotRequired[bool]
    last_places: NotRequired[list[int]]
    swap: NotRequired[bool]
    round: NotRequired[int]
    beneath: NotRequired[list[str]]
    turned: NotRequired[bool]


class Start(NamedTuple):
    """The beginning of a round, or a stated position."""

    rules: Rules
    names: Sequence[Player]
    hands: Sequence[str]
    turn: int
    table: str = ""
    reversed: bool = False
    last_places: Sequence[int] = ()
    swap: bool = False
    """The hands are as dealt, with the swap still to come."""
    round: int = 0
    """The round's number, from 2 up. It is 0 for the first round, or if unknown."""
    beneath: Sequence[str] = ()
    """The plays under the table, oldest first."""
    turned: bool = False
    """Play went anticlockwise before this trick."""

    @staticmethod
    def of(
        position: Position,
        names: Sequence[Player],
        swap: bool = False,
        beneath: Sequence[Move] = (),
    ) -> "Start":
        hands = tuple(" ".join(hand) for hand in position.hands)
        table, last = str(position.table or ""), tuple(position.last_places)
        return Start(
            position.rules, tuple(names), hands, position.turn, table, position.reversed, last, swap
        )._replace(beneath=tuple(map(str, beneath)))

    @staticmethod
    def from_json(data: object) -> "Start":
        fields = expect(dict, data)
        start = Start(
            read_rules(fields["rules"]),
            tuple(read_player(read_name(name)) for name in expect(list, fields["names"])),
            tuple(expect(str, hand) for hand in expect(list, fields["hands"])),
            expect(int, fields["turn"]),
            expect(str, fields.get("table", "")),
            expect(bool, fields.get("reversed", False)),
            tuple(expect(int, seat) for seat in expect(list, fields.get("last_places", []))),
            expect(bool, fields.get("swap", False)),
            expect(int, fields.get("round", 0)),
            tuple(expect(str, play) for play in expect(list, fields.get("beneath", []))),
            expect(bool, fields.get("turned", False)),
        )
        if len(start.names) != len(start.hands):
            raise ValueError("one name a hand")
        if start.swap and (not start.last_places or start.table or not all(start.hands)):
            raise ValueError("a swap follows a deal")
        if start.round and not (start.last_places and 1 < start.round < 10_000):
            raise ValueError("no such round")
        return start

    def to_json(self) -> SavedStart:
        optional = self._field_defaults
        fields = {
            key: list(value) if type(value) is tuple else value
            for key, value in self._asdict().items()
            if value or key not in optional
        }
        names = list(map(spell_player, self.names))
        return cast(SavedStart, fields | {"rules": self.rules.spelling, "names": names})

    def position(self) -> Position:
        """The position at this start. Cards in no hand count as played, or as set aside."""
        position = Position.setup(
            self.rules,
            self.hands,
            self.turn,
            table=self.table,
            reversed=self.reversed,
            last_places=self.last_places,
            beneath=self.beneath,
            turned=self.turned,
        )
        return position._replace(hidden=dealing.set_aside(self.rules, position.groups))

    def match(self, seed: int, rounds: int | None = None, target: int | None = None) -> Match:
        """A match that begins here. If a swap is due, the gifts that involve no choice are made."""
        match = Match.at(self.position(), seed, rounds, target)
        return match.with_swap() if self.swap else match


def game_link(start: Start, moves: Sequence[Action], you: int) -> str:
    """A link's fragment that opens the game after `moves`, with the visitor in seat `you`.

    A visitor who has opened it before carries on from where they left off.
    """
    packed = pack({"start": start.to_json(), "moves": list(map(str, moves)), "you": you})
    return f"game={packed}"


def play_on_link(start: Start, moves: Sequence[Action], you: int) -> str:
    """Like `game_link`, but the link always starts afresh."""
    return f"{game_link(start, moves, you)}&anew"
