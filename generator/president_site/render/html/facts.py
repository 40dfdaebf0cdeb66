"""Tables of what the engine knows, so that prose cannot drift from it."""

from collections import Counter
from collections.abc import Sequence

from president import Rules
from president.game import dealing, standings, swap
from president.game.players import MAX_PLAYERS, MIN_PLAYERS
from president.rules.list_options import RankListOption
from president.rules.option_kinds import Option
from president.rules.options import OPTIONS
from president.rules.titles import title_name
from president.rules.wording import option_brief, option_sentence
from president.text.message import Message, Words, series
from president_site.render.html.markup import Child, Html, h, join, table

TABLE_SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)


def is_on(rules: Rules, name: str) -> bool:
    """Whether an option is worth a line: traditional ones always are, house rules once used."""
    used = getattr(rules, name) != getattr(Rules.preset(), name) and name not in rules.idle
    return used or not OPTIONS[name].house


def glance(rules: Rules) -> Html:
    rows = [
        (OPTIONS[name].label, option_brief(rules, name)) for name in OPTIONS if is_on(rules, name)
    ]
    basics: list[tuple[Child, Child]] = [
        (Message("facts-players"), Message("facts-player-range", min=MIN_PLAYERS, max=MAX_PLAYERS)),
        (Message("facts-cards"), len(rules.deck)),
    ]
    return table([Message("facts-rule"), rules.title], [*basics, *rows], Message("facts-glance"))


def side_by_side(columns: Sequence[Rules]) -> Html:
    """Only the options in which they differ."""
    rows = (
        [option.label, *(option_brief(rules, name) for rules in columns)]
        for name, option in OPTIONS.items()
        if len({getattr(rules, name) for rules in columns}) > 1
    )
    return table(
        [Message("facts-rule"), *(rules.title for rules in columns)],
        rows,
        Message("facts-differences"),
    )


def deal(rules: Rules) -> Html:
    def hands(players: int) -> Words:
        sizes = Counter(Counter(dealing.recipients(rules, players, players - 1)).values())
        if len(sizes) == 1:
            return Message("facts-even-hands", size=min(sizes))
        return Message("facts-uneven-hands", size=min(sizes), count=sizes[max(sizes)])

    rows = ((players, hands(players)) for players in TABLE_SIZES)
    return table(
        [Message("facts-players"), Message("facts-hands")],
        rows,
        Message("facts-dealing", count=len(rules.deck)),
    )


def swaps(rules: Rules) -> Html:
    def title(place: int) -> Words:
        return title_name(rules, standings.title(rules, MAX_PLAYERS, place))

    rows = [
        (
            title(each.low),
            Message("facts-swap-gift", count=each.size, title=title(each.high)),
            Message("facts-swap-always")
            if each.high == 0
            else Message("facts-swap-from", count=rules.vices_from),
        )
        for each in swap.exchanges(rules, range(MAX_PLAYERS))
    ]
    if not rows:
        return h("p", option_sentence(rules, "swap"))
    return table(
        [Message("facts-swap-who"), Message("facts-swap-gives"), Message("facts-swap-when")],
        rows,
        Message("facts-swap"),
    )


def titles(rules: Rules) -> Html:
    def in_order(players: int) -> Words:
        names = Counter(standings.title(rules, players, place) for place in range(players))
        return series(
            Message("citizens", count=n) if n > 1 else title_name(rules, t)
            for t, n in names.items()
        )

    return table(
        [Message("facts-players"), Message("facts-titles-order")],
        ((n, in_order(n)) for n in TABLE_SIZES),
        Message("facts-titles"),
    )


def scores(rules: Rules) -> Html:
    if rules.scoring == "none":
        return h("p", option_sentence(rules, "scoring"))
    # Only points depend on how many are playing.
    sizes = TABLE_SIZES if rules.scoring == "points" else [MAX_PLAYERS]
    rows = (
        [
            Message("facts-nth-place", place=place + 1),
            *(standings.score(rules, n, place) if place < n else "" for n in sizes),
        ]
        for place in range(max(sizes))
    )
    columns = (
        [Message("facts-table-size", count=n) for n in sizes]
        if len(sizes) > 1
        else [Message("facts-scores")]
    )
    return table([Message("facts-place"), *columns], rows, option_brief(rules, "scoring"))


def options() -> Html:
    """The reference for authors."""

    def values(name: str, option: Option) -> Html:
        if isinstance(option, RankListOption):
            return join("Ranks, as in ", h("code", option.text(option.values[1])))
        is_short = len(option.values) <= 5
        lines = [
            h("div", h("code", option.text(value)), " ", option.brief(value))
            for value in option.values
            if is_short or option.text(value).islower()
        ]
        return join(lines, not is_short and f"or a {'card' if name == 'first_lead' else 'rank'}")

    def heading(name: str, option: Option) -> Html:
        default = option.text(getattr(Rules.preset(), name))
        return join(h("code", name), h("div", option.label), h("small", "Default: ", default))

    rows = ((heading(*each), values(*each)) for each in OPTIONS.items())
    return table(["Option", "Values"], rows, "Rule options, with the defaults of two-deck")
