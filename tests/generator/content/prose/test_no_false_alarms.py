"""True prose about runs, piles, asked swaps and a table's own titles raises no alarm."""

import json

import pytest

from tests.generator.helpers import edited, load

pytestmark = pytest.mark.usefixtures("folder")

RUN = """\
questions:
  - id: case
    rules: daifugo
    table: 4H JK=5 6H
    hand: 7S 9S 10S JS 9D
    answers: [{play: 9S 10S JS, right: true}]
    prompt: PROSE
"""
PILE = """\
questions:
  - id: case
    rules: {preset: french, suit_lock: true}
    beneath: [5H, 9H]
    table: KH
    answers: [{play: AH, right: true}]
    prompt: PROSE
"""
COVER = """\
questions:
  - id: case
    ask: next
    rules: {preset: classic, powers: [{cards: 3H 3D, goes_on: same-size, does: covers}]}
    beneath: [QS]
    table: 3H
    hands: {Ann: KC 4D, Ben: 5S, Cat: 6D}
    moves: [KC]
    answers: [{turn: Ben, right: true}]
    prompt: PROSE
"""
ASKED = """\
examples:
  - id: case
    title: Asking
    rules: {preset: college, titles: [King, Queen, Jack, Ace of Spades, Joker]}
    hands: {Ann: 4C 5D 9H, Ben: 6S 7S 8S, Cat: 10D 3C 8H}
    last_round: [Ann, Ben, Cat]
    steps:
      - {player: Cat, asked: A 6 10 8, give: 10D 8H, say: PROSE}
      - {player: Ann, give: 4C 5D}
"""


def warnings(content, text):
    found = load(edited(content, "PROSE", json.dumps(text, ensure_ascii=False))).warnings
    return [each.message for each in found]


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (RUN, "What can go on 4H 5H 6H?"),
        (RUN, "What can go on :cards[4H JK=5 6H]?"),
        (RUN, "What can go on 4H JK=5 6H?"),
        (RUN, "The joker is the five of hearts."),
        (RUN, "The joker stands for a five. Beat the five."),
        (RUN, "A four, a five and a six are on the table."),
        (RUN, "Ann has led a run of three. What beats the four, five and six of hearts?"),
        (RUN, "What can go on 4-5-6? You hold the 9 10 J of spades."),
        (RUN, "You hold 9S 10S JS. The run goes from the four to the six."),
        (RUN, "Ann led the 4 5 6 of hearts, and you hold a three-card run."),
        (RUN, "The 3S is not in your hand. The spade 3 beats a joker."),
        (RUN, "Somebody is saving the 3S."),
        (PILE, "Ann led the five of hearts, Ben laid the nine of hearts and Cat a king."),
        (PILE, "The king is on a nine. The 5H locked it with the 9H."),
        (PILE, "Ben put the 9H on the 5H."),
        (COVER, "The three lies on a queen. Ann answers the queen with a king."),
        (COVER, "The queen of spades is on the table, under the three."),
        (ASKED, "Ann asks for an ace, then the six, and gets a ten."),
        (ASKED, "Ann asks for the ace, but Cat has none."),
        (ASKED, "Ann is the King and Ben is the Queen. Cat, the Joker, gives two cards."),
        (ASKED, "The King gets the ten. The Ace of Spades sits this out."),
        (ASKED, "Cat gives the King a ten."),
    ],
)
def test_true_prose_passes(content, text):
    assert warnings(content, text) == []


@pytest.mark.parametrize(
    ("content", "text", "instead"),
    [
        (RUN, "What can go on 4C 5C 6C?", "the table has 4H 6H JK=5"),
        (RUN, "The joker is the seven of hearts.", "no such cards"),
        (RUN, "What can go on :cards[4C JK=5 6C]?", "the table has"),
        (PILE, "What can go on the jack of hearts?", "the table has KH"),
        (ASKED, "Cat gives the king of hearts.", "played are 8H 10D"),
        (ASKED, "Cat gives a queen.", "played are 8H 10D"),
    ],
)
def test_false_prose_is_still_warned_of(content, text, instead):
    [message] = warnings(content, text)
    assert instead in message
