"""An evening's results as HTML and text. `names` is by player number; `left` is who went home."""

from collections.abc import Collection, Sequence

from president import Rules
from president.game import standings
from president.game.events import Event
from president.game.placing import Places
from president.game.tally import Tally
from president.rules.titles import title_name
from president.rules.wording import rule_sentence
from president.teach.round_instructions import leader, steps
from president.text.message import Message, Words, listed, sentences, series
from president_site.render import scores
from president_site.render.markup import Child, Html, h, join, table
from president_site.render.rule_links import rule_link

ROUNDS_LISTED = 20
"""How many rounds' places the totals list. More would make each row as tall as a phone."""


def marks(rules: Rules, places: Places, players: int) -> list[Words]:
    def mark(player: int) -> Words:
        place = places.index(player) + 1
        return Message("pad-mark", place=place, title=_title(rules, places, player))

    return [mark(player) if player in places else "" for player in range(players)]


def remarks(rules: Rules, events: Sequence[Event], names: Sequence[Words]) -> Html:
    """Explain each place that is not by the order of going out: a foul or a fallen President."""
    return join(
        h(
            "p.say",
            Message("pad-demoted", how=each.kind, player=names[each.seat], place=each.detail + 1),
            " ",
            rule_link(rules, each.rule),
        )
        for each in events
        if each.kind in ("fouled", "fell")
    )


def instructions(tally: Tally, names: Sequence[Words]) -> Html:
    if tally.over:
        return Html()
    items = (
        h("li", words, " ", rule_link(tally.rules, topic), data_step=topic)
        for topic, words in steps(tally, names)
    )
    heading = h("h2", Message("pad-before", round=len(tally.results) + 1))
    return join(heading, h("div.briefing", h("ol", items), _seating_plan(tally, names)))


def _seating_plan(tally: Tally, names: Sequence[Words]) -> Html:
    """Draw the seats clockwise: down the right and up the left, with any odd seat at the top."""
    side, head = divmod(len(tally.seating), 2)
    rows = range(1 + head, 1 + head + side)
    areas = ["1/1/2/4"] * head + [f"{row}/3" for row in rows] + [f"{row}/1" for row in rows[::-1]]
    seats = (
        h(
            "li",
            h("b", names[player]),
            player == tally.dealer and h("span.tag", Message("pad-dealer-tag")),
            player == leader(tally) and h("span.tag.gold", Message("pad-leader-tag")),
            style=f"grid-area:{area}",
        )
        for player, area in zip(tally.seating, areas, strict=True)
    )
    return h("ol.felt.plan", seats, aria_label=Message("pad-plan"))


def totals(tally: Tally, names: Sequence[Words], left: Collection[int]) -> Html:
    rules, scored = tally.rules, tally.rules.scoring != "none"
    terms = h(
        "p.terms",
        sentences(rule_sentence(rules, "scoring"), _missed_rounds(tally), scores.length(tally)),
    )
    if not tally.results:
        return terms
    unit = Message("scores-unit", scoring=rules.scoring)
    head = [Message("scores-player"), Message("scores-places"), *[unit] * scored]
    rows: list[list[Child]] = [
        [
            (h("b", names[player]), h("small", _standing(tally, left, player))),
            _places(tally, player),
            *[(h("b.total", tally.total(player)), h("small", _handicap(tally, player)))] * scored,
        ]
        for player in tally.ranking()
    ]
    headline = _headline(tally, names)
    return join(
        headline and h("p.felt.winner" if tally.over else "h2", headline),
        table(head, rows, Message("pad-after", count=len(tally.results))),
        terms,
    )


def summary(
    tally: Tally, names: Sequence[Words], left: Collection[int], rules_name: str
) -> list[Words]:
    """List the lines of the plain-text result that players share."""
    rules = tally.rules
    lines = [
        Message("pad-summary", rules=rules_name or rules.title, count=len(tally.results)),
        _headline(tally, names),
        *(
            sentences(
                Message(
                    "pad-summary-line",
                    scoring=rules.scoring,
                    player=names[player],
                    title=_standing(tally, left, player),
                    total=tally.total(player),
                    places=_places(tally, player),
                ),
                _handicap(tally, player),
            )
            for player in tally.ranking()
        ),
        _missed_rounds(tally),
    ]
    return [line for line in lines if line]


def _headline(tally: Tally, names: Sequence[Words]) -> Words:
    if tally.over:
        return scores.ending(tally, names)
    best = [names[player] for player in sorted(standings.best(tally.rules, tally.results))]
    return Message("pad-ahead", players=listed(best), count=len(best)) if best else ""


def _title(rules: Rules, places: Places, player: int) -> Words:
    return title_name(rules, standings.title(rules, len(places), places.index(player)))


def _standing(tally: Tally, left: Collection[int], player: int) -> Words:
    """A player's title from the last round, or why they have none."""
    if player in left:
        return Message("pad-has-left")
    if player not in tally.last_places:
        return Message("pad-sat-out")
    return _title(tally.rules, tally.last_places, player)


def _handicap(tally: Tally, player: int) -> Words:
    extra = standings.handicap(tally.rules, tally.results, player)
    return Message("pad-handicap", extra=extra) if extra else ""


def _missed_rounds(tally: Tally) -> Words:
    """Explain the handicaps, if anybody has one."""
    matters = any(_handicap(tally, player) for player in standings.everybody(tally.results))
    return Message("pad-missed-rounds") if matters else ""


def _places(tally: Tally, player: int) -> Words:
    latest = tally.results[-ROUNDS_LISTED:]
    places = series(
        Message("scores-place", place=each.index(player) + 1) if player in each else "–"
        for each in latest
    )
    return places if latest == tally.results else Message("pad-latest-places", places=places)
