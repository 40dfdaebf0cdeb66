"""A translation stays with the answer that it was written for, and draws the original's cards."""

import re
from pathlib import Path

import pytest

from president_site.content.library import Library
from president_site.content.translation import quizzes, starting_points, yaml_text
from president_site.model.prose import InLanguage
from tests.generator.helpers import edited, write

pytestmark = pytest.mark.usefixtures("folder")

HEAD = "questions:\n  - id: q\n    ask: text\n    prompt: Who leads?\n    answers:\n"
FIRST, LAST = "      - {text: First, right: false}\n", "      - {text: Last, right: true}\n"
ORIGINAL, REORDERED = HEAD + FIRST + LAST, HEAD + LAST + FIRST
BY_NUMBER = """\
items:
  q:
    original: %s
    prompt: Wer spielt aus?
    answers:
      1:
        text: Erster
      2:
        text: Letzter
"""
TRUE_KEY = {"Erster": False, "Letzter": True}


def library(original):
    (found := Library()).add(write("quizzes/q.yaml", original).parent)
    assert not found.mistakes
    return found


def starting_point(original):
    return starting_points.tree(found := library(original), found.quizzes["q"])


def translated(german, original):
    write("de/q.yaml", german)
    found = quizzes.translated(library(original), Path("de"), "de")
    assert not found.mistakes
    return found


def german_key(found):
    choices = found.entries["q"].proved.body.choices
    return {each.written[0]: each.right for each in choices if isinstance(each.written[0], str)}


def by_name(original=ORIGINAL):
    text = yaml_text.block(starting_point(original)).replace("Who leads?", "Wer spielt aus?")
    return text.replace("text: First", "text: Erster").replace("text: Last", "text: Letzter")


def by_number():
    return BY_NUMBER % starting_point(ORIGINAL)["items"]["q"]["original"].removesuffix("-for")


def caught_up(german, original):
    """With the fingerprint that the warning gives, and no other change."""
    [warning] = translated(german, original).warnings
    return re.sub("original: .*", re.search("'(original: .*?)'", warning.message)[1], german)


def completed(german, original):
    return starting_points.completed(write("de/q.yaml", german), starting_point(original)).decode()


def test_an_answers_translation_follows_it_when_the_original_is_reordered():
    found = translated(caught_up(by_name(), REORDERED), REORDERED)
    assert (german_key(found), found.warnings) == (TRUE_KEY, [])


def test_numbers_alone_hold_while_only_the_originals_prose_changes():
    assert german_key(translated(by_number(), ORIGINAL)) == TRUE_KEY
    hinted = ORIGINAL + "    hint: Think of the swap.\n"
    found = translated(caught_up(by_number(), hinted), hinted)
    assert (german_key(found), found.warnings) == (TRUE_KEY, [])


def test_no_routine_step_gives_numbered_answers_each_others_marks():
    unmarked = re.sub(".*original: .*\n", "", by_number())
    for german in by_number(), caught_up(by_number(), REORDERED), unmarked:
        found = translated(completed(german, REORDERED), REORDERED)
        assert found.warnings and not german_key(found)


def test_translate_names_numbered_answers_while_they_are_up_to_date():
    german = caught_up(completed(by_number(), ORIGINAL), REORDERED)
    assert german_key(translated(completed(german, REORDERED), REORDERED)) == TRUE_KEY


def test_an_answer_that_has_changed_must_be_translated_anew():
    changed = edited(ORIGINAL, "First", "The dealer")
    found = translated(caught_up(by_name(), changed), changed)
    assert "'for: The dealer'" in found.warnings[0].message and not german_key(found)


def test_an_answer_with_the_numbers_of_another_is_not_shown():
    original = ORIGINAL.replace("First", "36 cards").replace("Last", "72 cards")
    german = by_name(original).replace("text: 36 cards", "text: 72 Karten")
    found = translated(german.replace("text: 72 cards", "text: 36 Karten"), original)
    assert "reads like '72 cards'" in found.warnings[0].message and not german_key(found)


STEPS = """\
examples:
  - id: q
    title: Up
    hands: {Ann: 7H 9H KD, Ben: JC 8S, Cat: 8C QH}
    steps:
      - {player: Ann, play: 7H}
      - {player: Ben, play: JC, say: Too dear.}
"""


def test_a_steps_translation_follows_it_when_steps_are_added():
    german = yaml_text.block(starting_point(STEPS)).replace("Too dear", "Zu teuer")
    passes = "".join(f"\n      - {{player: {name}, play: pass}}" for name in ("Ben", "Cat"))
    longer = edited(STEPS, "play: 7H}", f"play: 7H}}{passes}\n      - {{player: Ann, play: 9H}}")
    found = translated(caught_up(german, longer), longer)
    assert (found.entries["q"].proved.frames[-1].say, found.warnings) == (("Zu teuer.",), [])


HOST = "      - {text: The host, right: false}\n"


def only_added(german, original):
    """The completed translation, which keeps every line, and to which no more is ever added."""
    lines = iter((longer := completed(german, original)).split("\n"))
    assert all(line in lines for line in german.split("\n"))
    assert completed(longer, original) == longer
    return longer


@pytest.mark.parametrize("answers", [HOST + FIRST + LAST, LAST + HOST + FIRST, FIRST + LAST + HOST])
def test_a_new_answer_is_added_and_listed_until_it_is_translated(answers):
    german = only_added(by_name(), original := HEAD + answers)
    assert "      3:\n        for: The host\n        text: The host  # to translate\n" in german
    german = caught_up(german, original)
    [note] = translated(german, original).untranslated
    assert note.message == "q: text, under 'for: The host'"
    for line, word in ("text: The host", "text: Wir"), ("  # to translate", ""):
        found = translated(edited(german, line, word), original)
        assert german_key(found) == TRUE_KEY | {"Wir" if word else "The host": False}
        assert found.warnings == found.untranslated == []


def test_a_new_explanation_goes_to_its_answer_wherever_that_has_moved():
    original = edited(REORDERED, "right: true", "right: true, explain: The last may lead.")
    german = only_added(by_name(), original + "    hint: Think of the swap.\n")
    assert "text: Letzter\n        explain: The last may lead.\n" in german
    assert "hint: Think of the swap." in german


def test_a_changed_answer_gets_a_new_entry_and_the_old_one_is_to_be_removed():
    original = edited(ORIGINAL, "First", "The dealer")
    german = caught_up(only_added(by_name(), original), original)
    german = edited(german, "text: The dealer", "text: Wer gibt")
    [warning] = translated(german, original).warnings
    assert "for: First" in warning.source_line and "remove it" in warning.message
    found = translated(re.sub(" *1:\n.*\n.*Erster\n", "", german), original)
    assert (german_key(found), found.warnings) == ({"Wer gibt": False, "Letzter": True}, [])


def test_a_new_step_is_added_even_if_another_is_just_like_it():
    german = yaml_text.block(starting_point(STEPS)).replace("Too dear", "Zu teuer")
    plays = "Ben, play: pass, say: He waits.|Cat, play: pass|Ann, play: 9H"
    more = "".join(f"\n      - {{player: {each}}}" for each in plays.split("|"))
    longer = edited(STEPS, "play: 7H}", "play: 7H}" + more)
    plays = "Cat, play: QH|Ann, play: pass|Ben, play: pass"
    longer += "".join(f"      - {{player: {each}}}\n" for each in plays.split("|"))
    german = edited(only_added(german, longer), "He waits", "Er wartet")
    found = translated(caught_up(german, longer), longer)
    frames = found.entries["q"].proved.frames
    assert (frames[2].say, frames[5].say, found.warnings) == (("Er wartet.",), ("Zu teuer.",), [])


DRAWN = """\
questions:
  - id: q
    prompt: Well?
    table: 9H 9S
    answers: [{play: JC JD, right: true}]
    explain: So :cards[JC JD] beats :cards[table], as kings would.
"""


@pytest.mark.parametrize(
    ("drawn", "is_true"),
    [
        (":cards[table] verliert gegen **:cards[J♦ J♣]**", True),
        (":cards[JC JD] schlägt :cards[9H 9S], wie :cards[K K]", True),
        ("zwei Buben schlagen zwei Neunen", True),
        (":cards[8C 8D] schlägt :cards[table]", False),
        (":cards[JC] schlägt :cards[table]", False),
        (":cards[JH JS] schlägt :cards[table]", False),
        (":cards[JC JD] schlägt :cards[table], wie :cards[7 7]", False),
    ],
)
def test_a_passage_that_draws_other_cards_is_warned_of_and_not_shown(drawn, is_true):
    german = re.sub("explain: .*", f"explain: Also, {drawn}.", by_name(DRAWN))
    found = translated(german, DRAWN)
    assert ["Draw the same" in each.message for each in found.warnings] == [True] * (not is_true)
    assert isinstance(found.entries["q"].proved.explain[0], InLanguage) != is_true
