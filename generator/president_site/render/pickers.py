"""Controls for choosing a whole run, what a joker stands for, or a rank to ask for."""

from collections.abc import Sequence

from president import Move, Position, Rules
from president.cards.deck import JOKER, RANK_OF
from president.cards.names import move_name, rank_letter, rank_name, set_name
from president.game.swap import Exchange
from president.rules.ruling_cache import rulings_on
from president.teach.commentary import run_name
from president.text.message import Message
from president_site.render import cards
from president_site.render.markup import Child, Html, button, h

MOST_RUNS = 10


def runs(position: Position, seat: int, legal: Sequence[Move]) -> Child:
    """A button for each run in a hand, which picks its cards. Those that are `legal` come first."""
    rules = position.rules
    if rules.runs == "none":
        return None
    held = rulings_on(rules, position.trick.swept()._replace(opening=None)).plays(
        position.groups[seat]
    )
    playable = _best_runs(legal)
    shown = [*playable, *(run for run in _best_runs(held) if run not in playable)][:MOST_RUNS]

    def chip(run: Move) -> Html:
        by_rank = {RANK_OF[card]: card for card in run.cards} | dict.fromkeys(run.says, JOKER)
        return button(
            "run",
            h("span.set", (cards.face(by_rank[rank]) for rank in rules.ranks if rank in by_rank)),
            aria_label=move_name(Move.of(run.cards), with_suits=True),
            aria_pressed="false",
            data_cards=" ".join(run.cards),
            data_dim=bool(legal) and run not in playable,
        )

    label = Message("pick-runs")
    chips = h("div.runs", h("small", label), map(chip, shown), role="group", aria_label=label)
    return bool(shown) and chips


def _best_runs(moves: Sequence[Move]) -> list[Move]:
    """The runs in `moves`, less any whose natural cards are all in a better run.

    A run is better if it has fewer jokers, or as many and is longer.
    """
    kept: list[Move] = []
    found = (move for move in moves if move.size and not move.rank)
    for run in sorted(found, key=lambda run: (run.jokers, -run.size)):
        natural = set(run.cards) - {JOKER}
        if len(kept) < MOST_RUNS and not any(natural.issubset(other.cards) for other in kept):
            kept.append(run)
    return kept


def joker_choices(position: Position, moves: Sequence[Move]) -> Html:
    """Ask which of `moves` the picked cards should be: a set, or runs from the lowest up."""
    rules = position.rules

    def choice(move: Move) -> Html:
        name = set_name(move.rank, move.size) if move.rank else run_name(position, move)
        picture = h("span", cards.move_picture(move, "inline", rules), h("br"), aria_hidden="true")
        return h("button.button", picture, h("small", name), type="button", value=move)

    question = Message("pick-reading", count=moves[0].jokers)
    ordered = sorted(moves, key=lambda move: sorted(map(rules.ranks.index, move.says)))
    cancel = h("button.button.quiet", Message("pick-cancel"), type="button")
    return h(
        "div.say.stack.readings",
        h("b", question),
        h("div.buttons", map(choice, ordered), cancel),
        role="group",
        aria_label=question,
    )


def ranks(rules: Rules, exchange: Exchange) -> Html:
    """A radio button for each rank, weakest first. Ranks already refused are disabled."""

    def key(rank: str) -> Html:
        refused, name = rank in exchange.refused, rank_name(rank)
        label = Message("pick-rank-refused", name=name) if refused else name
        radio = h(
            "input", type="radio", name="pr-ask", value=rank, aria_label=label, disabled=refused
        )
        return h("label.pick", radio, h("span", rank_letter(rank), aria_hidden="true"))

    return h(
        "div.asking", map(key, rules.order()), role="radiogroup", aria_label=Message("pick-rank")
    )
