"""`:cards[table]` and its kin draw just what the item draws."""

import pytest

from president_site.content.library import Library
from president_site.model.prose import DrawnCards, Emphasis
from tests.generator.helpers import QUIZ, SAMPLES, assert_mistakes, edited, load, run, write

pytestmark = pytest.mark.usefixtures("folder")


def drawn(prose):
    return [" ".join(span.cards) for span in prose if type(span) is DrawnCards]


def proved(text):
    (entry,) = load(text).entries.values()
    return entry.proved


def test_suits_that_were_chosen_for_the_author_are_those_drawn():
    question = proved("""
        questions:
          - id: a
            prompt: Beat :cards[table] from :cards[ Hand ].
            hint: "*:cards[table]*"
            table: two nines
            hand: 9 9 K K
            answers:
              - {play: K K, right: true, explain: "So :cards[play] beat :cards[table]."}
    """)
    table, hand = question.scene.position.table, " ".join(question.scene.hand)
    (choice,) = question.body.choices
    assert drawn(question.prompt) == [str(table), hand]
    assert question.hint == (Emphasis((DrawnCards(table.cards),)),)
    assert drawn(choice.reason) == [str(choice.move), str(table)]


@pytest.mark.parametrize(
    ("keys", "name", "cards"),
    [
        ("ask: why, table: 9H, play: 8S, because: too-weak", "play", "8S"),
        ("ask: move, hand: 8S, solutions: [8S]", "hand", "8S"),
        ("ask: puzzle, hands: {You: 2S, Ben: KD, Cat: 9H}, solutions: [2S]", "hand", "2S"),
        ("ask: next, hands: {A: 7C 8C, B: KD, C: 9H}, moves: [7C], ANSWER", "hand of a", "8C"),
        ("ask: next, hands: {A: 7C 8C, B: KD, C: 9H}, moves: [7C], ANSWER", "table", "7C"),
        (
            "ask: swap, places: [A, B, Aunt May], hands: {Aunt May: 7C 9H AS}, "
            "answers: [{keeps: B, right: true}]",
            "hand of Aunt May",
            "7C 9H AS",
        ),
    ],
)
def test_each_kind_of_question_offers_what_it_shows(keys, name, cards):
    keys = keys.replace("ANSWER", "answers: [{turn: B, right: true}]")
    question = proved(f"questions: [{{id: a, prompt: ':cards[{name}]', {keys}}}]")
    assert drawn(question.prompt) == [cards]


def test_each_step_draws_its_own_moment():
    example = proved("""
        examples:
          - id: a
            title: A trick
            say: Ann has :cards[hand of Ann].
            hands: {Ann: 9H KD, Ben: 7S JC, Cat: 8C QH}
            steps:
              - {player: Ann, play: 9H, say: &all ":cards[play] :cards[table] :cards[hand]"}
              - {player: Ben, try: 7S, say: *all}
              - player: ben
                play: JC
                pause: [{turn: Cat, right: true, explain: "On :cards[table]."}]
                say: *all
    """)
    opening, lead, tried, pause, answer = (frame.say for frame in example.frames)
    assert drawn(opening) == ["9H KD"]
    assert drawn(lead) == ["9H", "9H", "KD"]
    assert drawn(tried) == ["7S", "9H", "7S JC"]
    assert drawn(pause.body.choices[0].reason) == ["JC"]
    assert drawn(answer) == ["JC", "JC", "7S"]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("hand", "no cards for ':cards[hand]' here. It can draw :cards[table]."),
        ("hand of Zed", "no cards for ':cards[hand of Zed]'"),
        ("Ann's hand", "hand of Ann"),
    ],
)
def test_cards_that_the_item_lacks_are_a_mistake(name, said):
    text = edited(QUIZ, "Which are legal?", f"See :cards[{name}].")
    assert_mistakes(run("check", write("quiz.yaml", text)), ("See", said))


def test_stamps_do_not_change():
    def stamps(library: Library):
        return [question.stamp for question in library.questions(library.entries)]

    assert stamps(load(edited(SAMPLES, "Why is this", "Why is :cards[play]"))) == stamps(
        load(SAMPLES)
    )
