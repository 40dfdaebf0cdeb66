"""Each kind of scene, drawn on the felt."""

from president.game.narration import headline
from president.rules.wording import play_name
from president.teach.commentary import own_task
from president.text.message import Message
from president_site.model.scenes import (
    Facing,
    FromSeat,
    MovesSoFar,
    OpenTable,
    Results,
    Scene,
    Standings,
    Undecided,
)
from president_site.render import felt, seats
from president_site.render.cards import row
from president_site.render.markup import Html, h, join


def render(scene: Scene | None) -> Html:
    match scene:
        case None:
            return Html()
        case Facing():
            return felt.facing(scene)
        case OpenTable(position, names, steps, you, refused, gift, beneath):
            return felt.open_table(
                position, names, steps, you=you, refused=refused, gift=gift, beneath=beneath
            )
        case FromSeat():
            return _from_seat(scene)
        case Undecided(steps, names):
            return felt.undecided(steps, names)
        case MovesSoFar():
            return _moves_so_far(scene)
        case Standings():
            return _standings(scene)
        case Results():
            plates = (
                h("div.plate", h("b", heading), (h("span", line) for line in lines))
                for heading, lines in scene.columns()
            )
            return h("div.felt", h("div.tags", plates))


def _from_seat(scene: FromSeat) -> Html:
    position, names, you = scene.position, scene.names, scene.you
    jumping = position.turn != you and any(jump.seat == you for jump in position.jumps())
    return felt.open_table(
        position,
        names,
        scene.steps,
        you=you,
        gift=() if scene.swapping else None,
        caption=own_task(position.cutting_in(you), names) if jumping else "",
        face_down=not scene.hands_shown,
        with_hand=True,
    )


def _moves_so_far(scene: MovesSoFar) -> Html:
    rules = scene.steps[0].before.rules
    earlier = (Message("scene-earlier", play=play_name(rules, play)) for play in scene.beneath)
    lines = (*earlier, *(headline(step, scene.names) for step in scene.steps))
    moves = (h("span", line) for line in lines)
    return join(
        felt.undecided(scene.steps, scene.names, scene.hands_shown, listed=True),
        h("div.sofar", moves, role="group", aria_label=Message("scene-moves")),
    )


def _standings(scene: Standings) -> Html:
    places = scene.places
    dealt = Message("scene-dealt-last") if places else Message("scene-dealer")
    seated = [
        seats.Seat(
            seat,
            (
                h("b", name),
                seat in places and h("small", Message("scene-came", place=places.index(seat) + 1)),
            ),
            hand is not None and row(hand),
            seat == scene.dealer and h("span.tag", dealt),
        )
        for seat, (name, hand) in enumerate(zip(scene.names, scene.hands, strict=True))
    ]
    return h("div.felt", seats.ring(seated, h("small.middle", scene.caption()), rivals=False))
