"""Learners lose their progress on a question when its stamp changes."""

import re

import pytest

from tests.generator.helpers import MORE, QUIZ, SAMPLES, edited, load

pytestmark = pytest.mark.usefixtures("folder")


def stamps(text):
    library = load(text)
    return {
        each.id.removeprefix("sample-"): each.stamp for each in library.questions(library.entries)
    }


def test_stamps_are_the_same_in_every_release():
    assert stamps(QUIZ) == {"nines": "dc0ef5ec1a"}
    assert stamps(SAMPLES) == {
        "legal": "bd6144d904",
        "why": "ab7e87570d",
        "move": "14a877f993",
        "next": "c3d44d89e4",
        "swap": "17d5ce5104",
        "seats": "f90c7a37e7",
        "titles": "9ee2bd64a0",
        "scores": "dfff9011bf",
        "order": "d8c02b86b1",
        "puzzle": "ee15f33b8e",
        "best": "209cf36ee5",
        "text": "82c4c5bd7c.759d.0025110220132302",
    }


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        (r"((?<!ask: text\n    )prompt|explain|hint): ", r"\1: Reworded. "),
        (r"\bAnn\b", "Zoe"),
        (r"(answers:\n)( +- \{.*\n)( +- \{.*\n)", r"\1\3\2"),
        (r"QH QS", "qs qh"),
        (r"8C 8D 10H", "10H 8D 8C"),
        (r", because: wrong-count", ""),
        (r"rules: eight-skips", "rules: {preset: Eight Skips}"),
    ],
)
def test_wording_names_and_order_keep_the_stamp(pattern, replacement):
    text, count = re.subn(pattern, replacement, SAMPLES)
    assert count and stamps(text) == stamps(SAMPLES)


@pytest.mark.parametrize(
    ("kind", "old", "new"),
    [
        ("legal", "table: 10C 10D", "table: 9C 9D"),
        ("legal", "play: QH QS", "play: KH KS"),
        ("why", "ask: why", "ask: why\n    rules: no-twos"),
        ("move", "goal: lowest\n    solutions: [JC JD", "solutions: [JC JD, AH AS"),
        ("next", "Ann: 7C KD", "Ann: 7C AD"),
        ("swap", "keeps: Ben", "keeps: Ann"),
        ("seats", "dealt: 14", "dealt: 15"),
        ("titles", "title: Vice-Scum", "title: President"),
        ("scores", "winner: Cat", "winner: Ann"),
        ("order", "7 10 K", "8 10 K"),
        ("puzzle", "Ben: KD", "Ben: QD"),
    ],
)
def test_a_new_position_or_key_changes_just_that_stamp(kind, old, new):
    before, after = stamps(SAMPLES), stamps(edited(SAMPLES, old, new))
    assert [each for each in before if before[each] != after[each]] == [kind]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("titles: [Captain, Mate, Sailor, Cook, Stowaway]", "titles: [Captain, A, B, C, Stowaway]"),
        ("rules: daifugo", "rules: {preset: daifugo, titles: scum}"),
        ("rules: french", "rules: {preset: french, titles: [A, B, C, D, E], notes: [Hats on.]}"),
        ("title: Captain", "title: President"),
        ("title: Stowaway", "title: Scum"),
    ],
)
def test_own_titles_and_notes_keep_the_stamp(old, new):
    assert stamps(edited(MORE, old, new)) == stamps(MORE)


def test_own_titles_keep_the_stamps_of_the_default_game():
    assert stamps(QUIZ + "rules: {titles: [A, B, C, D, E]}\n") == stamps(QUIZ)


@pytest.mark.parametrize(
    ("kind", "old", "new"),
    [("lock", "beneath: [5H]", "beneath: [6H]"), ("said", "JK=3 4H 5H", "3H 4H JK=5")],
)
def test_the_pile_and_what_a_joker_says_change_the_stamp(kind, old, new):
    before, after = stamps(MORE), stamps(edited(MORE, old, new))
    assert [each for each in before if before[each] != after[each]] == [kind]
