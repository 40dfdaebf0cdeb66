"""A question's scene as labelled piles of cards, from which its picture and text are both made."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from president import Move, Position, Rules
from president.cards.deck import RANK_OF, Card, Cards
from president.cards.moves import Gift
from president.cards.names import cards_name, move_name, rank_letters
from president.cards.runs import in_rank_order
from president.game import standings
from president.game.narration import headline, place_name, task
from president.game.players import YOU
from president.game.steps import Step
from president.rules.titles import title_name
from president.text.message import Message, Words, series
from president_site.model.question import Ordering, Picks, Question
from president_site.model.scenes import (
    Facing,
    FromSeat,
    MovesSoFar,
    OpenTable,
    Results,
    Standings,
    Undecided,
)
from president_site.render import felt
from president_site.render.choices import scrambled

Face = tuple[str, Card] | None
"""A (rank shown, card) pair, or None if face down. A joker shows the rank that it stands for."""


class Pile(NamedTuple):
    label: Words
    faces: Sequence[Face] = ()
    cards: Words = ""
    """The cards in words, such as "two nines" or "no cards"."""
    notes: Sequence[Words] = ()


class Layout(NamedTuple):
    seats: Sequence[Pile] = ()
    middle: Sequence[Pile] = ()
    tags: Sequence[Words] = ()
    held: Sequence[Pile] = ()
    facts: Sequence[Words] = ()
    """`facts` and `moves` appear only in the text, and not in the picture."""
    moves: Sequence[Words] = ()


def lay_out(question: Question) -> Layout | None:
    body = question.body
    match question.scene:
        case None:
            return _to_order(body, question.id) if isinstance(body, Ordering) else None
        case Facing() as scene:
            return _facing(scene._replace(hand=body.hand) if isinstance(body, Picks) else scene)
        case OpenTable() as scene:
            return _open_table(scene)
        case FromSeat() as scene:
            return _from_seat(scene)
        case Undecided(steps, names):
            return _undecided(MovesSoFar(steps, names))
        case MovesSoFar() as scene:
            return _undecided(scene)
        case Standings() as scene:
            return _standings(scene)
        case Results() as scene:
            return Layout([Pile(heading, notes=lines) for heading, lines in scene.columns()])


def _hand_name(cards: Cards) -> Words:
    sets = (Gift(tuple(group)) for _, group in groupby(cards, RANK_OF.get))
    return series(move_name(each, with_suits=True) for each in sets)


def _hand(label: Words, cards: Cards) -> Pile:
    faces = [(RANK_OF[card], card) for card in cards]
    return Pile(label, faces, _hand_name(cards) if cards else Message("seat-no-cards"))


def _play(label: Words, move: Move | None, rules: Rules) -> Pile:
    if move is None or not move.size:
        empty = Message("seat-no-cards" if move is None else "no-cards-laid")
        return Pile(label, cards=empty)
    faces = in_rank_order(move, rules.order())
    return Pile(label, faces, move_name(move, with_suits=True))


def _table(table: Move | None, rules: Rules, beneath: Sequence[Move] = ()) -> list[Pile]:
    earlier = (_play(Message("felt-beneath"), play, rules) for play in beneath)
    return [*earlier, _play(Message("felt-on-table"), table, rules)]


def _tags(position: Position) -> list[Words]:
    order = [Message("felt-reversed")] if position.reversed else []
    return [*order, *felt.condition_tags(position)]


def _seating(names: Iterable[Words]) -> Message:
    return Message("scene-seating", players=series(names))


def _to_order(body: Ordering, question_id: str) -> Layout:
    cards = scrambled(body, question_id)
    tags = [Message("question-order-reversed")] if body.reversed else []
    return Layout(middle=[_hand(Message("export-to-order"), cards)], tags=tags)


def _facing(scene: Facing) -> Layout:
    position, rules = scene.position, scene.position.rules
    middle = _table(position.table, rules, scene.beneath)
    if scene.tried is not None:
        middle.append(_play(Message("felt-laid"), scene.tried, rules))
    opening = [Message("export-opening")] if position.opening else []
    held = [_hand(Message("cards-hand"), scene.hand)] if scene.hand else []
    tags = _tags(position if scene.tried is None else felt.without_giveaways(position))
    return Layout((), middle, tags + opening, held)


def _seat(position: Position, names: Sequence[Words], seat: int, shown: bool) -> Pile:
    rules, hand, notes = position.rules, position.hand(seat), list[Words]()
    if seat in position.places:
        title = place_name(position, position.places.index(seat))
        notes.append(Message("export-out", title=title))
    elif seat in position.last_places:
        last = standings.title(rules, position.players, position.last_places.index(seat))
        notes.append(Message("export-last-title", title=title_name(rules, last)))
    if seat in position.passed:
        notes.append(Message("seat-had-turn" if rules.one_turn_each else "seat-passed"))
    if shown or not hand:
        return _hand(names[seat], hand)._replace(notes=notes)
    return Pile(names[seat], [None] * len(hand), Message("seat-cards", count=len(hand)), notes)


def _open_table(scene: OpenTable, others_shown: bool = True) -> Layout:
    position, names, you, rules = scene.position, scene.names, scene.you, scene.position.rules
    seats = [_seat(position, names, n, others_shown or n == you) for n in range(len(names))]
    facts: list[Words] = [_seating(names)]
    if you is not None and names[you] != YOU:
        facts.append(Message("export-you-are", player=names[you]))
    if scene.gift is None:
        *middle, top = _table(position.table, rules, () if scene.steps else scene.beneath)
        middle.append(top._replace(notes=_laid_by(position, names)))
        facts.append(task(position, names))
    else:
        middle = [_hand(Message("felt-swap"), scene.gift)] if scene.gift else []
    if scene.refused:
        tried = headline(scene.refused, names)
        middle.append(_play(tried, scene.refused.move, rules))
    tags = _tags(position)
    if scene.gift == ():
        tags.append(Message("felt-swap"))
    if position.reversed != position.trick.revolution:
        facts.append(Message("export-until-trick-ends"))
    facts.append(Message("cards-ladder", ranks=rank_letters(rules.order(position.reversed))))
    moves = _moves(scene.steps, names, scene.beneath)
    if you is None:
        return Layout(seats, middle, tags, (), facts, moves)
    return Layout(seats[you + 1 :] + seats[:you], middle, tags, [seats[you]], facts, moves)


def _laid_by(position: Position, names: Sequence[Words]) -> list[Words]:
    laid_by, owner = position.top_seat, position.owner
    if not position.table or laid_by is None:
        return []
    laid = Message("export-laid-by", player=names[laid_by])
    if owner is None or owner == laid_by:
        return [laid]
    return [laid, Message("export-owned-by", player=names[owner])]


def _from_seat(scene: FromSeat) -> Layout:
    position, gift = scene.position, () if scene.swapping else None
    table = OpenTable(position, scene.names, scene.steps, scene.you, gift=gift)
    layout = _open_table(table, scene.hands_shown)
    if scene.hands_shown:
        return layout
    unseen = Message("cards-unseen-aloud", cards=cards_name(position.view(scene.you).unseen))
    return layout._replace(facts=[*layout.facts, unseen])


def _undecided(scene: MovesSoFar) -> Layout:
    """Lay out the table after the moves, with their effects hidden, as those are the question."""
    steps, names, laid = scene.steps, scene.names, felt.before_places_change(scene.steps)
    seats = [_seat(laid, names, seat, scene.hands_shown) for seat in range(len(names))]
    for place, seat in enumerate(laid.places, 1):
        if seat is not None:  # Give the place, since the title may be the answer.
            seats[seat] = seats[seat]._replace(notes=[Message("scene-came", place=place)])
    table, moves = _table(steps[-1].pile, laid.rules), _moves(steps, names, scene.beneath)
    return Layout(seats, table, felt.tags_before(steps), (), [_seating(names)], moves)


def _moves(steps: Sequence[Step], names: Sequence[Words], beneath: Sequence[Move]) -> list[Words]:
    lines: list[Words] = [headline(step, names) for step in steps]
    if not steps or not (start := steps[0].before).table or start.top_seat is None:
        return lines
    earlier = (Message("scene-earlier", play=move_name(play, with_suits=True)) for play in beneath)
    table = move_name(start.table, with_suits=True)
    started = Message("export-started-on", cards=table, player=names[start.top_seat])
    return [*earlier, started, *lines]


def _standings(scene: Standings) -> Layout:
    places, seats = scene.places, []
    for seat, (name, hand) in enumerate(zip(scene.names, scene.hands, strict=True)):
        notes = [Message("scene-came", place=places.index(seat) + 1)] if seat in places else []
        if seat == scene.dealer:
            notes.append(Message("scene-dealt-last" if places else "scene-dealer"))
        seats.append((Pile(name) if hand is None else _hand(name, hand))._replace(notes=notes))
    return Layout(seats, facts=[scene.caption()])
