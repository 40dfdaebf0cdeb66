"""Collect the cards that a question or example shows, to compare its prose with."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from president import Move, Position
from president.cards.deck import Cards
from president.cards.notation import read_ranks
from president.game.players import Player, spell_player
from president.game.steps import Step
from president_site.content import schema
from president_site.content.prose.vocabulary import READER
from president_site.content.yaml.node import plain_key
from president_site.model.example import Example
from president_site.model.question import Choices, Picks, Question
from president_site.model.scenes import Facing, FromSeat, MovesSoFar, OpenTable, Standings

NamedPlay = tuple[str, Cards]
"""A player's name, and the cards they laid, tried or gave. The name is blank if unknown."""


class ItemCards(NamedTuple):
    """The cards that an item shows at any point, since prose may look back or ahead.

    Names are in lower case. Played cards are as a move writes them, so a joker in a run is `JK=7`.
    """

    tables: Sequence[Cards] = ()
    """Each play that has been on the table, oldest first."""
    plays: Sequence[NamedPlay] = ()
    hands: Mapping[str, Cards] = {}
    """Every card that each player has held."""
    offered: Sequence[Cards] = ()
    """The plays among the answers."""
    now: NamedPlay | None = None
    """In an example, the play of the step that the prose belongs to."""
    asked: Sequence[str] = ()
    """The ranks asked for in a swap."""

    @property
    def cards(self) -> Cards:
        """Every card that is held, played or offered."""
        return sum([*self.hands.values(), *(cards for _, cards in self.plays), *self.offered], ())


def of_question(question: Question) -> ItemCards:
    body = question.body
    choices = body.choices if isinstance(body, Choices) else ()
    offered = [choice.move.written for choice in choices if choice.move]
    match question.scene:
        case Facing(position, hand, tried, beneath):
            hand = body.hand if isinstance(body, Picks) else hand
            tables = _pile(position, beneath)
            plays = [("", cards) for cards in (*tables, tried and tried.written) if cards]
            return ItemCards(tables, plays, {READER: hand} if hand else {}, offered)
        case MovesSoFar(steps, names, beneath=beneath):
            return _of_trick(steps[0].before, beneath, names, steps)
        case OpenTable(position, names, beneath=beneath):
            start = _of_trick(position, beneath, names, ())
            return start._replace(hands={READER: position.hand(position.turn), **start.hands})
        case FromSeat(position, names, you, steps):
            shown = _of_trick(steps[0].before if steps else position, (), names, steps)
            hands = {**shown.hands, READER: position.hand(you)}
            return shown._replace(hands=hands, offered=offered)
        case Standings(names, held):
            return ItemCards(hands={_key(n): h for n, h in zip(names, held, strict=True) if h})
    return ItemCards()


def of_steps(example: Example, steps: Sequence[schema.ExampleStep]) -> Iterator[ItemCards]:
    """The cards shown at the start of an example, and then up to each of its steps."""
    first, *scenes = (each.scene for each in example.frames if isinstance(each.scene, OpenTable))
    asked = [rank for step in steps for rank in read_ranks(step.asked or "")]
    yield (shown := _of_trick(first.position, first.beneath, first.names, ()))
    for stated, scene in zip(steps, scenes, strict=True):
        cards = scene.gift or (scene.refused or scene.steps[-1]).move.written
        now, tables, hands = (plain_key(stated.player), cards), shown.tables, shown.hands
        if scene.gift:
            held = zip(map(_key, scene.names), scene.position.hands, strict=True)
            hands = {n: tuple((Counter(hands[n]) | Counter(hand)).elements()) for n, hand in held}
        elif cards and not scene.refused:
            tables = [*tables, cards]
        yield (shown := ItemCards(tables, [*shown.plays, now], hands, now=now, asked=asked))


def _pile(position: Position, beneath: Sequence[Move]) -> list[Cards]:
    return [play.written for play in (*beneath, position.table) if play]


def _of_trick(
    start: Position, beneath: Sequence[Move], names: Sequence[Player], steps: Sequence[Step]
) -> ItemCards:
    keys = list(map(_key, names))
    plays = [("", cards) for cards in _pile(start, beneath)]
    plays += [(keys[step.before.turn], step.move.written) for step in steps if step.move.size]
    hands = dict(zip(keys, start.hands, strict=True))
    return ItemCards([cards for _, cards in plays], plays, hands)


def _key(player: Player) -> str:
    return plain_key(spell_player(player))
