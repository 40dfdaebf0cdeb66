"""Tables of what the engine knows, so that prose cannot drift from it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from president import Rules
from president.cards.names import PLACES, capital, counted
from president.game import dealing, standings, swap
from president.game.position import MAX_PLAYERS, MIN_PLAYERS
from president.rules.option_kinds import Option, RankListOption
from president.rules.options import OPTIONS
from president_site.render.html.markup import Html, h, join, table

TABLE_SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)


def brief(rules: Rules, name: str) -> str:
    return OPTIONS[name].wording(getattr(rules, name)).brief


def is_on(rules: Rules, name: str) -> bool:
    """Whether an option is worth a line: traditional ones always are, house rules once used."""
    used = getattr(rules, name) != getattr(Rules.preset(), name) and name not in rules.idle
    return used or not OPTIONS[name].house


def glance(rules: Rules) -> Html:
    rows = [(OPTIONS[name].label, brief(rules, name)) for name in OPTIONS if is_on(rules, name)]
    basics = [("Players", f"{MIN_PLAYERS} to {MAX_PLAYERS}"), ("Cards", str(len(rules.deck)))]
    return table(["Rule", rules.title], basics + rows, "At a glance")


def side_by_side(columns: Sequence[Rules]) -> Html:
    """Only the options in which they differ."""
    rows = (
        [option.label, *(brief(rules, name) for rules in columns)]
        for name, option in OPTIONS.items()
    )
    return table(
        ["Rule", *(rules.title for rules in columns)],
        (row for row in rows if len(set(row[1:])) > 1),
        "What differs",
    )


def deal(rules: Rules) -> Html:
    def hands(players: int) -> str:
        sizes = Counter(Counter(dealing.recipients(rules, players, players - 1)).values())
        if len(sizes) == 1:
            return f"{min(sizes)} each"
        first = "player" if sizes[max(sizes)] == 1 else counted(sizes[max(sizes)], "player")
        return f"{min(sizes)} each, and one more for the first {first}"

    rows = ((players, hands(players)) for players in TABLE_SIZES)
    return table(
        ["Players", "Cards, from the dealer's left"], rows, f"Dealing {len(rules.deck)} cards"
    )


def swaps(rules: Rules) -> Html:
    title = partial(standings.title, rules, MAX_PLAYERS)
    rows = [
        (
            title(each.low),
            f"{capital(counted(each.size, 'card'))}, to the {title(each.high)}",
            "Always" if each.high == 0 else f"With {rules.vices_from} or more players",
        )
        for each in swap.exchanges(rules, range(MAX_PLAYERS))
    ]
    if not rows:
        return h("p", OPTIONS["swap"].wording(rules.swap).sentence)
    return table(["Who", "Gives their strongest", "When"], rows, "The swap")


def titles(rules: Rules) -> Html:
    def in_order(players: int) -> str:
        names = Counter(standings.title(rules, players, place) for place in range(players))
        return ", ".join(name if n == 1 else f"{n} {name}s" for name, n in names.items())

    return table(["Players", "First to last"], ((n, in_order(n)) for n in TABLE_SIZES), "Titles")


def scores(rules: Rules) -> Html:
    if rules.scoring == "none":
        return h("p", OPTIONS["scoring"].wording(rules.scoring).sentence)
    # Only points depend on how many are playing.
    sizes = TABLE_SIZES if rules.scoring == "points" else [MAX_PLAYERS]
    rows = (
        [
            capital(PLACES[place]),
            *(standings.score(rules, n, place) if place < n else "" for n in sizes),
        ]
        for place in range(max(sizes))
    )
    columns = [f"Of {n}" for n in sizes] if len(sizes) > 1 else ["Scores"]
    return table(["Place", *columns], rows, brief(rules, "scoring"))


def options() -> Html:
    """The reference for authors."""

    def values(name: str, option: Option) -> Html:
        if isinstance(option, RankListOption):
            return join("Ranks, as in ", h("code", option.text(list(option.values)[1])))
        is_short = len(option.values) <= 5
        lines = [
            h("div", h("code", option.text(value)), " ", words.brief)
            for value, words in option.values.items()
            if is_short or option.text(value).islower()
        ]
        return join(lines, not is_short and f"or a {'card' if name == 'first_lead' else 'rank'}")

    def heading(name: str, option: Option) -> Html:
        default = option.text(getattr(Rules.preset(), name))
        return join(h("code", name), h("div", option.label), h("small", "Default: ", default))

    rows = ((heading(*each), values(*each)) for each in OPTIONS.items())
    return table(["Option", "Values"], rows, "Rule options, with the defaults of two-deck")
