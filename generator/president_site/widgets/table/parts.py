"""Draws the changing parts of the practice table: the felt, the lists of moves and the sharing."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from president import Match
from president.cards.deck import SLOT, grouped
from president.cards.names import cards_name
from president.game.events import PLACINGS, TRICK_ENDS
from president.game.narration import describe_kinds
from president.game.steps import Step
from president.rules.traits import has_power_to
from president.rules.wording import play_name
from president.text.message import Message, Words
from president_site.render import cards, felt, pickers, seats
from president_site.render.markup import Child, Html, button, h, join

TRACKED_RANKS = 3


def in_play(
    match: Match,
    names: Sequence[Words],
    you: int,
    steps: Sequence[Step],
    caption: Words,
    waiting: bool,
) -> Html:
    """The felt as seat `you` sees it. `waiting` hides whose turn it is."""
    position = match.position
    rivals = [
        seats.in_play(position, names, each, steps, True, waiting)
        for each in seats.around(position.players, you)
    ]
    if match.asking:
        keys = h("b.task", caption), pickers.ranks(match.rules, match.asking)
        return h("div.felt", seats.ring(rivals, keys, rivals=True))
    unseen = grouped(match.view(you).unseen)
    high = [left for r in match.rules.order(position.reversed)[::-1] if (left := unseen[SLOT[r]])]
    tracked = (h("span.tag.off", cards_name(left)) for left in high[:TRACKED_RANKS])
    reversal = position.reversed and h("span.tag.gold", Message("practice-reversed", br=h("br")))
    may_turn = has_power_to(match.rules, "turns") and not position.backwards
    clockwise = may_turn and h("span.tag.off", Message("table-clockwise"))
    heap = felt.heap(position.table, match.rules, steps)
    middle = h("div.middle", heap, reversal, felt.conditions(position), clockwise)
    return h(
        "div.felt",
        seats.ring(rivals, middle, h("b.task", caption), rivals=True, reversed=position.reversed),
        cards.ladder(
            match.rules, position.reversed, () if waiting else cards.playable_ranks(position)
        ),
        h("small.tracker", Message("practice-best-left", cards=join(tracked))),
    )


def finished_trick(match: Match, names: Sequence[Words], you: int, steps: Sequence[Step]) -> Html:
    """The felt after the move that ended a trick, before its cards are swept away."""
    last = steps[-1]
    position = last.before_sweep()
    caption = Message("round-is-over") if position.over else Message("practice-trick-over")
    shown = [*steps[:-1], last._replace(events=())]
    return in_play(replace(match, position=position), names, you, shown, caption, waiting=True)


def sharing(played: Mapping[int, int]) -> Html:
    """The share dialog. `played` maps each round's index, from 1, to its `Game.round_number`."""
    downloads = [
        button("download", Message("sharing-download", round=number, count=n - 1), data_round=n)
        for n, number in played.items()
    ]
    return join(
        h("p", Message("sharing-link-note")),
        button("link", Message("sharing-link"), style=".main"),
        downloads and h("p", Message("sharing-download-note")),
        downloads,
    )


def sidebar_moves(steps: Sequence[Step], names: Sequence[Words], swap: Sequence[Words]) -> Html:
    """The round's moves, trick by trick, as they are listed beside a wide table."""
    tricks: list[list[Child]] = [[]]
    for step in steps:
        move, rules = step.move, step.before.rules
        played = h("b", play_name(rules, move)) if move.size else h("span", Message("side-pass"))
        tricks[-1] += h("span", names[step.before.turn]), played
        if step.event(*PLACINGS):
            tricks[-1].append(h("small", describe_kinds(step, names, *PLACINGS)))
        if step.event(*TRICK_ENDS):
            tricks.append([])
    opening = [h("small", line) for line in swap or [Message("nobody-has-led")] * (not steps)]
    return h("div", (h("div.trick", rows) for rows in (opening, *tricks) if rows))


def log(swaps: Sequence[Words], moves: Sequence[Words]) -> Html:
    """The dialog's list of moves. The swap is unnumbered, so that the lead is always move 1."""
    numbered = moves and h("ol.log", (h("li", line) for line in moves))
    return join((h("p", line) for line in swaps), numbered or h("p", Message("nobody-has-led")))
