"""The practice table: its shell, and the parts that the engine redraws."""

from collections.abc import Sequence
from dataclasses import replace

from president import Match, bots, standings, topics
from president.cards import SLOT, grouped
from president.imagined import Step
from president.words.cards import capital, cards_name, counted, does, listed
from president_site.views import cards, felt
from president_site.views.frame import dialog, field, loading, select, widget
from president_site.views.html import Child, Html, button, h, join, table
from president_site.views.tools import players_menu, rules_menu

TRACKED_RANKS = 3


def shell() -> Html:
    def tick(name: str, label: str) -> Html:
        return h("label.tick", h("input", type="checkbox", name=name), label)

    def link(action: str, label: str) -> Html:
        return button(action, label, style=".quiet", disabled=True)

    lengths = {
        "open": "Open-ended",
        "rounds": "A number of rounds",
        "target": "Until a total reaches",
    }
    new_match = h(
        "form.stack",
        rules_menu(),
        h(
            "div.fields.pair",
            players_menu(),
            field("Rivals", select("level", {n: capital(n) for n in bots.NAMES}, "steady")),
        ),
        h(
            "div.fields.pair",
            field("Length", select("length", lengths)),
            field(
                "How many",
                h("input", name="limit", type="number", min=1, max=99, value=3, required=True),
            ),
        ),
        h("div.say.wrong", role="alert", hidden=True),
        h("button.button.main", "Deal"),
    )
    settings = h(
        "form.stack",
        field(
            "Pace",
            select(
                "pace",
                {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "No waiting"},
            ),
        ),
        tick("dim", "Dim the cards I can't play"),
        tick("autoPass", "Pass for me when I have no play"),
        tick("tracker", "Show the high cards still out"),
    )
    return widget(
        "pr-table",
        h("span", "Practice table", data_part="title"),
        h("div.say", data_notice=True, hidden=True),
        h("div", h("div.felt.waiting", felt.pile(None), loading()), data_part="felt"),
        h("div", data_part="hand"),
        h("div.say.scripted", "Your cards are on their way.", data_part="note"),
        h(
            "div.buttons",
            button("side", "Pass", disabled=True),
            button("main", "Play", style=".main", disabled=True),
        ),
        h(
            "div.links",
            link("hint", "Hint"),
            link("undo", "Undo"),
            link("log", "Moves"),
            link("scores", "Scores"),
            link("share", "Share"),
            button("settings", "Settings", style=".quiet"),
        ),
        dialog("new", "New match", new_match),
        dialog("settings", "Settings", settings),
        (
            dialog(name, title, h("div.stack", data_part=name))
            for name, title in (
                ("log", "Moves"),
                ("scores", "Scores"),
                ("share", "Share"),
                ("review", "Your round"),
            )
        ),
        aside=button("new", "New match", style=".chip", disabled=True),
    )


def in_play(
    match: Match, names: Sequence[str], you: int, steps: Sequence[Step], caption: str, waiting: bool
) -> Html:
    """The felt as seat `you` sees it. `waiting` hides whose turn it is."""
    position = match.position

    def seat(number: int) -> Html:
        count = len(position.hand(number))
        held = h("small", f"{count} card{'s' * (count > 1)}")
        return felt.seat(position, names, number, steps, held, waiting)

    unseen = grouped(match.view(you).unseen)
    high = [left for r in match.rules.order(position.reversed)[::-1] if (left := unseen[SLOT[r]])]
    tracked = (h("span.tag.off", cards_name(left)) for left in high[:TRACKED_RANKS])
    reversal = position.reversed and h("span.tag.gold", "Reversed:", h("br"), "low beats high")
    return h(
        "div.felt",
        h("div.seats", map(seat, felt.around(position.players, you))),
        h("div.middle", felt.pile(position.table), reversal),
        h("b.task", caption),
        cards.ladder(
            match.rules, position.reversed, () if waiting else cards.playable_ranks(position)
        ),
        h("small.tracker", "Best left: ", tracked),
    )


def lingering(match: Match, names: Sequence[str], you: int, steps: Sequence[Step]) -> Html:
    """The felt with the last move made, but its trick not yet swept away."""
    last = steps[-1]
    active = last.before.active & ~((not last.move.size) << last.before.turn)
    position = last.after._replace(table=felt.last_cards(last), active=active)
    caption = "The round is over" if position.over else "The trick is over"
    shown = [*steps[:-1], last._replace(events=())]
    return in_play(replace(match, position=position), names, you, shown, caption, waiting=True)


def finished(match: Match, names: Sequence[str]) -> Html:
    """`names` are by player."""
    rules, places, scored = match.rules, match.results[-1], match.rules.scoring != "none"
    best = "Lowest" if rules.scoring == "penalties" else "Highest"
    rows = (
        h(
            "div.standing",
            h("span", place + 1),
            h("b", names[player]),
            h(
                "span.tag.gold" if place == 0 else "span.tag.off",
                standings.title(rules, len(places), place),
            ),
            scored
            and h(
                "span", f"+{standings.score(rules, len(places), place)} = {match.totals[player]}"
            ),
        )
        for place, player in enumerate(places)
    )
    return h(
        "div.felt",
        h("b.task", ending(match, names)),
        h("div.standings", rows),
        scored
        and h(
            "small",
            f"{capital(rules.scoring)} this round, and in all. {best} wins.",
        ),
    )


def ending(match: Match, names: Sequence[str]) -> str:
    winners = [names[player] for player in match.winners]
    if len(winners) > 1:
        return f"{listed(winners)} share the match"
    if winners:
        return does(winners[0], "win the match")
    return "The match is over" if match.over else f"Round {match.round} is over"


def scoreboard(match: Match, names: Sequence[str]) -> Html:
    rules, players = match.rules, range(len(names))
    rows: list[list[Child]] = [
        [number, *(places.index(player) + 1 for player in players)]
        for number, places in enumerate(match.results, 1)
    ]
    if rules.scoring != "none":
        rows.append([capital(rules.scoring), *match.totals])
    length = "The match is open-ended."
    if match.rounds or match.target:
        length = (
            f"The match lasts {counted(match.rounds, 'round')}."
            if match.rounds
            else f"The match ends when a total reaches {match.target}."
        )
    grid = table(["Round", *names], rows, "Places") if match.results else None
    return join(
        grid or h("p", "No round is finished yet."),
        h("p", topics.sentence(rules, "scoring"), " ", length),
    )


def sharing(played: Sequence[int]) -> Html:
    downloads = [button("download", f"Download round {n}", data_round=n) for n in played]
    return join(
        h("p", "Send a link that gives a friend your seat and your cards."),
        button("link", "Share this deal", style=".main"),
        downloads and h("p", "Or save a round as an example for a quiz file. It shows every hand."),
        downloads,
    )


def log(lines: Sequence[str]) -> Html:
    return (
        h("ol.log", (h("li", line) for line in lines)) if lines else h("p", "Nobody has moved yet.")
    )
