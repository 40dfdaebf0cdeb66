"""The green table: who sits where, what they did, and what is to be beaten."""

from collections.abc import Sequence

from president import Move, Position, Rules
from president.cards.deck import Cards
from president.cards.names import move_name, set_name, suits_name
from president.game import standings
from president.game.events import TRICK_ENDS
from president.game.narration import task
from president.game.steps import Step
from president.rules.titles import title_name
from president.text.message import Message, Words, sentences
from president_site.render.html.cards import ladder, move_picture, playable_ranks, row, unseen
from president_site.render.html.markup import Child, Html, h, join


def facing(
    position: Position, hand: Cards = (), tried: Move | None = None, beneath: Sequence[Move] = ()
) -> Html:
    """Just the cards to answer, and perhaps a hand or a play beside them."""
    rules, top = position.rules, pile(position.table, position.rules)
    attempt = tried is not None and h(
        "div.tried", h("small", Message("felt-laid")), move_picture(tried, "big", rules)
    )
    labelled = tried or beneath
    on_table = h("div.tried", h("small", Message("felt-on-table")), top) if labelled else top
    return h(
        "div.felt",
        _reversal(position),
        h("div.middle", earlier_plays(beneath, rules), on_table, attempt),
        conditions(position),
        hand and _own(hand),
    )


def _own(hand: Cards) -> Html:
    return h("div.held", h("small", Message("cards-hand")), row(hand))


def pile(table: Move | None, rules: Rules | None = None, swept: bool = False) -> Html:
    if not table:
        return h("div.pile", h("span.slot", Message("felt-empty")))
    return h("div.pile", move_picture(table, "big", rules), data_swept=swept)


def earlier_plays(plays: Sequence[Move], rules: Rules) -> Child:
    """What lies under the top play, oldest first."""
    pictures = h("div.cards", (move_picture(play, rules=rules) for play in plays))
    return bool(plays) and h("div.tried", h("small", Message("felt-beneath")), pictures)


def conditions(position: Position, of_top: bool = True) -> Child:
    """Tags for all that binds the next play and that the cards don't show, the order aside.

    Without `of_top`, only those that outlast the top play.
    """
    trick, table = position.trick, position.table
    tags: list[Words] = []
    if table and trick.top and of_top:
        tags += (Message("felt-joker-as", rank=rank) for rank in table.says)
        if (rank := trick.top.rank) and rank != table.rank:
            tags.append(Message("felt-counts-as", counted=set_name(rank, table.size)))
        if rank and position.open_to_jumps and trick.series > table.size:
            tags.append(Message("felt-series", series=set_name(rank, trick.series)))
        if trick.must_match:
            tags.append(Message("felt-must-match"))
    if trick.mover == "out-of-turn" and of_top:
        tags.append(Message("felt-not-your-turn"))
    if trick.lock:
        tags.append(Message("felt-locked", suits=suits_name(trick.lock)))
    if trick.backwards:
        tags.append(Message("felt-backwards"))
    shown = bool(tags) and not position.over
    return shown and h("div.seats", (h("span.tag.gold", tag) for tag in tags))


def open_table(
    position: Position,
    names: Sequence[Words],
    steps: Sequence[Step] = (),
    *,
    you: int | None = None,
    refused: Step | None = None,
    gift: Cards | None = None,
    caption: Words = "",
    beneath: Sequence[Move] = (),
    face_down: bool = False,
    with_hand: bool = False,
) -> Html:
    """Every hand face up or else counted, except that of `you`, which is drawn only `with_hand`.

    During a swap, `gift` holds the cards that have just changed hands.
    """
    rules, swapping = position.rules, gift is not None
    waiting = swapping or bool(caption)
    seats = (
        seat(position, names, each, steps, held(position.hand(each), face_down), waiting)
        for each in around(position.players, you)
    )
    ended = steps and not position.table and not refused and steps[-1].pile
    middle = pile(steps[-1].pile, rules, swept=True) if ended else pile(position.table, rules)
    if gift:
        middle = h("div.pile", row(gift, "big"))
    if refused:
        picture = move_picture(refused.move, "big", rules)
        middle = join(middle, h("div.tried.refused", h("small", Message("felt-refused")), picture))
    if not caption and swapping:
        caption = Message("felt-swap")
    elif not caption:
        caption = sentences(Message("felt-trick-over") if ended else None, task(position, names))
    return h(
        "div.felt",
        h("div.seats" if face_down else "div.seats.open", seats, data_backwards=position.backwards),
        _reversal(position),
        not (with_hand and swapping)
        and h("div.middle", not steps and earlier_plays(beneath, rules), middle),
        conditions(position),
        h("b.task", caption),
        unseen(position, you)
        if face_down and you is not None
        else ladder(rules, position.reversed, playable_ranks(position)),
        with_hand and you is not None and position.hand(you) and _own(position.hand(you)),
    )


def held(hand: Cards, face_down: bool) -> Html:
    return h("small", Message("seat-cards", count=len(hand))) if face_down else row(hand)


def undecided(steps: Sequence[Step], names: Sequence[Words], hands: bool = True) -> Html:
    """The last move laid, with nothing yet to show what it does."""
    before, laid = steps[-1].before, steps[-1].just_laid()
    # A pass ends the duty to match, and to say that it has would give the answer away.
    unbound = before._replace(trick=before.trick._replace(must_match=False))
    shown = [*steps[:-1], steps[-1]._replace(events=(), after=laid)]
    seats = (
        seat(laid, names, each, shown, hands and row(laid.hand(each)), waiting=True)
        for each in range(before.players)
    )
    return h(
        "div.felt",
        h("div.seats.open", seats, data_backwards=before.backwards),
        _reversal(before),
        pile(steps[-1].pile, before.rules),
        conditions(unbound, of_top=not steps[-1].move.size),
    )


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
        played_too = position.rules.one_turn_each
        return h("span.tag.off", Message("seat-had-turn" if played_too else "seat-passed"))
    for step in reversed(steps):
        if step.event(*TRICK_ENDS):
            break
        # A skip is spent once somebody else has moved.
        if step is steps[-1] and (skip := step.event("skipped")) and skip.seat == number:
            return h("span.tag.off", Message("seat-skipped"))
        if step.before.turn == number and step.move.size:
            return h("span.tag", _briefly(step))
        if step is steps[-1] and step.before.turn == number and step.before.trick.must_match:
            return h("span.tag.off", Message("seat-missed" if step.events else "seat-passed"))
    return h("span.tag.blank")


def _briefly(step: Step) -> Child:
    move, top = step.move, step.ruling.after.top
    if top and not move.rank:
        return Message("seat-run", first=top.ranks[0], last=top.ranks[-1])
    if move.size == 1:
        suited = move.cards[0] in step.before.rules.suited_cards
        return row(move.cards, "inline") if suited else move_name(move)
    return Message("seat-set", count=move.size, rank=str(move.rank))


def short_title(position: Position, place: int) -> Words:
    rules = position.rules
    return title_name(rules, standings.title(rules, position.players, place), "short")


def _reversal(position: Position) -> Child:
    return position.reversed and h("span.tag.gold", Message("felt-reversed"))
