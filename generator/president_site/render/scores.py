"""The results of a round, and of the match so far. `names` are by player."""

from collections.abc import Sequence

from president import Match
from president.game import standings
from president.game.tally import Tally
from president.rules.titles import title_name
from president.rules.wording import rule_sentence
from president.text.message import Message, Words, listed, series
from president_site.render.markup import Child, Html, h, join, table


def round_results(match: Match, names: Sequence[Words], you: int) -> Html:
    """Draw the table of places and scores for the round that has just ended."""
    rules, places, scored = match.rules, match.results[-1], match.rules.scoring != "none"

    def row(place: int, player: int) -> Html:
        title = title_name(rules, standings.title(rules, len(places), place))
        figures = standings.score(rules, len(places), place), match.totals[player]
        return h(
            "tr.standing",
            h("td", place + 1),
            h("th", names[player], scope="row"),
            h("td", h("span.tag.gold" if place == 0 else "span.tag.off", title)),
            scored and [h("td", figure) for figure in figures],
            data_you=player == you,
        )

    columns = [
        h("th", text, scope="col") for text in (Message("scores-round"), Message("scores-total"))
    ]
    unit = Message("scores-unit.before-columns", scoring=rules.scoring)
    best = (
        Message("scores-lowest-wins")
        if standings.lowest_wins(rules)
        else Message("scores-highest-wins")
    )
    return h(
        "div.felt",
        h("b.task", ending(match, names)),
        h(
            "table.standings",
            scored and h("thead", h("tr", h("td", unit, colspan=3), columns)),
            h("tbody", (row(*each) for each in enumerate(places))),
        ),
        scored and h("small", best),
    )


def ending(match: Match | Tally, names: Sequence[Words]) -> Words:
    """Say who won the match, or else that the match or the round is over."""
    winners = [names[player] for player in match.winners]
    if len(winners) > 1:
        return Message("scores-shared", players=listed(winners))
    if winners:
        return Message("scores-won", player=winners[0])
    return Message("scores-match-over") if match.over else Message("round-is-over")


def length(match: Match | Tally) -> Words:
    if match.rounds:
        return Message("scores-lasts", count=match.rounds)
    if match.target:
        return Message("scores-target", total=match.target)
    return Message("scores-open-ended")


def scoreboard(match: Match, names: Sequence[Words]) -> Html:
    """Draw the match so far. A player's places share one cell, so that it fits a phone."""
    rules, scored = match.rules, match.rules.scoring != "none"
    rows: list[list[Child]] = [
        [
            name,
            series(
                Message("scores-place", place=places.index(player) + 1) for places in match.results
            ),
            *[match.totals[player]] * scored,
        ]
        for player, name in enumerate(names)
    ]
    head = [
        Message("scores-player"),
        Message("scores-places"),
        *[Message("scores-unit", scoring=rules.scoring)] * scored,
    ]
    caption = Message("scores-after", count=len(match.results))
    return join(
        table(head, rows, caption) if match.results else h("p", Message("scores-none-yet")),
        h("p", rule_sentence(rules, "scoring"), " ", length(match)),
    )
