"""What the words and the picture tell a learner, and what they keep back."""

from xml.etree import ElementTree

import pytest

from president_site.export import items
from president_site.export.picture import INDEX
from tests.generator.export.readers import plain
from tests.generator.helpers import MORE, ROOT, edited, load

SAMPLES = (ROOT / "quizzes/manual/samples.yaml").read_text("utf-8")
OWN = """\
questions:
  - id: upside-down
    rules: {preset: classic, revolution: true}
    prompt: Which?
    reversed: true
    table: 9H
    hand: 5C KD
    answers: [{play: 5C, right: true}, {play: 5D, right: false}]
  - id: revolt
    ask: next
    rules: {preset: classic, revolution: true}
    prompt: What now?
    hands: {Ann: 6C 6D 6H 6S 9C, 太郎: 8D, Женя: 9S}
    table: 5C 5D 5H 5S
    reversed: false
    moves: [6C 6D 6H 6S]
    suppose: true
    answers: [{reversed: true, right: true}, {reversed: false, right: false}]
"""


def exported(quiz, id):
    return items.item(load(quiz).entries[id].proved, {}.get)


@pytest.mark.parametrize(
    ("quiz", "id", "said"),
    [
        (MORE, "lock", ["Played before it: the five of hearts", "Locked to hearts"]),
        (MORE, "said", ["Daifugō, with these changes: The deck has two jokers", "as a three"]),
        (MORE, "cover", ["Laid on top: the nine of clubs", "Counts as a queen"]),
        (MORE, "cut-in", ["It is not your turn"]),
        (MORE, "pick-run", ["Your hand: the nine of hearts, the ten of hearts, the king of"]),
        (MORE, "jumped", ["Seated clockwise: Ann, Ben, Cat", "Cat jumps in: three nines"]),
        (OWN, "upside-down", ["Reversed: low beats high", "the five of clubs, the king of"]),
        (OWN, "revolt", ["before these moves: the fives of", "laid by Женя", "Just suppose"]),
        (SAMPLES, "sample-seats", ["Dan: came third, dealt last", "Ann: came second"]),
        (SAMPLES, "sample-swap", ["Dan (came fourth): the seven of clubs"]),
        (SAMPLES, "sample-scores", ["Round 2: 1. Ben, 2. Cat, 3. Ann"]),
        (SAMPLES, "sample-puzzle", ["Ben: the king of diamonds", "You: the seven of clubs"]),
        (SAMPLES, "sample-best", ["Ben: 1 card", "haven't seen: an eight, a ten, a queen"]),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_the_words_state_the_position(folder, quiz, id, said):
    text = plain(exported(quiz, id).text)
    assert [each for each in said if each not in text] == []


def test_answers_that_differ_only_in_suit_can_be_told_apart(folder):
    options = {plain(each.text): each.right for each in exported(OWN, "upside-down").options}
    assert options == {"The five of clubs": True, "The five of diamonds": False}


def test_what_the_last_move_does_is_not_shown(folder):
    revolt = exported(OWN, "revolt")
    assert "Reversed" not in revolt.text
    assert "skipped" not in exported(SAMPLES, "sample-next").text
    calm = OWN.replace(", revolution: true", "").replace("    reversed: true\n", "")
    calm = calm[calm.index("  - id: revolt") : calm.index("    answers: [{reversed")]
    answers = "    answers: [{reversed: false, right: true}]\n"
    assert exported(f"questions:\n{calm}{answers}", "revolt").files == revolt.files


GIVEAWAYS = """\
questions:
  - id: out
    ask: next
    prompt: What now?
    hands: {Ann: 7C, Ben: 9C 8D, Cat: KC JD}
    moves: [7C, 9C]
    answers: [{player: Ann, title: President, right: true}, {turn: Ben, right: false}]
  - id: why
    ask: why
    rules: {preset: classic, suit_lock: true}
    prompt: Why not?
    beneath: [5H]
    table: 9H
    play: KC
    because: wrong-suits
"""


@pytest.mark.parametrize(("id", "answer"), [("out", "President"), ("why", "Locked")])
def test_no_tag_gives_the_answer_away(folder, id, answer):
    item = exported(GIVEAWAYS, id)
    assert answer not in item.text
    assert not any(answer.encode() in picture for picture in item.files.values())


def test_hidden_hands_leave_no_trace(folder):
    one = exported(SAMPLES, "sample-best")
    other = exported(edited(SAMPLES, "QS, Cat: 8C 10D KH", "KH, Cat: 8C 10D QS"), "sample-best")
    assert (one.text, one.files) == (other.text, other.files)


def test_the_picture_changes_with_any_card_that_is_shown(folder):
    pictures = [
        exported(edited(OWN, "5C KD", hand), "upside-down").files
        for hand in ("5C KD", "5C KH", "5C QD")
    ]
    assert len({name for files in pictures for name in files}) == 3


def drawn(quiz, id):
    [picture] = exported(quiz, id).files.values()
    return ElementTree.fromstring(picture)


def test_a_name_in_any_script_is_drawn_as_text(folder):
    quiz = edited(OWN, "Ann:", '"<b> & \\a":')
    texts = [each.text for each in drawn(quiz, "revolt").iterfind("{*}text")]
    assert texts[:3] == ["<b> & ␇", "太郎", "Женя"]


def test_a_whole_hand_wraps_to_fit_a_page(folder):
    hand = " ".join(rank + suit for rank in "789JQ" for suit in "CDHS")
    quiz = f"questions: [{{id: a, prompt: A, hand: {hand}, answers: [{{play: 7C, right: true}}]}}]"
    picture = drawn(quiz, "a")
    assert int(picture.get("width")) < 20 * INDEX
    assert "".join(each.text for each in picture.iterfind("{*}g/{*}text")) == "777788889999JJJJQQQQ"
