"""Links, the rulebook, drills and the comparison, for any rules."""

from itertools import islice, zip_longest
from typing import TypedDict

from president import Rules
from president.game.players import STAND_INS
from president.rules.topics import TOPICS, Topic
from president.rules.wording import rule_sentence
from president.teach.compare import differences
from president.teach.drills.choosing import drills, next_drill
from president.teach.drills.drill import Drill, Moves, Seats, Tries
from president_site.model import links
from president_site.model.links import NamedRules, Spelling, saved_rules
from president_site.model.question import Choice, Choices, Question
from president_site.model.scenes import Facing, MovesSoFar, Results, Scene, Standings
from president_site.render.html import comparison, paper, question, rulebook
from president_site.render.html.markup import Html, join

WORKSHEET_DRILLS = 10


class Book(TypedDict):
    book: Html
    sheet: Html
    topics: dict[str, Html]
    """Each rule by itself, for a link to it."""


def open_link(link: str) -> NamedRules:
    with links.reading("link"):
        data = links.unpack(link)
        rules = links.read_rules(data["rules"])
        return {"name": links.read_name(data["name"]), "rules": rules.spelling}


def book(spelling: Spelling) -> Book:
    return book_of(saved_rules(spelling))


def book_of(rules: Rules) -> Book:
    topics: dict[str, Html] = {topic: join(rule_sentence(rules, topic)) for topic in TOPICS}
    return {"book": rulebook.rulebook(rules), "sheet": rulebook.sheet(rules), "topics": topics}


def compare(first: NamedRules, second: NamedRules) -> Html:
    """Each name heads a column."""
    columns = [(each["name"], saved_rules(each["rules"])) for each in (first, second)]
    return comparison.differences(columns, differences(columns[0][1], columns[1][1]))


def drill(spelling: Spelling, slips: dict[str, int], seed: int) -> Html:
    rules = saved_rules(spelling)
    return question.render(_asked(rules, seed, *next_drill(rules, slips, seed)), bare=True)


def worksheet(spelling: Spelling, seed: int) -> list[paper.Printed]:
    rules = saved_rules(spelling)
    found = enumerate(islice(drills(rules, {}, seed), WORKSHEET_DRILLS), seed)
    return [paper.printed(_asked(rules, number, *each), bare=True) for number, each in found]


def _asked(rules: Rules, number: int, topic: Topic, drill: Drill) -> Question:
    prompt, situation, claims = drill
    moves = [step.move for step in situation.steps] if isinstance(situation, Tries) else []
    choices = Choices(tuple(Choice.of(claim, move) for claim, move in zip_longest(claims, moves)))
    return Question(
        f"drill-{number}", "", rules, (prompt,), _scene(situation), choices, topic=topic
    )


def _scene(situation: Tries | Moves | Seats) -> Scene:
    if isinstance(situation, Tries):
        return Facing(situation.steps[0].before, situation.hand, beneath=situation.beneath)
    if isinstance(situation, Moves):
        return MovesSoFar(tuple(situation.steps), STAND_INS, hands_shown=False)
    players, places, hands, dealer = situation
    if dealer is None:
        return Results((tuple(places),))
    seats = tuple(map(players.index, places))
    return Standings(tuple(players), tuple(map(hands.get, players)), seats, players.index(dealer))
