"""An answer such as "None of the above" stays last, and one that names others is warned of."""

import json
import re
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from president_site.content.prose.answer_references import is_about_all, names_another
from president_site.render import paper, question
from tests.generator.export.readers import read
from tests.generator.helpers import QUIZ, load, run, write

pytestmark = pytest.mark.usefixtures("folder")

PLAIN = [{"text": text, "right": False} for text in ("Tea", "Milk", "Water")]
LAST = [
    {"text": "None of the above", "right": True},
    {"text": "Żadne z powyższych", "right": False, "last": True},
]
LAST_TEXTS = [each["text"] for each in LAST]


def quiz(*answers, id="drink"):
    asked = {"id": id, "ask": "text", "prompt": "What is drunk?", "answers": answers}
    return json.dumps({"questions": [asked]}, indent=1, ensure_ascii=False)


def proved(*answers, id="drink"):
    return load(quiz(*answers, id=id)).entries[id].proved


def order(html):
    return list(dict.fromkeys(re.findall("Tea|Milk|Water|" + "|".join(LAST_TEXTS), html)))


@pytest.mark.parametrize(
    "answers",
    [
        "None of the above.|**All** of the above|Both|Neither of them|All three are correct|"
        "None of these answers|Either|Something else",
        "Keine der obigen Antworten|Alle oben genannten|Beides|Weder noch|Nichts davon|"
        "Keine der Möglichkeiten trifft zu|Alle Antworten sind richtig",
        "Aucune de ces réponses|Toutes les réponses ci-dessus|Les deux|Ni l’un ni l’autre|"
        "Tous les deux|Aucune des propositions n'est correcte|Tout ce qui précède",
    ],
    ids=["en", "de", "fr"],
)
def test_answers_about_all_the_others_are_recognised(answers):
    assert [each for each in answers.split("|") if not is_about_all(each)] == []


def test_answers_about_the_game_are_not():
    answers = "All the cards|Both players pass|Any card above a nine|Alle Karten|Les deux jokers"
    assert not any(map(is_about_all, answers.split("|")))


@pytest.mark.parametrize(
    ("named", "answers"),
    [
        (
            True,
            "A and C|Both (a) and (b)|Only B and C|The first two answers|Answers 1 and 2|Option B|"
            "Same as above|None of the below|Sowohl A als auch B|Die erste Antwort|Réponses a et c",
        ),
        (
            False,
            "A and K|2 and 3|A|The first player|Answer a pair with a pair|None of the above|"
            "The first answer to a lead|Any card above a nine|Ann and Ben|Il a un as",
        ),
    ],
)
def test_an_answer_that_names_others_is_told_from_one_that_names_cards(named, answers):
    others = ["Tea", "Milk", "Water"]
    found = {each: names_another(each, "Which?", [*others, each]) for each in answers.split("|")}
    assert [each for each in found if found[each] != named] == []


def test_letters_that_are_players_names_name_no_answer():
    assert not names_another("A and B", "A, B and C play. Who swaps?", ["B and C", "x", "A and B"])
    assert not names_another("A and B", "Who swaps?", ["A", "B", "A and B"])


def test_the_author_is_warned_at_the_answer_until_they_say_that_it_names_none():
    [warning] = load(quiz(*PLAIN, {"text": "A and C", "right": True})).warnings
    assert "by letter or place" in warning.message and "A and C" in warning.source_line
    assert not load(quiz(*PLAIN, {"text": "A and C", "right": True, "last": False})).warnings


def test_the_key_overrules_the_words_and_leaves_the_stamp_alone():
    usual, shuffled = (proved(*PLAIN, LAST[0] | key) for key in ({}, {"last": False}))
    assert [each.body.choices[-1].last for each in (usual, shuffled)] == [True, False]
    assert usual.stamp == shuffled.stamp


@pytest.mark.parametrize("id", "abcde")
def test_they_are_last_on_the_page_and_in_both_versions_on_paper(id):
    asked = proved(*LAST, *PLAIN, id=id)
    printed = paper.printed(asked)
    forms = [question.render(asked), question.solved(asked), *printed["blanks"].values()]
    assert [order(each)[3:] for each in (*forms, *printed["keys"].values())] == [LAST_TEXTS] * 6
    first, second = (order(each)[:3] for each in printed["blanks"].values())
    assert all(one != other for one, other in zip(first, second, strict=True))


def test_they_are_last_in_both_exports_which_then_keep_that_order():
    write("quizzes/drink.yaml", quiz(*LAST, *PLAIN))
    write("quizzes/pairs.yaml", QUIZ)
    for to in "moodle", "qti":
        assert run("export", "quizzes", "--to", to, "--out", to).code == 0
        assert read(to, to)["drink"].options[3:] == LAST_TEXTS
    shuffling = [each.text for each in ElementTree.parse("moodle").iter("shuffleanswers")]
    assert shuffling == ["false", "true"]
    with ZipFile("qti") as package:
        xml = b"".join(map(package.read, package.namelist())).decode()
    assert re.findall(r'shuffle(?:="|_answers>)(\w+)', xml) == ["No", "false", "Yes", "true"]


@pytest.mark.parametrize(
    ("everything", "nothing"),
    [
        ("All of the above", "None of the above"),
        ("Alle oben genannten", "Keine der obigen Antworten"),
        ("Toutes les réponses ci-dessus", "Aucune de ces réponses"),
    ],
)
@pytest.mark.parametrize(
    ("marks", "warned"),
    [  # Of tea, milk, water, all and none, which are right.
        ("+---+", {"none": "so is 'Tea'"}),
        ("---++", {"none": "Write 'right: false' for one"}),
        ("+++--", {"all": "Write 'right: true' here"}),
        ("+-++-", {"all": "Write 'right: false' here"}),
        *((marks, {}) for marks in ("---+-", "++++-", "----+", "++---")),
    ],
)
def test_a_key_that_contradicts_itself_is_warned_of(everything, nothing, marks, warned):
    named = {"all": everything, "none": nothing}
    texts = ["Tea", "Milk", "Water", *named.values()]
    answers = [{"text": t, "right": m == "+"} for t, m in zip(texts, marks, strict=True)]
    for warning, (name, words) in zip(load(quiz(*answers)).warnings, warned.items(), strict=True):
        assert named[name] in warning.source_line and words in warning.message
    assert not load(quiz(*(each | {"last": False} for each in answers))).warnings


@pytest.mark.parametrize(
    "key",
    [
        {"Half": True, "All": False},
        {"Tea": True, "Milk": False, "Something else": True},
        {"Tea": True, "Milk": True, "Both are wrong": False},
    ],
)
def test_an_answer_that_only_looks_like_all_or_none_is_not(key):
    assert not load(quiz(*({"text": t, "right": r} for t, r in key.items()))).warnings
