"""Questions of judgement, whose answer is measured and not proved: "What would you play?"."""

from collections.abc import Sequence

from president import Move
from president.bots.weighing import Weighed
from president.game.players import Player
from president.game.position import View
from president.teach.coach.measuring import Measure
from president.teach.coach.prospects import named
from president.teach.coach.reasons import reason
from president.text.message import Message
from president_site.model.figures import decimal
from president_site.model.prose import Prose
from president_site.model.question import Choice, Choices


def choices(
    view: View,
    offered: Sequence[Weighed],
    measure: Measure | None,
    names: Sequence[Player],
    explained: Sequence[Prose] = (),
) -> Choices:
    """The first is the best. An author's `explained` stands in for the coach's reason."""
    places = measure.places if measure else [each.place for each in offered]
    found = []
    for index, (each, place) in enumerate(zip(offered, places, strict=True)):
        average = Message("best-average", place=decimal(place))
        why: Prose = explained[index] if explained else ()
        # The answer is set against the next best, which then need not say the same again.
        if not why and (index != 1 or (explained and explained[0])):
            why = (reason(view, offered[0], offered[index or 1], names).words,)
        laid = each.choice if isinstance(each.choice, Move) else Move.of(each.choice.cards)
        label = named("choice-label", view, each.choice)
        found.append(Choice(label, not index, (average, " ", *why), None, laid))
    basis = Message("best-measured", deals=measure.deals) if measure else Message("best-judged")
    return Choices(tuple(found), single=True, basis=basis)


def split_reason(choice: Choice) -> tuple[Prose, Prose]:
    """Its average place, and then why."""
    return choice.reason[:2], choice.reason[2:]
