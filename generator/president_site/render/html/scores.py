"""The results of a round, and of the match so far. `names` are by player."""

from collections.abc import Sequence

from president import Match
from president.cards.names import capital, counted, does, listed
from president.game import standings
from president.rules import topics
from president_site.render.html.markup import Child, Html, h, join, table

ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def finished(match: Match, names: Sequence[str]) -> Html:
    rules, places, scored = match.rules, match.results[-1], match.rules.scoring != "none"

    def row(place: int, player: int) -> Html:
        title = standings.title(rules, len(places), place)
        figures = standings.score(rules, len(places), place), match.totals[player]
        return h(
            "tr.standing",
            h("td", place + 1),
            h("th", names[player], scope="row"),
            h("td", h("span.tag.gold" if place == 0 else "span.tag.off", title)),
            scored and [h("td", figure) for figure in figures],
        )

    columns = [h("th", text, scope="col") for text in ("Round", "Total")]
    best = "Lowest" if rules.scoring == "penalties" else "Highest"
    return h(
        "div.felt",
        h("b.task", ending(match, names)),
        h(
            "table.standings",
            scored and h("thead", h("tr", h("td", capital(rules.scoring), colspan=3), columns)),
            h("tbody", (row(*each) for each in enumerate(places))),
        ),
        scored and h("small", f"{best} total wins."),
    )


def ending(match: Match, names: Sequence[str]) -> str:
    winners = [names[player] for player in match.winners]
    if len(winners) > 1:
        return f"{listed(winners)} share the match"
    if winners:
        return does(winners[0], "win the match")
    return "The match is over" if match.over else "The round is over"


def scoreboard(match: Match, names: Sequence[str]) -> Html:
    """A row a player, with their places in one cell, so that any match fits a phone's width."""
    rules, scored = match.rules, match.rules.scoring != "none"
    rows: list[list[Child]] = [
        [
            name,
            ", ".join(ORDINALS[places.index(player)] for places in match.results),
            *[match.totals[player]] * scored,
        ]
        for player, name in enumerate(names)
    ]
    length = "The match is open-ended."
    if match.rounds:
        length = f"The match lasts {counted(match.rounds, 'round')}."
    elif match.target:
        length = f"The match ends when a total reaches {match.target}."
    head = ["Player", "Places", *[capital(rules.scoring)] * scored]
    caption = f"After {counted(len(match.results), 'round')} at this table"
    return join(
        table(head, rows, caption) if match.results else h("p", "No round is finished yet."),
        h("p", topics.sentence(rules, "scoring"), " ", length),
    )
