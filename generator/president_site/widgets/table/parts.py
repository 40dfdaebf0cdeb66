"""The parts of the practice table that the engine redraws."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from president import Match
from president.cards.deck import SLOT, grouped
from president.cards.names import cards_name
from president.game.steps import Step
from president.rules.traits import has_power_to
from president.text.message import Message, Words
from president_site.render import cards, felt, pickers, seats
from president_site.render.markup import Html, button, h, join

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


def lingering(match: Match, names: Sequence[Words], you: int, steps: Sequence[Step]) -> Html:
    """The felt with the last move made, but its trick not yet swept away."""
    last = steps[-1]
    position = last.unswept()
    caption = Message("round-is-over") if position.over else Message("practice-trick-over")
    shown = [*steps[:-1], last._replace(events=())]
    return in_play(replace(match, position=position), names, you, shown, caption, waiting=True)


def sharing(played: Mapping[int, int]) -> Html:
    """Each round that has moves: its number in this game, and in its match (0 if unknown)."""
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


def log(swaps: Sequence[Words], moves: Sequence[Words]) -> Html:
    """The swap goes unnumbered, so that the lead is move 1 in every round."""
    return join(
        (h("p", line) for line in swaps),
        h("ol.log", (h("li", line) for line in moves))
        if moves
        else h("p", Message("nobody-has-led")),
    )
