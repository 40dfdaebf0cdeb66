"""The cards that a piece of prose can truly be speaking of."""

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

Play = tuple[str, Cards]
"""Who laid, tried or gave which cards. The name is blank if the item doesn't say."""


class Evidence(NamedTuple):
    """Prose may look back or ahead, so this holds more than one moment. Names are in lower case.

    Cards that were laid are as a move writes them, so a joker in a run is `JK=7`.
    """

    tables: Sequence[Cards] = ()
    """What has been on the table, the latest last."""
    plays: Sequence[Play] = ()
    hands: Mapping[str, Cards] = {}
    """All that each player has held."""
    offered: Sequence[Cards] = ()
    """The plays among the answers."""
    now: Play | None = None
    """The step that the prose belongs to."""
    asked: Sequence[str] = ()
    """The ranks named in a swap."""


def of_question(question: Question) -> Evidence:
    body = question.body
    choices = body.choices if isinstance(body, Choices) else ()
    offered = [choice.move.written for choice in choices if choice.move]
    match question.scene:
        case Facing(position, hand, tried, beneath):
            hand = body.hand if isinstance(body, Picks) else hand
            tables = _pile(position, beneath)
            plays = [("", cards) for cards in (*tables, tried and tried.written) if cards]
            return Evidence(tables, plays, {READER: hand} if hand else {}, offered)
        case MovesSoFar(steps, names, beneath=beneath):
            return _after(steps[0].before, beneath, names, steps)
        case OpenTable(position, names, beneath=beneath):
            start = _after(position, beneath, names, ())
            return start._replace(hands={READER: position.hand(position.turn), **start.hands})
        case FromSeat(position, names, you, steps):
            known = _after(steps[0].before if steps else position, (), names, steps)
            return known._replace(
                hands={**known.hands, READER: position.hand(you)}, offered=offered
            )
        case Standings(names, hands):
            return Evidence(hands={_key(n): h for n, h in zip(names, hands, strict=True) if h})
    return Evidence()


def of_steps(example: Example, steps: Sequence[schema.Step]) -> Iterator[Evidence]:
    """At the start, and then at each step."""
    first, *scenes = (each.scene for each in example.frames if isinstance(each.scene, OpenTable))
    asked = [rank for step in steps for rank in read_ranks(step.asked or "")]
    yield (known := _after(first.position, first.beneath, first.names, ()))
    for stated, scene in zip(steps, scenes, strict=True):
        cards = scene.gift or (scene.refused or scene.steps[-1]).move.written
        now, tables, hands = (plain_key(stated.player), cards), known.tables, known.hands
        if scene.gift:
            held = zip(map(_key, scene.names), scene.position.hands, strict=True)
            hands = {n: tuple((Counter(hands[n]) | Counter(hand)).elements()) for n, hand in held}
        elif cards and not scene.refused:
            tables = [*tables, cards]
        yield (known := Evidence(tables, [*known.plays, now], hands, now=now, asked=asked))


def _pile(position: Position, beneath: Sequence[Move]) -> list[Cards]:
    return [play.written for play in (*beneath, position.table) if play]


def _after(
    start: Position, beneath: Sequence[Move], names: Sequence[Player], steps: Sequence[Step]
) -> Evidence:
    keys = list(map(_key, names))
    plays = [("", cards) for cards in _pile(start, beneath)]
    plays += [(keys[step.before.turn], step.move.written) for step in steps if step.move.size]
    return Evidence([cards for _, cards in plays], plays, dict(zip(keys, start.hands, strict=True)))


def _key(player: Player) -> str:
    return plain_key(spell_player(player))
