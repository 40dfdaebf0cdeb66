"""Each mistake is reported once, where it was made, and says how to fix it."""

# ruff: noqa: E501 - one case to a line

import copy
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from president_site.content.library import Library
from tests.generator.helpers import QUIZ, SAMPLES, assert_mistakes, edited, run, write

pytestmark = pytest.mark.usefixtures("folder")

# Text in the samples, its replacement, what the caret points at, and part of the message.
# fmt: off
CASES = [
    ("QH QS, right: true", "QH QS, right: false", "false", "Write 'right: true'"),
    ("2S, right: false", "2S, right: true", "true", "refused (wrong-count)"),
    ("false, because: wrong-count", "false, because: too-weak", "too-weak", "Write 'because: wrong-count'"),
    ("false, because: wrong-count", "false, because: wrong-cuont", "wrong-cuont", "mean 'wrong-count'"),
    ("QH QS, right: true", "QH QS, right: true, because: too-weak", "too-weak", "Remove 'because'"),
    ("QH QS, right: true", "QH QS, right: maybe", "maybe", "true or false"),
    ("QH QS, right: true", "QH QS", "{play", "'right' is missing"),
    ("play: QH QS, right", "play: QH, QS, right", "QS", "put quotes"),
    ("{play: 2S, right: false, because: wrong-count}", "{play: QS QH, right: true}", "{play", "twice"),
    ("{play: 2S, right: false, because: wrong-count}", "2S", "2S", "keys with values"),
    ("table: 10C 10D", "tabel: 10C 10D", "tabel", "mean 'table'"),
    ("table: 10C 10D", "table: 10C JD", "10C", "one rank"),
    ("table: 10C 10D", "table: 3C 3D", "3C", "no three in this deck"),
    ("table: 10C 10D", "table: 10C 10X", "10C", "'10X' is not a card"),
    ("table: 10C 10D", "table: 10C 10D\n    Table: 9H", "Table", "given twice"),
    ("table: 10C 10D", "table: 10C 10D\n    reversed: true", "true", "leave 'reversed' out"),
    ("id: sample-why", "id: sample-legal", "sample-legal", "already used"),
    ("id: sample-why", "id: sample why", "sample why", "no spaces"),
    ("    ask: move\n", "", "id: sample-move", "add 'ask: move'"),
    ("QH QS, right: true", "QH QS, correct: true", "correct", "mean 'right'"),
    ("QH QS, right: true", "QH QS, right:true", "right:true", "space after the colon"),
    ("moves: [7C, 8H]", "moves: [{player: Ann, play: 7C}]", "{player", "just the cards"),
    ("rules: eight-skips", "rules: {classic, jokers: 2}", "classic", "Write 'preset: classic'"),
    ("ask: why", "ask: whyy", "whyy", "mean 'why'"),
    ("ask: why", "ask: [a, b]", "[a", "Choose from: legal"),
    ("prompt: Why is this refused?", "promt: Why?", "promt", "mean 'prompt'"),
    ("prompt: Why is this refused?", "prompt: ' '", "' '", "'prompt' is blank"),
    ("prompt: Why is this refused?", "prompt: Why: this?", ": this", "in quotes"),
    ("prompt: Why is this refused?", "prompt: Who is #1 here?", "Who", "in quotes"),
    ("prompt: Why is this refused?", "prompt: See :card[9H]", "See", "mean ':cards['"),
    ("play: QC QD", "play: KC KD", "KC", "is legal here"),
    ("because: equal-rank", "because: too-weak", "too-weak", "Write 'because: equal-rank'"),
    ("solutions: [JC JD]", "solutions: [AH AS]", "[AH", "Write: solutions: [JC JD]"),
    ("solutions: [JC JD]", "solutions: [JC, JD]", "JC,", "Write: solutions: [JC JD]"),
    ("goal: lowest", "goal: lowst", "lowst", "mean 'lowest'"),
    ("goal: lowest", "goal: go-out", "[JC", "no right answer"),
    ("hand: 8C 8D", "hand: 7C 8C 8D", "7C", "1 to 8 cards"),
    ("rules: eight-skips", "rules: eight-skip", "eight-skip", "mean 'eight-skips'"),
    ("rules: eight-skips", "rules: {skip_rnk: 8}", "skip_rnk", "mean 'skip_rank'"),
    ("rules: eight-skips", "rules: {skip_rank: 3}", "3", "this deck has none"),
    ("rules: eight-skips", "rules: [classic]", "[", "a preset's name"),
    ("moves: [7C, 8H]", "moves: [KD, 8H]", "8H", "too-weak"),
    ("moves: [7C, 8H]", "moves: []", "[]", "at least one"),
    ("Ann: 7C KD,", "Ann: 7C, KD,", "KD", "put quotes"),
    ("Ann: 7C KD,", "Ann: 7C 7C 7C,", "7C", "only once"),
    ("{turn: Cat, right: false}", "{turn: Cat, right: true}", "true", "Cat is skipped"),
    ("{turn: Cat, right: false}", "{turn: Cta, right: false}", "Cta", "mean 'Cat'"),
    ("{turn: Cat, right: false}", "{turn: Cat, over: true, right: false}", "{", "one thing"),
    ("AD AH, right: false", "AD AH, right: true", "true", "strongest"),
    ("from: Cat, to: Ben", "from: Cat, to: Cat", "Cat, count", "themselves"),
    ("count: 1", "count: 0", "0", "greater than or equal to 1"),
    ("{deals: Ann, right: false}", "{deals: Ann, right: true}", "true", "Write 'right: false'"),
    ("places: [Cat, Ann, Dan, Ben]", "places: [Cat, Ann, Dan]", "[", "every player"),
    ("Vice-Scum, right: false", "Vice-Scum, right: true", "true", "Write 'right: false'"),
    ("title: Vice-Scum", "title: Vice-Scam", "Vice-Scam", "mean 'Vice-Scum'"),
    ("      - {player: Ben, title: Vice President, right: true}\n", "", "- {", "No answer here is right"),
    ("total: 3", "total: 4", "true", "= 3"),
    ("total: 3", "total: three", "three", "whole number"),
    ("ranks: 7 10 K A 2", "ranks: 2 7 10", "2", "7 10 2"),
    ("solutions: [2S]", "solutions: [7C]", "[", "Write: solutions: [2S]"),
    ("grade: easy", "grade: eesy", "eesy", "'easy', 'medium' or 'hard'"),
    ("{player: Cat, play: pass}", "{player: Cat, play: 8C}", "8C", "wrong-count"),
    ("{player: Cat, play: pass}", "{player: Ann, play: pass}", "Ann", "Cat's turn"),
    ("{player: Cat, play: pass}", "{player: Cat}", "{", "exactly one of"),
    ("try: 7S", "try: JC JD", "JC", "is legal here"),
    ("7S, because: wrong-count", "7S, because: too-weak", "too-weak", "wrong-count"),
    ("expect: {turn: Cat", "expect: {turn: Ann", "Ann", "'turn: Cat'"),
    ("table: JC JD}", "table: empty}", "empty", "'table: JC JD'"),
    ("table: JC JD}", "passed: [Ann]}", "[", "'passed: []'"),
    ("table: JC JD}", "reversed: true}", "true", "'reversed: false'"),
    ("table: JC JD}", "places: [Ann, Ben, Cat]}", "[", "not over"),
    ("table: JC JD}", "tabl: JC JD}", "tabl", "mean 'table'"),
    ("{leads: Ann, right: false}", "{leads: Ann, right: true}", "true", "Write 'right: false'"),
    ("give: AD 2H", "give: 9C AD", "9C", "strongest"),
    ("      - {player: Ann, give: 7C 8D}\n", "", "{player: Cat", "Ann must first 'give'"),
    ("examples:", "exmaples:", "exmaples", "mean 'examples'"),
]
# fmt: on


@pytest.mark.parametrize(("old", "new", "pointed", "words"), CASES, ids=[c[1] for c in CASES])
def test_one_mistake_gives_one_message(old, new, pointed, words):
    result = run("check", write("quiz.yaml", edited(SAMPLES, old, new)))
    assert_mistakes(result, (pointed, words))


def test_a_report_has_file_line_column_caret_and_count():
    assert run("check", write("quiz.yaml", edited(QUIZ, "table", "tabel"))).text == (
        "quiz.yaml:5:5: 'tabel' is not a key here. Did you mean 'table'?\n"
        "        tabel: 9H 9S\n"
        "        ^\n"
        "1 mistake to mend.\n"
    )


def test_one_mistake_hides_no_other():
    write("a.yaml", "title: 'open\n")
    text = edited(QUIZ, "Pairs", "[Pairs]").replace("Which are", "Is :cards[ZZ]")
    write("b.yaml", text.replace("right: true", "rihgt: false").replace("play: AH", "play: AX"))
    assert_mistakes(
        run("check", "."),
        ("'open", "never closed"),
        ("[Pairs]", "should be text"),
        ("Is", "'ZZ' is not a card"),
        ("rihgt", "mean 'right'"),
        ("false", "Write 'right: true'"),
        ("AX", "not a card"),
    )


def test_two_files_cannot_share_a_name(club):
    write("quizzes/pairs.yml", edited(QUIZ, "nines", "other"))
    assert "also called 'pairs'" in run("check").text


def slots(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


DATA = yaml.load(SAMPLES, yaml.BaseLoader)
ITEMS = [{kind: [item]} for kind in ("questions", "examples") for item in DATA[kind]]
KEYS = [*sorted({key for _, key in slots(DATA) if isinstance(key, str)}), "<<", "", "reversed"]
VALUES = st.sampled_from([parent[key] for parent, key in slots(DATA)]) | st.sampled_from(
    ["", " ", [], {}, [[]], [""], [{}], "pass", "JK", "none", "-1", "true", ",", {"a": "b"}]
)


@settings(
    max_examples=200, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.sampled_from(ITEMS), st.data())
def test_a_mangled_item_is_proved_or_reported(item, data):
    item = copy.deepcopy(item)
    for _ in range(data.draw(st.integers(1, 3))):
        parent, key = data.draw(st.sampled_from(list(slots(item))))
        if isinstance(parent, dict) and data.draw(st.booleans()):
            parent[data.draw(st.sampled_from(KEYS))] = parent.pop(key)
        else:
            parent[key] = copy.deepcopy(data.draw(VALUES))
    Path("quiz.yaml").write_text(yaml.safe_dump(item), "utf-8")
    (library := Library()).add(Path("quiz.yaml"))
    assert library.mistakes or [bool(e.proved) for e in library.entries.values()] == [True]
