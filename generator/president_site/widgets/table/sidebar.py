"""The round's moves, as they are listed beside a wide table."""

from collections.abc import Sequence

from president import Move, Rules
from president.game.events import PLACINGS, TRICK_ENDS
from president.game.narration import told_of
from president.game.steps import Step
from president.rules.wording import play_name
from president.text.message import Message, Words
from president_site.render.markup import Child, Html, h, join, remembered


def moves(steps: Sequence[Step], names: Sequence[Words], swap: Sequence[Words]) -> Html:
    tricks: list[list[Child]] = [[]]
    for step in steps:
        tricks[-1].append(_row(names[step.before.turn], step.move, step.before.rules))
        if step.event(*PLACINGS):
            tricks[-1].append(h("small", told_of(step, names, *PLACINGS)))
        if step.event(*TRICK_ENDS):
            tricks.append([])
    opening = [h("small", line) for line in swap or [Message("nobody-has-led")] * (not steps)]
    return h("div", (h("div.trick", rows) for rows in (opening, *tricks) if rows))


@remembered
def _row(player: Words, move: Move, rules: Rules) -> Html:
    played = h("b", play_name(rules, move)) if move.size else h("span", Message("side-pass"))
    return join(h("span", player), played)
