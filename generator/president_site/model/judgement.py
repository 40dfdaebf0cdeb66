"""The choices of a "What would you play?" question, each with its expected place and a reason."""

from collections.abc import Sequence

from president import Move
from president.bots.judgement.choices import open_places
from president.bots.weighing import Weighed
from president.game.players import Player
from president.game.position import View
from president.teach.coach.measuring import Measure
from president.teach.coach.prospects import choice_message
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
    """Make a `Choice` for each move in `offered`. The first move must be the best.

    `measure` is the result of a proof or of playouts. Without it, the bot's estimates are used.
    An author's reason in `explained` replaces the coach's.
    """
    basis, outlooks = _basis_and_outlooks(view, offered, measure)
    found = []
    for index, (each, outlook) in enumerate(zip(offered, outlooks, strict=True)):
        why: Prose = explained[index] if explained else ()
        # The coach explains the best move by comparing it with the second, so don't say it twice.
        needs_reason = not why and (index != 1 or (explained and explained[0]))
        # Give no reason if the bot's own estimate rates the worse move above the best one.
        if needs_reason and offered[0].place <= (worse := offered[index or 1]).place:
            why = (reason(view, offered[0], worse, names).words,)
        move = each.choice if isinstance(each.choice, Move) else Move.of(each.choice.cards)
        label = choice_message("choice-label", view, each.choice)
        found.append(Choice(label, not index, (outlook, " ", *why), None, move))
    return Choices(tuple(found), single=True, basis=basis)


def _basis_and_outlooks(
    view: View, offered: Sequence[Weighed], measure: Measure | None
) -> tuple[Message, list[Message]]:
    """Say how the best move was found, and what place each move can be expected to reach."""
    if measure and not measure.deals:
        best, _ = open_places(view.position)
        others = [Message("best-is-not-sure", place=best)] * len(offered[1:])
        return Message("best-proved"), [Message("best-is-sure", place=best), *others]
    places = measure.places if measure else [each.place for each in offered]
    basis = Message("best-measured", deals=measure.deals) if measure else Message("best-judged")
    return basis, [Message("best-average", place=decimal(place)) for place in places]


def split_reason(choice: Choice) -> tuple[Prose, Prose]:
    """Split the reason of a choice made by `choices` into its expected place and the rest."""
    return choice.reason[:2], choice.reason[2:]
