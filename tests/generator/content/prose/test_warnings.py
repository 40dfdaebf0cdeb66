"""Prose that the cards contradict, or that a comment cuts short, is warned of. Little else is."""

# ruff: noqa: E501 - one case to a line

import json

import pytest

from president_site.content.library import Library
from president_site.content.translation.quizzes import translated
from tests.generator.content.prose.places import EXAMPLE, MOVE, PLACES
from tests.generator.helpers import QUIZ, ROOT, edited, load, write

pytestmark = pytest.mark.usefixtures("folder")


def warnings(place, text):
    content, slot = PLACES[place]
    return load(edited(content, slot, json.dumps(text, ensure_ascii=False))).warnings


def pointed(warning):
    return warning.source_line[warning.column - 1 :]


# fmt: off
CONTRADICTED = [
    ("prompt", "Two nines are on the table.", "Two nines", "the table has 8H 8S"),
    ("prompt", "Three eights are on the table.", "Three eights", "8H 8S"),
    ("prompt", "An eight is on the table.", "An eight", "8H 8S"),
    ("prompt", "Two jacks are on the table.", "Two jacks", "8H 8S"),
    ("prompt", "There are *two 9s* on the table.", "two 9s", "8H 8S"),
    ("prompt", "Beat a pair of kings.", "a pair of kings", "8H 8S"),
    ("prompt", "What is legal on two jacks?", "two jacks", "8H 8S"),
    ("prompt", "Answer 8H 8D.", "8H 8D", "8H 8S"),
    ("prompt", "Answer 8♥ 8♦.", "8♥", "8H 8S"),
    ("prompt", "Answer :cards[9H 9S].", ":cards", "8H 8S"),
    ("prompt", "The previous round is over. Ann has just led two tens.", "two tens", "played are 8H 8S"),
    ("prompt", "You hold the jack of hearts.", "the jack of", "the hand is 7C JC JD AH"),
    ("prompt", "You hold two eights.", "two eights", "the hand is"),
    ("prompt", "Use your queens.", "your queens", "the hand is"),
    ("hint", "Look at the jack of hearts.", "the jack", "no such cards"),
    ("hint", "You need to beat the two kings.", "the two", "the table has"),
    ("hint", "What beats two kings?", "two kings", "the table has"),
    ("hint", "You must beat :cards[KH KS].", ":cards", "the table has"),
    ("hint", "Try 9H.", "9H", "no such cards"),
    ("hint", "You have three jacks.", "three jacks", "the hand is"),
    ("prompt", "Ann led two eights, then Ben played two tens.", "two tens", "played are 8H 8S"),
    ("next", "Ann leads two nines.", "two nines", "played are 7C 7D"),
    ("next", "Cat holds an ace.", "an ace", "that hand is 8C QH"),
    ("next", "Ben’s king is ready.", "Ben’s king", "that hand is"),
    ("title", "A pair of kings", "A pair", "no such cards"),
    ("opening", "Two nines are on the table.", "Two nines", "the table is empty"),
    ("first", "Ann leads two kings.", "two kings", "played are 9H 9S"),
    ("first", "Ann leads a seven.", "a seven", "played are 9H 9S"),
    ("second", "Ben lays three jacks.", "three jacks", "played are JC JK"),
]
FAIR = [
    ("prompt", "Two eights are on the table, and you hold a pair of jacks and the ace of hearts."),
    ("prompt", "Answer :cards[8 8], or :cards[table]."),
    ("prompt", "A 2 clears. Any king would do. Queens are high."),
    ("prompt", "If two nines were on the table, you could pass."),
    ("prompt", "You don't hold two kings."),
    ("prompt", "All the queens and 2s have gone."),
    ("prompt", "Both jokers have been played."),
    ("prompt", "Ann led two fives, then Ben played two eights."),
    ("prompt", "Ann leads two sixes. Now two eights are on the table, with two sixes underneath."),
    ("prompt", "You won with two kings."),
    ("prompt", "Someone laid four fives, and that cleared the table."),
    ("prompt", "Ann holds two kings."),
    ("prompt", "May you go out on the ace?"),
    ("prompt", "Lay two jacks on the table."),
    ("prompt", "You play two jacks. Please play two jacks."),
    ("prompt", "Which of the two is best? The four players wait. A four of a kind is rare."),
    ("prompt", "Jack and King look on, as ad men do. Ah!"),
    ("prompt", "Write `9H 9S`, as [here](https://example.org/9H)."),
    ("hint", "After the 10 comes the queen. The king is next."),
    ("hint", "Two kings beat two queens."),
    ("hint", "Find a pair, e.g. two kings."),
    ("hint", "Do you hold two kings?"),
    ("hint", "With a nine on the table, you lay a ten."),
    ("next", "Two sevens are on the table, and Ben lays two nines."),
    ("title", "The 8 cuts"),
    ("opening", "Ann leads two nines. The 3 of clubs is elsewhere."),
    ("first", "Ann leads her nines, and Ben answers with a jack."),
    ("second", "Ben lays two jacks on Ann's nines."),
    ("second", "Ben plays a joker. Ann led two nines."),
]
# fmt: on


@pytest.mark.parametrize(("place", "text", "words", "instead"), CONTRADICTED)
def test_cards_that_the_item_contradicts_are_pointed_at(place, text, words, instead):
    (warning,) = warnings(place, text)
    assert warning.message.startswith("Warning: ") and instead in warning.message
    assert pointed(warning).startswith(words)


@pytest.mark.parametrize(("place", "text"), FAIR)
def test_true_words_rules_and_suppositions_pass(place, text):
    assert warnings(place, text) == []


def test_a_warning_finds_its_line_in_a_long_text():
    text = edited(MOVE, "PROMPT", ">\n      Look closely.\n      Beat two\n      nines.")
    (warning,) = load(text).warnings
    assert str(warning).startswith("quiz.yaml:10:12: Warning: This says 'two nines', but ")


def test_an_item_with_a_mistake_gets_no_warning():
    text = edited(QUIZ, "Which are legal?", "Beat two kings.").replace("true", "false")
    (library := Library()).add(write("quiz.yaml", text))
    assert (len(library.mistakes), library.warnings) == (1, [])


@pytest.mark.parametrize(
    ("old", "new", "cut"),
    [
        ("Pairs", "Quiz #1", ["#1"]),
        ("Pairs", "The # of cards", ["# of cards"]),
        ("Pairs", "Pairs  # for Friday", []),
        ("Pairs", '"Quiz #1" # quoted', []),
        ("Which are legal?", "Which # of cards?", ["# of cards?"]),
        ("Which are legal?", "Legal? #tricky one", ["#tricky one"]),
        ("Which are legal?", "Which are legal? # reword", []),
    ],
)
def test_text_cut_by_a_comment_is_told_from_a_comment(old, new, cut):
    assert list(map(pointed, load(edited(QUIZ, old, new)).warnings)) == cut


def test_the_title_of_an_example_may_be_cut_too():
    assert list(map(pointed, load(edited(EXAMPLE, "TITLE", "Trick #2")).warnings)) == ["#2"]


@pytest.mark.parametrize(
    "folder_name", ["quizzes", "generator/president_site/cli/templates/minimal/quizzes"]
)
@pytest.mark.slow
def test_our_own_content_has_no_warnings(folder_name):
    (library := Library()).add(ROOT / folder_name)
    assert library.entries and not library.mistakes
    german = translated(library, (ROOT / folder_name).with_name("languages") / "de/quizzes", "de")
    assert list(map(str, library.warnings + german.mistakes + german.warnings)) == []
