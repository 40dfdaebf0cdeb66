"""Generate the quiz files of a short course for any rules, for `new --rules`."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import yaml

from president import Rules
from president.rules.option_kinds import Section
from president.rules.options import OPTIONS
from president.rules.topics import TOPICS, Topic
from president.rules.wording import OPTION_OF
from president.teach.drills.choosing import Maker, make_drill, makers
from president.teach.drills.drill import Drill
from president.text.message import Message, say
from president_site.cli.drill_questions import QuestionData, question_for
from president_site.content.library import Library
from president_site.content.stated_rules import DEFAULT
from president_site.model.question import Choices

LESSONS: dict[str, tuple[Section, ...]] = {
    "cards": ("cards", "start"),
    "tricks": ("trick",),
    "special": ("special", "runs"),
    "rounds": ("finish", "next", "score"),
}
"""The rulebook's chapters in each lesson. They must match the lesson's page in templates/club."""

FEWEST = 3
"""A lesson with fewer questions than this is filled up with questions on rules that are off."""
TRIES = 6
MOST_RANKS = 9

_HEADER = """\
# yaml-language-server: $schema=../quiz.schema.json
# These follow default_rules in mkdocs.yml. Change them freely: each build checks them.
"""


def quiz_files(rules: Rules) -> dict[str, str]:
    files = {}
    for name, sections in LESSONS.items():
        questions = [_order(rules)] * (name == "cards") + _lesson(rules, sections)
        title = say(Message(f"starter-{name}"))
        files[f"quizzes/{name}.yaml"] = _HEADER + _yaml({"title": title, "questions": questions})
    return files


def _lesson(rules: Rules, sections: Sequence[Section]) -> list[QuestionData]:
    """Questions on each rule in use in these chapters, and on each special card."""
    own = [each for each in makers(rules) if each.weight and _section(each.topic) in sections]
    own.sort(key=lambda m: (not _in_use(rules, m.topic), m.weight < 1, TOPICS.index(m.topic)))
    found: list[QuestionData] = []
    asked: list[tuple[Topic, object]] = []
    for number, maker in enumerate(own):
        if len(found) >= FEWEST and not _in_use(rules, maker.topic):
            break
        topic, earlier = maker.topic, sum(each == maker.topic for each, _ in asked)
        name = f"{topic}-{earlier + 1}" if earlier else topic
        for drill in _drills_best_first(maker, rules, number):
            # A rule gets at most one question of each kind, but every power gets its own.
            kind = number if topic == "powers" else type(drill.situation)
            if (topic, kind) not in asked and (
                question := _checked_question(rules, name, topic, drill)
            ):
                found.append(question)
                asked.append((topic, kind))
                break
    return found


def _drills_best_first(maker: Maker, rules: Rules, seed: int) -> list[Drill]:
    """A few drills from `maker`. Those with a wrong answer that breaks its rule come first."""
    made = filter(None, (make_drill(maker, rules, Random(f"{seed} {n}")) for n in range(TRIES)))
    return sorted(made, key=lambda it: all(c.true or c.topic != maker.topic for c in it.claims))


def _section(topic: Topic) -> Section:
    return OPTIONS[OPTION_OF[topic]].section if topic in OPTION_OF else "trick"


def _in_use(rules: Rules, topic: Topic) -> bool:
    name = OPTION_OF.get(topic)
    return not name or rules.uses(name) or topic in ("equal-rank", "after-pass", "swap", "titles")


def _order(rules: Rules) -> QuestionData:
    order = rules.order()
    ranks = order if len(order) <= MOST_RANKS else (*order[:2], *order[-5:])
    prompt = say(Message("starter-order"))
    return {"id": "rank-order", "ask": "order", "prompt": prompt, "ranks": " ".join(ranks)}


def _checked_question(rules: Rules, name: str, topic: Topic, drill: Drill) -> QuestionData | None:
    """The drill as a question that passes the check, or None if a quiz file can't express it."""

    def checked(answers: list[QuestionData]) -> Library:
        text = _yaml({"questions": [question | {"answers": answers}]})
        with TemporaryDirectory() as scratch:
            (file := Path(scratch, "quiz.yaml")).write_text(text, "utf-8")
            (library := Library({DEFAULT: rules})).add(file)
        return library

    question = {"id": name, "prompt": say(drill.prompt), **question_for(rules, topic, drill)}
    offered, wanted = question["answers"], {say(claim.text): claim.true for claim in drill.claims}
    match checked([each | {"right": True} for each in offered]).questions([name]):
        case [proved] if isinstance(proved.body, Choices):
            judged = list(zip(offered, proved.body.choices, strict=True))
        case _:
            return None
    kept = [(each, it) for each, it in judged if wanted.get(say(it.text)) == it.right]
    if kept and all(it.right for _, it in kept):  # None of the drill's wrong answers was offered.
        kept += [(each, it) for each, it in judged if not it.right][:1]
    answers = [each | {"right": it.right} for each, it in kept]
    if len({each["right"] for each in answers}) < 2:
        return None
    final = checked(answers)
    return None if final.mistakes or final.warnings else question | {"answers": answers}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow)

    def serialize_node(
        self, node: yaml.Node, parent: yaml.Node | None, index: yaml.Node | int | None
    ) -> None:
        if isinstance(node, yaml.MappingNode) and node.value[0][0].value == "id":
            node.flow_style = False
        super().serialize_node(node, parent, index)


def _yaml(data: QuestionData) -> str:
    """Write YAML in the layout of the manual's samples."""
    return yaml.dump(
        data,
        Dumper=_Dumper,
        sort_keys=False,
        default_flow_style=None,
        allow_unicode=True,
        width=200,
    )
