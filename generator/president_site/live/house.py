"""The editor, the rulebook, drills and the comparison, for any rules."""

from itertools import zip_longest
from typing import TypedDict

from president import Rules, RulesError
from president.rules import topics
from president.rules.options import OPTIONS
from president.teach import drills
from president.teach.compare import differences
from president.text.message import Message, Words
from president.words.compare import NAMES
from president_site.live.export import rules_yaml
from president_site.model import links
from president_site.model.links import NamedRules, Spelling, saved_rules
from president_site.model.question import Choice, Choices, Question
from president_site.model.scenes import Facing, MovesSoFar, Results, Scene
from president_site.render.html import question, rulebook, rulings
from president_site.render.html.markup import Html


class Draft(NamedRules):
    sentences: dict[str, Words]
    """By option."""
    link: str
    yaml: str


class Contradiction(TypedDict):
    problem: Words
    option: str


class Book(TypedDict):
    book: Html
    sheet: Html


def values(spelling: Spelling) -> dict[str, str]:
    """Every option's value, as the editor's form holds it."""
    rules = saved_rules(spelling)
    return {name: option.text(getattr(rules, name)) for name, option in OPTIONS.items()}


def edit(form: dict[str, str], name: str) -> Draft | Contradiction:
    """What the editor's form amounts to, or the option to change and why."""
    try:
        rules = Rules.preset(**{key: form[key] for key in OPTIONS})
    except RulesError as error:
        return {"problem": error.words, "option": error.option}
    name = links.read_name(name)
    return {
        "name": name,
        "rules": rules.spelling,
        "sentences": {key: topics.option_sentence(rules, key) for key in OPTIONS},
        "link": "rules=" + links.pack({"name": name, "rules": rules.spelling}),
        "yaml": rules_yaml(rules),
    }


def open_link(link: str) -> NamedRules:
    with links.reading("link"):
        data = links.unpack(link)
        rules = links.read_rules(data["rules"])
        return {"name": links.read_name(data["name"]), "rules": rules.spelling}


def book(spelling: Spelling) -> Book:
    rules = saved_rules(spelling)
    return {"book": rulebook.rulebook(rules), "sheet": rulebook.sheet(rules)}


def compare(first: NamedRules, second: NamedRules) -> Html:
    """Each name heads a column."""
    columns = [(each["name"], saved_rules(each["rules"])) for each in (first, second)]
    return rulings.differences(columns, differences(columns[0][1], columns[1][1]))


def drill(spelling: Spelling, slips: dict[str, int], seed: int) -> Html:
    rules = saved_rules(spelling)
    topic, made = drills.make(rules, slips, seed)
    moves = [step.move for step in made.tries]
    choices = tuple(Choice.of(claim, move) for claim, move in zip_longest(made.claims, moves))
    scene: Scene
    if made.tries:
        position = made.tries[0].before
        prompt = Message("drill-answers") if position.table else Message("drill-leads")
        scene = Facing(position)
    elif made.steps:
        prompt = Message("drill-after-moves")
        scene = MovesSoFar(tuple(made.steps), NAMES, hands_shown=False)
    else:
        prompt, scene = Message("drill-next-round"), Results((tuple(made.places),))
    asked = Question(f"drill-{seed}", "", rules, (prompt,), scene, Choices(choices), topic=topic)
    return question.render(asked, bare=True)
