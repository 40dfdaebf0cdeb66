"""The green table: who sits where, what they did, and what is to be beaten."""

from collections.abc import Sequence

from president import Move, Position
from president.cards.deck import Cards
from president.cards.names import move_name
from president.game import standings
from president.game.events import TRICK_ENDS
from president.game.narration import task
from president.game.steps import Step
from president.rules.titles import title_name
from president.text.message import Message, Words, sentences
from president_site.render.html.cards import ladder, move_picture, playable_ranks, row
from president_site.render.html.markup import Child, Html, h, join


def facing(position: Position, hand: Cards = (), tried: Move | None = None) -> Html:
    """Just the cards to answer, and perhaps a hand or a play beside them."""
    attempt = tried is not None and h(
        "div.tried", h("small", Message("felt-laid")), move_picture(tried, "big")
    )
    on_table = (
        h("div.tried", h("small", Message("felt-on-table")), pile(position.table))
        if tried
        else pile(position.table)
    )
    middle = h("div.middle", on_table, attempt)
    return h("div.felt", _reversal(position), middle, hand and _held(hand))


def only_hand(hand: Cards) -> Html:
    return h("div.felt", _held(hand))


def _held(hand: Cards) -> Html:
    return h("div.held", h("small", Message("cards-hand")), row(hand))


def pile(table: Move | None, swept: bool = False) -> Html:
    if not table:
        return h("div.pile", h("span.slot", Message("felt-empty")))
    return h("div.pile", row(table.cards, "big"), data_swept=swept)


def open_table(
    position: Position,
    names: Sequence[Words],
    steps: Sequence[Step] = (),
    *,
    you: int | None = None,
    refused: Step | None = None,
    gift: Cards | None = None,
    caption: Words = "",
) -> Html:
    """Every hand face up, except that of `you`, which is drawn below the table.

    During a swap, `gift` holds the cards that have just changed hands.
    """
    swapping = gift is not None
    seats = (
        seat(
            position,
            names,
            each,
            steps,
            row(position.hand(each)),
            waiting=swapping or bool(caption),
        )
        for each in around(position.players, you)
    )
    ended = steps and not position.table and not refused and steps[-1].pile
    middle = pile(steps[-1].pile, swept=True) if ended else pile(position.table)
    if gift:
        middle = h("div.pile", row(gift, "big"))
    if refused:
        picture = move_picture(refused.move, "big")
        middle = join(middle, h("div.tried.refused", h("small", Message("felt-refused")), picture))
    if not caption and swapping:
        caption = Message("felt-swap")
    elif not caption:
        caption = sentences(Message("felt-trick-over") if ended else None, task(position, names))
    return h(
        "div.felt",
        h("div.seats.open", seats),
        _reversal(position),
        h("div.middle", middle),
        h("b.task", caption),
        ladder(position.rules, position.reversed, playable_ranks(position)),
    )


def undecided(steps: Sequence[Step], names: Sequence[Words], hands: bool = True) -> Html:
    """The last move laid, with nothing yet to show what it does."""
    before, laid = steps[-1].before, steps[-1].just_laid()
    shown = [*steps[:-1], steps[-1]._replace(events=(), after=laid)]
    seats = (
        seat(laid, names, each, shown, hands and row(laid.hand(each)), waiting=True)
        for each in range(before.players)
    )
    return h("div.felt", h("div.seats.open", seats), _reversal(before), pile(steps[-1].pile))


def around(players: int, you: int | None) -> list[int]:
    return list(range(players)) if you is None else [(you + n) % players for n in range(1, players)]


def seat(
    position: Position,
    names: Sequence[Words],
    number: int,
    steps: Sequence[Step],
    cards: Child,
    waiting: bool = False,
) -> Html:
    """`waiting` hides whose turn it is."""
    turn = position.turn == number and not position.over and not waiting
    out = number in position.places
    reigning = number in position.last_places and not out
    return h(
        "div.seat",
        h("b", names[number]),
        reigning and h("small.title", short_title(position, position.last_places.index(number))),
        cards if position.hand(number) else h("small", Message("seat-no-cards")),
        status(position, number, steps, turn),
        data_seat=number,
        data_turn=turn,
        data_out=out,
    )


def status(position: Position, number: int, steps: Sequence[Step], turn: bool) -> Html:
    if number in position.places:
        return h("span.tag.gold", short_title(position, position.places.index(number)))
    if turn:
        return h("span.tag.off", Message("seat-to-play"))
    if number in position.passed:
        return h("span.tag.off", Message("seat-passed"))
    for step in reversed(steps):
        if step.event(*TRICK_ENDS):
            break
        # A skip is spent once somebody else has moved.
        if step is steps[-1] and (skip := step.event("skipped")) and skip.seat == number:
            return h("span.tag.off", Message("seat-skipped"))
        if step.before.turn == number and step.move.size:
            move = step.move
            return h(
                "span.tag",
                move_name(move)
                if move.size == 1
                else Message("seat-set", count=move.size, rank=str(move.rank)),
            )
    return h("span.tag.blank")


def short_title(position: Position, place: int) -> Words:
    rules = position.rules
    return title_name(rules, standings.title(rules, position.players, place), ".short")


def _reversal(position: Position) -> Child:
    return position.reversed and h("span.tag.gold", Message("felt-reversed"))
