"""The answers to "What would you play?", which are proved, measured or judged."""

from collections.abc import Sequence

from president import Move
from president.bots.judgement.choices import open_places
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
    basis, outlooks = _grounds(view, offered, measure)
    found = []
    for index, (each, outlook) in enumerate(zip(offered, outlooks, strict=True)):
        why: Prose = explained[index] if explained else ()
        # The answer is set against the next best, which then need not say the same again.
        is_wanted = not why and (index != 1 or (explained and explained[0]))
        # A coach who prefers the other answer has no true reason to give.
        if is_wanted and offered[0].place <= (worse := offered[index or 1]).place:
            why = (reason(view, offered[0], worse, names).words,)
        laid = each.choice if isinstance(each.choice, Move) else Move.of(each.choice.cards)
        label = named("choice-label", view, each.choice)
        found.append(Choice(label, not index, (outlook, " ", *why), None, laid))
    return Choices(tuple(found), single=True, basis=basis)


def _grounds(
    view: View, offered: Sequence[Weighed], measure: Measure | None
) -> tuple[Message, list[Message]]:
    """What the answer rests on, and what is to be expected of each choice."""
    if measure and not measure.deals:
        best, _ = open_places(view.position)
        others = [Message("best-is-not-sure", place=best)] * len(offered[1:])
        return Message("best-proved"), [Message("best-is-sure", place=best), *others]
    places = measure.places if measure else [each.place for each in offered]
    basis = Message("best-measured", deals=measure.deals) if measure else Message("best-judged")
    return basis, [Message("best-average", place=decimal(place)) for place in places]


def split_reason(choice: Choice) -> tuple[Prose, Prose]:
    """What is to be expected of a choice, and then why."""
    return choice.reason[:2], choice.reason[2:]
