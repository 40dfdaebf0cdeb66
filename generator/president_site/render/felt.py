"""Draw the felt: the green table, with the seats round it and the trick in the middle."""

from collections.abc import Sequence

from president import Move, Position, Rules
from president.cards.deck import Cards
from president.cards.names import set_name, suits_name
from president.game.events import TRICK_ENDS
from president.game.narration import task
from president.game.steps import Step
from president.text.message import Message, Words, sentences
from president_site.model.scenes import Facing
from president_site.render import seats
from president_site.render.cards import ladder, move_picture, playable_ranks, row, unseen
from president_site.render.markup import Child, Html, h, join

_MOST_UNDER = 3
"""The most plays that peep out from under the top one."""


def facing(scene: Facing) -> Html:
    position, hand, tried, beneath = scene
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
        conditions(position if tried is None else without_giveaways(position)),
        hand and _own_hand(hand),
    )


def _own_hand(hand: Cards) -> Html:
    return h("div.held", h("small", Message("cards-hand")), row(hand))


def pile(table: Move | None, rules: Rules | None = None, **attributes: object) -> Html:
    """Draw the top play, or an empty slot if there is none."""
    if not table:
        return h("div.pile", h("span.slot", Message("felt-empty")))
    return h("div.pile", move_picture(table, "big", rules), **attributes)


def heap(table: Move | None, rules: Rules, steps: Sequence[Step], swept: bool = False) -> Html:
    """Draw the top play on the earlier plays of its trick. `swept` means that the trick is over.

    If the last step played cards, `data-from` names its seat, so that a script can animate them.
    """
    plays = [step.move for step in this_trick(steps) if step.move.size] if table else []
    earlier = plays[:-1][-_MOST_UNDER:]
    under = (
        h("div", move_picture(play, "big", rules), style=f"--i:{len(earlier) - n}")
        for n, play in enumerate(earlier)
    )
    from_seat = steps[-1].before.turn if steps and steps[-1].move.size else None
    return h(
        "div.heap",
        bool(earlier) and not swept and h("div.under", under, aria_hidden="true"),
        pile(table, rules, data_swept=swept, data_from=from_seat),
    )


def this_trick(steps: Sequence[Step]) -> Sequence[Step]:
    """The steps of the trick that the last step belongs to, even if that step ended it."""
    ends = [n + 1 for n, step in enumerate(steps[:-1]) if step.event(*TRICK_ENDS)]
    return steps[max(ends, default=0) :]


def earlier_plays(plays: Sequence[Move], rules: Rules) -> Child:
    """Draw the plays that lie under the top one, oldest first."""
    pictures = h("div.cards", (move_picture(play, rules=rules) for play in plays))
    return bool(plays) and h("div.tried", h("small", Message("felt-beneath")), pictures)


def conditions(position: Position) -> Child:
    return _tags(condition_tags(position))


def _tags(tags: Sequence[Words]) -> Child:
    return bool(tags) and h("div.tags", (h("span.tag.gold", tag) for tag in tags))


def condition_tags(position: Position, of_top: bool = True) -> list[Words]:
    """Labels for the trick's state, such as a suit lock. A reversed order is labelled elsewhere.

    If `of_top` is False, labels that depend on the top play are left out.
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
    return [] if position.over else tags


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
    """Draw the whole table, with the hands face up, or only counted if `face_down`.

    The hand of `you` is drawn only if `with_hand`. `refused` is an illegal move to show beside the
    trick. During a swap, `gift` holds the cards that have just changed hands.
    """
    rules, swapping = position.rules, gift is not None
    waiting = swapping or bool(caption)
    seated = [
        seats.in_play(position, names, each, steps, face_down, waiting)
        for each in seats.around(position.players, you)
    ]
    # The play that won a trick stays in sight after the table is cleared.
    ended = steps and not position.table and not refused and steps[-1].pile
    middle = heap(ended or position.table, rules, () if refused else steps, swept=bool(ended))
    if gift:
        middle = h("div.pile", row(gift, "big"))
    if refused:
        picture = move_picture(refused.move, "big", rules)
        middle = join(middle, h("div.tried.refused", h("small", Message("felt-refused")), picture))
    if not caption and swapping:
        caption = Message("felt-swap")
    elif not caption:
        caption = sentences(Message("felt-trick-over") if ended else None, task(position, names))
    centre = h(
        "div.middle",
        not steps and earlier_plays(beneath, rules),
        not (with_hand and swapping) and middle,
    )
    inside = centre, h("b.task", caption)
    return h(
        "div.felt",
        seats.ring(seated, inside, rivals=you is not None, reversed=position.reversed),
        _reversal(position),
        conditions(position),
        h("div.held.unseen", h("small", Message("cards-unseen")), unseen(position, you))
        if face_down and you is not None
        else ladder(rules, position.reversed, playable_ranks(position)),
        with_hand and you is not None and position.hand(you) and _own_hand(position.hand(you)),
    )


def undecided(
    steps: Sequence[Step], names: Sequence[Words], hands: bool = True, listed: bool = False
) -> Html:
    """Draw the table just after the last move, with that move's effects hidden.

    If the moves are `listed` beside the table, the effects of all of them are hidden.
    """
    last, asked = steps[-1], steps if listed else steps[-1:]
    after, shown = before_places_change(asked), [*steps[:-1], last._replace(events=())]

    def seat(number: int) -> seats.Seat:
        drawn = seats.in_play(after, names, number, shown, False if hands else None, waiting=True)
        if number not in after.places:
            return drawn
        place = Message("scene-came", place=after.places.index(number) + 1)
        return drawn._replace(tag=h("span.tag.gold", place))  # The title may be the answer.

    seated = [seat(number) for number in range(after.players)]
    middle = h("div.middle", heap(last.pile, after.rules, shown))
    return h(
        "div.felt",
        seats.ring(seated, middle, rivals=False, reversed=asked[0].before.reversed),
        _tags(tags_before(asked)),
    )


def before_places_change(steps: Sequence[Step]) -> Position:
    """The position after `steps`, but with the finishing places as they were before them."""
    start, after = steps[0].before, steps[-1].just_played()
    groups = list(start.groups)  # A President who has fallen still shows a hand.
    for step in steps:
        groups[step.before.turn] = step.after.groups[step.before.turn]
    return after._replace(groups=tuple(groups), places=start.places)


def tags_before(steps: Sequence[Step]) -> list[Words]:
    """Labels for the state before `steps`, and for the top play if the last step is a pass."""
    start, before = steps[0].before, steps[-1].before
    # A pass ends the duty to match, and a tag that said so would give the answer away.
    before = before._replace(trick=before.trick._replace(must_match=False))
    lasting = [Message("felt-reversed")] * start.reversed + condition_tags(start, of_top=False)
    outlasting = condition_tags(before, of_top=False)
    of_top = [] if steps[-1].move.size else condition_tags(before)
    return [
        *(Message("felt-before", moves=len(steps), fact=tag) for tag in lasting),
        *(tag for tag in of_top if tag not in outlasting),
    ]


def without_giveaways(position: Position) -> Position:
    """Hide a suit lock and a duty to match, whose labels would say why a play is refused."""
    return position._replace(trick=position.trick._replace(lock="", must_match=False))


def _reversal(position: Position) -> Child:
    return position.reversed and h("span.tag.gold", Message("felt-reversed"))
