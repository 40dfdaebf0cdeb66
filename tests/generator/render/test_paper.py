"""Worksheets, keys and wrong answers, held against every question of the course."""

import json
import re
from html import unescape
from itertools import islice

import pytest

from president import Rules
from president.teach.drills.choosing import drills
from president.text.message import say
from president_site.model.question import Choices, Ordering, Picks
from president_site.model.scenes import MovesSoFar
from president_site.render import choices, paper, prose, seats
from president_site.widgets.classroom import calls, slips
from president_site.widgets.drills.calls import as_question
from tests.generator.helpers import load


@pytest.fixture(scope="module")
def questions(course):
    return course.questions(course.entries)


def of_kind(questions, kind):
    found = [each for each in questions if isinstance(each.body, kind)]
    assert found
    return found


def keyed(printed, version):
    return re.search("The answer: (.*?)</b>", printed["keys"][version])[1].split(", ")


def test_the_keys_letters_are_those_of_the_right_answers_on_its_own_sheet(questions):
    for question in of_kind(questions, Choices):
        printed, sheets = paper.printed(question), []
        right = {choices.label(c, question.rules) for c in question.body.choices if c.right}
        for version in paper.VERSIONS:
            sheets.append(dict(re.findall("<b>([a-z])</b>(.*?)</div>", printed["blanks"][version])))
            assert {sheets[-1][letter] for letter in keyed(printed, version)} == right, question.id
        assert len(sheets[0]) == 1 or not sheets[0].items() & sheets[1].items(), question.id


def test_the_keys_numbers_put_the_sheets_cards_in_order(questions):
    for question in of_kind(questions, Ordering):
        printed = paper.printed(question)
        for version in paper.VERSIONS:
            shown = re.findall('data-rank="(.*?)"', printed["blanks"][version])
            numbers = list(map(int, keyed(printed, version)))
            ranks = [rank for _, rank in sorted(zip(numbers, shown, strict=True))]
            assert ranks == sorted(ranks, key=question.rules.order(question.body.reversed).index)
            assert numbers != sorted(numbers)


def test_a_sheet_holds_no_verdict_reason_or_hint_and_its_key_every_reason(questions):
    for question in questions:
        printed = paper.printed(question)
        sheet = printed["prompt"] + printed["scene"] + "".join(printed["blanks"].values())
        offered = question.body.choices if isinstance(question.body, Choices) else ()
        reasons = [prose.render(each) for each in (question.explain, *(c.reason for c in offered))]
        hidden = "data-right", "✓", "✗", "The answer", prose.render(question.hint), *reasons
        assert not [each for each in hidden if each and each in sheet], question.id
        assert all(each in key for each in reasons for key in printed["keys"].values())


def test_every_wrong_answer_has_its_own_code_and_its_reason(questions):
    for question in of_kind(questions, Choices):
        found, body = slips.slips(question), question.body
        assert len(set(map(choices.code, body.choices))) == len(body.choices), question.id
        for each in (c for c in body.choices if not (c.right and body.single)):
            told = found["told"][found["codes"][choices.code(each)]]
            assert prose.render(each.reason) in told
            assert told.startswith("<b>Left out" if each.right else "<b>Chose")
    for question in of_kind(questions, Picks):
        found = slips.slips(question)
        for mask, verdict in enumerate(question.body.verdicts):
            assert (str(mask) in found["codes"]) != verdict.true
            if not verdict.true:
                assert say(verdict.reason) in unescape(found["told"][found["codes"][str(mask)]])


@pytest.mark.parametrize("preset", ["german", "daifugo"])
def test_a_sheet_number_gives_the_same_ten_drills_again(preset):
    first, again, other = (calls.worksheet(Rules.preset(preset).spelling, n) for n in (7, 7, 8))
    assert first == again != other
    assert len({each["scene"] + each["blanks"]["A"] for each in first}) == 10


def scene_of(**stated):
    """The words on the table of a question with these keys."""
    [question] = (library := load(json.dumps({"questions": [stated]}))).questions(library.entries)
    return re.sub("<.*?>", "|", paper.printed(question)["scene"])


def after(moves, hands, **stated):
    answers = [{"over": False, "right": True}, {"over": True, "right": False}]
    return scene_of(
        id="q", ask="next", prompt="?", hands=hands, moves=moves, answers=answers, **stated
    )


def test_no_table_shows_a_title_or_condition_that_its_moves_have_brought_about(questions):
    drilled = (
        as_question(rules, 0, *each)
        for rules in map(Rules.preset, ("daifugo", "tycoon-full", "french"))
        for each in islice(drills(rules, {}, 0), 40)
    )
    changed = 0
    for question in *questions, *drilled:
        if not isinstance(question.scene, MovesSoFar):
            continue
        start, before = question.scene.steps[0].before, question.scene.steps[-1].before
        scene = paper.printed(question)["scene"]
        tags = re.findall('pr-gold">(.*?)<', scene)
        if not (start.table or start.reversed or start.backwards or set(start.places) - {None}):
            assert not re.search("Reversed|Locked|anticlock|came", " ".join(tags)), question.id
            assert "data-reversed" not in scene, question.id
        titles = {say(seats.short_title(start, place)) for place in range(start.players)}
        assert not titles.intersection(tags), question.id
        changed += (start.places, start.reversed) != (before.places, before.reversed)
    assert changed > 5


def test_a_table_says_what_held_before_its_moves(folder):
    hands = {"Ann": "5C 5D 5H 5S 9C KC", "Ben": "6C 7D", "Cat": "8C 9D"}
    shown = after(["5C 5D 5H 5S", "9C"], hands, rules="revolution", reversed=True)
    assert "Before these moves: Reversed" in shown


def test_asking_why_a_play_is_refused_does_not_name_the_lock(folder):
    stated = {"id": "q", "prompt": "?", "rules": "daifugo", "beneath": ["9H"], "table": "JH"}
    answers = [{"play": "AS", "right": False}, {"play": "AH", "right": True}]
    assert "Locked" in scene_of(**stated, answers=answers)
    assert "Locked" not in scene_of(**stated, ask="why", play="AS", because="wrong-suits")
